//! A region of the board that is a union of classes modulo a period, each with its start state.
//!
//! A position x splits into a residue, x mod period, and a quotient, which the automaton reads. Where the
//! period is 0 the coordinate belongs to the residue, whole, so the region bounds that coordinate. A complex has
//! one class, and bounds its coordinates by caps.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use crate::json::Value;
use crate::rules::Result;
use crate::statement::tuple;

/// The region as a certificate gives it.
pub struct Classes {
    period: Vec<i64>,
    classes: Vec<(Vec<i64>, usize)>,
}

pub struct Region {
    period: Vec<i64>,
    pub(super) starts: BTreeMap<Vec<i64>, usize>,
    /// Coordinates, counted from 0, with their greatest values.
    pub(super) caps: Vec<(usize, i64)>,
}

impl Classes {
    pub fn read(value: &Value) -> Result<Self> {
        let class = |class: &Value| {
            class.only_keys(&["residue", "start"])?;
            Ok((
                class.field("residue", |residue| residue.list(Value::natural))?,
                class.field("start", Value::index)?,
            ))
        };
        Ok(Self {
            period: value.field("period", |period| period.list(Value::natural))?,
            classes: value.field("classes", |classes| classes.list(class))?,
        })
    }

    pub fn check(self, dimension: usize, states: usize) -> Result<Region> {
        let mut region = Region {
            period: self.period,
            starts: BTreeMap::new(),
            caps: Vec::new(),
        };
        let usable =
            region.period.len() == dimension && region.period.iter().any(|&entry| entry > 0);
        require!(
            usable,
            AutomatonPeriod,
            "the period needs {dimension} entries, not all zero"
        );
        for (index, (residue, start)) in self.classes.into_iter().enumerate() {
            let reduced = residue.len() == dimension && region.split(&residue).0 == residue;
            require!(
                reduced,
                AutomatonResidue,
                "classes[{index}] is no residue modulo {}",
                tuple(&region.period)
            );
            require!(
                start < states,
                AutomatonStart,
                "classes[{index}] starts at {start}, which is not below {states}"
            );
            let new = region.starts.insert(residue, start).is_none();
            require!(
                new,
                AutomatonRepeat,
                "classes[{index}] repeats the residue of an earlier class"
            );
        }
        Ok(region)
    }
}

impl Region {
    pub(super) fn capped(vertices: usize, caps: &[(usize, i64)]) -> Result<Self> {
        let axis = |vertex: usize| vertex.checked_sub(1).filter(|&axis| axis < vertices);
        let caps = caps
            .iter()
            .map(|&(vertex, most)| Some((axis(vertex)?, most)))
            .collect::<Option<_>>();
        let caps = caps.ok_or_else(|| {
            fault!(
                AutomatonCaps,
                "a cap is on a vertex that is not in 1..{vertices}"
            )
        })?;
        Ok(Self {
            period: vec![1; vertices],
            starts: [(vec![0; vertices], 0)].into(),
            caps,
        })
    }

    /// The start state and the quotient of a position of the region.
    pub(super) fn locate(&self, position: &[BigInt]) -> Option<(usize, Vec<BigInt>)> {
        let pairs = || position.iter().zip(&self.period);
        let residue = pairs().map(|(entry, &period)| {
            if period > 0 {
                entry % period
            } else {
                entry.clone()
            }
        });
        let residue: Vec<i64> = residue
            .map(|entry| entry.try_into().ok())
            .collect::<Option<_>>()?;
        let start = self.starts.get(&residue).filter(|_| {
            self.caps
                .iter()
                .all(|&(i, most)| position[i] <= most.into())
        })?;
        Some((
            *start,
            pairs()
                .filter(|(_, period)| **period > 0)
                .map(|(entry, period)| entry / period)
                .collect(),
        ))
    }

    pub fn start_of(&self, position: &[i64]) -> Option<usize> {
        Some(
            self.locate(&Vec::from_iter(position.iter().map(|&entry| entry.into())))?
                .0,
        )
    }

    /// The quotient of a vector that can be added to a position without leaving its class.
    pub fn direction(&self, vector: &[i64]) -> Option<Vec<i64>> {
        let (residue, quotient) = self.split(vector);
        residue
            .iter()
            .chain(self.caps.iter().map(|&(axis, _)| &vector[axis]))
            .all(|&x| x == 0)
            .then_some(quotient)
    }

    /// The residue and the quotient of an integer vector. The quotient skips the coordinates of period 0.
    pub fn split(&self, vector: &[i64]) -> (Vec<i64>, Vec<i64>) {
        let pairs = || vector.iter().zip(&self.period);
        let residue =
            pairs().map(|(&entry, &period)| entry.checked_rem_euclid(period).unwrap_or(entry));
        (
            residue.collect(),
            pairs()
                .filter_map(|(entry, &period)| entry.checked_div_euclid(period))
                .collect(),
        )
    }

    /// For messages: the position with this residue whose quotient the automaton reads as these digits.
    pub fn position(&self, residue: &[i64], base: i64, digits: &[i64]) -> Vec<BigInt> {
        let mut position: Vec<BigInt> = residue.iter().map(|&entry| entry.into()).collect();
        let mut place: Vec<BigInt> = self.period.iter().map(|&entry| entry.into()).collect();
        let axes = (0..residue.len())
            .filter(|&axis| self.period[axis] > 0)
            .cycle();
        for (&digit, axis) in digits.iter().zip(axes) {
            position[axis] += &place[axis] * digit;
            place[axis] *= base;
        }
        position
    }
}
