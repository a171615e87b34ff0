//! `pointed`: every circuit has a vertex that is in no other circuit. By Horrocks' Theorem 20, the
//! complex then has property P.

use super::{Evidence, Fact, circuits};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;

const MEMBER: Rule = rejected("pointed.member");
const PRIVATE: Rule = rejected("pointed.private");

/// Each point is a vertex and its circuit.
pub struct Pointed(Vec<(usize, Vec<usize>)>);

pub struct EveryCircuitIsPointed(());

pub fn read(value: &Value) -> Result<Pointed> {
    value.only_keys(&["kind", "points"])?;
    let points = value.each("points", |point| {
        point.only_keys(&["vertex", "circuit"])?;
        let vertex = point.field("vertex", Value::index)?;
        Ok((vertex, point.field("circuit", Value::indices)?))
    });
    points.map(Pointed)
}

impl Evidence for Pointed {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let (vertices, lists): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        let circuits = circuits::all_of(statement.game.complex()?, &lists, budget)?;
        for (vertex, circuit) in vertices.into_iter().zip(&circuits) {
            require!(
                circuit.contains(vertex),
                MEMBER,
                "the vertex {vertex} is not in its circuit {circuit}"
            );
            budget.spend(cost::counting_holders(circuits.len()))?;
            let holders = circuits.iter().filter(|set| set.contains(vertex)).count();
            require!(
                holders == 1,
                PRIVATE,
                "the vertex {vertex} of {circuit} is in {holders} listed circuits"
            );
        }
        Ok(Fact::Pointed(EveryCircuitIsPointed(())))
    }
}

mod cost {
    use crate::budget::Steps;

    /// One bit of each circuit is looked at.
    pub fn counting_holders(circuits: usize) -> Steps {
        Steps(circuits)
    }
}
