//! Lists of lists as people type them: `[[1,2],[3]]`, `{a,b}, {c}` or `(1,-1), (0,2)`.

use super::InputError;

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

pub fn starts_with_bracket(text: &str) -> bool {
    closer(text.trim_start()).is_some()
}

fn closer(text: &str) -> Option<char> {
    BRACKETS.iter().find(|(open, _)| text.starts_with(*open)).map(|(_, close)| *close)
}

/// Reads `text` from the byte `start` to its end. The outer brackets may be left out.
pub fn parse(text: &str, start: usize) -> Result<Vec<Row>, InputError> {
    let mut cursor = Cursor { text, offset: start };
    cursor.skip_space();
    let rest = cursor.rest();
    let inside = rest.get(1..).filter(|_| starts_with_bracket(rest));
    let is_wrapped = inside.is_some_and(|inside| starts_with_bracket(inside) || inside.trim() == "]");
    let rows = if is_wrapped { cursor.bracketed(Cursor::row)? } else { cursor.separated(None, Cursor::row)? };
    cursor.skip_space();
    if !cursor.rest().is_empty() {
        return Err(cursor.expected("nothing more"));
    }
    match &rows[..] {
        [row] if !is_wrapped && rest.starts_with('[') && row.items.len() > 1 => {
            let items: Vec<_> = row.items.iter().take(8).map(|item| item.text.as_str()).collect();
            let hint = format!("write [[{}]] for one list, or [[{}]] for several", items.join(","), items.join("],["));
            Err(InputError::new("a flat list can be read in two ways").at(text, row.offset).hint(hint))
        }
        _ => Ok(rows),
    }
}

struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_space(&mut self) {
        self.offset = self.text.len() - self.rest().trim_start().len();
    }

    fn eat(&mut self, token: char) -> bool {
        self.skip_space();
        let found = self.rest().starts_with(token);
        self.offset += if found { token.len_utf8() } else { 0 };
        found
    }

    fn expected(&self, what: &str) -> InputError {
        let found = self.rest().chars().next().map_or("the end; is it cut off?".into(), |c| format!("{c:?}"));
        InputError::new(format!("expected {what}, found {found}")).at(self.text, self.offset)
    }

    fn bracketed<T>(&mut self, read: fn(&mut Self) -> Result<T, InputError>) -> Result<Vec<T>, InputError> {
        let close = closer(self.rest()).ok_or_else(|| self.expected("a list in brackets, such as [1,2]"))?;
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
                return Err(self.expected(&close.map_or("','".into(), |close| format!("',' or '{close}'"))));
            }
            entries.push(read(self)?);
            after_comma = self.eat(',');
        }
    }

    fn row(&mut self) -> Result<Row, InputError> {
        Ok(Row { offset: self.offset, items: self.bracketed(Self::item)? })
    }

    fn item(&mut self) -> Result<Item, InputError> {
        let (rest, offset) = (self.rest(), self.offset);
        let (text, length) = match rest.chars().next().filter(|c| matches!(c, '"' | '\'')) {
            Some(quote) => {
                let unclosed = || InputError::new("this quote is never closed").at(self.text, offset);
                let (text, _) = rest[1..].split_once(quote).ok_or_else(unclosed)?;
                (text, text.len() + 2)
            }
            None => {
                let end = rest.find(|c: char| c.is_whitespace() || ",;[](){}".contains(c)).unwrap_or(rest.len());
                (&rest[..end], end)
            }
        };
        if text.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        if text.len() > LONGEST_ITEM {
            return Err(InputError::too_large(format!("an entry has over {LONGEST_ITEM} bytes")).at(self.text, offset));
        }
        self.offset += length;
        // Text pasted from a paper has a minus sign or a dash where a keyboard has a hyphen.
        let text = text.strip_prefix(['−', '–']).map_or_else(|| text.to_owned(), |rest| format!("-{rest}"));
        Ok(Item { text, offset })
    }
}
