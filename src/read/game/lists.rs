//! Lists of lists as people type them: `[[1,2],[3]]`, `{a,b}, {c}` or `(1,-1), (0,2)`.
//!
//! Text pasted from elsewhere is read more loosely: commas may be missing, and LaTeX's markup, a last "and" and
//! GAP's ranges may appear. In return a name there must look like one, so that `\ldots` is no vertex.

use super::validate;
use crate::read::InputError;

/// A number or a name, and the byte at which it starts.
pub struct Item {
    pub text: String,
    pub offset: usize,
}

pub struct Row {
    pub items: Vec<Item>,
    pub offset: usize,
}

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const LONGEST_ITEM: usize = 200;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const MARKUP: [&str; 15] = [
    "$", "~", "&", "\\\\", "\\,", "\\;", "\\ ", "\\(", "\\)", "\\[", "\\]", "\\left", "\\right",
    "\\quad", "\\qquad",
];

impl Item {
    /// The number or name, perhaps in quotes, at this byte of the text, and the byte after it.
    pub fn read(text: &str, offset: usize, pasted: bool) -> Result<(Self, usize), InputError> {
        let mut cursor = Cursor::new(text, offset, pasted);
        Ok((cursor.item()?, cursor.offset))
    }

    pub fn is_integer(&self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(&self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_name(&self) -> bool {
        let is_word = self.text.starts_with(char::is_alphabetic);
        self.text
            .chars()
            .all(|c| c.is_alphanumeric() || "_'′".contains(c) || is_word && c == '-')
    }
}

/// The text from its first character that is neither a space nor LaTeX's markup.
pub fn after_markup(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let before_brace = || {
            text.strip_prefix('\\')
                .filter(|rest| rest.starts_with(['{', '}']))
        };
        match MARKUP
            .iter()
            .find_map(|markup| text.strip_prefix(markup))
            .or_else(before_brace)
        {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

pub fn starts_with_bracket(text: &str) -> bool {
    closer(text.trim_start()).is_some()
}

fn closer(text: &str) -> Option<char> {
    BRACKETS
        .iter()
        .find(|(open, _)| text.starts_with(*open))
        .map(|(_, close)| *close)
}

/// Reads `text` from the byte `start` to its end. The outer brackets may be left out.
pub fn parse(text: &str, start: usize) -> Result<Vec<Row>, InputError> {
    all_rows(Cursor::new(text, start, false))
}

/// The same for pasted text.
pub fn parse_pasted(text: &str, start: usize) -> Result<Vec<Row>, InputError> {
    all_rows(Cursor::new(text, start, true))
}

/// One list in brackets at the byte `start`, and the byte after it.
pub fn one_row(text: &str, start: usize) -> Result<(Row, usize), InputError> {
    let mut cursor = Cursor::new(text, start, true);
    cursor.skip_space();
    Ok((cursor.row()?, cursor.offset))
}

fn all_rows(mut cursor: Cursor) -> Result<Vec<Row>, InputError> {
    let text = cursor.text;
    cursor.skip_space();
    let rest = cursor.rest();
    let inside = rest
        .get(1..)
        .filter(|_| starts_with_bracket(rest))
        .map(after_markup);
    let is_wrapped =
        inside.is_some_and(|inside| starts_with_bracket(inside) || inside.trim() == "]");
    let rows = if is_wrapped {
        cursor.bracketed(Cursor::row)?
    } else {
        cursor.separated(None, Cursor::row)?
    };
    cursor.skip_space();
    if !cursor.rest().is_empty() {
        return Err(cursor.expected("nothing more"));
    }
    match &rows[..] {
        [row] if !is_wrapped && rest.starts_with('[') && row.items.len() > 1 => {
            let items: Vec<_> = row
                .items
                .iter()
                .take(8)
                .map(|item| item.text.as_str())
                .collect();
            let hint = format!(
                "write [[{}]] for one list, or [[{}]] for several",
                items.join(","),
                items.join("],[")
            );
            Err(InputError::new("a flat list can be read in two ways")
                .at(text, row.offset)
                .hint(hint))
        }
        _ => Ok(rows),
    }
}

struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    pasted: bool,
    /// How many have been read, since a short range stands for many.
    items: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str, offset: usize, pasted: bool) -> Self {
        Self {
            text,
            offset,
            pasted,
            items: 0,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_space(&mut self) {
        let rest = if self.pasted {
            after_markup(self.rest())
        } else {
            self.rest().trim_start()
        };
        self.offset = self.text.len() - rest.len();
    }

    fn eat(&mut self, token: char) -> bool {
        self.skip_space();
        let found = self.rest().starts_with(token);
        self.offset += if found { token.len_utf8() } else { 0 };
        found
    }

    fn expected(&self, what: &str) -> InputError {
        let found = self
            .rest()
            .chars()
            .next()
            .map_or("the end; is it cut off?".into(), |c| format!("{c:?}"));
        InputError::new(format!("expected {what}, found {found}")).at(self.text, self.offset)
    }

    fn bracketed<T>(
        &mut self,
        read: fn(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let close = closer(self.rest())
            .ok_or_else(|| self.expected("a list in brackets, such as [1,2]"))?;
        self.offset += 1;
        self.separated(Some(close), read)
    }

    /// Entries with commas between them, and perhaps after the last, up to `close` or the end.
    fn separated<T>(
        &mut self,
        close: Option<char>,
        read: fn(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut entries = Vec::new();
        let mut after_comma = true;
        loop {
            self.skip_space();
            if close.map_or(self.rest().is_empty(), |close| self.eat(close)) {
                return Ok(entries);
            }
            if !after_comma {
                return Err(
                    self.expected(&close.map_or("','".into(), |close| format!("',' or '{close}'")))
                );
            }
            entries.push(read(self)?);
            after_comma = self.eat(',') || self.pasted && !self.rest().is_empty();
        }
    }

    fn row(&mut self) -> Result<Row, InputError> {
        if self.pasted
            && let Some(word) = ["and", ";"]
                .iter()
                .find(|word| self.rest().starts_with(**word))
        {
            self.offset += word.len();
            self.skip_space();
        }
        let offset = self.offset;
        let items = if self.pasted {
            self.bracketed(Self::range)?.into_iter().flatten().collect()
        } else {
            self.bracketed(Self::item)?
        };
        Ok(Row { offset, items })
    }

    /// An item, or all those of a range such as `1 .. 3`.
    fn range(&mut self) -> Result<Vec<Item>, InputError> {
        let first = self.item()?;
        self.skip_space();
        let mut items = vec![first];
        if self.rest().starts_with("..") {
            self.offset += 2;
            self.skip_space();
            let (last, offset) = (self.item()?, items[0].offset);
            let (Ok(from), Ok(to)) = (items[0].text.parse::<u32>(), last.text.parse::<u32>())
            else {
                return Err(
                    InputError::new("a range runs from one whole number to another")
                        .at(self.text, offset),
                );
            };
            let backwards = || InputError::new("this range runs backwards").at(self.text, offset);
            validate::vertex_count(
                (to.checked_sub(from).ok_or_else(backwards)? as usize).saturating_add(1),
            )?;
            items = (from..=to)
                .map(|number| Item {
                    text: number.to_string(),
                    offset,
                })
                .collect();
        }
        self.items += items.len();
        validate::item_count(self.items).map(|()| items)
    }

    fn item(&mut self) -> Result<Item, InputError> {
        let (rest, offset) = (self.rest(), self.offset);
        let quotes = QUOTES
            .iter()
            .find_map(|(open, close)| Some((rest.strip_prefix(*open)?, close)));
        let (text, length) = match quotes {
            Some((inside, &close)) => {
                let unclosed =
                    || InputError::new("this quote is never closed").at(self.text, offset);
                let (text, after) = inside.split_once(close).ok_or_else(unclosed)?;
                (text, rest.len() - after.len())
            }
            None => {
                let ends = |&(at, c): &(usize, char)| {
                    c.is_whitespace()
                        || ",;[](){}".contains(c)
                        || self.pasted && ("\\$".contains(c) || rest[at..].starts_with(".."))
                };
                let end = rest
                    .char_indices()
                    .find(ends)
                    .map_or(rest.len(), |(at, _)| at);
                (&rest[..end], end)
            }
        };
        if text.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        if text.len() > LONGEST_ITEM {
            return Err(
                InputError::too_large(format!("an entry has over {LONGEST_ITEM} bytes"))
                    .at(self.text, offset),
            );
        }
        self.offset += length;
        // Text pasted from a paper has a minus sign or a dash where a keyboard has a hyphen.
        let text = text
            .strip_prefix(['−', '–'])
            .map_or_else(|| text.to_owned(), |rest| format!("-{rest}"));
        let item = Item { text, offset };
        if self.pasted && quotes.is_none() && !item.is_integer() && !item.is_name() {
            let error = InputError::new(format!(
                "{:?} is neither a whole number nor a name",
                item.text
            ));
            return Err(error.at(self.text, offset));
        }
        Ok(item)
    }
}
