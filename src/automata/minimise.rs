//! Minimisation by Moore's refinement. States are then numbered in the order in which they are met from the
//! roots, so equal sets give equal automata.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Dfa, State};
use crate::search::{Deadline, Search};

impl Dfa {
    pub fn minimised(&self, deadline: Deadline) -> Search<Self> {
        let class = self.classes(deadline)?;
        let mut member = vec![0; self.states().max(2)];
        (0..).zip(&class).for_each(|(state, &own)| member[own as usize] = state);

        let mut met = IndexSet::<State, FxBuildHasher>::default();
        let number = |met: &mut IndexSet<_, _>, state: State| met.insert_full(class[state as usize]).0 as State;
        let roots = self.roots.iter().map(|&root| number(&mut met, root)).collect();
        let mut result = Self { base: self.base, next: Vec::new(), accepting: Vec::new(), roots };
        while let Some(&own) = met.get_index(result.states()) {
            let state = member[own as usize];
            result.accepting.push(self.is_accepting(state));
            result.next.extend(self.successors(state).iter().map(|&next| number(&mut met, next)));
        }
        Ok(result)
    }

    /// A number for each state, equal exactly where the sets are.
    fn classes(&self, deadline: Deadline) -> Search<Vec<State>> {
        let mut class: Vec<_> = self.accepting.iter().map(|&accepting| State::from(accepting)).collect();
        let (mut count, mut stable) = (0, 0);
        let mut numbers = FxHashMap::default();
        for digit in (0..self.base).cycle() {
            deadline.check()?;
            numbers.clear();
            let refined = (0..).zip(&class).map(|(state, &own)| {
                let fresh = numbers.len() as State;
                *numbers.entry((own, class[self.step(state, digit) as usize])).or_insert(fresh)
            });
            class = refined.collect();
            stable = if numbers.len() == count { stable + 1 } else { 0 };
            count = numbers.len();
            if stable == self.base {
                break;
            }
        }
        Ok(class)
    }
}
