//! A census, in words.

use crate::model::census::{Family, Property, Subject};

pub fn title(subject: &Subject) -> &'static str {
    match (subject.family, subject.property) {
        (Family::Graphs, Property::PropertyP) => "Graphs with property P",
        (Family::Graphs, Property::NimRegular) => "Nim-regular graphs",
        (Family::Complexes, Property::PropertyP) => "Complexes with property P",
        (Family::Complexes, Property::NimRegular) => "Nim-regular complexes",
    }
}
