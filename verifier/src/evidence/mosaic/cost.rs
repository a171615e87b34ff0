//! The prices of cutting the board into cases, and of trying each.

use num_bigint::BigInt;

use super::case::Case;
use crate::budget::{self, KEPT_WORD, Steps};
use crate::statement::mosaic::{Form, Piece};

/// Each new form takes a trip to the allocator.
const NEW_FORM: usize = 16;

pub const PIECE: Steps = Steps(1);

pub fn forms(forms: &[Form]) -> Steps {
    (Steps(forms.first().map_or(0, Vec::len)) + NEW_FORM) * forms.len() + NEW_FORM
}

/// A form is made and reduced, and its factors are compared with those of each constraint.
pub fn comparing(constraints: usize, entries: usize) -> Steps {
    (Steps(constraints) + 12) * entries + constraints + NEW_FORM
}

pub fn composing(entries: &[Form]) -> Steps {
    Steps(entries.first().map_or(0, Vec::len)) * entries.len() + NEW_FORM
}

pub fn copying(case: &Case, notes: usize) -> Steps {
    forms(&case.entries) + forms(case.constraints.forms()).0 + notes
}

/// Cases wait on a stack, which is paid for when it is higher than it has been. A later case in the
/// same place was paid for as a copy, and is larger only by constraints that were paid for too.
pub fn waiting(case: &Case, notes: usize) -> Steps {
    copying(case, notes) * KEPT_WORD
}

/// A slice lives only while its case is tried, so this many digits are not worth charging for.
const FEW_DIGITS: usize = 1 << 12;

/// A further digit is kept in the slice, and again for each variable that slicing fixes.
pub fn keeping_digit(earlier: usize, digit: &Form) -> Steps {
    let copies = if earlier < FEW_DIGITS { 0 } else { digit.len() };
    budget::keeping(digit.len()) * copies
}

/// A position is compared with at most 24 of the defeated ones.
pub fn looking_up(position: &[Form]) -> Steps {
    forms(position) * 4
}

/// Each entry of each form takes a division.
pub fn reducing(digits: &[Form], places: usize) -> Steps {
    forms(digits) * 2 + places + 4 * NEW_FORM
}

pub fn adding(entries: usize) -> Steps {
    (Steps(entries) + 1) * 4
}

pub fn wheel(digits: usize) -> Steps {
    (Steps(digits) + 4) * KEPT_WORD
}

/// The digits are advanced, and a letter is looked up for each place.
pub fn trying(digits: usize, places: usize) -> Steps {
    (Steps(digits) + places) * 3
}

/// Each part of a formula makes a new form.
pub fn term(case: &Case) -> Steps {
    Steps(case.entries.len()) * 4 + NEW_FORM
}

pub fn piece_at_any_size(piece: &Piece, position: &[BigInt]) -> Steps {
    let entries = position.iter().map(|entry| budget::adding(entry).0);
    let forms = Steps(piece.bounds.len()) + piece.residues.len() + 1;
    forms * entries.sum() * 8
}
