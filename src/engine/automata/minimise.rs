//! Hopcroft's minimisation. States are then numbered in the order in which they are met from the
//! roots, so equal sets give equal automata.

use super::{Dfa, State};
use crate::model::deadline::{Deadline, Search};

const UNMET: State = State::MAX;

/// A partition of the states. Each block is a range of one array, with its marked states in front.
struct Partition {
    states: Vec<State>,
    /// For each state, its index in `states`.
    place: Vec<u32>,
    /// For each state, the number of its block.
    block: Vec<u32>,
    blocks: Vec<Block>,
    /// The blocks that have a marked state.
    touched: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Block {
    start: u32,
    unmarked: u32,
    end: u32,
}

impl Partition {
    fn whole(count: usize) -> Self {
        let states: Vec<_> = (0..count as State).collect();
        let blocks = vec![Block {
            start: 0,
            unmarked: 0,
            end: count as u32,
        }];
        Self {
            place: states.clone(),
            states,
            block: vec![0; count],
            blocks,
            touched: Vec::new(),
        }
    }

    fn members(&self, block: usize) -> &[State] {
        &self.states[self.blocks[block].start as usize..self.blocks[block].end as usize]
    }

    /// Marks a state, which must not be marked yet.
    #[inline(always)]
    fn mark(&mut self, state: State) {
        let number = self.block[state as usize];
        let block = &mut self.blocks[number as usize];
        if block.start + 1 == block.end {
            return;
        }
        if block.unmarked == block.start {
            self.touched.push(number);
        }
        let (from, to) = (self.place[state as usize], block.unmarked);
        let other = std::mem::replace(&mut self.states[to as usize], state);
        self.states[from as usize] = other;
        (self.place[other as usize], self.place[state as usize]) = (from, to);
        block.unmarked += 1;
    }

    /// Parts the marked states of each block from the others. The smaller part becomes a new block.
    fn split(&mut self) {
        while let Some(number) = self.touched.pop() {
            let Block {
                start,
                unmarked,
                end,
            } = self.blocks[number as usize];
            let parts = [(start, unmarked), (unmarked, end)].map(|(start, end)| Block {
                start,
                unmarked: start,
                end,
            });
            let [mut small, mut large] = parts;
            if unmarked - start > end - unmarked {
                (small, large) = (large, small);
            }
            self.blocks[number as usize] = large;
            if small.start < small.end {
                for &state in &self.states[small.start as usize..small.end as usize] {
                    self.block[state as usize] = self.blocks.len() as u32;
                }
                self.blocks.push(small);
            }
        }
    }
}

impl Dfa {
    pub fn minimised(&self, deadline: Deadline) -> Search<Self> {
        let partition = self.partition(deadline)?;
        let (mut numbers, mut met) = (vec![UNMET; partition.blocks.len()], Vec::new());
        let mut number = |met: &mut Vec<State>, state: State| {
            let number = &mut numbers[partition.block[state as usize] as usize];
            if *number == UNMET {
                *number = met.len() as State;
                met.push(state);
            }
            *number
        };
        let roots = self
            .roots
            .iter()
            .map(|&root| number(&mut met, root))
            .collect();
        let mut result = Self {
            base: self.base,
            next: Vec::new(),
            accepting: Vec::new(),
            roots,
        };
        while let Some(&state) = met.get(result.states()) {
            result.accepting.push(self.is_accepting(state));
            result.next.extend(
                self.successors(state)
                    .iter()
                    .map(|&next| number(&mut met, next)),
            );
        }
        Ok(result)
    }

    /// The partition in which two states share a block exactly if their sets are equal.
    fn partition(&self, deadline: Deadline) -> Search<Partition> {
        // `sources` lists the state that each transition comes from, grouped by the transition's
        // target and digit. `starts` tells where each group begins.
        let keys = |state: State| {
            let targets = self.successors(state).iter().enumerate();
            targets.map(|(digit, &target)| target as usize * self.base + digit)
        };
        let mut starts = vec![0_u32; self.next.len() + 1];
        (0..self.states() as State)
            .flat_map(keys)
            .for_each(|key| starts[key] += 1);
        (0..self.next.len()).for_each(|index| starts[index + 1] += starts[index]);
        let mut sources = vec![0; self.next.len()];
        for state in 0..self.states() as State {
            for key in keys(state) {
                starts[key] -= 1;
                sources[starts[key] as usize] = state;
            }
        }

        let mut partition = Partition::whole(self.states());
        (0..self.states() as State)
            .filter(|&state| self.is_accepting(state))
            .for_each(|state| partition.mark(state));
        partition.split();
        let (mut splitter, mut targets) = (1, Vec::new());
        while splitter < partition.blocks.len() {
            if splitter % 4096 == 0 {
                deadline.check()?;
            }
            partition.members(splitter).clone_into(&mut targets);
            for digit in 0..self.base {
                for key in targets
                    .iter()
                    .map(|&target| target as usize * self.base + digit)
                {
                    sources[starts[key] as usize..starts[key + 1] as usize]
                        .iter()
                        .for_each(|&state| partition.mark(state));
                }
                partition.split();
            }
            splitter += 1;
        }
        Ok(partition)
    }
}
