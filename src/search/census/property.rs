//! The hereditary properties that a census is of, each decided once for a class.

use std::sync::RwLock;

use rustc_hash::FxHashMap;

use super::Class;
use super::order::Order;
use crate::engine::linear::Microlp;
use crate::model::census::Property;
use crate::model::certificate::types::Evidence;
use crate::model::deadline::{Deadline, Search};
use crate::search::simplicial::{nim_regular, property_p};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Lacks,
    Has,
    /// The class has a Nim-basis, but that basis is not the disjoint unions of circuits.
    HasOtherBasis,
}

/// Decides the property for classes, and remembers its verdicts.
pub struct Judge {
    property: Property,
    known: RwLock<FxHashMap<Class, Verdict>>,
    pub(super) order: Order,
    pub deadline: Deadline,
}

impl Judge {
    pub fn new(property: Property, deadline: Deadline) -> Self {
        Self {
            property,
            known: RwLock::default(),
            order: Order::default(),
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
                nim_regular::Regularity::Basis(basis) if !basis.is_duocs => Verdict::HasOtherBasis,
                nim_regular::Regularity::Basis(_) => Verdict::Has,
                nim_regular::Regularity::Breach(_) => Verdict::Lacks,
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
        match self.property {
            Property::PropertyP => property_p::decide(&complex, &Microlp, self.deadline),
            Property::NimRegular => nim_regular::decide(&complex, self.deadline)?
                .evidence(&complex.into(), self.deadline),
        }
    }
}
