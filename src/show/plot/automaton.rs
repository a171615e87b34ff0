//! An automaton for the whole board, with a column of states for each coordinate.
//!
//! The first column is drawn again at the right, so every edge joins neighbouring columns and needs
//! no arrowhead.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::font;
use super::scene::{Anchor, BLUE, GOLD, GREY, INK, Point, RED, Scene, Shape, Stroke, WHITE};
use crate::model::certificate::types::Automaton;
use crate::model::deadline::{Search, Unknown};
use crate::model::formula::heap_names;

const MOST_STATES: usize = 120;
const RADIUS: f32 = 10.0;
const ROW: f32 = 34.0;
const SWEEPS: usize = 8;
const DIGITS: [Stroke; 5] = [
    Stroke {
        colour: GREY,
        width: 1.1,
        dashed: true,
    },
    Stroke::solid(BLUE, 1.3),
    Stroke::solid(RED, 1.3),
    Stroke::solid(GOLD, 1.3),
    Stroke::solid(INK, 1.3),
];

/// Draws the automaton, which must read positions themselves, from state 0.
pub fn draw(automaton: &Automaton, dimension: usize) -> Search<Scene> {
    let too_large = |why| {
        Unknown::Limit(format!(
            "{why}; `nimcert explain --dot` writes it for Graphviz"
        ))
    };
    if automaton.base > DIGITS.len() {
        return Err(too_large(format!(
            "its automaton is in a base past {}, which is not drawn",
            DIGITS.len()
        )));
    }
    let mut columns = columns(automaton, dimension).ok_or_else(|| {
        too_large(format!(
            "its automaton needs over {MOST_STATES} circles, and no more are drawn"
        ))
    })?;
    untangle(&mut columns, automaton);

    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0) as f32;
    let pitch = (tallest * 14.0).clamp(84.0, 240.0);
    let column = |index: usize| &columns[index % dimension];
    let place = |index: usize, state: u32| -> Option<Point> {
        let row = column(index).iter().position(|&other| other == state)? as f32;
        Some([
            index as f32 * pitch,
            (row + 0.5) * tallest * ROW / column(index).len() as f32,
        ])
    };

    let mut scene = Scene::default();
    for (digit, stroke) in DIGITS.into_iter().enumerate().take(automaton.base) {
        let edge = |(index, &state): (usize, &u32)| {
            let row = &automaton.next[state as usize];
            // Edges with the same ends lie side by side.
            let twins = row.iter().positions(|&to| to == row[digit]).collect_vec();
            let shift = 4.0 * twins.partition_point(|&twin| twin < digit) as f32
                - 2.0 * (twins.len() - 1) as f32;
            Some([place(index, state)?, place(index + 1, row[digit])?].map(|[x, y]| [x, y + shift]))
        };
        let states =
            (0..dimension).flat_map(|index| column(index).iter().map(move |state| (index, state)));
        scene.add(Shape::Lines(states.filter_map(edge).collect(), stroke));
    }
    for index in 0..=dimension {
        for (&state, centre) in column(index)
            .iter()
            .filter_map(|state| Some((state, place(index, *state)?)))
        {
            let accepts = index % dimension == 0 && automaton.accepting.contains(&state);
            let (fill, colour) = if accepts { (INK, WHITE) } else { (WHITE, INK) };
            scene.add(Shape::Disc {
                centre,
                radius: RADIUS,
                fill,
                stroke: Some(Stroke::solid(INK, 1.0)),
            });
            let name = state.to_string();
            scene.text(
                centre,
                Anchor::Middle,
                (17.0 / font::width(&name, 1.0)).min(11.0),
                colour,
                &name,
            );
        }
    }
    if let Some([x, y]) = place(0, 0) {
        scene.text([x - RADIUS - 3.0, y], Anchor::End, 12.0, INK, "start →");
    }
    for (index, name) in heap_names(dimension).iter().enumerate() {
        scene.text(
            [(index as f32 + 0.5) * pitch, -8.0],
            Anchor::Middle,
            13.0,
            INK,
            name,
        );
    }
    for (digit, stroke) in DIGITS.into_iter().enumerate().take(automaton.base) {
        let [x, y] = [digit as f32 * 90.0, tallest * ROW + 14.0];
        scene.add(Shape::Lines(vec![[[x, y], [x + 24.0, y]]], stroke));
        scene.text(
            [x + 30.0, y],
            Anchor::Start,
            12.0,
            INK,
            &format!("digit {digit}"),
        );
    }
    scene.caption(&format!(
        "Follow the last base-{} digit of each heap, from left to right. Go on from the same state at the left with the \
         digits before those, and so on. The position is P exactly if these edges exist and end in a black state.",
        automaton.base
    ));
    Ok(scene)
}

/// For each coordinate, the live states that read its digits. `None` if they are too many.
fn columns(automaton: &Automaton, dimension: usize) -> Option<Vec<Vec<u32>>> {
    let live = automaton.live();
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![(0, 0_u32)]);
    while let Some((index, state)) = waiting.pop() {
        if live[state as usize] && seen.insert((index, state)) {
            waiting.extend(
                automaton.next[state as usize]
                    .iter()
                    .map(|&to| ((index + 1) % dimension, to)),
            );
        }
        (seen.len() <= MOST_STATES).then_some(())?;
    }
    Some(
        (0..dimension)
            .map(|index| {
                seen.iter()
                    .filter(|&&(column, _)| column == index)
                    .map(|&(_, state)| state)
                    .collect()
            })
            .collect(),
    )
}

/// Sorts each column but the first by the mean height of its states' neighbours, which undoes most
/// crossings.
fn untangle(columns: &mut [Vec<u32>], automaton: &Automaton) {
    let joins = |from: u32, to: u32| automaton.next[from as usize].contains(&to);
    for sweep in 0..SWEEPS {
        for index in 1..columns.len() {
            let heights = |column: &[u32], is_neighbour: &dyn Fn(u32) -> bool| {
                let rows = column.iter().positions(|&state| is_neighbour(state));
                rows.map(|row| (row as f32 + 0.5) / column.len() as f32)
                    .collect_vec()
            };
            let mean = |state: u32| {
                let mut all = heights(&columns[index - 1], &|from| joins(from, state));
                // At first the column to the right is in no useful order.
                if sweep > 0 {
                    all.extend(heights(&columns[(index + 1) % columns.len()], &|to| {
                        joins(state, to)
                    }));
                }
                all.iter().sum::<f32>() / all.len() as f32
            };
            columns[index] = columns[index]
                .iter()
                .copied()
                .sorted_by(|&a, &b| mean(a).total_cmp(&mean(b)))
                .collect();
        }
    }
}
