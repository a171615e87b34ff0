//! A machine word as a line of positions, with a bit for each.

use std::ops::BitOrAssign;

use multiversion::multiversion;
use num_traits::{PrimInt, WrappingAdd, WrappingNeg};

pub trait Word: PrimInt + WrappingAdd + WrappingNeg + BitOrAssign + Send + Sync {
    const BITS: usize = 8 * size_of::<Self>();

    fn all_if(condition: bool) -> Self {
        if condition {
            Self::max_value()
        } else {
            Self::zero()
        }
    }

    /// The word with all bits set from its lowest set bit upwards.
    fn upwards(self) -> Self {
        self | self.wrapping_neg()
    }

    /// The lowest bit that is not set.
    fn first_free(self) -> Self {
        !self & self.wrapping_add(&Self::one())
    }
}

impl<W: PrimInt + WrappingAdd + WrappingNeg + BitOrAssign + Send + Sync> Word for W {}

/// Zeros that are really written. A fresh page that is read before it is written faults twice.
pub fn blank_lines<W: Word>(lines: usize) -> Vec<W> {
    let mut blank = Vec::with_capacity(lines);
    blank.resize(lines, std::hint::black_box(W::zero()));
    blank
}

/// The number of lines that have one of these bits.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn lines_with<W: Word>(lines: &[W], bits: W) -> u64 {
    let mut count = 0;
    // A narrow sum lets a vector hold more of them.
    for chunk in lines.chunks(u16::MAX.into()) {
        let ones = (chunk.iter()).map(|&line| u16::from(line & bits != W::zero()));
        count += u64::from(ones.fold(0, u16::wrapping_add));
    }
    count
}
