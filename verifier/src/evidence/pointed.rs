//! `pointed`: every circuit has a vertex that is in no other (the hypothesis of Horrocks' Theorem 20).

use super::circuits;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::Complex;

pub struct Pointed {
    points: Vec<(usize, Vec<usize>)>,
}

pub struct EveryCircuitIsPointed(());

impl Pointed {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "points"])?;
        let point = |point: &Value| {
            point.only_keys(&["vertex", "circuit"])?;
            Ok((
                point.field("vertex", Value::index)?,
                point.field("circuit", |set| set.list(Value::index))?,
            ))
        };
        Ok(Self {
            points: value.field("points", |points| points.list(point))?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<EveryCircuitIsPointed> {
        let circuits = circuits::all_of(complex, self.points.iter().map(|(_, list)| list), budget)?;
        for ((vertex, _), circuit) in self.points.iter().zip(&circuits) {
            require!(
                circuit.contains(*vertex),
                PointedMember,
                "the vertex {vertex} is not in its circuit {circuit}"
            );
            budget.spend(&[circuits.len()])?;
            let holders = circuits
                .iter()
                .filter(|other| other.contains(*vertex))
                .count();
            require!(
                holders == 1,
                PointedPrivate,
                "the vertex {vertex} of {circuit} is in {holders} listed circuits"
            );
        }
        Ok(EveryCircuitIsPointed(()))
    }
}
