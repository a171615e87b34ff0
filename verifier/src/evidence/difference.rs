//! `difference`: one set on which a list of circuits is wrong. It needs no complete list of the circuits.

use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

pub struct Difference {
    set: Vec<usize>,
}

/// A set, and whether it is a circuit.
pub struct Tested(VertexSet, bool);

impl Tested {
    pub fn parts(&self) -> (&VertexSet, bool) {
        (&self.0, self.1)
    }
}

impl Difference {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "set"])?;
        Ok(Self {
            set: value.field("set", |set| set.list(Value::index))?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<Tested> {
        let set = VertexSet::from_list(complex.vertices(), &self.set);
        let set = set.ok_or_else(|| fault!(DifferenceSet, "set is not a set of vertices"))?;
        Ok(Tested(set, complex.circuit(&self.set, budget)?.is_some()))
    }
}
