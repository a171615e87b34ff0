//! A list of values, which takes a byte for each as long as they are small.

use itertools::Either;

pub enum Numbers {
    Small(Vec<u8>),
    Large(Vec<u32>),
}

impl Numbers {
    pub fn push(&mut self, number: u32) {
        match (&mut *self, u8::try_from(number)) {
            (Self::Small(numbers), Ok(small)) => numbers.push(small),
            (Self::Small(_), Err(_)) => *self = Self::Large(self.iter().chain([number]).collect()),
            (Self::Large(numbers), _) => numbers.push(number),
        }
    }

    pub fn get(&self, place: usize) -> u32 {
        match self {
            Self::Small(numbers) => numbers[place].into(),
            Self::Large(numbers) => numbers[place],
        }
    }

    pub fn largest(&self) -> u32 {
        match self {
            Self::Small(numbers) => numbers.iter().copied().fold(0, u8::max).into(),
            Self::Large(numbers) => numbers.iter().copied().fold(0, u32::max),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        match self {
            Self::Small(numbers) => Either::Left(numbers.iter().map(|&number| number.into())),
            Self::Large(numbers) => Either::Right(numbers.iter().copied()),
        }
    }
}

impl FromIterator<u32> for Numbers {
    fn from_iter<I: IntoIterator<Item = u32>>(all: I) -> Self {
        let mut numbers = Self::Small(Vec::new());
        all.into_iter().for_each(|number| numbers.push(number));
        numbers
    }
}
