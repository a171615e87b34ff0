//! Cells: sets of positions that are given by linear constraints on the heaps, and on floors and xors of them.

use num_bigint::BigInt;

use super::Form;

/// The natural number ⌊numerator / divisor⌋. No entry of the numerator is negative.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    pub numerator: Form,
    pub divisor: i64,
}

/// A variable that is a function of those before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Extra {
    Floor(Floor),
    /// The xor of two forms. Where one of them is negative nothing is said of it, and it is taken to be 0.
    Xor([Form; 2]),
}

/// Three forms whose xor is 0, wherever none of them is negative.
pub type Triple = [Form; 3];

/// The positions that meet some constraints. After the heaps, each extra is one more variable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub extras: Vec<Extra>,
    pub forms: Vec<Form>,
}

impl Floor {
    /// The constraints that make the form this floor.
    pub fn bounds(&self, quotient: &Form) -> [Form; 2] {
        let remainder = self.numerator.plus(-self.divisor, quotient);
        [
            remainder.clone(),
            Form::number(self.divisor - 1).minus(&remainder),
        ]
    }
}

impl Extra {
    pub fn at(&self, values: &[Form]) -> Self {
        match self {
            Self::Floor(floor) => Self::Floor(Floor {
                numerator: floor.numerator.at(values),
                ..*floor
            }),
            Self::Xor(pair) => Self::Xor(pair.each_ref().map(|form| form.at(values))),
        }
    }

    /// The constraints that come with it, if it is this variable.
    pub fn bounds(&self, variable: &Form) -> Vec<Form> {
        match self {
            Self::Floor(floor) => floor.bounds(variable).into(),
            Self::Xor(_) => Vec::new(),
        }
    }

    pub fn triple(&self, variable: &Form) -> Option<Triple> {
        match self {
            Self::Floor(_) => None,
            Self::Xor([p, q]) => Some([p.clone(), q.clone(), variable.clone()]),
        }
    }

    pub fn is_xor(&self) -> bool {
        matches!(self, Self::Xor(_))
    }

    pub fn value(&self, point: &[i64]) -> i64 {
        match self {
            Self::Floor(floor) => floor.numerator.value(point) / floor.divisor,
            Self::Xor([p, q]) => match (p.value(point), q.value(point)) {
                (p @ 0.., q @ 0..) => p ^ q,
                _ => 0,
            },
        }
    }

    pub fn big_value(&self, point: &[BigInt]) -> BigInt {
        match self {
            Self::Floor(floor) => floor.numerator.big_value(point) / floor.divisor,
            Self::Xor([p, q]) => match (p.big_value(point), q.big_value(point)) {
                (p, q) if p >= BigInt::ZERO && q >= BigInt::ZERO => p ^ q,
                _ => BigInt::ZERO,
            },
        }
    }
}

impl Cell {
    fn numbered_extras(&self, heaps: usize) -> impl Iterator<Item = (&Extra, Form)> {
        self.extras.iter().zip((heaps..).map(Form::variable))
    }

    /// The constraints as a certificate gives them, those of the floors first.
    pub fn constraints(&self, heaps: usize) -> Vec<Form> {
        let bounds = self
            .numbered_extras(heaps)
            .flat_map(|(extra, variable)| extra.bounds(&variable));
        bounds.chain(self.forms.iter().cloned()).collect()
    }

    pub fn triples(&self, heaps: usize) -> Vec<Triple> {
        self.numbered_extras(heaps)
            .filter_map(|(extra, variable)| extra.triple(&variable))
            .collect()
    }

    pub fn has_xor(&self) -> bool {
        self.extras.iter().any(Extra::is_xor)
    }

    pub fn holds(&self, position: &[i64]) -> bool {
        let meets = |point: &[i64]| self.forms.iter().all(|form| form.value(point) >= 0);
        if self.extras.is_empty() {
            meets(position)
        } else {
            meets(&with_extras(position, &self.extras))
        }
    }
}

pub fn with_extras(position: &[i64], extras: &[Extra]) -> Vec<i64> {
    let mut point = position.to_vec();
    for extra in extras {
        point.push(extra.value(&point));
    }
    point
}
