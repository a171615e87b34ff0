//! Work is counted in steps, each about one operation on a machine word, and is paid in advance.
//!
//! Each check has its prices in a module named `cost`. A wrong price can make a check slow or make
//! it decline, but never makes it accept.

use std::ops::{Add, Mul};

use crate::limits::WORK;
use crate::rules::Result;

/// Sums and products of steps saturate, so an overflow is too costly and is never cheap.
#[derive(Clone, Copy)]
pub struct Steps(pub usize);

impl Add<usize> for Steps {
    type Output = Self;
    fn add(self, more: usize) -> Self {
        Self(self.0.saturating_add(more))
    }
}

impl Mul<usize> for Steps {
    type Output = Self;
    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

/// Each word that a check keeps costs this much, so that the limit on work bounds memory too.
pub const KEPT_WORD: usize = 16;

/// Gives the price of keeping a value of so many words, with its share of a hash table.
pub fn keeping(words: usize) -> Steps {
    (Steps(words) + 24) * KEPT_WORD
}

/// Gives the price of one addition of a number of this size.
pub fn adding(number: &num_bigint::BigInt) -> Steps {
    Steps(number.iter_u64_digits().len()) + 8
}

/// A budget holds the steps that are left for one certificate.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(WORK.most)
    }

    pub fn spend(&mut self, Steps(steps): Steps) -> Result<()> {
        let spent = || fault!(WORK.rule, "checking it takes more than {} steps", WORK.most);
        self.0 = self.0.checked_sub(steps).ok_or_else(spent)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests;
