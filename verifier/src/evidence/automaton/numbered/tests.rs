//! No file can make two hashes equal, since their key is random. Here all are equal.

use std::hash::{Hash, Hasher};

use super::Numbered;
use crate::budget::Budget;

#[derive(PartialEq, Eq)]
struct Colliding(usize);

impl Hash for Colliding {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[test]
fn values_with_one_hash_are_told_apart() {
    let (mut numbered, mut budget) = (Numbered::new(), Budget::new());
    for value in (0..40).chain(0..40) {
        let number = numbered.number(Colliding(value), 1, &mut budget);
        assert_eq!(number.ok(), Some(value));
    }
}
