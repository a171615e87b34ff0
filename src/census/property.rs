//! The hereditary properties that a census is of, each decided once for a class.

use std::sync::RwLock;

use rustc_hash::FxHashMap;

use super::Class;
use crate::certificate::{self, types::Evidence};
use crate::game::{Game, Labels, Nim};
use crate::linear::Microlp;
use crate::outcomes::Table;
use crate::search::{Deadline, Search};
use crate::simplicial::{nim_regular, property_p};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Property {
    PropertyP,
    NimRegular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Lacks,
    Has,
    /// It has a Nim-basis, which is not the disjoint unions of circuits.
    HasOddBasis,
}

pub struct Judge {
    property: Property,
    known: RwLock<FxHashMap<Class, Verdict>>,
    pub deadline: Deadline,
}

impl Judge {
    pub fn new(property: Property, deadline: Deadline) -> Self {
        Self {
            property,
            known: RwLock::default(),
            deadline,
        }
    }

    pub fn verdict(&self, class: &Class) -> Search<Verdict> {
        if let Some(&verdict) = self
            .known
            .read()
            .expect("no thread has panicked")
            .get(class)
        {
            return Ok(verdict);
        }
        let verdict = match self.property {
            Property::PropertyP
                if property_p::holds(&class.complex(), &Microlp, self.deadline)? =>
            {
                Verdict::Has
            }
            Property::PropertyP => Verdict::Lacks,
            Property::NimRegular => match nim_regular::decide(&class.complex(), self.deadline)? {
                nim_regular::Evidence::Basis(basis) if basis.unlike_duocs.is_some() => {
                    Verdict::HasOddBasis
                }
                nim_regular::Evidence::Basis(_) => Verdict::Has,
                nim_regular::Evidence::Breach(_) => Verdict::Lacks,
            },
        };
        self.known
            .write()
            .expect("no thread has panicked")
            .insert(class.clone(), verdict);
        Ok(verdict)
    }

    pub fn evidence(&self, class: &Class) -> Search<Evidence> {
        let complex = class.complex();
        Ok(match self.property {
            Property::PropertyP => certificate::property_p(
                &complex,
                &property_p::decide(&complex, &Microlp, self.deadline)?,
            ),
            Property::NimRegular => match nim_regular::decide(&complex, self.deadline)? {
                nim_regular::Evidence::Basis(basis) => certificate::nim_regular(&complex, &basis),
                nim_regular::Evidence::Breach(position) => {
                    let game = Game::Simplicial(Nim {
                        complex,
                        labels: Labels::standard(class.vertices()),
                        defeated: Vec::new(),
                    });
                    certificate::not_nim_regular(
                        &game,
                        &Table::covering(&game, &position, self.deadline)?,
                    )
                }
            },
        }
        .evidence)
    }
}
