//! An entry that lists or counts all complexes with a property.

use std::path::Path;

use itertools::Itertools;

use super::judge::Status;
use crate::model::census::Subject;
use crate::model::certificate::family::{FamilyCertificate, FamilyClaim, FamilyGame};
use crate::model::deadline::Deadline;
use crate::read::game::{self, Reading};
use crate::read::{InputError, Warning};
use crate::search::census::{Class, MOST_VERTICES};

/// What the paper says. It gives the counts or the members, or both.
pub struct Listing {
    pub subject: Subject,
    pub counts: Option<Vec<usize>>,
    pub members: Option<Vec<String>>,
    pub all_sizes: bool,
}

impl Listing {
    /// The status and the findings that a verified certificate gives, if it is about this census.
    pub fn read(
        &self,
        certificate: &FamilyCertificate,
        folder: &Path,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Status, Vec<String>)>, InputError> {
        let Subject {
            property,
            family,
            vertices: most,
        } = self.subject;
        let FamilyClaim::Classification {
            property: certified,
            vertices,
            members,
            ..
        } = &certificate.claim
        else {
            return Ok(None);
        };
        if certificate.game != (FamilyGame::Family { family })
            || *certified != property
            || vertices.is_some_and(|reached| reached != most)
        {
            return Ok(None);
        }
        let actual = members.iter().filter_map(|facets| Class::of_facets(facets));
        let actual = actual
            .filter(|class| self.all_sizes || class.vertices() <= most)
            .collect_vec();
        let levels = actual.iter().map(Class::vertices).fold(most, usize::max);
        let counts = (1..=levels)
            .map(|size| {
                actual
                    .iter()
                    .filter(|class| class.vertices() == size)
                    .count()
            })
            .collect_vec();

        let mut findings = Vec::new();
        let padded = |printed: &Vec<usize>| {
            printed
                .iter()
                .copied()
                .pad_using(levels, |_| 0)
                .collect_vec()
        };
        findings.extend(
            self.counts
                .iter()
                .filter(|printed| padded(printed) != counts)
                .map(|_| "The counts are not the printed ones.".into()),
        );
        if let Some(names) = &self.members {
            let printed: Vec<_> = names
                .iter()
                .map(|name| class_of(name, folder, warnings))
                .try_collect()?;
            let named = || names.iter().zip(&printed);
            findings.extend(
                named()
                    .find(|(_, class)| !actual.contains(class))
                    .map(|(name, _)| format!("{name} is printed, but is no member.")),
            );
            findings.extend(
                actual
                    .iter()
                    .find(|class| !printed.contains(class))
                    .map(|class| format!("{} is left out.", class.name())),
            );
            findings.extend(
                named()
                    .duplicates_by(|(_, class)| *class)
                    .next()
                    .map(|(name, _)| format!("{name} is printed twice, up to isomorphism.")),
            );
        }
        let status = if !findings.is_empty() {
            Status::Refuted
        } else if self.all_sizes && vertices.is_some() {
            Status::Unknown
        } else {
            Status::Confirmed
        };
        let beyond = match vertices {
            None if counts.iter().sum::<usize>() == members.len() => ", and none is larger",
            Some(_) if self.all_sizes => "; larger ones are not ruled out",
            _ => "",
        };
        findings.push(format!(
            "On 1 to {levels} vertices there are {}{beyond}.",
            counts.iter().join(", ")
        ));
        Ok(Some((status, findings)))
    }
}

/// Adds any doubt about how the member was read to `warnings`.
fn class_of(name: &str, folder: &Path, warnings: &mut Vec<Warning>) -> Result<Class, InputError> {
    let options = game::Options::default();
    let Reading {
        game,
        warnings: doubts,
    } = game::only_entry(name, folder, &options)?.read(&options)?;
    warnings.extend(doubts);
    let (complex, _) = game.plain_complex("a census")?;
    let too_large =
        || InputError::new(format!("a member has at most {MOST_VERTICES} vertices")).within(name);
    let facets = (complex.vertices() <= MOST_VERTICES)
        .then(|| complex.facets(usize::MAX, Deadline::NEVER).ok())
        .flatten();
    let lists = facets
        .ok_or_else(too_large)?
        .sets
        .iter()
        .map(|set| set.iter().map(|vertex| vertex + 1).collect())
        .collect_vec();
    Class::of_facets(&lists).ok_or_else(too_large)
}
