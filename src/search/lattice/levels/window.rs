//! The cells of each level that stand for positions of a box.

use super::layout::Layout;

/// As the level rises, so does the coordinate that follows from it. If that one weighs w, a cell
/// has a position at every w-th level, from its own weight on, until the coordinate leaves the box.
pub struct Window {
    /// The bits of the cells, by their weights.
    by_weight: Vec<Vec<u32>>,
    lifetime: i64,
    /// For each level modulo w, the lowest bit of each cell that has a position.
    masks: Vec<Vec<u64>>,
}

impl Window {
    pub fn under(top: &[i64], layout: &Layout) -> Self {
        let mut by_weight = Vec::new();
        layout.each_cell(top, &layout.weights, |bit, weight| {
            if by_weight.len() <= weight as usize {
                by_weight.resize(weight as usize + 1, Vec::new());
            }
            by_weight[weight as usize].push(bit as u32);
        });
        let period = layout.weights[layout.across];
        Self {
            by_weight,
            lifetime: period * (top[layout.across] + 1),
            masks: vec![vec![0; layout.words]; period as usize],
        }
    }

    /// Gives the mask of a level. It must be asked for each level in turn.
    pub fn advance_to(&mut self, level: i64) -> &[u64] {
        let class = level as usize % self.masks.len();
        let mask = &mut self.masks[class];
        for weight in [level, level - self.lifetime] {
            let cells = usize::try_from(weight)
                .ok()
                .and_then(|weight| self.by_weight.get(weight));
            for &bit in cells.into_iter().flatten() {
                mask[bit as usize / 64] ^= 1 << (bit % 64);
            }
        }
        mask
    }
}
