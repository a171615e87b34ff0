//! What a session prints after a statement, checked against the statements before it.

use std::collections::BTreeSet;

use winnow::Parser;
use winnow::combinator::{alt, not, opt, repeat, terminated};
use winnow::token::{take_till, take_until};

use super::record::{self, Listing, Source};
use super::words::{prompt, words};
use super::{Output, Session};
use crate::read::InputError;
use crate::read::game::{lists, validate};
use crate::read::parse::{Input, Parsed, any_of, check, digits, here, prefix, refuse, spaces};

impl<'a> Session<'a> {
    /// Reads what the statement at the byte `start` printed.
    pub(super) fn output(
        &mut self,
        input: &mut Input<'a>,
        output: Output<'a>,
        start: usize,
        is_prompted: bool,
    ) -> Parsed<()> {
        if let Output::Other = output {
            return if is_prompted {
                self.other_output(input)
            } else {
                Ok(())
            };
        }
        let julia_heading = terminated(
            digits.parse_to::<usize>(),
            ("-element ", take_till(0.., '\n')),
        );
        let (_, summary, declared, _) =
            (spaces, opt(summary), opt(julia_heading), spaces).parse_next(input)?;
        let offset = here(input);
        let shown = (record::is_literal(input) && record::call.parse_peek(*input).is_err())
            .then(|| self.literal(input, ""))
            .transpose()?;
        if let (Some(declared), Some(shown)) = (declared, &shown)
            && declared != shown.rows.len()
        {
            let cause = format!(
                "this output declares {declared} rows, but lists {}",
                shown.rows.len()
            );
            return refuse(offset, InputError::new(cause));
        }
        match (output, shown) {
            (Output::Value(index), Some(shown)) => {
                let made = &self.values[index].listing;
                self.entries += lists::items(&made.rows).count();
                check(offset, validate::item_count(self.entries))?;
                if !agree(made, &shown) {
                    let error =
                        InputError::new("this output lists other faces than the input gives");
                    return refuse(offset, error.hint("give only the list that you mean"));
                }
            }
            (Output::Unseen(name, source), Some(shown)) => {
                let source = if shown.source == Source::List {
                    source
                } else {
                    shown.source
                };
                self.define(name, offset, Listing { source, ..shown });
            }
            (Output::Unseen(name, _), None) => {
                let cause = match summary {
                    Some(()) => format!("the output for {name} does not list its facets"),
                    None => format!("{name} is not set to a list or a complex before this"),
                };
                let hint = "print the facets, as with list(K.facets()) in Sage";
                return refuse(start, InputError::new(cause).hint(hint));
            }
            (Output::Value(_), None) | (Output::Other, _) => {}
        }
        Ok(())
    }

    /// Reads up to the next prompt, but stops at an error and at what may be a statement.
    fn other_output(&self, input: &mut Input<'a>) -> Parsed<()> {
        let is_output = |line: &str| {
            let is_record = prefix(
                line,
                (record::name, |rest: &mut Input| {
                    Ok(record::is_literal(rest))
                }),
            );
            !line.contains("Error")
                && !line.contains("ERROR")
                && !is_record.is_some_and(|(_, is_literal)| is_literal)
                && !words(line).any(|word| self.names.contains_key(word))
                && prefix(line, record::call).is_none()
        };
        let line = (spaces, not(prompt), take_till(1.., '\n').verify(is_output));
        repeat(0.., line).parse_next(input)
    }
}

/// How Sage, Oscar and GAP's simpcomp describe a complex without listing it.
fn summary(input: &mut Input) -> Parsed<()> {
    let line = || take_till(0.., '\n');
    let is_counted = |rest: &str| rest.trim_end().ends_with(" facets");
    alt((
        ("Simplicial complex with", line().verify(is_counted)).void(),
        (
            any_of(&["Abstract simplicial complex of", "<SimplicialComplex"]),
            line(),
        )
            .void(),
        (
            "[SimplicialComplex",
            take_until(0.., "/SimplicialComplex]"),
            line(),
        )
            .void(),
    ))
    .parse_next(input)
}

/// Whether the output shows the rows of the input, less some that lie inside others.
fn agree(made: &Listing, shown: &Listing) -> bool {
    fn sets(listing: &Listing) -> BTreeSet<BTreeSet<&str>> {
        let rows = listing.rows.iter();
        rows.map(|row| row.items.iter().map(|item| &*item.text).collect())
            .collect()
    }
    let (made, shown) = (sets(made), sets(shown));
    let left_out = Vec::from_iter(made.difference(&shown));
    shown.is_subset(&made)
        && left_out.len().saturating_mul(shown.len()) <= validate::MOST_ITEMS
        && left_out
            .iter()
            .all(|face| shown.iter().any(|facet| face.is_subset(facet)))
}
