//! Claims about all complexes, or all graphs. Those that they name are small, and are given by their facets.

use super::wording::{Wording, counted};
use super::{Complex, bracketed, canonical_rows, distinct};
use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::Result;

/// Its sets of vertices are numbers, with bit v − 1 for vertex v.
#[derive(Clone)]
pub struct Small {
    pub complex: Complex,
    /// Whether each set is a face.
    pub is_face: Vec<bool>,
}

pub struct Classification {
    /// Else the property is property P.
    pub nim_regular: bool,
    pub vertices: Option<usize>,
    pub members: Vec<Small>,
    pub not_duocs: Option<Vec<Small>>,
}

pub struct Extensions {
    pub base: Small,
    pub targets: Vec<Small>,
}

/// A vertex of a tree is one digit.
pub const MOST_VERTICES: usize = 9;

impl Small {
    pub fn read(value: &Value, budget: &mut Budget) -> Result<Self> {
        let facets = value.list(|facet| facet.list(Value::index))?;
        let vertices = facets.iter().flatten().copied().max().unwrap_or(0);
        require!(
            vertices <= MOST_VERTICES,
            LimitVertices,
            "a complex of a family has more than {MOST_VERTICES} vertices"
        );
        require!(vertices > 0, ComplexVertices, "a complex needs a vertex");
        let complex = Complex::new(vertices, true, facets, budget)?;
        budget.spend(&[1 << vertices, complex.lists().len().saturating_add(4)])?;
        let facets: Vec<usize> = complex
            .lists()
            .iter()
            .map(|facet| facet.iter().map(|&vertex| 1 << vertex >> 1).sum())
            .collect();
        Ok(Self {
            complex,
            is_face: (0..1 << vertices)
                .map(|set| facets.iter().any(|facet| set & !facet == 0))
                .collect(),
        })
    }

    pub fn vertices(&self) -> usize {
        self.complex.vertices()
    }
}

fn canonical_list(complexes: &[Small]) -> String {
    let mut lists: Vec<_> = complexes
        .iter()
        .map(|small| small.complex.lists())
        .collect();
    lists.sort_unstable();
    bracketed('[', lists.into_iter().map(canonical_rows), ']')
}

impl Classification {
    pub fn read(value: &Value, budget: &mut Budget) -> Result<Self> {
        value.only_keys(&["kind", "property", "vertices", "members", "not_duocs"])?;
        let nim_regular = value.field("property", |property| match property.text()? {
            name @ ("property-p" | "nim-regular") => Ok(name == "nim-regular"),
            name => Err(unknown_kind(name)),
        })?;
        let vertices = value.optional("vertices", Value::index)?;
        let members = value.field("members", |list| {
            list.list(|facets| Small::read(facets, budget))
        })?;
        let not_duocs = value.optional("not_duocs", |list| {
            list.list(|facets| Small::read(facets, budget))
        })?;
        if let Some(marked) = &not_duocs {
            budget.spend(&[marked.len(), members.len(), 16])?;
            let listed = marked
                .iter()
                .all(|own| members.iter().any(|member| member.is_face == own.is_face))
                && distinct(marked.iter().map(|own| &own.is_face).collect()).is_some();
            require!(
                nim_regular && listed,
                FamilyDuocs,
                "not_duocs must list members, each once, and comes only with nim-regular"
            );
        }
        Ok(Self {
            nim_regular,
            vertices,
            members,
            not_duocs,
        })
    }

    pub(super) fn canonical(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("members", Some(canonical_list(&self.members))),
            ("not_duocs", self.not_duocs.as_deref().map(canonical_list)),
            (
                "property",
                Some(
                    if self.nim_regular {
                        "\"nim-regular\""
                    } else {
                        "\"property-p\""
                    }
                    .into(),
                ),
            ),
            ("vertices", self.vertices.map(|most| most.to_string())),
        ]
    }
}

impl Extensions {
    pub fn read(value: &Value, budget: &mut Budget) -> Result<Self> {
        value.only_keys(&["kind", "base", "targets"])?;
        let base = value.field("base", |facets| Small::read(facets, budget))?;
        Ok(Self {
            base,
            targets: value.field("targets", |list| {
                list.list(|facets| Small::read(facets, budget))
            })?,
        })
    }

    pub(super) fn canonical(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("base", Some(canonical_rows(self.base.complex.lists()))),
            ("targets", Some(canonical_list(&self.targets))),
        ]
    }
}

impl Classification {
    pub(super) fn words(&self, wording: &mut Wording) -> String {
        let range = self.vertices.map_or("of all sizes".into(), |most| {
            format!("on at most {}", counted(most, "vertex"))
        });
        let property = if self.nim_regular {
            "are Nim-regular"
        } else {
            "have property P"
        };
        let sizes = || self.members.iter().map(Small::vertices);
        let count = |wanted| sizes().filter(|&size| size == wanted).count().to_string();
        let counts = Vec::from_iter((1..=sizes().max().unwrap_or(0)).map(count)).join(", ");
        let marked = match self.not_duocs.as_ref().map(Vec::len) {
            None => String::new(),
            Some(0) => ". For each, the Nim-basis is the disjoint unions of circuits".into(),
            Some(count) => format!(
                ". For exactly the {count} marked, \
                 the Nim-basis is not the disjoint unions of circuits"
            ),
        };
        let total = self.members.len();
        wording.abridged(format!(
            "{range} that {property} are exactly the {total} listed, \
             of which {counts} have 1, 2, ... vertices{marked}"
        ))
    }
}

impl Extensions {
    pub(super) fn words(&self, wording: &mut Wording) -> String {
        let base = wording.sets("facet", self.base.complex.lists());
        wording.abridged(format!(
            "each one-vertex extension of the complex with {base} \
             has an induced subcomplex isomorphic to one of the {} listed",
            self.targets.len()
        ))
    }
}
