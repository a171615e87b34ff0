//! Integers of any size in a certificate's types, for `#[serde(with = "big")]`. Each is spelled as
//! an [`Exact`].

use num_bigint::BigInt;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::types::Exact;

/// A value that holds big integers: one integer, or lists and options of them to any depth.
pub trait Spelled: Sized {
    type Spelling: Serialize + DeserializeOwned;

    fn spell(&self) -> Self::Spelling;
    fn read(spelling: Self::Spelling) -> Option<Self>;
}

impl Spelled for BigInt {
    type Spelling = Exact;

    fn spell(&self) -> Exact {
        self.into()
    }

    fn read(spelling: Exact) -> Option<Self> {
        match spelling {
            Exact::Small(number) => Some(number.into()),
            Exact::Text(text) => text.parse().ok(),
        }
    }
}

impl<T: Spelled> Spelled for Vec<T> {
    type Spelling = Vec<T::Spelling>;

    fn spell(&self) -> Self::Spelling {
        self.iter().map(T::spell).collect()
    }

    fn read(spelling: Self::Spelling) -> Option<Self> {
        spelling.into_iter().map(T::read).collect()
    }
}

impl<T: Spelled> Spelled for Option<T> {
    type Spelling = Option<T::Spelling>;

    fn spell(&self) -> Self::Spelling {
        self.as_ref().map(T::spell)
    }

    fn read(spelling: Self::Spelling) -> Option<Self> {
        spelling.map_or(Some(None), |inner| T::read(inner).map(Some))
    }
}

pub fn serialize<T: Spelled, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.spell().serialize(serializer)
}

pub fn deserialize<'de, T: Spelled, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::read(Deserialize::deserialize(deserializer)?)
        .ok_or_else(|| Error::custom("expected an integer"))
}
