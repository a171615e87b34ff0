//! A region of the board that is a union of classes modulo a period, each with its start state.
//!
//! A position x splits into a residue, x mod period, and a quotient, which the automaton reads.
//! Where the period is 0, the whole coordinate belongs to the residue, so the region bounds that
//! coordinate. A complex has one class, and bounds its coordinates by caps.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::START;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::text::tuple;
use crate::vectors::{narrowed, widened};

const PERIOD: Rule = rejected("automaton.period");
const RESIDUE: Rule = rejected("automaton.residue");
const REPEAT: Rule = rejected("automaton.repeat");
const CAPS: Rule = rejected("automaton.caps");

/// This is the region as a certificate gives it: each class is a residue and a start state.
pub struct Classes {
    period: Vec<i64>,
    classes: Vec<(Vec<i64>, usize)>,
}

pub struct Region {
    period: Vec<i64>,
    pub(super) starts: BTreeMap<Vec<i64>, usize>,
    /// Each cap is a coordinate, counted from 0, with its greatest value.
    pub(super) caps: Vec<(usize, i64)>,
}

impl Classes {
    pub fn read(value: &Value) -> Result<Self> {
        let class = |class: &Value| {
            class.only_keys(&["residue", "start"])?;
            Ok((
                class.field("residue", Value::naturals)?,
                class.field("start", Value::index)?,
            ))
        };
        Ok(Self {
            period: value.field("period", Value::naturals)?,
            classes: value.each("classes", class)?,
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
            PERIOD,
            "the period needs {dimension} entries, not all zero"
        );
        for (index, (residue, start)) in self.classes.into_iter().enumerate() {
            let reduced = residue.len() == dimension && region.split(&residue).0 == residue;
            require!(
                reduced,
                RESIDUE,
                "classes[{index}] is no residue modulo {}",
                tuple(&region.period)
            );
            require!(
                start < states,
                START,
                "classes[{index}] starts at {start}, which is not below {states}"
            );
            let new = region.starts.insert(residue, start).is_none();
            require!(
                new,
                REPEAT,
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
        let caps =
            caps.ok_or_else(|| fault!(CAPS, "a cap is on a vertex that is not in 1..{vertices}"))?;
        Ok(Self {
            period: vec![1; vertices],
            starts: [(vec![0; vertices], 0)].into(),
            caps,
        })
    }

    /// Gives the start state and the quotient of a position, if it is in the region.
    pub(super) fn locate(&self, position: &[BigInt]) -> Option<(usize, Vec<BigInt>)> {
        let (mut residue, mut quotient) = (position.to_vec(), Vec::new());
        for (entry, &period) in residue.iter_mut().zip(&self.period) {
            if period > 0 {
                quotient.push(&*entry / period);
                *entry %= period;
            }
        }
        let start = *self.starts.get(&narrowed(&residue)?)?;
        let is_within = |&(axis, most): &(usize, i64)| position[axis] <= most.into();
        self.caps.iter().all(is_within).then_some((start, quotient))
    }

    pub fn start_of(&self, position: &[i64]) -> Option<usize> {
        self.locate(&widened(position)).map(|(start, _)| start)
    }

    /// Gives the quotient of a vector, if adding it takes no position out of its class.
    pub fn direction(&self, vector: &[i64]) -> Option<Vec<i64>> {
        let (residue, quotient) = self.split(vector);
        let capped = self.caps.iter().map(|&(axis, _)| &vector[axis]);
        let stays = residue.iter().chain(capped).all(|&entry| entry == 0);
        stays.then_some(quotient)
    }

    /// Gives the residue and the quotient. The quotient skips the coordinates of period 0.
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

    /// Gives the position with this residue whose quotient is read as these digits, for a message.
    pub fn position(&self, residue: &[i64], base: i64, digits: &[i64]) -> Vec<BigInt> {
        let (mut position, mut place) = (widened(residue), widened(&self.period));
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
