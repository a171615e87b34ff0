//! The prices of checking a linear proof. A form has an entry for each variable that it uses.

use crate::budget::{KEPT_WORD, Steps};

/// An honest case has fewer constraints than this, and only the others can take much memory.
const MANY_CONSTRAINTS: usize = 1000;

pub fn copying(entries: usize) -> Steps {
    Steps(entries) + 8
}

pub fn keeping_a_constraint(entries: usize, constraints: usize) -> Steps {
    copying(entries)
        * if constraints > MANY_CONSTRAINTS {
            KEPT_WORD
        } else {
            1
        }
}

/// Each entry of a form multiplies another form.
pub fn substituting(entries: usize, variables: usize) -> Steps {
    (Steps(entries) + 2) * (Steps(variables) + 2).0
}

/// A form is compared with each constraint, about four entries at a time.
pub fn finding(entries: usize, constraints: usize) -> Steps {
    (Steps(constraints) + 8) * (Steps(entries / 4) + 1).0
}

/// Each term of a `sum` step adds a multiple of a constraint.
pub fn summing(terms: usize, variables: usize) -> Steps {
    (Steps(terms) + 1) * (Steps(variables) + 4).0
}

/// A triple is kept in six orders.
pub fn keeping_a_triple(variables: usize) -> Steps {
    copying(variables) * 18 * KEPT_WORD
}

/// Most triples differ from the one that is sought in their first form.
pub fn finding_a_triple(variables: usize, triples: usize) -> Steps {
    finding(variables, triples) * 3
}

/// A law copies three forms of each triple, and makes as many.
pub fn applying_a_law(variables: usize, triples: usize) -> Steps {
    copying(variables) * triples * 6
}

pub const CONDITION: Steps = Steps(8);

/// Each term of the formula makes a new form.
pub fn term(variables: usize) -> Steps {
    copying(variables) * 2
}

/// The form of each heap is copied twice on the way into a cell.
pub fn entering_a_cell(heaps: usize) -> Steps {
    Steps(heaps) * 64
}

/// A case has at most 128 variables, so a face has at most two words.
pub fn finding_a_face(faces: usize) -> Steps {
    Steps(faces) * 2
}

/// Each permutation is applied to each other one and to each listed set, and the result looked up.
pub fn symmetries(order: usize, sets: usize, vertices: usize) -> Steps {
    (Steps(order) + sets) * order * (Steps(vertices) + 8).0 * 8
}
