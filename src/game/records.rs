//! Cuts a file into its games: JSON objects, in an array or one after another, or inline forms that each start a line.

use serde_json::value::RawValue;

use super::InputError;

pub struct Record<'a> {
    pub text: &'a str,
    pub line: usize,
    /// What stands before it on its line.
    lead: &'a str,
}

impl Record<'_> {
    /// The text, after as much blank space as puts it at its line and column.
    pub fn in_place(&self) -> String {
        format!("{}{}{}", "\n".repeat(self.line - 1), " ".repeat(self.lead.chars().count()), self.text)
    }
}

/// At least one record. Lines that start with `#` are passed over, before a record or between inline forms.
pub fn split(text: &str, is_form: fn(&str) -> bool) -> Result<Vec<Record<'_>>, InputError> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let lines = || text.split_inclusive('\n').filter(|line| !line.trim().is_empty());
    let is_comment = |line: &&str| line.trim_start().starts_with('#');
    let first = lines().find(|line| !is_comment(line)).ok_or_else(|| InputError::new("it is empty"))?;
    let body = text[offset(first)..].trim();

    let starts_game = |line: &str| line.split_once(':').is_some_and(|(word, _)| is_form(word));
    let parts: Vec<&str> = if body.starts_with('{') {
        let mut objects = serde_json::Deserializer::from_str(body).into_iter::<&RawValue>();
        let mut parts = Vec::from_iter(objects.by_ref().map_while(Result::ok).map(RawValue::get));
        // What cannot be cut up is left for the reader of games to explain.
        parts.extend(Some(body[objects.byte_offset()..].trim()).filter(|rest| !rest.is_empty()));
        parts
    } else if let Some(objects) = array_of_objects(body) {
        objects
    } else if starts_game(first) {
        let edges: Vec<_> =
            lines().filter(|line| is_comment(line) || starts_game(line)).map(offset).chain([text.len()]).collect();
        let parts = edges.windows(2).map(|pair| &text[pair[0]..pair[1]]);
        let after_comment = |part: &'_ str| if is_comment(&part) { part.find('\n').unwrap_or(part.len()) } else { 0 };
        parts.map(|part| part[after_comment(part)..].trim()).filter(|part| !part.is_empty()).collect()
    } else {
        return Err(InputError::new("expected a game object in JSON, or an inline form").at(text, offset(body)));
    };

    let (mut line, mut counted, mut line_start) = (1, 0, 0);
    let record = |part| {
        let skipped = &text[counted..offset(part)];
        line += skipped.matches('\n').count();
        line_start = skipped.rfind('\n').map_or(line_start, |end| counted + end + 1);
        counted = offset(part);
        Record { text: part, line, lead: &text[line_start..counted] }
    };
    Ok(parts.into_iter().map(record).collect())
}

fn array_of_objects(text: &str) -> Option<Vec<&str>> {
    let objects = serde_json::from_str::<Vec<&RawValue>>(text).ok()?.into_iter().map(RawValue::get);
    Some(objects.collect::<Vec<_>>()).filter(|objects| objects.first().is_some_and(|first| first.starts_with('{')))
}
