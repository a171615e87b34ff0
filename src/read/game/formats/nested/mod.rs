//! Lists in brackets, as papers and other programs print them.
//!
//! A collection has records that stand alone, such as `name=[[1,2],[2,3]]`. A record is known by
//! how its first line starts, not by counting brackets, so a broken one swallows no other. Text
//! with prompts or other statements is a [`script`], and is read as a whole.

mod record;
mod script;

use std::sync::Arc;

use winnow::Parser;
use winnow::combinator::{eof, opt};
use winnow::token::take_while;

use super::Options;
use crate::read::InputError;
use crate::read::game::Reading;
use crate::read::game::latex::blank;
use crate::read::game::records::{self, Part, Record};
use crate::read::parse::{self, Input, expect, prefix};
use crate::read::text::offset;

pub fn recognises(text: &str) -> bool {
    record::is_literal(&Input::new(text)) || record::has_head(text) || script::recognises(text)
}

pub fn read(text: &str, options: &Options) -> Result<Vec<Record>, InputError> {
    let options = Arc::new(options.clone());
    if script::recognises(text) {
        return script::read(text, &options);
    }
    let first = prefix(text, blank.span()).map_or(0, |markup| markup.end);
    let starts = |line: &str, before: &str, rest: &str| {
        let is_awaited = ["=", "=>", "(", "$"]
            .iter()
            .any(|sign| before.trim_end().ends_with(sign));
        before.len() > first
            && !is_awaited
            && prefix(line, (blank, eof)).is_none()
            && (record::has_head(line) || record::opens_twice(rest))
    };
    let record = |part: &Part| {
        let name = prefix(part.text, record::name).and_then(record::title);
        // Rows without outer brackets show a cut only by the comma that they end in.
        let is_cut = offset(text, part.text) + part.text.len() == text.len() && text.ends_with(',');
        let options = Arc::clone(&options);
        part.later(name, move |text| {
            if is_cut {
                let error = InputError::new("expected more, found the end; is it cut off?");
                return Err(error.at(text, text.len()));
            }
            game(text, &options)
        })
    };
    Ok(records::split(text, starts)?.iter().map(record).collect())
}

fn game(text: &str, options: &Options) -> Result<Reading, InputError> {
    let (name, head) = parse::run(text, 0, opt(record::name).with_span())?;
    let (name, start) = (name.unwrap_or_default(), head.end);
    let value = |input: &mut Input| record::value(input, name, options);
    let end = (
        blank,
        take_while(0.., [';', '.', ' ']),
        blank,
        expect("nothing more", eof),
    );
    let (listing, _) = parse::run(text, start, (value, end))?;
    listing.game(text, name, options)
}
