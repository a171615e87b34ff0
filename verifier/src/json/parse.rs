//! RFC 8259 text to a [`Value`]. Faults name the line and the column.

use std::borrow::Cow;

use super::{Value, quoted};
use crate::limits::{DEPTH, FILE_BYTES, VALUES};
use crate::rules::{Fault, Result};

pub fn parse(bytes: &[u8]) -> Result<Value<'_>> {
    require!(
        bytes.len() <= FILE_BYTES,
        LimitFile,
        "it is larger than {FILE_BYTES} bytes"
    );
    let utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    require!(!utf16, JsonSyntax, "the file is UTF-16; save it as UTF-8");
    let text = str::from_utf8(bytes).map_err(|error| {
        fault!(
            JsonSyntax,
            "the text is not UTF-8 after {} bytes",
            error.valid_up_to()
        )
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut parser = Parser {
        rest: text,
        values_left: VALUES,
    };
    let value = parser.value(DEPTH).and_then(|value| {
        parser.skip_space();
        if parser.rest.is_empty() {
            Ok(value)
        } else {
            Err(parser.expected("the end of the file"))
        }
    });
    value.map_err(|fault| {
        let read = text.strip_suffix(parser.rest).unwrap_or(text);
        let line = read.split('\n').count();
        let column = read
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .count()
            .saturating_add(1);
        fault.inside(format_args!("line {line}, column {column}"))
    })
}

struct Parser<'a> {
    rest: &'a str,
    values_left: usize,
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> Fault {
        match self.rest.chars().next() {
            Some(found) => fault!(JsonSyntax, "expected {what}, found {found:?}"),
            None => fault!(
                JsonSyntax,
                "expected {what}, but the file ends; is it cut off?"
            ),
        }
    }

    #[inline]
    fn eat(&mut self, token: &str) -> bool {
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    /// `keep` must treat all bytes past ASCII alike, so that no character is split.
    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a str {
        let end = self
            .rest
            .bytes()
            .position(|byte| !keep(byte))
            .unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn skip_space(&mut self) {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'));
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        let deeper = || {
            depth
                .checked_sub(1)
                .ok_or_else(|| fault!(LimitDepth, "nested more than {DEPTH} deep"))
        };
        self.skip_space();
        let left = self.values_left.checked_sub(1);
        self.values_left =
            left.ok_or_else(|| fault!(LimitValues, "it holds more than {VALUES} values"))?;
        match self.rest.bytes().next() {
            Some(b'"') => self.text().map(Value::Text),
            Some(b'-' | b'0'..=b'9') => self.number().map(Value::Number),
            _ if self.eat("[") => {
                let depth = deeper()?;
                self.items("]", |parser| parser.value(depth))
                    .map(Value::List)
            }
            _ if self.eat("{") => self.object(deeper()?),
            _ if self.eat("true") => Ok(Value::Boolean(true)),
            _ if self.eat("false") => Ok(Value::Boolean(false)),
            _ if self.eat("null") => Ok(Value::Null),
            _ => Err(self.expected("a value")),
        }
    }

    fn items<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.skip_space();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
            items.push(item(self)?);
            self.skip_space();
        }
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Value<'a>> {
        let mut entries = self.items("}", |parser| {
            parser.skip_space();
            let key = parser.text()?;
            parser.skip_space();
            if parser.eat(":") {
                Ok((key, parser.value(depth)?))
            } else {
                Err(parser.expected("':'"))
            }
        })?;
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(fault!(
                JsonDuplicateKey,
                "the object that ends here has {} twice",
                quoted(&pair[0].0)
            )),
            None => Ok(Value::Object(entries)),
        }
    }

    fn digits(&mut self) -> Result<()> {
        if self.take_while(|byte| byte.is_ascii_digit()).is_empty() {
            Err(self.expected("a digit"))
        } else {
            Ok(())
        }
    }

    fn number(&mut self) -> Result<&'a str> {
        let start = self.rest;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            let _sign = self.eat("+") || self.eat("-");
            self.digits()?;
        }
        Ok(&start[..start.len().saturating_sub(self.rest.len())])
    }

    fn text(&mut self) -> Result<Cow<'a, str>> {
        if !self.eat("\"") {
            return Err(self.expected("a key in double quotes"));
        }
        let plain = |byte| byte >= b' ' && byte != b'"' && byte != b'\\';
        let mut text = Cow::from(self.take_while(plain));
        while !self.eat("\"") {
            if !self.eat("\\") {
                return Err(self.expected("a closing '\"'"));
            }
            text.to_mut().push(self.escape()?);
            text.to_mut().push_str(self.take_while(plain));
        }
        Ok(text)
    }

    fn escape(&mut self) -> Result<char> {
        let names = ["\"", "\\", "/", "b", "f", "n", "r", "t"];
        if let Some((_, c)) = names
            .iter()
            .zip("\"\\/\u{8}\u{c}\n\r\t".chars())
            .find(|(name, _)| self.eat(name))
        {
            return Ok(c);
        }
        let mut units = vec![self.code_unit()?];
        if (0xd800..0xdc00).contains(&units[0]) && self.eat("\\") {
            units.push(self.code_unit()?);
        }
        let decoded = char::decode_utf16(units).next().and_then(|c| c.ok());
        decoded.ok_or_else(|| fault!(JsonSyntax, "an escape is half of a surrogate pair"))
    }

    fn code_unit(&mut self) -> Result<u16> {
        let hex = self
            .rest
            .strip_prefix('u')
            .and_then(|rest| rest.split_at_checked(4));
        let hex = hex.filter(|(digits, _)| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let unit =
            hex.and_then(|(digits, rest)| Some((u16::from_str_radix(digits, 16).ok()?, rest)));
        let (unit, rest) = unit.ok_or_else(|| self.expected("an escape such as \\n or \\u00e9"))?;
        self.rest = rest;
        Ok(unit)
    }
}
