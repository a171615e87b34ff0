//! Parses RFC 8259 text. A fault names its line and its column.

use std::borrow::Cow;

use super::Value;
use crate::limits::{DEPTH, FILE_BYTES, VALUES};
use crate::rules::{Fault, Result, Rule, malformed};
use crate::text::quoted;

const SYNTAX: Rule = malformed("json.syntax");
const DUPLICATE_KEY: Rule = malformed("json.duplicate-key");

pub fn parse(bytes: &[u8]) -> Result<Value<'_>> {
    FILE_BYTES.admit(bytes.len(), "bytes")?;
    let utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    require!(!utf16, SYNTAX, "the file is UTF-16; save it as UTF-8");
    let text = str::from_utf8(bytes).map_err(|error| {
        let valid = error.valid_up_to();
        fault!(SYNTAX, "the text is not UTF-8 after {valid} bytes")
    })?;
    let rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut parser = Parser { rest, values: 0 };
    parser.document().map_err(|fault| {
        let read = rest.strip_suffix(parser.rest).unwrap_or(rest);
        let line = read.split('\n').count();
        let in_line = read.chars().rev().take_while(|&c| c != '\n');
        let column = in_line.count().saturating_add(1);
        fault.inside(format_args!("line {line}, column {column}"))
    })
}

struct Parser<'a> {
    rest: &'a str,
    values: usize,
}

impl<'a> Parser<'a> {
    fn document(&mut self) -> Result<Value<'a>> {
        let value = self.value(0)?;
        self.skip_space();
        if !self.rest.is_empty() {
            return Err(self.expected("the end of the file"));
        }
        Ok(value)
    }

    fn expected(&self, what: &str) -> Fault {
        match self.rest.chars().next() {
            Some(found) => fault!(SYNTAX, "expected {what}, found {found:?}"),
            None => fault!(SYNTAX, "expected {what}, but the file ends; is it cut off?"),
        }
    }

    /// Inlined, each token is compared as a constant.
    #[inline(always)]
    fn eat(&mut self, token: &str) -> bool {
        let after = self.rest.strip_prefix(token);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// `keep` must treat all bytes past ASCII alike, so that no character is split.
    #[inline(always)]
    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a str {
        let end = self.rest.bytes().take_while(|&byte| keep(byte)).count();
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    #[inline(always)]
    fn skip_space(&mut self) {
        let is_space = |byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r');
        if self.rest.bytes().next().is_some_and(is_space) {
            self.take_while(is_space);
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        let inner = depth.saturating_add(1);
        let deeper = || DEPTH.admit(inner, "levels of nesting").map(|()| inner);
        self.skip_space();
        self.values = self.values.saturating_add(1);
        VALUES.admit(self.values, "values")?;
        match self.rest.bytes().next() {
            Some(b'"') => self.text().map(Value::Text),
            Some(b'-' | b'0'..=b'9') => self.number().map(Value::Number),
            _ if self.eat("[") => self.list(deeper()?).map(Value::List),
            _ if self.eat("{") => self.object(deeper()?),
            _ if self.eat("true") => Ok(Value::Boolean(true)),
            _ if self.eat("false") => Ok(Value::Boolean(false)),
            _ if self.eat("null") => Ok(Value::Null),
            _ => Err(self.expected("a value")),
        }
    }

    #[inline(always)]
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

    fn list(&mut self, depth: usize) -> Result<Vec<Value<'a>>> {
        self.items("]", |parser| parser.value(depth))
    }

    fn object(&mut self, depth: usize) -> Result<Value<'a>> {
        let mut entries = self.items("}", |parser| {
            parser.skip_space();
            let key = parser.text()?;
            parser.skip_space();
            if !parser.eat(":") {
                return Err(parser.expected("':'"));
            }
            Ok((key, parser.value(depth)?))
        })?;
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(fault!(
                DUPLICATE_KEY,
                "the object that ends here has {} twice",
                quoted(&pair[0].0)
            )),
            None => Ok(Value::Object(entries)),
        }
    }

    #[inline(always)]
    fn digits(&mut self) -> Result<()> {
        match self.take_while(|byte| byte.is_ascii_digit()) {
            "" => Err(self.expected("a digit")),
            _ => Ok(()),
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
        let mut meanings = names.iter().zip("\"\\/\u{8}\u{c}\n\r\t".chars());
        if let Some((_, c)) = meanings.find(|(name, _)| self.eat(name)) {
            return Ok(c);
        }
        let mut units = vec![self.code_unit()?];
        if (0xd800..0xdc00).contains(&units[0]) && self.eat("\\") {
            units.push(self.code_unit()?);
        }
        let decoded = char::decode_utf16(units).next().and_then(|c| c.ok());
        decoded.ok_or_else(|| fault!(SYNTAX, "an escape is half of a surrogate pair"))
    }

    fn code_unit(&mut self) -> Result<u16> {
        let digits = self.rest.strip_prefix('u').and_then(|rest| rest.get(..4));
        let digits = digits.filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let unit = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok());
        let unit = unit.ok_or_else(|| self.expected("an escape such as \\n or \\u00e9"))?;
        self.rest = &self.rest["u00e9".len()..];
        Ok(unit)
    }
}
