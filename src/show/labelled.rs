//! Keeps the variables of a stored formula from being taken for the labels of other vertices.
//!
//! A certificate calls its heaps a, b, c, … in order, whatever the user calls them. If its `about` labels the vertices
//! c, a, b, then `a = b + c` is true of the variables and false of the labels. The names of variables mean nothing, so
//! changing them is safe even though no check reads `about`.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::Value;

use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::formula::Condition;

pub fn renamed(certificate: &Certificate) -> Cow<'_, Certificate> {
    let Some(labels) = certificate.about.get("labels").and_then(Value::as_array) else {
        return Cow::Borrowed(certificate);
    };
    let labels = labels
        .iter()
        .map(|label| label.as_str().unwrap_or_default())
        .collect_vec();
    let mut renamed = certificate.clone();
    if let Claim::Formula {
        variables,
        formula,
        at: None,
        ..
    } = &mut renamed.claim
    {
        rename(variables, formula, &labels);
    }
    if let Evidence::Solution {
        variables, formula, ..
    } = &mut renamed.evidence
    {
        rename(variables, formula, &labels);
    }
    Cow::Owned(renamed)
}

fn rename(variables: &mut Vec<String>, formula: &mut Value, labels: &[&str]) {
    let misleads = |names: &[String]| {
        names
            .iter()
            .zip(labels)
            .any(|(name, label)| name != label && labels.contains(&name.as_str()))
    };
    if labels.len() != variables.len() || !misleads(variables) {
        return;
    }
    let are_variables = labels.iter().all(|label| is_variable(label)) && labels.iter().all_unique();
    let by_label = are_variables.then(|| labels.iter().map(ToString::to_string).collect_vec());
    let numbered = "xyzuvw".chars().map(|letter| {
        (1..=labels.len())
            .map(|place| format!("{letter}{place}"))
            .collect_vec()
    });
    let names = by_label
        .into_iter()
        .chain(numbered)
        .find(|names| !misleads(names));
    if let Some((names, condition)) = names.zip(Condition::from_json(formula, variables)) {
        (*formula, *variables) = (condition.to_json(&names), names);
    }
}

/// The format allows a small letter with at most four digits after it.
fn is_variable(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z', digits @ ..] if digits.len() <= 4 && digits.iter().all(u8::is_ascii_digit))
}
