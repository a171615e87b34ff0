//! Hopcroft's minimisation: blocks of states are split until the states of each behave alike.
//!
//! No verdict relies on this file, since `quotient` checks the classes that it gives.
//! States are numbered in 32 bits here, since the time goes into fetching them from memory.

use super::Dfa;
use super::numbered::wide;

/// The states stand in one array. Each block is a range of it, whose marked states come first.
struct Partition {
    states: Vec<u32>,
    homes: Vec<Home>,
    blocks: Vec<Block>,
    /// These blocks have a marked state.
    touched: Vec<u32>,
    /// These blocks have yet to split others. Of two parts, only the smaller has to.
    pending: Vec<u32>,
}

/// A state's home is its block and its place in the array.
#[derive(Clone, Copy)]
struct Home {
    block: u32,
    place: u32,
}

#[derive(Clone, Copy)]
struct Block {
    start: u32,
    unmarked: u32,
    end: u32,
}

impl Block {
    fn new(start: u32, end: u32) -> Self {
        let unmarked = start;
        Self {
            start,
            unmarked,
            end,
        }
    }

    fn range(self) -> std::ops::Range<usize> {
        wide(self.start)..wide(self.end)
    }
}

impl Partition {
    #[inline(always)]
    fn mark(&mut self, state: u32) {
        let Home {
            block: number,
            place,
        } = self.homes[wide(state)];
        let block = &mut self.blocks[wide(number)];
        if block.range().len() == 1 {
            return;
        }
        if block.unmarked == block.start {
            self.touched.push(number);
        }
        let displaced = std::mem::replace(&mut self.states[wide(block.unmarked)], state);
        self.states[wide(place)] = displaced;
        self.homes[wide(displaced)].place = place;
        self.homes[wide(state)].place = block.unmarked;
        block.unmarked = block.unmarked.wrapping_add(1);
    }

    /// Parts the marked states of each block from the others. The smaller part becomes a new block.
    fn split(&mut self) {
        while let Some(number) = self.touched.pop() {
            let Block {
                start,
                unmarked,
                end,
            } = self.blocks[wide(number)];
            let (mut small, mut large) = (Block::new(start, unmarked), Block::new(unmarked, end));
            if small.range().len() > large.range().len() {
                (small, large) = (large, small);
            }
            self.blocks[wide(number)] = large;
            if !small.range().is_empty() {
                let new = narrow(self.blocks.len());
                for &state in &self.states[small.range()] {
                    self.homes[wide(state)].block = new;
                }
                self.blocks.push(small);
                self.pending.push(new);
            }
        }
    }
}

/// The limit on work keeps every count of states far below 2^32.
fn narrow(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

/// The sources of a state are those from which one digit leads to it. All stand in one array.
struct Sources {
    starts: Vec<u32>,
    states: Vec<u32>,
}

impl Sources {
    fn new(successors: &[usize]) -> Self {
        let mut starts = vec![0_u32; successors.len().saturating_add(1)];
        for &target in successors {
            starts[target] = starts[target].wrapping_add(1);
        }
        let mut total = 0_u32;
        for start in &mut starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
        // Each range is filled from its end, which leaves its start behind.
        let mut states = vec![0; successors.len()];
        for (state, &target) in (0..).zip(successors) {
            starts[target] = starts[target].wrapping_sub(1);
            states[wide(starts[target])] = state;
        }
        Self { starts, states }
    }

    fn of(&self, target: u32) -> &[u32] {
        let ends = &self.starts[wide(target)..];
        &self.states[wide(ends[0])..wide(ends[1])]
    }
}

/// Gives each state the number of its class. Classes are numbered in the order of their first
/// states, which keeps states that are found together close in memory.
pub fn classes(dfa: &Dfa) -> Vec<usize> {
    let count = narrow(dfa.states());
    let mut partition = Partition {
        states: (0..count).collect(),
        homes: (0..count).map(|place| Home { block: 0, place }).collect(),
        blocks: vec![Block::new(0, count)],
        touched: Vec::new(),
        pending: Vec::new(),
    };
    for state in (0..count).filter(|&state| dfa.accepting[wide(state)]) {
        partition.mark(state);
    }
    partition.split();

    let sources = Vec::from_iter(dfa.next.iter().map(|successors| Sources::new(successors)));
    let mut targets = Vec::new();
    while let Some(splitter) = partition.pending.pop() {
        partition.states[partition.blocks[wide(splitter)].range()].clone_into(&mut targets);
        for sources in &sources {
            for &target in &targets {
                sources
                    .of(target)
                    .iter()
                    .for_each(|&state| partition.mark(state));
            }
            partition.split();
        }
    }

    let (mut numbers, mut fresh) = (vec![None; partition.blocks.len()], 0..);
    let number =
        |home: &Home| *numbers[wide(home.block)].get_or_insert_with(|| fresh.next().unwrap_or(0));
    partition.homes.iter().map(number).collect()
}
