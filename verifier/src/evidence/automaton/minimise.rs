//! Hopcroft's minimisation: blocks of states are split until the states of each behave alike.

use std::iter::successors;
use std::mem::{replace, swap, take};

use super::Dfa;

impl Dfa {
    /// Every state must be reachable. State 0 keeps its set.
    pub(super) fn minimised(self) -> Self {
        let (mut block, members) = self.blocks();
        let mut order: Vec<_> = (0..members.len()).collect();
        order.swap(0, block[0]);
        block.iter_mut().for_each(|own| *own = order[*own]);
        let models = || order.iter().map(|&own| members[own][0]);
        Self {
            base: self.base,
            next: self.next.iter().map(|column| models().map(|state| block[column[state]]).collect()).collect(),
            accepting: models().map(|state| self.accepting[state]).collect(),
        }
    }

    /// The block of each state, and the states of each block.
    fn blocks(&self) -> (Vec<usize>, Vec<Vec<usize>>) {
        // For each digit, the states that lead to a state, as linked lists.
        let link = |column: &Vec<usize>| {
            let mut first = vec![None; self.states()];
            let rest: Vec<_> = (0..).zip(column).map(|(state, &to)| first[to].replace(state)).collect();
            (first, rest)
        };
        let sources: Vec<(Vec<Option<usize>>, _)> = self.next.iter().map(link).collect();
        let all: Vec<_> = (0..self.states()).collect();
        let mut blocks =
            Blocks { block: vec![0; all.len()], place: all.clone(), members: vec![all], ..Blocks::default() };
        blocks.split((0..self.states()).filter(|&state| self.accepting[state]));
        while let Some(splitter) = blocks.pending.pop() {
            let targets = blocks.members[splitter].clone();
            for (first, rest) in &sources {
                blocks.split(targets.iter().flat_map(|&to| successors(first[to], |&state| rest[state])));
            }
        }
        (blocks.block, blocks.members)
    }
}

#[derive(Default)]
struct Blocks {
    block: Vec<usize>,
    /// Where each state is among the members of its block.
    place: Vec<usize>,
    members: Vec<Vec<usize>>,
    /// Blocks that may still split others. Of the two parts of a block, the smaller is enough.
    pending: Vec<usize>,
    marked: Vec<Vec<usize>>,
}

impl Blocks {
    /// Parts these states from the others of their blocks.
    fn split(&mut self, states: impl Iterator<Item = usize>) {
        self.marked.resize(self.members.len(), Vec::new());
        let mut touched = Vec::new();
        for state in states {
            let marked = &mut self.marked[self.block[state]];
            touched.extend(marked.is_empty().then_some(self.block[state]));
            marked.push(state);
        }
        for own in touched {
            let (mut part, new) = (take(&mut self.marked[own]), self.members.len());
            let rest = &mut self.members[own];
            if part.len() == rest.len() {
                continue;
            }
            for (index, &state) in part.iter().enumerate() {
                let place = replace(&mut self.place[state], index);
                rest.swap_remove(place);
                rest.get(place).into_iter().for_each(|&moved| self.place[moved] = place);
            }
            if part.len() > rest.len() {
                swap(&mut part, rest);
            }
            part.iter().for_each(|&state| self.block[state] = new);
            self.members.push(part);
            self.pending.push(new);
        }
    }
}
