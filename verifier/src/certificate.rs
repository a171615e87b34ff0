//! The whole check: read everything, check the evidence, derive the claim.

use crate::evidence::Evidence;
use crate::json::{self, Value, quoted};
use crate::limits::Budget;
use crate::report::Subject;
use crate::rules::Result;
use crate::statement::Statement;
use crate::{Report, claims};

/// Checks one certificate, given as the bytes of its JSON text.
///
/// One whose proof has parts in other files is declined, until [`Report::with_parts`] finds them verified.
pub fn verify(bytes: &[u8]) -> Report {
    verify_within(bytes, &mut Budget::new())
}

pub fn verify_within(bytes: &[u8], budget: &mut Budget) -> Report {
    let read = json::parse(bytes).and_then(|root| Ok((read_statement(&root, budget)?, root)));
    let (statement, root) = match read {
        Ok(read) => read,
        Err(fault) => return fault.into(),
    };
    let evidence = root.field("evidence", |evidence| {
        Evidence::read(evidence, &statement.game, budget)
    });
    let (parts, fault) =
        match evidence.and_then(|evidence| claims::prove(evidence, &statement, budget)) {
            Ok(parts) => (parts, None),
            Err(fault) => (Vec::new(), Some(fault)),
        };
    Report {
        subject: Some(Subject::of(&statement)),
        fault,
        parts,
    }
    .with_parts([])
}

fn read_statement(root: &Value, budget: &mut Budget) -> Result<Statement> {
    // The version comes first: a newer format may have keys that this one does not.
    root.field("format", read_format)?;
    root.only_keys(&["format", "game", "claim", "evidence", "about"])?;
    root.optional("about", Value::entries)?;
    Statement::read(root, budget)
}

fn read_format(value: &Value) -> Result<()> {
    let format = value.text()?;
    let version = format
        .strip_prefix("nimcert/")
        .filter(|digits| json::is_natural(digits) && *digits != "0");
    require!(
        version.is_some(),
        SchemaFormat,
        "{} is not a nimcert format, such as \"nimcert/1\"",
        quoted(format)
    );
    require!(
        version == Some("1"),
        VersionFormat,
        "{} is newer than this checker; upgrade it",
        quoted(format)
    );
    Ok(())
}
