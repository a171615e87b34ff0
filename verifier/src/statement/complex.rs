//! A simplicial complex on the vertices 1..n, given by its facets or by its circuits.
//!
//! Reading refuses whatever would make the given list something else than it claims to be. The other list
//! is always derived here, never taken from a certificate.

use super::transversals::{self, Visit};
use super::wording::{Wording, counted};
use super::{VertexSet, bracketed, canonical_rows, ruleset};
use crate::json::Value;
use crate::limits::{Budget, SETS, VERTICES};
use crate::rules::Result;

#[derive(Clone)]
pub struct Complex {
    vertices: usize,
    by_facets: bool,
    sets: Vec<VertexSet>,
    /// The same sets as sorted lists, in sorted order.
    lists: Vec<Vec<usize>>,
    pub(super) defeated: Vec<Vec<i64>>,
}

impl Complex {
    pub fn read(value: &Value, budget: &mut Budget) -> Result<Self> {
        value.only_keys(&["kind", "vertices", "facets", "circuits", "defeated"])?;
        let vertices = value.field("vertices", Value::index)?;
        require!(vertices > 0, ComplexVertices, "a complex needs a vertex");
        require!(
            vertices <= VERTICES,
            LimitVertices,
            "it has more than {VERTICES} vertices"
        );
        let read = |sets: &Value| sets.list(|set| set.list(Value::index));
        let (by_facets, lists) = match (
            value.optional("facets", read)?,
            value.optional("circuits", read)?,
        ) {
            (Some(facets), None) => (true, facets),
            (None, Some(circuits)) => (false, circuits),
            _ => {
                return Err(fault!(
                    ComplexForm,
                    "a complex has exactly one of \"facets\" and \"circuits\""
                ));
            }
        };
        let complex = Self::new(vertices, by_facets, lists, budget)?;
        let defeated = value
            .optional("defeated", |list| ruleset::defeated(list, vertices))?
            .unwrap_or_default();
        Ok(Self {
            defeated,
            ..complex
        })
    }

    pub(super) fn new(
        vertices: usize,
        by_facets: bool,
        mut lists: Vec<Vec<usize>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        require!(
            lists.len() <= SETS,
            LimitSets,
            "it lists more than {SETS} sets"
        );

        let (key, least) = if by_facets {
            ("facets", 1)
        } else {
            ("circuits", 2)
        };
        let mut sets = Vec::with_capacity(lists.len());
        for (index, list) in lists.iter_mut().enumerate() {
            let set = VertexSet::from_list(vertices, list);
            sets.push(
                set.ok_or_else(|| fault!(ComplexSet, "{key}[{index}] {}", flaw(vertices, list)))?,
            );
            require!(
                list.len() >= least,
                ComplexSize,
                "{key}[{index}] is {list:?}; it needs at least {least} vertices"
            );
            list.sort_unstable();
        }
        lists.sort_unstable();
        if let Some(pair) = lists.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(fault!(
                ComplexNested,
                "{key} lists {} twice",
                bracketed('{', &pair[0], '}')
            ));
        }
        refuse_nested(key, &sets, budget)?;
        if by_facets {
            let mut uncovered = VertexSet::full(vertices);
            sets.iter().for_each(|facet| uncovered.remove_all(facet));
            require!(
                uncovered.len() == 0,
                ComplexCover,
                "no facet holds a vertex of {uncovered}"
            );
        }
        Ok(Self {
            vertices,
            by_facets,
            sets,
            lists,
            defeated: Vec::new(),
        })
    }

    /// The facets or circuits that it was given by.
    pub fn lists(&self) -> &[Vec<usize>] {
        &self.lists
    }

    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub fn is_face(&self, set: &VertexSet, budget: &mut Budget) -> Result<bool> {
        budget.spend(&[self.sets.len(), set.words()])?;
        Ok(if self.by_facets {
            self.sets.iter().any(|facet| set.is_subset(facet))
        } else {
            !self.sets.iter().any(|circuit| circuit.is_subset(set))
        })
    }

    /// The list as a set, if it is a circuit: no face, but a face once any one vertex is dropped.
    pub fn circuit(&self, list: &[usize], budget: &mut Budget) -> Result<Option<VertexSet>> {
        let Some(mut set) = VertexSet::from_list(self.vertices, list) else {
            return Ok(None);
        };
        budget.keep(set.words())?;
        if !self.by_facets {
            budget.spend(&[self.sets.len(), set.words()])?;
            return Ok(self.sets.contains(&set).then_some(set));
        }
        for &vertex in list {
            set.toggle(vertex);
            if !self.is_face(&set, budget)? {
                return Ok(None);
            }
            set.toggle(vertex);
        }
        Ok((!self.is_face(&set, budget)?).then_some(set))
    }

    /// A circuit is a minimal set that meets the complement of every facet.
    pub fn for_each_circuit(&self, budget: &mut Budget, visit: &mut Visit) -> Result<()> {
        if !self.by_facets {
            return self
                .sets
                .iter()
                .try_for_each(|circuit| visit(circuit, budget));
        }
        let all = VertexSet::full(self.vertices);
        let complements: Vec<_> = self.sets.iter().map(|facet| all.without(facet)).collect();
        transversals::for_each(self.vertices, &complements, budget, visit)
    }

    /// Visits sets of these vertices such that the faces among them are exactly the subsets of a visited one. With all
    /// vertices, these are the facets. A facet is the complement of a minimal set that meets every circuit.
    pub fn for_each_facet(
        &self,
        among: &VertexSet,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<()> {
        if self.by_facets {
            return self
                .sets
                .iter()
                .try_for_each(|facet| visit(&among.without(&among.without(facet)), budget));
        }
        let inside: Vec<_> = self
            .sets
            .iter()
            .filter(|circuit| circuit.is_subset(among))
            .cloned()
            .collect();
        transversals::for_each(self.vertices, &inside, budget, &mut |set, budget| {
            visit(&among.without(set), budget)
        })
    }

    pub(super) fn canonical(&self) -> String {
        let key = if self.by_facets { "facets" } else { "circuits" };
        let mut entries = vec![format!(r#""{key}":{}"#, canonical_rows(&self.lists))];
        entries.extend(
            (!self.defeated.is_empty())
                .then(|| format!(r#""defeated":{}"#, canonical_rows(&self.defeated))),
        );
        entries.sort_unstable();
        format!(
            r#"{{{},"kind":"simplicial","vertices":{}}}"#,
            entries.join(","),
            self.vertices
        )
    }
}

/// Why a list is not a set of vertices.
fn flaw(vertices: usize, list: &[usize]) -> String {
    match list.iter().find(|vertex| !(1..=vertices).contains(vertex)) {
        Some(vertex) => format!("has the vertex {vertex}, which is not in 1..{vertices}"),
        None => "repeats a vertex".into(),
    }
}

fn refuse_nested(key: &str, sets: &[VertexSet], budget: &mut Budget) -> Result<()> {
    let mut by_size: Vec<_> = sets.iter().map(|set| (set.len(), set)).collect();
    by_size.sort_by_key(|(size, _)| *size);
    let smaller = |size| &by_size[..by_size.partition_point(|(other, _)| *other < size)];
    by_size
        .iter()
        .try_for_each(|(size, set)| budget.spend(&[smaller(*size).len(), set.words()]))?;
    for (size, set) in &by_size {
        if let Some((_, inner)) = smaller(*size)
            .iter()
            .find(|(_, inner)| inner.is_subset(set))
        {
            return Err(fault!(
                ComplexNested,
                "among the {key}, {inner} lies inside {set}"
            ));
        }
    }
    Ok(())
}

impl Complex {
    pub(super) fn words(&self, wording: &mut Wording) -> String {
        let noun = if self.by_facets { "facet" } else { "circuit" };
        let sets = wording.sets(noun, &self.lists);
        let defeated = ruleset::and_defeated(&self.defeated, wording);
        format!(
            "complex on {} with {sets}{defeated}",
            counted(self.vertices, "vertex")
        )
    }
}
