//! Colour refinement: telling points apart by the rows that they lie in.
//!
//! Each round gives a row a colour that is made from those of its points, and then a point a colour
//! that is made from its own and those of its rows. No step depends on how the points are numbered,
//! so a symmetry keeps colours.
//!
//! The canonical forms of a census come from these very numbers, and stored censuses have those
//! forms. So the arithmetic here must not change for rows whose tint and weights are all plain.

/// A set of points, each with a weight.
pub trait Row {
    /// Rows with different tints are told apart. The plain tint is 0.
    fn tint(&self) -> u64;

    /// Each point with its weight. The plain weight is 1.
    fn entries(&self) -> impl Iterator<Item = (usize, i64)>;
}

/// A hash whose sums tell multisets apart, which those of a nearly linear hash do not.
fn mixed(value: u64) -> u64 {
    let value = (value ^ value >> 31)
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value ^ value >> 29
}

fn weighted(colour: u64, weight: i64) -> u64 {
    if weight == 1 {
        colour
    } else {
        mixed(colour ^ mixed(weight.cast_unsigned()))
    }
}

/// A new colour for a point that is to be told from the others of its colour.
pub fn singled_out(colour: u64) -> u64 {
    mixed(!colour)
}

/// Refines until no class splits. `classes` counts the different colours after a round, or gives
/// `None` to stop there.
pub fn refined<C: AsRef<[u64]> + AsMut<[u64]> + Clone>(
    mut colours: C,
    rows: &[impl Row],
    mut classes: impl FnMut(&C) -> Option<usize>,
) -> C {
    let mut most_classes = 0;
    loop {
        let before = colours.clone();
        let (before, after) = (before.as_ref(), colours.as_mut());
        after.iter_mut().for_each(|colour| *colour = mixed(*colour));
        for row in rows {
            let seen = row
                .entries()
                .map(|(point, weight)| weighted(before[point], weight));
            let of_row = mixed(seen.fold(row.tint(), u64::wrapping_add));
            for (point, weight) in row.entries() {
                after[point] = after[point].wrapping_add(weighted(of_row, weight));
            }
        }
        match classes(&colours) {
            Some(count) if count > most_classes => most_classes = count,
            Some(_) | None => return colours,
        }
    }
}
