//! Small files of `tiles` evidence that are made to cost as much as they can.

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{file, list, times};

in_both! {
    cases_at_each_position_of_a_wide_square, many_options_at_each_position, many_cases, one_case_of_many_cells,
    many_options_of_many_cells, many_inputs_and_no_case,
}

/// Each cell has the value 0, whose word is P. The game is on N^3, and its grid has one label a slice.
struct AllP {
    symbols: usize,
    moves: String,
    /// The defeated position is in no slice of the grid, and only widens the square that is checked.
    far: usize,
    /// So many inputs fill a square at the origin, row by row.
    inputs: usize,
    labels: Vec<String>,
}

/// A label that says one thing, whatever the values of so many cells above its own tile. If it
/// mentioned that, it would keep the rule out of the check of the code.
fn label(letter: &str, symbols: usize, cells: usize) -> String {
    let offsets = list((1..=cells).map(|entry| format!("[0,-{entry}]")));
    let outcomes = letter.repeat(symbols.pow(cells as u32));
    format!(r#"{{"offsets":{offsets},"outcomes":"{outcomes}"}}"#)
}

impl AllP {
    fn new(symbols: usize, far: usize, cells: usize) -> Self {
        Self {
            symbols,
            moves: "[]".into(),
            far,
            inputs: 1,
            labels: vec![label("P", symbols, cells)],
        }
    }

    fn file(self) -> Vec<u8> {
        let Self {
            symbols,
            moves,
            far,
            inputs,
            labels,
        } = self;
        let (slices, side) = (labels.len(), inputs.isqrt());
        let game = format!(
            r#""kind":"lattice","dimension":3,"moves":{moves},"defeated":[[{far},0,{slices}]]"#
        );
        let (rule, code) = (times(symbols, 0), list(&[r#""P""#, r#""N""#][..symbols]));
        let inputs = list(
            (0..inputs).map(|at| format!(r#"{{"cell":[{},{}],"symbol":0}}"#, at / side, at % side)),
        );
        let claim = format!(
            r#""kind":"recurrence-everywhere","checkerboard":false,"offsets":[[1,0]],"rule":{rule},"default":0,"open":true,
            "inputs":{inputs},"weights":[1,1],"scale":1,"outputs":[[0,0,0]],"code":{code}"#
        );
        let (labels, grid) = (
            list(labels),
            list((0..slices).map(|slice| format!("[[{slice}]]"))),
        );
        let evidence = format!(
            r#""kind":"tiles","positivity":[9000000,1,1],"period":1,"labels":{labels},"grid":{grid}"#
        );
        file(&game, &claim, &evidence)
    }
}

fn cases_at_each_position_of_a_wide_square(checker: Checker) {
    grows(checker, [3, 2000], "verified", |far| {
        AllP::new(2, far, 1).file()
    });
}

fn many_options_at_each_position(checker: Checker) {
    grows(checker, [3, 3000], "verified", |count| {
        let moves = list((1..=count).map(|z| list([0, 0, z])));
        AllP {
            moves,
            ..AllP::new(2, 200.min(count), 0)
        }
        .file()
    });
}

fn many_cases(checker: Checker) {
    grows(checker, [2, 500], "verified", |far| {
        AllP::new(2, far, 7).file()
    });
}

fn one_case_of_many_cells(checker: Checker) {
    grows(checker, [2, 500], "verified", |far| {
        AllP::new(1, far, 2 * far).file()
    });
}

/// Slice 0 is checked first. Each of its options is in slice 1, whose label is long and says N.
fn many_options_of_many_cells(checker: Checker) {
    grows(checker, [3, 200_000], "verified", |count| {
        let up = (1..=count).map(|y| format!("[1,-{y},-1]"));
        let moves = list(up.chain(["[0,0,1]".into()]));
        let labels = vec![label("P", 1, 0), label("N", 1, count)];
        AllP {
            moves,
            labels,
            ..AllP::new(1, 0, 0)
        }
        .file()
    });
}

/// No position speaks of a cell, so the inputs must not be looked at for each.
fn many_inputs_and_no_case(checker: Checker) {
    grows(checker, [4, 250_000], "verified", |inputs| {
        AllP {
            inputs,
            ..AllP::new(1, 2 * inputs.isqrt(), 0)
        }
        .file()
    });
}
