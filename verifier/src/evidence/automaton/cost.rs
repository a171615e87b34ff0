//! The prices of building automata. Minimising one is paid for with its states and transitions.

use crate::budget::{KEPT_WORD, Steps};

/// A value of so many words is made, hashed and compared.
pub fn looking_up(words: usize) -> Steps {
    (Steps(words) + 8) * 2
}

/// A new value is kept, with its slot in the table and its transitions.
pub fn new_value(words: usize) -> Steps {
    (Steps(words) + 6) * KEPT_WORD
}

/// However few its states, an automaton has several arrays for each digit.
pub fn new_automaton(base: usize) -> Steps {
    Steps(base) * 1024
}

/// Each of so many ways reads a digit, and then they are sorted.
pub fn following(ways: usize) -> Steps {
    (Steps(ways) + 1) * 8
}

/// A test has about as many states as its carry or its remainder has values. Paying for them at
/// the start declines a hopeless one at once.
pub fn test(values: u64) -> Steps {
    Steps(values.try_into().unwrap_or(usize::MAX)) * 256
}

/// Each remainder becomes a case, with an automaton of its own.
pub fn remainders(modulus: i64) -> Steps {
    Steps(modulus.try_into().unwrap_or(usize::MAX)) * 1024
}

pub fn unit_vectors(dimension: usize) -> Steps {
    Steps(dimension) * dimension * KEPT_WORD
}

/// Each move is subtracted from each residue, and the result is divided and looked up.
pub fn moves_of_classes(classes: usize, moves: usize, dimension: usize) -> Steps {
    (Steps(dimension) + 8) * classes * moves * 16
}

pub const BLOCKER_READS_A_DIGIT: Steps = Steps(32);

/// The last digit of a number of any size takes two divisions.
pub fn last_digit(number: &num_bigint::BigInt) -> Steps {
    crate::budget::adding(number) * 8
}
