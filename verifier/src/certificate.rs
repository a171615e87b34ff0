//! The whole check: read everything, check the evidence, and derive the claim.

use crate::budget::Budget;
use crate::json::{self, Value};
use crate::report::Report;
use crate::rules::{Result, Rule, declined, malformed};
use crate::statement::Statement;
use crate::text::quoted;
use crate::{claims, evidence};

const FORMAT: Rule = malformed("schema.format");
const NEWER: Rule = declined("version.format");

/// Checks one certificate, given as the bytes of its JSON text.
///
/// A proof with parts in other files is declined, until [`Report::with_parts`] finds them verified.
pub fn verify(bytes: &[u8]) -> Report {
    verify_within(bytes, &mut Budget::new()).unwrap_or_else(Report::from)
}

/// Fails only if the statement cannot be read. Any later fault is in the report.
pub fn verify_within(bytes: &[u8], budget: &mut Budget) -> Result<Report> {
    let root = json::parse(bytes)?;
    // The version comes first, since a newer format may have keys that this one does not.
    root.field("format", read_format)?;
    root.only_keys(&["format", "game", "claim", "evidence", "about"])?;
    root.optional("about", Value::entries)?;
    let statement = Statement::read(&root, budget)?;
    let fact = root.field("evidence", |value| {
        evidence::read(value, &statement.game, budget)?.check(&statement, budget)
    });
    let parts = fact.and_then(|fact| claims::derive(fact, &statement, budget));
    Ok(Report::new(&statement, parts))
}

fn read_format(value: &Value) -> Result<()> {
    let format = value.text()?;
    let version = format.strip_prefix("nimcert/").unwrap_or_default();
    let format = quoted(format);
    require!(
        json::is_natural(version) && version != "0",
        FORMAT,
        "{format} is not a nimcert format, such as \"nimcert/1\""
    );
    require!(
        version == "1",
        NEWER,
        "{format} is newer than this checker; upgrade it"
    );
    Ok(())
}
