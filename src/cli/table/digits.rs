//! Writes a long list of values. Done one by one, that would take far longer than to find them.

use std::io::{self, Write};

use itertools::Itertools;
use multiversion::multiversion;

use crate::search::values::Numbers;

/// So many values are written at once.
const CHUNK: usize = 1 << 15;
/// A comma and at most three digits.
const LONGEST: usize = 4;

/// For each value, its text after a comma, and the length of that.
type Spellings = [([u8; LONGEST], u8); 256];

pub fn write_with_commas(out: &mut dyn Write, values: &Numbers) -> io::Result<()> {
    let values = match values {
        Numbers::Large(values) => return write!(out, "{}", values.iter().format(",")),
        Numbers::Small(values) => values,
    };
    let spellings: Spellings = std::array::from_fn(|value| {
        let (text, mut padded) = (format!(",{value}"), [0; LONGEST]);
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len() as u8)
    });
    let mut text = vec![0; LONGEST * CHUNK.min(values.len())];
    for (number, chunk) in values.chunks(CHUNK).enumerate() {
        let end = spell(chunk, &spellings, &mut text);
        // No comma comes before the first value.
        out.write_all(&text[usize::from(number == 0)..end])?;
    }
    Ok(())
}

/// Puts a comma before each value, and gives the length of the text.
#[multiversion(targets("x86_64+avx2"))]
fn spell(values: &[u8], spellings: &Spellings, text: &mut [u8]) -> usize {
    if values.iter().fold(0, |most, &value| value.max(most)) < 10 {
        for (pair, value) in text.as_chunks_mut().0.iter_mut().zip(values) {
            *pair = u16::to_le_bytes(u16::from(b',') | u16::from(b'0' | value) << 8);
        }
        return 2 * values.len();
    }
    let mut rest = &mut text[..];
    for &value in values {
        let (padded, length) = spellings[usize::from(value)];
        rest[..LONGEST].copy_from_slice(&padded);
        rest = &mut rest[usize::from(length).min(LONGEST)..];
    }
    let unused = rest.len();
    text.len() - unused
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
