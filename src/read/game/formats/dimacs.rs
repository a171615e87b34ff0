//! DIMACS graphs: `c` starts a comment, `p edge N M` gives the counts, and `e U V` an edge, with vertices from 1.

use itertools::Itertools;

use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::validate;
use crate::read::text::lines;

pub fn recognises(text: &str) -> bool {
    lines(text)
        .filter(|line| line.starts_with('p'))
        .any(
            |line| match line.split_whitespace().take(3).collect_vec()[..] {
                ["p", kind, count] => {
                    kind.len() > 1
                        && kind.starts_with(char::is_alphabetic)
                        && count.parse::<u64>().is_ok()
                }
                _ => false,
            },
        )
}

pub fn parse(text: &str) -> Result<Game, InputError> {
    let fault = |cause: &str, part: &str| InputError::new(cause).at_part(text, part);
    let number = |word: &str| match word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Ok(word.parse().unwrap_or(usize::MAX)),
        false => Err(fault(&format!("{word:?} is not a whole number"), word)),
    };
    let is_weight =
        |words: &[&str]| words.len() < 2 && words.iter().all(|word| word.parse::<f64>().is_ok());
    let (mut problem, mut edges) = (None, Vec::new());
    for line in lines(text).filter(|line| !line.starts_with('c')) {
        match (&line.split_whitespace().take(5).collect_vec()[..], problem) {
            (["p", ..], Some(_)) => {
                return Err(fault(
                    "this is a second p line, and a file holds one graph",
                    line,
                ));
            }
            (&["p", "edge" | "edges" | "col", vertices, declared], None) => {
                problem = Some((validate::vertex_count(number(vertices)?)?, declared));
            }
            (_, None) => {
                return Err(fault(
                    "expected the counts of vertices and edges, as p edge N M",
                    line,
                ));
            }
            // The weights of edges and vertices mean nothing to the game.
            (&["e", one, other, ref weight @ ..], Some((vertices, _))) if is_weight(weight) => {
                let vertex = |word| match number(word)? {
                    vertex if (1..=vertices).contains(&vertex) => Ok(vertex - 1),
                    _ => Err(fault(
                        &format!("the vertex {word} is out of the range 1..{vertices}"),
                        word,
                    )),
                };
                let edge = (vertex(one)?, vertex(other)?);
                if edge.0 == edge.1 {
                    return Err(fault(
                        &format!("the vertex {one} has a loop, which no complex has"),
                        line,
                    ));
                }
                edges.push(edge);
                validate::set_count(edges.len() / 2)?;
            }
            (["n", _, weight], _) if is_weight(&[weight]) => {}
            _ => return Err(fault("expected an edge, as e U V", line)),
        }
    }
    let (vertices, declared) =
        problem.ok_or_else(|| InputError::new("it has no line p edge N M"))?;
    // A file that lists each edge in both directions may count either its lines or its edges.
    let arcs = edges.iter().copied().unique().sorted().collect_vec();
    let both_ways = arcs.len() == edges.len()
        && arcs
            .iter()
            .all(|&(one, other)| arcs.binary_search(&(other, one)).is_ok());
    let count = number(declared)?;
    if count != edges.len() && !(both_ways && count == edges.len() / 2) {
        let cause = format!("it declares {declared} edges, but lists {}", edges.len());
        let hint = format!(
            "if the file is not cut off and its list is right, write p edge {vertices} {}",
            edges.len()
        );
        return Err(fault(&cause, declared).hint(hint));
    }
    validate::graph(vertices, edges.into_iter())
}
