//! The certificates of a census and of its parts.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::{Map, json};

use super::{Census, Class, Judge, Part, extend};
use crate::model::census::{Property, Subject};
use crate::model::certificate::GENERATOR;
use crate::model::certificate::family::{
    Extension, FamilyCertificate, FamilyClaim, FamilyEvidence, FamilyGame, Forbidden,
};
use crate::model::certificate::types::Format;
use crate::model::deadline::{Deadline, Search};

fn certificate(
    subject: Subject,
    claim: FamilyClaim,
    evidence: Option<FamilyEvidence>,
) -> FamilyCertificate {
    let about = Map::from_iter([
        ("generator".into(), json!(GENERATOR)),
        ("property".into(), json!(subject.property)),
    ]);
    FamilyCertificate {
        format: Format::One,
        game: FamilyGame::Family {
            family: subject.family,
        },
        claim,
        evidence,
        about,
    }
}

fn facets(classes: &[Class]) -> Vec<Vec<Vec<usize>>> {
    classes.iter().map(Class::facets).collect()
}

/// The certificate of one part. The part's tree is moved into it.
pub fn of_part(subject: Subject, part: &mut Part) -> FamilyCertificate {
    let claim = FamilyClaim::Extensions {
        base: part.base.facets(),
        targets: facets(&part.targets),
    };
    certificate(
        subject,
        claim,
        part.tree
            .take()
            .map(|tree| FamilyEvidence::Extensions { tree }),
    )
}

/// Reads a part from its certificate, without the tree, or says why it does not belong to this
/// census. The version that wrote it does not matter, since its statement says all that the census
/// needs.
pub fn read_part(
    subject: Subject,
    base: &Class,
    stored: &FamilyCertificate,
) -> Result<Part, &'static str> {
    let FamilyClaim::Extensions {
        base: stored_base,
        targets,
    } = &stored.claim
    else {
        return Err("it is no part of a census");
    };
    let expected = certificate(
        subject,
        FamilyClaim::Extensions {
            base: base.facets(),
            targets: Vec::new(),
        },
        None,
    );

    let mismatches = [
        (stored.game != expected.game, "it is for the other family"),
        (
            stored.about.get("property") != expected.about.get("property"),
            "it is for the other property",
        ),
        (*stored_base != base.facets(), "it extends another complex"),
    ];
    if let Some((_, why)) = mismatches.into_iter().find(|(mismatch, _)| *mismatch) {
        return Err(why);
    }
    let targets = targets
        .iter()
        .map(|facets| Class::of_facets(facets).filter(|class| class.facets() == *facets))
        .collect::<Option<_>>();
    Ok(Part {
        base: base.clone(),
        targets: targets.ok_or("its complexes are not in canonical form")?,
        tree: None,
    })
}

/// The members as the certificate numbers them. If some part leaves cases to a member that is no
/// extension of its base, each member has to come after those that its part names.
fn listed(census: &Census, judge: &Judge) -> Vec<Class> {
    let leaves_cases = |part: &Part| {
        let is_small = |class: &&Class| class.vertices() <= part.base.vertices();
        let mut small = part.targets.iter().filter(is_small);
        small.any(|class| census.members.binary_search(class).is_ok())
    };
    let mut members = census.members.clone();
    if census.parts.iter().any(leaves_cases) {
        members.sort_by_cached_key(|member| judge.order.place(member));
    }
    members
}

/// The certificate of a census, which leaves the parts that have no tree to other files. The result
/// is `None` if a part names a complex that is neither a minimal forbidden complex nor a member that
/// it may name.
pub fn of_census(census: &Census, judge: &Judge) -> Search<Option<FamilyCertificate>> {
    let Census {
        subject,
        forbidden,
        not_duocs,
        parts,
        ..
    } = census;
    let members = &listed(census, judge);
    let claim = FamilyClaim::Classification {
        property: subject.property,
        vertices: (!census.is_for_all_sizes()).then_some(subject.vertices),
        members: facets(members),
        not_duocs: (subject.property == Property::NimRegular).then(|| facets(not_duocs)),
    };
    let numbers: FxHashMap<_, _> = members.iter().chain(forbidden).zip(0..).collect();
    let is_by_size = *members == census.members;
    let extension = |part: &Part| {
        let member = numbers[&part.base];
        let number = |class: &Class| {
            let number = *numbers.get(class)?;
            (is_by_size || number < member || number >= members.len()).then_some(number)
        };
        Some(Extension {
            member,
            targets: part.targets.iter().map(number).collect::<Option<_>>()?,
            tree: part.tree.clone(),
        })
    };
    let Some(extensions) = parts.iter().map(extension).collect() else {
        return Ok(None);
    };
    let refuted = |class: &Class| {
        Ok(Forbidden {
            facets: class.facets(),
            evidence: judge.evidence(class)?,
        })
    };
    let evidence = FamilyEvidence::Classification {
        members: members
            .par_iter()
            .map(|class| judge.evidence(class))
            .collect::<Search<_>>()?,
        forbidden: forbidden.par_iter().map(refuted).collect::<Search<_>>()?,
        extensions,
    };
    Ok(Some(certificate(*subject, claim, Some(evidence))))
}

/// A whole census as one certificate.
pub fn in_one_file(subject: Subject, deadline: Deadline) -> Search<FamilyCertificate> {
    let (mut census, judge) = (Census::new(subject), Judge::new(subject.property, deadline));
    census.grow(subject.vertices, &judge, |_, base| {
        extend(base, subject, &judge, true)
    })?;
    Ok(of_census(&census, &judge)?.expect("each forbidden complex of a search is minimal"))
}
