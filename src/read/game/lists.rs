//! Lists of lists in brackets: `[[1,2],[3]]`, `{a,b}, {c}` or `(1,-1), (0,2)`.

use itertools::Itertools;
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, opt, peek, preceded, terminated};
use winnow::token::one_of;

use super::item::{self, Item, Kind};
use super::latex::{self, Bracket};
use super::validate;
use crate::read::InputError;
use crate::read::parse::{
    self, Input, Parsed, any_of, check, expect, expected, here, refuse, spaces,
};

const EMPTY_SET: [&str; 4] = ["∅", "Ø", "\\emptyset", "\\varnothing"];
/// The calls that Python and Julia print around a set.
const SET_CALLS: [&str; 4] = ["Set(", "set(", "frozenset(", "BitSet("];
const ENTRY: &str = "a number or a name";

#[derive(Clone, Debug)]
pub struct Row {
    pub items: Vec<Item>,
    /// The byte at which it starts.
    pub offset: usize,
    /// A line of a plain list has none, and nor has `∅`.
    pub bracket: Option<Bracket>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// An inline form or an option: the three brackets of a keyboard, and commas.
    Typed,
    /// Text from a paper or another program. Commas may be missing, and it may hold LaTeX, ranges,
    /// tuples as labels, `∅` and a last "and".
    Pasted,
}

pub fn items(rows: &[Row]) -> impl Iterator<Item = &Item> + Clone {
    rows.iter().flat_map(|row| &row.items)
}

pub fn starts_with_bracket(text: &str) -> bool {
    text.trim_start().starts_with(['[', '(', '{'])
}

/// Reads `text` from the byte `start` to its end.
pub fn parse(text: &str, start: usize, style: Style) -> Result<Vec<Row>, InputError> {
    let end = expect("nothing more", eof);
    parse::run(
        text,
        start,
        terminated(|input: &mut Input| style.rows(input), (spaces, end)),
    )
}

impl Style {
    /// Rows, with or without a pair of brackets around them all.
    pub fn rows(self, input: &mut Input) -> Parsed<Vec<Row>> {
        self.blank(input)?;
        let mut entries = 0;
        let mut counted_row = |input: &mut Input| {
            let row = self.row(input)?;
            entries += row.items.len().max(1);
            self.check_count(row.offset, entries).map(|()| row)
        };
        let is_wrapped = self.opens_twice(input);
        let outer = is_wrapped.then(|| self.opening(input)).transpose()?;
        let mut rows = Vec::new();
        self.blank(input)?;
        let is_empty = input.is_empty() || is_wrapped && input.starts_with(']');
        if !is_empty {
            rows.push(counted_row(input)?);
            while opt(|input: &mut Input| self.before_next_row(input))
                .parse_next(input)?
                .is_some()
            {
                rows.push(counted_row(input)?);
            }
        }
        if let Some(bracket) = outer {
            self.blank(input)?;
            opt(',').parse_next(input)?;
            self.close(input, bracket)?;
            return Ok(rows);
        }
        opt((spaces, ',')).parse_next(input)?;
        match &rows[..] {
            [row] if row.bracket == Some(Bracket::Square) && row.items.len() > 1 => flat(row),
            _ => Ok(rows),
        }
    }

    /// Whether a list of lists starts here.
    pub fn opens_twice(self, input: &Input) -> bool {
        let mut ahead = *input;
        self.blank(&mut ahead).is_ok()
            && self.opening(&mut ahead).is_ok()
            && self.blank(&mut ahead).is_ok()
            && (ahead.starts_with(']') || self.starts_row(&ahead))
    }

    pub fn starts_row(self, input: &Input) -> bool {
        let mut other_starts = alt((any_of(&EMPTY_SET), any_of(&SET_CALLS)));
        self.opening(&mut { *input }).is_ok()
            || self == Self::Pasted && other_starts.parse_peek(*input).is_ok()
    }

    fn before_next_row(self, input: &mut Input) -> Parsed<()> {
        let blank = |input: &mut Input| self.blank(input);
        if self == Self::Typed {
            (blank, ',', blank).parse_next(input)?;
        } else {
            let in_text = any_of(&["\\text{", "\\mbox{", "\\textrm{"]);
            let and = alt(("and", delimited((in_text, spaces), "and", (spaces, '}'))));
            (blank, opt(one_of([',', ';'])), blank, opt(and), blank).parse_next(input)?;
        }
        self.starts_row(input)
            .then_some(())
            .ok_or(parse::Stop::NoMatch)
    }

    /// One list in brackets.
    pub fn row(self, input: &mut Input) -> Parsed<Row> {
        let offset = here(input);
        let row = |items, bracket| Row {
            items,
            offset,
            bracket,
        };
        if self == Self::Typed {
            let (items, bracket) = self.entries(input, &mut |input, items| {
                expect(ENTRY, item::typed)
                    .map(|item| items.push(item))
                    .parse_next(input)
            })?;
            return Ok(row(items, Some(bracket)));
        }
        if opt(any_of(&EMPTY_SET)).parse_next(input)?.is_some() {
            return Ok(row(Vec::new(), None));
        }
        let is_set = opt((any_of(&SET_CALLS), spaces))
            .parse_next(input)?
            .is_some();
        let is_square = input.starts_with('[');
        let (items, bracket) = self.entries(input, &mut |input, items| {
            pasted_entry(input, items, is_square)
        })?;
        if is_set {
            preceded(spaces, expect("')'", ')')).parse_next(input)?;
        }
        Ok(row(
            items,
            Some(if is_set { Bracket::Curly } else { bracket }),
        ))
    }

    /// The entries between two brackets. `read` adds one entry, or all those of a range.
    fn entries(
        self,
        input: &mut Input,
        read: &mut dyn FnMut(&mut Input, &mut Vec<Item>) -> Parsed<()>,
    ) -> Parsed<(Vec<Item>, Bracket)> {
        let opening = |input: &mut Input| self.opening(input);
        let bracket = expect("a list in brackets, such as [1,2]", opening).parse_next(input)?;
        let (mut items, mut uses_commas) = (Vec::new(), None);
        loop {
            self.blank(input)?;
            let gap = here(input);
            let has_comma = !items.is_empty() && opt(',').parse_next(input)?.is_some();
            self.blank(input)?;
            let is_over = input.is_empty() || latex::closing(&mut { *input }).ok() == Some(bracket);
            if is_over || self == Self::Typed && !items.is_empty() && !has_comma {
                return self.close(input, bracket).map(|()| (items, bracket));
            }
            let is_first = items.is_empty();
            read(input, &mut items)?;
            self.check_count(gap, items.len())?;
            // `{1 2, 3 4}` is more likely two faces than one.
            if !is_first && *uses_commas.get_or_insert(has_comma) != has_comma {
                let error = InputError::new("this list mixes its separators")
                    .hint("give each face its own brackets, and put a name with a space in quotes");
                return refuse(gap, error);
            }
        }
    }

    /// A short range stands for many entries. A typed list is bounded by the length of its text.
    fn check_count(self, offset: usize, entries: usize) -> Parsed<()> {
        match self {
            Self::Typed => Ok(()),
            Self::Pasted => check(offset, validate::item_count(entries)),
        }
    }

    fn blank(self, input: &mut Input) -> Parsed<()> {
        match self {
            Self::Typed => spaces.void().parse_next(input),
            Self::Pasted => latex::blank(input),
        }
    }

    fn opening(self, input: &mut Input) -> Parsed<Bracket> {
        match self {
            Self::Typed => {
                preceded(peek(one_of(['[', '(', '{'])), latex::opening).parse_next(input)
            }
            Self::Pasted => latex::opening(input),
        }
    }

    fn close(self, input: &mut Input, bracket: Bracket) -> Parsed<()> {
        self.blank(input)?;
        match opt(latex::closing.verify(|found| *found == bracket)).parse_next(input)? {
            Some(_) => Ok(()),
            None => expected(input, &format!("',' or '{}'", bracket.closer())),
        }
    }
}

fn flat<T>(row: &Row) -> Parsed<T> {
    let shown = row.items.iter().take(8).map(|item| &item.text);
    let hint = format!(
        "write [[{}]] for one list, or [[{}]] for several",
        shown.clone().join(","),
        shown.format("],[")
    );
    let error = InputError::new("a flat list can be read in two ways");
    refuse(row.offset, error.hint(hint))
}

/// Adds an item, a tuple, an edge's attributes, or the numbers of a range.
fn pasted_entry(input: &mut Input, items: &mut Vec<Item>, is_square: bool) -> Parsed<()> {
    let entry = alt((item::pasted, item::attributes, tuple));
    items.push(expect(ENTRY, entry).parse_next(input)?);
    let dots = (latex::blank, "..", latex::blank);
    match opt(preceded(dots, expect(ENTRY, item::pasted))).parse_next(input)? {
        Some(last) => {
            extend_to(items, &last, is_square).or_else(|error| refuse(last.offset, error))
        }
        None => Ok(()),
    }
}

fn tuple(input: &mut Input) -> Parsed<Item> {
    let offset = here(input);
    peek(one_of(['(', '['])).parse_next(input)?;
    let (parts, _) = Style::Pasted.entries(input, &mut |input, parts| {
        expect(ENTRY, item::pasted)
            .map(|part| parts.push(part))
            .parse_next(input)
    })?;
    let comma = if parts.len() == 1 { "," } else { "" };
    let text = format!(
        "({}{comma})",
        parts.iter().map(|part| &part.text).format(",")
    );
    check(offset, Item::written(&text, offset, Kind::Tuple))
}

/// Counts on from the last item. In GAP and Sage, `[1, 3 .. 7]` takes its step from the first two.
fn extend_to(items: &mut Vec<Item>, last: &Item, is_square: bool) -> Result<(), InputError> {
    let number = |item: &Item| {
        let error = |_| InputError::new("a range runs from one whole number to another");
        item.text.parse::<i64>().map(i128::from).map_err(error)
    };
    let (from, to) = (number(&items[items.len() - 1])?, number(last)?);
    let step = match &items[..] {
        [first, _] if first.is_integer() => from - number(first)?,
        _ => 1,
    };
    let reaches = |step: i128| step != 0 && (to - from) % step == 0 && (to - from) / step >= 0;
    let step = match (is_square, reaches(step)) {
        (_, false) if step == 1 || !is_square && to < from => {
            return Err(InputError::new("this range runs backwards"));
        }
        (true, false) => {
            return Err(InputError::new(format!(
                "steps of {step}, as between the first two entries, do not lead from {from} to {to}"
            )));
        }
        (false, true) if step > 1 && to > from => {
            let cause =
                format!("this range can be read in two ways: with steps of 1, or of {step}");
            return Err(InputError::new(cause).hint("write its numbers out"));
        }
        (_, true) => step,
        (false, false) => 1,
    };
    let steps = (to - from) / step;
    validate::vertex_count(usize::try_from(steps + 1).unwrap_or(usize::MAX))?;
    items.extend(
        (1..=steps).map(|count| Item::bare((from + count * step).to_string(), last.offset)),
    );
    Ok(())
}
