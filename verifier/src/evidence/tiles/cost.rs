//! The prices of checking tiles.

use crate::budget::{Steps, keeping};

/// Finding a label takes two divisions and four arrays.
const LABEL: usize = 8;
/// A value is looked up in a small tree.
const VALUE: usize = 8;

/// Each point of the square looks at so many labels or inputs, and a few more.
pub fn square(side: i64, lookups: usize) -> Steps {
    let side = usize::try_from(side).unwrap_or(usize::MAX);
    (Steps(lookups) + 2) * LABEL * side * side
}

/// Each cell of a label is worked out and kept, and later goes into a tree.
pub fn placing(offsets: usize) -> Steps {
    (keeping(2) + 4) * offsets + 64
}

/// Each of one's own cells may bring its sources into that tree.
pub fn gathering(own: usize, offsets: usize) -> Steps {
    (Steps(own) * offsets + 1) * keeping(2).0
}

/// A cell and each of its sources are compared with each input, and are kept.
pub fn finding_laws(cells: usize, offsets: usize, inputs: usize) -> Steps {
    (Steps(inputs) * 2 + 64) * (Steps(offsets) + 1).0 * cells
}

/// In one case, each law and each label looks up its values.
pub fn case(cells: usize, offsets: usize, mentions: usize, labels: usize) -> Steps {
    ((Steps(offsets) + 1) * cells + mentions + labels + 1) * VALUE
}
