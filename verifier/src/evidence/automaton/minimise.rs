//! Hopcroft's minimisation: blocks of states are split until the states of each behave alike.

use std::ops::Range;

use super::Dfa;

/// Stands for no state, at the end of a linked list.
const END: usize = usize::MAX;

/// The states in one array. Each block is a range of it, whose marked states come first.
struct Partition {
    states: Vec<usize>,
    /// For each state, its block and its place in the array.
    homes: Vec<(usize, usize)>,
    /// For each block, its range and the start of its unmarked states.
    blocks: Vec<(Range<usize>, usize)>,
    touched: Vec<usize>,
}

impl Partition {
    fn mark(&mut self, state: usize) {
        let (block, place) = self.homes[state];
        let (range, unmarked) = &mut self.blocks[block];
        if *unmarked == range.start {
            self.touched.push(block);
        }
        self.homes[self.states[*unmarked]].1 = place;
        self.homes[state].1 = *unmarked;
        self.states.swap(place, *unmarked);
        *unmarked = unmarked.wrapping_add(1);
    }

    /// Parts the marked states of each block from the others. The smaller part becomes a new block.
    fn split(&mut self) {
        while let Some(block) = self.touched.pop() {
            let (range, unmarked) = self.blocks[block].clone();
            let (front, back) = (range.start..unmarked, unmarked..range.end);
            let (small, large) = if front.len() < back.len() {
                (front, back)
            } else {
                (back, front)
            };
            self.blocks[block] = (large.clone(), large.start);
            if !small.is_empty() {
                self.states[small.clone()]
                    .iter()
                    .for_each(|&state| self.homes[state].0 = self.blocks.len());
                self.blocks.push((small.clone(), small.start));
            }
        }
    }
}

impl Dfa {
    /// Every state must be reachable. State 0 keeps its set.
    pub(super) fn minimised(self) -> Self {
        let Partition {
            states,
            homes,
            blocks,
            ..
        } = self.partition();
        let mut order: Vec<_> = (0..blocks.len()).collect();
        order.swap(0, homes[0].0);
        let models = || order.iter().map(|&block| states[blocks[block].0.start]);
        Self {
            base: self.base,
            next: self
                .next
                .iter()
                .map(|column| {
                    models()
                        .map(|state| order[homes[column[state]].0])
                        .collect()
                })
                .collect(),
            accepting: models().map(|state| self.accepting[state]).collect(),
        }
    }

    fn partition(&self) -> Partition {
        // For each digit, the states that lead to a state, as linked lists.
        let link = |column: &Vec<usize>| {
            let mut first = vec![END; self.states()];
            let rest: Vec<_> = (0..)
                .zip(column)
                .map(|(state, &to)| std::mem::replace(&mut first[to], state))
                .collect();
            (first, rest)
        };
        let sources: Vec<_> = self.next.iter().map(link).collect();
        let all = 0..self.states();
        let (states, homes) = all.clone().map(|state| (state, (0, state))).unzip();
        let mut partition = Partition {
            states,
            homes,
            blocks: vec![(all.clone(), 0)],
            touched: Vec::new(),
        };
        all.filter(|&state| self.accepting[state])
            .for_each(|state| partition.mark(state));
        partition.split();
        // Of the two parts of a block, only the new one has to split others.
        let mut targets = Vec::new();
        for splitter in 1.. {
            let Some((range, _)) = partition.blocks.get(splitter) else {
                break;
            };
            partition.states[range.clone()].clone_into(&mut targets);
            for (first, rest) in &sources {
                for mut source in targets.iter().map(|&target| first[target]) {
                    while source != END {
                        partition.mark(source);
                        source = rest[source];
                    }
                }
                partition.split();
            }
        }
        partition
    }
}
