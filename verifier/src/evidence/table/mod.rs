//! `table`: the P-positions of a finite region that is closed under moves, by the kernel lemma.

mod lattice;
mod simplicial;

use num_bigint::BigInt;

use super::positivity;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::{Fault, Result};
use crate::statement::{Game, small, tuple};

pub struct Table {
    top: Vec<i64>,
    /// For a lattice game: positivity weights, and the greatest weight in the region.
    weight: Option<(Vec<i64>, i64)>,
    /// Sorted, without repeats.
    listed: Vec<Vec<i64>>,
}

/// The listed positions are the P-positions of the region.
pub struct PSet(Table);

impl Table {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "top", "positivity", "bound", "p_positions"])?;
        let top = value.field("top", Value::position)?;
        let weights = value.optional("positivity", |weights| weights.list(Value::integer))?;
        let bound = value.optional("bound", Value::natural)?;
        require!(
            weights.is_some() == bound.is_some(),
            SchemaMissingKey,
            "\"positivity\" and \"bound\" come together"
        );
        let mut listed = value.field("p_positions", |list| list.list(Value::position))?;
        listed.sort_unstable();
        listed.dedup();
        Ok(Self {
            top,
            weight: weights.zip(bound),
            listed,
        })
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<PSet> {
        let fits = matches!(
            (game, &self.weight),
            (Game::Lattice(_), Some(_)) | (Game::Simplicial(_), None)
        );
        require!(
            fits,
            EvidenceGame,
            "a table is for a lattice game if it has a bound, and else for a complex"
        );
        require!(
            self.top.len() == game.dimension(),
            TableTop,
            "top needs {} entries",
            game.dimension()
        );
        match &self.weight {
            Some((weights, bound)) => {
                lattice::check(&self, weights, *bound, game.ruleset()?, budget)?
            }
            None => simplicial::check(&self, game.complex()?, game.defeated(), budget)?,
        }
        Ok(PSet(self))
    }

    fn covers(&self, position: &[i64]) -> bool {
        let light = |(weights, bound): &(Vec<i64>, i64)| {
            positivity::weight(weights, position) <= (*bound).into()
        };
        is_under(position, &self.top) && self.weight.as_ref().is_none_or(light)
    }

    fn check_inside(&self) -> Result<()> {
        match self.listed.iter().find(|position| !self.covers(position)) {
            Some(position) => Err(fault!(
                TableInside,
                "{} is listed, but is outside the region",
                tuple(position)
            )),
            None => Ok(()),
        }
    }
}

fn is_under(position: &[i64], top: &[i64]) -> bool {
    position.len() == top.len() && position.iter().zip(top).all(|(entry, most)| entry <= most)
}

/// A position is listed and yet blocked, or is neither.
fn not_a_kernel(position: &[i64], listed: bool) -> Fault {
    let how = if listed {
        "is listed, yet is defeated or has a"
    } else {
        "is not listed, yet has no"
    };
    fault!(
        TableKernel,
        "{} {how} move to a listed position",
        tuple(position)
    )
}

impl PSet {
    pub fn top(&self) -> &[i64] {
        &self.0.top
    }

    pub fn is_p(&self, position: &[i64]) -> Result<bool> {
        require!(
            self.0.covers(position),
            ClaimCovers,
            "{} is outside the table's region",
            tuple(position)
        );
        Ok(self
            .0
            .listed
            .binary_search_by(|listed| listed.as_slice().cmp(position))
            .is_ok())
    }

    pub fn is_p_big(&self, position: &[BigInt]) -> Result<bool> {
        self.is_p(
            &small(position).ok_or_else(|| {
                fault!(ClaimCovers, "a position is far outside the table's region")
            })?,
        )
    }

    /// Sorted. The region is closed downwards, so it has them all if it has `top`.
    pub fn p_positions_under(&self, top: &[i64]) -> Result<Vec<&Vec<i64>>> {
        self.is_p(top)?;
        Ok(self
            .0
            .listed
            .iter()
            .filter(|position| is_under(position, top))
            .collect())
    }
}
