//! All small complexes with a hereditary property, up to isomorphism, grown a vertex at a time.
//!
//! The unit of work is a *part*: the extensions of one member. Parts depend on nothing but their
//! member, so they can be done in any order, on any machine.

mod class;
mod extend;
mod order;
pub mod proof;
mod property;

use std::collections::BTreeSet;

use rayon::prelude::*;

pub use class::{Class, MOST_VERTICES};
pub use extend::{Part, extend};
pub use property::{Judge, Verdict};

use crate::model::census::Subject;
use crate::model::deadline::{Search, Unknown};

/// A census, as far as it has got. Each list of classes is sorted, and so goes up by the number of
/// vertices.
pub struct Census {
    pub subject: Subject,
    pub members: Vec<Class>,
    /// The minimal complexes that lack the property.
    pub forbidden: Vec<Class>,
    /// The members whose Nim-basis is not the disjoint unions of circuits.
    pub not_duocs: Vec<Class>,
    /// The parts of the members that have been extended, which are the first members, in the same
    /// order.
    pub parts: Vec<Part>,
}

impl Census {
    /// The census up to one vertex.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            members: vec![Class::point()],
            forbidden: Vec::new(),
            not_duocs: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// The members that have not been extended yet. They all have the same number of vertices.
    pub fn frontier(&self) -> &[Class] {
        &self.members[self.parts.len()..]
    }

    /// Whether a level is empty, so that no larger complex has the property.
    pub fn is_for_all_sizes(&self) -> bool {
        self.frontier().is_empty()
    }

    /// Extends the census until it reaches this many vertices. `part` works out the part of a
    /// member, and is also told the member's number among those of its size.
    pub fn grow<E: From<Unknown> + Send>(
        &mut self,
        vertices: usize,
        judge: &Judge,
        part: impl Fn(usize, &Class) -> Result<Part, E> + Sync,
    ) -> Result<(), E> {
        while self
            .frontier()
            .first()
            .is_some_and(|class| class.vertices() < vertices)
        {
            // All results are gathered first, so that the error that is reported does not depend on
            // the threads.
            let parts: Vec<_> = self
                .frontier()
                .par_iter()
                .with_max_len(1)
                .enumerate()
                .map(|(index, base)| part(index, base))
                .collect();
            self.add(parts.into_iter().collect::<Result<_, _>>()?, judge)?;
        }
        Ok(())
    }

    fn add(&mut self, parts: Vec<Part>, judge: &Judge) -> Search<()> {
        let new = parts.iter().flat_map(|part| {
            part.targets
                .iter()
                .filter(|class| class.vertices() > part.base.vertices())
        });
        let new = Vec::from_iter(BTreeSet::from_iter(new));
        let verdicts = new
            .par_iter()
            .map(|class| judge.verdict(class))
            .collect::<Search<Vec<_>>>()?;
        for (class, verdict) in new.into_iter().zip(verdicts) {
            self.not_duocs
                .extend((verdict == Verdict::HasOtherBasis).then(|| class.clone()));
            let list = if verdict == Verdict::Lacks {
                &mut self.forbidden
            } else {
                &mut self.members
            };
            list.push(class.clone());
        }
        self.parts.extend(parts);
        Ok(())
    }

    /// How many of the classes have 1, 2, … vertices.
    pub fn counts(&self, classes: &[Class]) -> Vec<usize> {
        (1..=self.subject.vertices)
            .map(|size| {
                classes
                    .iter()
                    .filter(|class| class.vertices() == size)
                    .count()
            })
            .collect()
    }
}
