//! A heap's powers in the corpus all repeat with the period 1 or 2. Here they take any period.

use itertools::iproduct;

use super::power;
use crate::budget::Budget;

#[test]
fn a_power_is_the_map_applied_so_many_times() {
    for (order, tail, count) in iproduct!(1..8_usize, 0..7, 0..30_usize) {
        let map = |element: usize| match element.saturating_add(1) {
            next if next < order => next,
            _ => tail.min(element),
        };
        let expected = (0..count).fold(0, |element, _| map(element));
        let found = power(map, order, &count.into(), 0, &mut Budget::new());
        assert_eq!(found.ok(), Some(expected), "{order}, {tail}, {count}");
    }
}
