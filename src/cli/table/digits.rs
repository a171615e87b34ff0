//! Writes a long list of values. Done one by one, that would take far longer than to find them.

use std::io::{self, Write};

use itertools::Itertools;

use crate::search::values::Numbers;

/// So many values are written at once.
const CHUNK: usize = 1 << 15;
/// A comma and at most three digits.
const LONGEST: usize = 4;

pub fn write_with_commas(out: &mut dyn Write, values: &Numbers) -> io::Result<()> {
    let values = match values {
        Numbers::Large(values) => return write!(out, "{}", values.iter().format(",")),
        Numbers::Small(values) => values,
    };
    let spellings: [_; 256] = std::array::from_fn(|value| {
        let (text, mut padded) = (format!(",{value}"), [0; LONGEST]);
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len())
    });
    let mut text = vec![0; LONGEST * CHUNK.min(values.len())];
    for (number, chunk) in values.chunks(CHUNK).enumerate() {
        let mut end = 0;
        if chunk.iter().fold(0, |most, &value| value.max(most)) < 10 {
            for (pair, value) in text.as_chunks_mut().0.iter_mut().zip(chunk) {
                *pair = u16::to_le_bytes(u16::from(b',') | u16::from(b'0' | value) << 8);
            }
            end = 2 * chunk.len();
        } else {
            for &value in chunk {
                let (padded, length) = &spellings[usize::from(value)];
                text[end..][..LONGEST].copy_from_slice(padded);
                end += length;
            }
        }
        // No comma comes before the first value.
        out.write_all(&text[usize::from(number == 0)..end])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_what_the_standard_library_writes() {
        let mut random = fastrand::Rng::with_seed(1);
        for (count, most) in [
            (0, 0),
            (1, 255),
            (70_000, 9),
            (70_000, 10),
            (40_000, 255),
            (999, 300),
        ] {
            let values = (0..count).map(|_| random.u32(..=most)).collect_vec();
            let mut text = Vec::new();
            write_with_commas(&mut text, &values.iter().copied().collect()).unwrap();
            assert!(
                text == values.iter().join(",").as_bytes(),
                "{count} up to {most}"
            );
        }
    }
}
