//! Planes of positions, such as `6i, 6j, 1`: each heap is an affine function of two parameters.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::syntax::{self, Expression, Node};
use super::{Mistake, mistake, tokens};
use crate::game::InputError;
use crate::render::counted;
use crate::size::Vector;

const LARGEST: i64 = 1_000_000_000;

/// The positions origin + i·steps\[0\] + j·steps\[1\].
pub struct Slice {
    /// In alphabetical order.
    pub parameters: [String; 2],
    pub origin: Vector,
    pub steps: [Vector; 2],
}

/// The coefficient of each name, and the constant under the empty name.
type Linear<'a> = BTreeMap<&'a str, i64>;

impl Slice {
    pub fn parse(text: &str, dimension: usize) -> Result<Self, InputError> {
        let placed = |mistake: Mistake| mistake.error.at(text, mistake.offset);
        let list = tokens::split(text).and_then(syntax::parse_list).map_err(placed)?;
        let entries = match &list[..] {
            [Expression { node: Node::Tuple(entries), .. }] => entries,
            _ => &list,
        };
        let heaps: Vec<_> = entries.iter().map(linear).try_collect().map_err(placed)?;
        if heaps.len() != dimension {
            let (given, needed) = (counted(heaps.len(), "expression"), counted(dimension, "heap"));
            return Err(InputError::new(format!("it has {given}, but the game has {needed}")));
        }
        let names = heaps.iter().flat_map(Linear::keys).filter(|name| !name.is_empty()).sorted().dedup().collect_vec();
        let [first, second] = names[..] else {
            let found = if names.is_empty() { "none".into() } else { names.iter().join(", ") };
            return Err(InputError::new(format!("a slice has two parameters, and this has {found}"))
                .hint("write the heaps in terms of two names, as in '6i, 6j, 1'"));
        };
        let column = |name: &str| heaps.iter().map(|heap| heap.get(name).copied().unwrap_or(0)).collect();
        Ok(Self {
            parameters: [first, second].map(ToString::to_string),
            origin: column(""),
            steps: [column(first), column(second)],
        })
    }

    pub fn position(&self, i: usize, j: usize) -> Vector {
        let heap = |axis: usize| self.origin[axis] + i as i64 * self.steps[0][axis] + j as i64 * self.steps[1][axis];
        (0..self.origin.len()).map(heap).collect()
    }

    /// Each heap as it was understood, such as `6i + 1`.
    pub fn heaps(&self) -> Vec<String> {
        let heap = |axis: usize| {
            let [i, j] = [0, 1].map(|index| (self.steps[index][axis], self.parameters[index].as_str()));
            let terms = [i, j, (self.origin[axis], "")].into_iter().filter(|&(factor, _)| factor != 0);
            let mut terms = terms.map(|(factor, name)| match factor {
                1 if !name.is_empty() => name.into(),
                -1 if !name.is_empty() => format!("-{name}"),
                _ => format!("{factor}{name}"),
            });
            Some(terms.join(" + ").replace("+ -", "- ")).filter(|text| !text.is_empty()).unwrap_or("0".into())
        };
        (0..self.origin.len()).map(heap).collect()
    }
}

fn linear(expression: &Expression) -> Result<Linear<'_>, Mistake> {
    let not_affine = |what: &str| {
        mistake(expression.offset, format!("{what} is not affine")).hint("a heap is a sum such as 2i - j + 1")
    };
    let sum = match &expression.node {
        Node::Number(number) => Linear::from([("", *number)]),
        Node::Name(name) => Linear::from([(name.as_str(), 1)]),
        Node::Prefix("-", inner) => added(Linear::new(), -1, linear(inner)?),
        Node::Infix("+", sides) => added(linear(&sides[0])?, 1, linear(&sides[1])?),
        Node::Infix("-", sides) => added(linear(&sides[0])?, -1, linear(&sides[1])?),
        Node::Infix("*", sides) => {
            let (left, right) = (linear(&sides[0])?, linear(&sides[1])?);
            match (constant(&left), constant(&right)) {
                (Some(factor), _) => added(Linear::new(), factor, right),
                (_, Some(factor)) => added(Linear::new(), factor, left),
                _ => return Err(not_affine("a product of parameters")),
            }
        }
        Node::Prefix(symbol, _) | Node::Infix(symbol, _) => return Err(not_affine(&format!("`{symbol}`"))),
        _ => return Err(not_affine("this")),
    };
    if sum.values().any(|factor| factor.abs() > LARGEST) {
        return Err(mistake(expression.offset, format!("this gives a number over {LARGEST}")));
    }
    Ok(sum)
}

fn added<'a>(mut sum: Linear<'a>, factor: i64, other: Linear<'a>) -> Linear<'a> {
    other.into_iter().for_each(|(name, own)| *sum.entry(name).or_default() += factor * own);
    sum
}

fn constant(sum: &Linear) -> Option<i64> {
    sum.get("").copied().filter(|_| sum.len() == 1)
}
