//! Running the automaton of a verified certificate, as the format page defines it.

use itertools::izip;
use num_bigint::BigInt;

use super::read_back::small;
use super::types::Automaton;
use crate::model::vector::big;

/// A state of a ray's automaton: a state of the certificate's, and a carry for each entry of the quotient.
pub type RayState = (u32, Vec<BigInt>);

impl Automaton {
    /// A complex counts as having the period 1.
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

    /// Where the automaton of a ray from this position of the region begins.
    pub fn begin(&self, position: &[BigInt]) -> RayState {
        let (residue, quotient) = self.split(position);
        let residue = small(&residue).unwrap_or_default();
        (
            self.classes
                .iter()
                .flatten()
                .find(|class| class.residue == residue)
                .map_or(0, |class| class.start),
            quotient,
        )
    }

    /// Reads digits of t along a ray whose step has this quotient.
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
    pub fn accepts(&self, mut own: RayState) -> bool {
        let still = vec![BigInt::ZERO; own.1.len()];
        while own.1 != still {
            own = self.run(own, &still, &[0]);
        }
        self.accepting.contains(&own.0)
    }

    /// Whether the region holds the position.
    pub fn covers(&self, position: &[BigInt]) -> bool {
        let residue = self.split(position).0;
        self.caps
            .iter()
            .all(|cap| position[cap.vertex - 1] <= cap.most.into())
            && self
                .classes
                .as_ref()
                .is_none_or(|all| all.iter().any(|class| big(&class.residue) == residue))
    }

    /// For a position of the region.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        self.accepts(self.begin(position))
    }
}
