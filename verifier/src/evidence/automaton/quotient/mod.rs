//! Merges the states that the minimiser puts in one class, once that is checked to change no set.
//!
//! If a map of states keeps state 0, acceptance and every transition, then by induction on the word
//! both automata accept the same words. So no verdict rests on the minimiser being right.

use super::Dfa;

impl Dfa {
    /// Gives the automaton with a state for each class, if the map to it keeps all of the above.
    pub(super) fn quotient(&self, classes: &[usize]) -> Option<Self> {
        // The first state of each class stands for it. They must come in the order of the classes.
        let mut models = Vec::new();
        for (state, &class) in classes.iter().enumerate() {
            models.extend((class == models.len()).then_some(state));
            models.get(class)?;
        }
        if classes.len() != self.states() {
            return None;
        }
        let merged = |successors: &Vec<usize>| {
            Vec::from_iter(models.iter().map(|&state| classes[successors[state]]))
        };
        let quotient = Self {
            base: self.base,
            next: self.next.iter().map(merged).collect(),
            accepting: models.iter().map(|&state| self.accepting[state]).collect(),
        };
        let is_kept = |(state, &class): (usize, &usize)| {
            let mut digits = self.next.iter().zip(&quotient.next);
            quotient.accepting[class] == self.accepting[state]
                && digits.all(|(old, new)| new[class] == classes[old[state]])
        };
        classes.iter().enumerate().all(is_kept).then_some(quotient)
    }
}

#[cfg(test)]
mod tests;
