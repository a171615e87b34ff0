//! `simplicial`: a simplicial complex on the vertices 1..n, given by its facets or its circuits.
//!
//! Reading refuses whatever would make the given list something other than it claims to be. The
//! other list is always derived here, and is never taken from a certificate.

mod parts;
mod transversals;
mod vertex_set;

pub use self::vertex_set::VertexSet;

use self::transversals::Visit;
use super::{and_defeated, read_defeated};
use crate::budget::{Budget, keeping};
use crate::json::{Value, sorted};
use crate::limits::{Limit, SETS, VERTICES};
use crate::rules::{Result, Rule, malformed};
use crate::statement::canonical::{Object, arrays};
use crate::statement::wording::{Wording, counted};
use crate::text::{bracketed, vertex_lists};

const NO_VERTEX: Rule = malformed("complex.vertices");
const FORM: Rule = malformed("complex.form");
const SET: Rule = malformed("complex.set");
const SIZE: Rule = malformed("complex.size");
const NESTED: Rule = malformed("complex.nested");
const COVER: Rule = malformed("complex.cover");

#[derive(Clone, Copy, PartialEq)]
pub enum Given {
    Facets,
    Circuits,
}

impl Given {
    /// Gives the key of the list, and the fewest vertices that one of its sets may have.
    fn key_and_least(self) -> (&'static str, usize) {
        match self {
            Self::Facets => ("facets", 1),
            Self::Circuits => ("circuits", 2),
        }
    }
}

#[derive(Clone)]
pub struct Complex {
    vertices: usize,
    given: Given,
    sets: Vec<VertexSet>,
    /// These are the same sets as sorted lists, in sorted order.
    lists: Vec<Vec<usize>>,
    defeated: Vec<Vec<i64>>,
}

impl Complex {
    pub fn read(value: &Value, budget: &mut Budget) -> Result<Self> {
        value.only_keys(&["kind", "vertices", "facets", "circuits", "defeated"])?;
        let vertices = value.field("vertices", Value::index)?;
        Self::admit(vertices, &VERTICES)?;
        let lists = |key| value.optional(key, |sets| sets.list(Value::indices));
        let mut complex = match (lists("facets")?, lists("circuits")?) {
            (Some(facets), None) => Self::new(vertices, Given::Facets, facets, budget),
            (None, Some(circuits)) => Self::new(vertices, Given::Circuits, circuits, budget),
            _ => Err(fault!(
                FORM,
                "a complex has exactly one of \"facets\" and \"circuits\""
            )),
        }?;
        let defeated = value.optional("defeated", |list| read_defeated(list, vertices))?;
        complex.defeated = defeated.unwrap_or_default();
        Ok(complex)
    }

    /// Reads the key `facets` of an object, for a complex on so many vertices.
    pub fn read_facets(value: &Value, vertices: usize, budget: &mut Budget) -> Result<Self> {
        Self::admit(vertices, &VERTICES)?;
        let facets = value.each("facets", Value::indices)?;
        Self::new(vertices, Given::Facets, facets, budget)
    }

    pub(super) fn admit(vertices: usize, limit: &Limit) -> Result<()> {
        require!(vertices > 0, NO_VERTEX, "a complex needs a vertex");
        limit.admit(vertices, "vertices")
    }

    pub(super) fn new(
        vertices: usize,
        given: Given,
        mut lists: Vec<Vec<usize>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        SETS.admit(lists.len(), "sets")?;
        let ((key, least), mut sets) = (given.key_and_least(), Vec::with_capacity(lists.len()));
        for (index, list) in lists.iter_mut().enumerate() {
            let set = VertexSet::from_list(vertices, list);
            sets.push(set.ok_or_else(|| fault!(SET, "{key}[{index}] {}", flaw(vertices, list)))?);
            require!(
                list.len() >= least,
                SIZE,
                "{key}[{index}] is {list:?}; it needs at least {least} vertices"
            );
            list.sort_unstable();
        }
        let twice =
            |list: &Vec<_>| fault!(NESTED, "{key} lists {} twice", bracketed('{', list, '}'));
        let lists = sorted(lists, twice)?;
        refuse_nested(key, &sets, budget)?;
        if given == Given::Facets {
            let mut left = VertexSet::full(vertices);
            sets.iter().for_each(|facet| left.remove_all(facet));
            require!(left.len() == 0, COVER, "no facet holds a vertex of {left}");
        }
        Ok(Self {
            vertices,
            given,
            sets,
            lists,
            defeated: Vec::new(),
        })
    }

    /// Gives the facets or the circuits, whichever the complex was given by.
    pub fn lists(&self) -> &[Vec<usize>] {
        &self.lists
    }

    pub fn given(&self) -> Given {
        self.given
    }

    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub fn defeated(&self) -> &[Vec<i64>] {
        &self.defeated
    }

    pub fn is_face(&self, set: &VertexSet, budget: &mut Budget) -> Result<bool> {
        budget.spend(set.cost_against(self.sets.len()))?;
        Ok(match self.given {
            Given::Facets => self.sets.iter().any(|facet| set.is_subset(facet)),
            Given::Circuits => !self.sets.iter().any(|circuit| circuit.is_subset(set)),
        })
    }

    /// Gives the list as a set if it is a circuit: no face, but a face without any one vertex.
    pub fn circuit(&self, list: &[usize], budget: &mut Budget) -> Result<Option<VertexSet>> {
        let Some(mut set) = VertexSet::from_list(self.vertices, list) else {
            return Ok(None);
        };
        budget.spend(keeping(set.words()))?;
        if self.given == Given::Circuits {
            budget.spend(set.cost_against(self.sets.len()))?;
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
        if self.given == Given::Circuits {
            return self.sets.iter().try_for_each(|set| visit(set, budget));
        }
        let all = VertexSet::full(self.vertices);
        let complements: Vec<_> = self.sets.iter().map(|facet| all.without(facet)).collect();
        transversals::for_each(self.vertices, &complements, budget, visit)
    }

    pub fn for_each_facet(&self, budget: &mut Budget, visit: &mut Visit) -> Result<()> {
        self.for_each_facet_in(&VertexSet::full(self.vertices), budget, visit)
    }

    /// Visits subsets of `part` such that the faces inside it are exactly the subsets of those.
    /// A facet is the complement of a minimal set that meets every circuit.
    pub fn for_each_facet_in(
        &self,
        part: &VertexSet,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<()> {
        let mut sets = self.sets.iter();
        if self.given == Given::Facets {
            return sets.try_for_each(|facet| visit(&part.intersection(facet), budget));
        }
        let inside = Vec::from_iter(sets.filter(|circuit| circuit.is_subset(part)).cloned());
        transversals::for_each(self.vertices, &inside, budget, &mut |set, budget| {
            visit(&part.without(set), budget)
        })
    }

    pub(super) fn canonical(&self) -> Object {
        let defeated = (!self.defeated.is_empty()).then(|| arrays(&self.defeated));
        let lists = vertex_lists('[', &self.lists, ']', ",");
        Object::of_kind("simplicial")
            .with("vertices", self.vertices)
            .with(self.given.key_and_least().0, ["[", &lists, "]"].concat())
            .with_any("defeated", defeated)
    }

    pub(super) fn words(&self, wording: &mut Wording) -> String {
        let noun = self.given.key_and_least().0.trim_end_matches('s');
        let (vertices, sets) = (
            counted(self.vertices, "vertex"),
            wording.sets(noun, &self.lists),
        );
        let defeated = and_defeated(&self.defeated, wording);
        ["complex on ", &vertices, " with ", &sets, &defeated].concat()
    }
}

/// Says why a list is not a set of vertices.
fn flaw(vertices: usize, list: &[usize]) -> String {
    match list.iter().find(|vertex| !(1..=vertices).contains(vertex)) {
        Some(vertex) => format!("has the vertex {vertex}, which is not in 1..{vertices}"),
        None => "repeats a vertex".into(),
    }
}

/// The sets are distinct, so only a smaller one can lie inside another.
fn refuse_nested(key: &str, sets: &[VertexSet], budget: &mut Budget) -> Result<()> {
    let mut by_size: Vec<_> = sets.iter().map(|set| (set.len(), set)).collect();
    by_size.sort_by_key(|(size, _)| *size);
    let smaller = |size| &by_size[..by_size.partition_point(|(other, _)| *other < size)];
    for &(size, set) in &by_size {
        budget.spend(set.cost_against(smaller(size).len()))?;
    }
    for &(size, set) in &by_size {
        if let Some((_, inner)) = smaller(size).iter().find(|(_, inner)| inner.is_subset(set)) {
            return Err(fault!(NESTED, "among the {key}, {inner} lies inside {set}"));
        }
    }
    Ok(())
}
