//! A quick reader for a flawless short form, such as `123,14,34`, of which a file may have a million.
//!
//! It leaves anything else to `inline`, which gives the same complex or says what is wrong.

use crate::model::complex::{Complex, Given};
use crate::model::game::Game;
use crate::model::vertex_set::VertexSet;

/// No more sets of nine vertices can be listed without one lying inside another.
const MOST_SETS: usize = 126;

pub fn complex(given: Given, text: &str) -> Option<Game> {
    let fewest = if given == Given::Facets { 1 } else { 2 };
    let mut masks = Vec::with_capacity(MOST_SETS);
    for digits in text.as_bytes().split(|&byte| byte == b',') {
        let bit = |digit: u8| matches!(digit, b'1'..=b'9').then(|| 1 << (digit - b'1'));
        let mask = digits.iter().try_fold(0_u16, |mask, &digit| {
            Some(mask | bit(digit).filter(|bit| mask & bit == 0)?)
        })?;
        let is_nested = |other: &u16| mask & !other == 0 || other & !mask == 0;
        if digits.len() < fewest || masks.iter().any(is_nested) {
            return None;
        }
        masks.push(mask);
    }
    let used: u16 = masks.iter().fold(0, |used, mask| used | mask);
    let vertices = used.ilog2() as usize + 1;
    let set = |mask: &u16| VertexSet::of(vertices, (0..vertices).filter(|v| mask >> v & 1 == 1));
    let is_whole = given == Given::Circuits || used.count_ones() as usize == vertices;
    is_whole.then(|| Complex::new(vertices, given, masks.iter().map(set).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::game::inline;

    #[test]
    fn what_it_reads_the_full_reader_reads_alike() {
        let (mut random, mut read) = (fastrand::Rng::with_seed(5), 0);
        for _ in 0..20_000 {
            let signs = &b",,1234,5,6789 0a"[..random.usize(3..=16)];
            let text: String = (0..random.usize(..12))
                .map(|_| char::from(signs[random.usize(..signs.len())]))
                .collect();
            for given in [Given::Facets, Given::Circuits] {
                if let Some(game) = complex(given, &text) {
                    let (expected, _) = inline::complex(given, &text, 0, None).unwrap();
                    assert_eq!(format!("{game:?}"), format!("{expected:?}"), "{text}");
                    read += 1;
                }
            }
        }
        assert!(read > 1000, "{read}");
    }
}
