//! Running the automaton of a verified certificate, as the format page defines it.
//!
//!
//! Each coordinate of a position is divided by its period. The residues choose a start state, and
//! the automaton reads the quotients. A coordinate with the period 0 is all residue.

use itertools::izip;
use num_bigint::BigInt;

use super::read_back::narrowed;
use super::types::Automaton;
use crate::model::vector::big;

/// A state of a ray's automaton: a state of the certificate's, and a carry for each entry of the
/// quotient.
pub type RayState = (u32, Vec<BigInt>);

impl Automaton {
    /// The period of a coordinate. For a complex, every period is 1.
    pub fn period(&self, axis: usize) -> i64 {
        self.period.as_ref().map_or(1, |period| period[axis])
    }

    pub fn starts(&self) -> impl Iterator<Item = u32> {
        self.classes
            .iter()
            .flatten()
            .map(|class| class.start)
            .chain(self.classes.is_none().then_some(0))
    }

    /// For each state, whether it is on a way from a start to acceptance.
    pub fn live(&self) -> Vec<bool> {
        let reached = |edges: &[Vec<u32>], mut waiting: Vec<u32>| {
            let mut seen = vec![false; edges.len()];
            while let Some(state) = waiting.pop() {
                if !std::mem::replace(&mut seen[state as usize], true) {
                    waiting.extend(&edges[state as usize]);
                }
            }
            seen
        };
        let mut previous = vec![Vec::new(); self.next.len()];
        for (state, row) in (0..).zip(&self.next) {
            row.iter().for_each(|&to| previous[to as usize].push(state));
        }
        let both = izip!(
            reached(&self.next, self.starts().collect()),
            reached(&previous, self.accepting.clone())
        );
        both.map(|(forwards, backwards)| forwards && backwards)
            .collect()
    }

    /// The residue and the quotient of a position.
    pub fn split(&self, position: &[BigInt]) -> (Vec<BigInt>, Vec<BigInt>) {
        let pairs = || position.iter().zip((0..).map(|axis| self.period(axis)));
        let residue = pairs().map(|(entry, period)| {
            if period > 0 {
                entry % period
            } else {
                entry.clone()
            }
        });
        let quotient = pairs()
            .filter(|(_, period)| *period > 0)
            .map(|(entry, period)| entry / period);
        (residue.collect(), quotient.collect())
    }

    /// The state in which the automaton of a ray begins, if the ray starts at this position of the
    /// region.
    pub fn begin(&self, position: &[BigInt]) -> RayState {
        let (residue, quotient) = self.split(position);
        let residue = narrowed(&residue).unwrap_or_default();
        let mut classes = self.classes.iter().flatten();
        let class = classes.find(|class| class.residue == residue);
        (class.map_or(0, |class| class.start), quotient)
    }

    /// Reads digits of t on the ray start + t·step, where `step` is given by its quotient.
    pub fn run(
        &self,
        (mut state, mut carries): RayState,
        step: &[BigInt],
        word: &[usize],
    ) -> RayState {
        for &digit in word {
            for (carry, step) in izip!(&mut carries, step) {
                let sum = &*carry + digit * step;
                let last = usize::try_from(&sum % self.base).unwrap_or_default();
                (state, *carry) = (self.next[state as usize][last], sum / self.base);
            }
        }
        (state, carries)
    }

    /// Whether the state accepts the vector of its carries.
    pub fn accepts(&self, (mut state, mut carries): RayState) -> bool {
        let zero = vec![BigInt::ZERO; carries.len()];
        while carries != zero {
            (state, carries) = self.run((state, carries), &zero, &[0]);
        }
        self.accepting.contains(&state)
    }

    /// Whether the region holds the position.
    pub fn covers(&self, position: &[BigInt]) -> bool {
        let (residue, _) = self.split(position);
        self.caps
            .iter()
            .all(|cap| position[cap.vertex - 1] <= cap.most.into())
            && self
                .classes
                .as_ref()
                .is_none_or(|all| all.iter().any(|class| big(&class.residue) == residue))
    }

    /// Whether the position, which must lie in the region, is P.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        self.accepts(self.begin(position))
    }
}
