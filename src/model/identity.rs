//! An identity between sums of sets, as a paper prints it for a violation of property P.

use num_bigint::BigInt;

use super::vertex_set::VertexSet;

/// Multiples of sets, to be added up.
pub type Side = Vec<(BigInt, VertexSet)>;

/// An identity such as `e12 + e23 + e24 - e134 = 3e2`, where `e12` has one token on each of the
/// vertices 1 and 2.
#[derive(Clone, Debug)]
pub struct Identity {
    pub(crate) left: Side,
    /// The right side is missing if the paper prints the left side alone.
    pub(crate) right: Option<Side>,
}

impl Identity {
    pub(crate) fn sets(&self) -> impl Iterator<Item = &VertexSet> {
        self.left
            .iter()
            .chain(self.right.iter().flatten())
            .map(|(_, set)| set)
    }
}
