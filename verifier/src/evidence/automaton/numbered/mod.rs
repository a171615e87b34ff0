//! Numbers values in the order in which they first come.
//!
//! Most of the time that automata take is spent here, so each value is stored once and hashed with
//! one multiplication a word. Values are told apart by equality, never by their hashes alone.

use std::hash::{BuildHasher, Hash, Hasher, RandomState};

use super::cost;
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::Result;

pub struct Numbered<T> {
    pub values: Vec<T>,
    /// The table is open-addressed. Its size is a power of two, and it is at most half full.
    slots: Vec<Slot>,
    /// The key is random, so that a certificate cannot be made to collide.
    hasher: FoldedProduct,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

const VACANT: Slot = Slot {
    hash: 0,
    number: u32::MAX,
};

impl<T: Eq + Hash> Numbered<T> {
    pub fn new() -> Self {
        let random = RandomState::new();
        Self {
            values: Vec::new(),
            slots: vec![VACANT; 16],
            hasher: FoldedProduct {
                state: random.hash_one(0),
                factor: random.hash_one(1) | 1,
            },
        }
    }

    /// Gives the number of a value of so many words, which is the next one if the value is new.
    pub fn number(&mut self, value: T, words: usize, budget: &mut Budget) -> Result<usize> {
        budget.spend(cost::looking_up(words))?;
        let mut hasher = self.hasher;
        value.hash(&mut hasher);
        let hash = fits(u32::try_from(hasher.finish() >> 32).ok())?;
        let is_it = |slot: Slot| slot.hash == hash && self.values[wide(slot.number)] == value;
        let place = probe(&self.slots, hash, is_it);
        if self.slots[place].number != VACANT.number {
            return Ok(wide(self.slots[place].number));
        }
        budget.spend(cost::new_value(words))?;
        let number = fits(u32::try_from(self.values.len()).ok())?;
        self.slots[place] = Slot { hash, number };
        self.values.push(value);
        if self.values.len() > self.slots.len() / 2 {
            self.grow();
        }
        Ok(wide(number))
    }

    fn grow(&mut self) {
        let mut larger = vec![VACANT; self.slots.len().saturating_mul(2)];
        for slot in self
            .slots
            .iter()
            .filter(|slot| slot.number != VACANT.number)
        {
            let place = probe(&larger, slot.hash, |_| false);
            larger[place] = *slot;
        }
        self.slots = larger;
    }
}

/// Finds the first slot, from the one that the hash names, that is vacant or is the wanted one.
fn probe(slots: &[Slot], hash: u32, is_wanted: impl Fn(Slot) -> bool) -> usize {
    let mask = slots.len().saturating_sub(1);
    let mut place = wide(hash) & mask;
    while slots[place].number != VACANT.number && !is_wanted(slots[place]) {
        place = place.wrapping_add(1) & mask;
    }
    place
}

pub fn wide(number: u32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// This hasher mixes in each word by a 128-bit product, whose two halves it folds together.
#[derive(Clone, Copy)]
struct FoldedProduct {
    state: u64,
    factor: u64,
}

impl Hasher for FoldedProduct {
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.state ^ word).wrapping_mul(self.factor.into());
        let folded = (product ^ product >> 64) & u128::from(u64::MAX);
        self.state = folded.try_into().unwrap_or(0);
    }

    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words
            .iter()
            .for_each(|word| self.write_u64(u64::from_le_bytes(*word)));
        rest.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn finish(&self) -> u64 {
        let mut last = *self;
        last.write_u64(self.factor.rotate_left(32));
        last.state
    }
}

#[cfg(test)]
mod tests;
