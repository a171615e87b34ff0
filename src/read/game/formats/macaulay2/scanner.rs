//! Cuts Macaulay2's text into statements, and reads the words and signs of one.

use crate::read::InputError;

/// A statement ends at a semicolon or a line break outside brackets, unless it plainly goes on.
pub fn statements(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut last) = (0_usize, ' ');
    let ends = move |c: char| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = if c.is_whitespace() { last } else { c };
        depth == 0 && (c == ';' || c == '\n' && !"=,+*".contains(last))
    };
    text.split(ends)
        .map(str::trim)
        .filter(|statement| !statement.is_empty())
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    /// Starts with no space.
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Starts after the prompt, such as `i3 :`, of a pasted transcript.
    pub fn new(text: &'a str) -> Self {
        let (start, mut after) = (Self { text, rest: text }, Self { text, rest: text });
        if after.eat("i") && after.number().is_some() && after.eat(": ") {
            after
        } else {
            start
        }
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        self.rest
            .strip_prefix(sign)
            .map(|rest| self.rest = rest.trim_start())
            .is_some()
    }

    fn run(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let (run, rest) = self
            .rest
            .split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        run
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.rest
            .starts_with(char::is_alphabetic)
            .then(|| self.run(|c| c.is_alphanumeric() || c == '\''))
    }

    pub fn number(&mut self) -> Option<u32> {
        self.run(|c| c.is_ascii_digit()).parse().ok()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.attempt(|own| (own.word()? == word).then_some(()))
            .is_some()
    }

    /// The bracket that closes the one that was eaten.
    pub fn eat_opening(&mut self) -> Option<&'static str> {
        [("(", ")"), ("{", "}")]
            .into_iter()
            .find(|(open, _)| self.eat(open))
            .map(|(_, close)| close)
    }

    /// The name before `=` or `:=`.
    pub fn assignment(&mut self) -> Option<&'a str> {
        self.attempt(|own| {
            own.word()
                .filter(|_| !own.eat("==") && (own.eat("=") || own.eat(":=")))
        })
    }

    /// All before a ring's variables, such as `QQ[` or `(ZZ/101)[`.
    pub fn eat_coefficients(&mut self) -> bool {
        let coefficients = |own: &mut Self| {
            let field = own.run(|c| c.is_alphanumeric() || " ()/_^".contains(c));
            (!field.is_empty() && !super::recognises(field) && own.eat("[")).then_some(())
        };
        self.attempt(coefficients).is_some()
    }

    /// Moves on only if the reading succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn expect(&mut self, sign: &str) -> Result<(), InputError> {
        if self.eat(sign) {
            Ok(())
        } else {
            Err(self.expected(&format!("'{sign}'")))
        }
    }

    pub fn finish(&self) -> Result<(), InputError> {
        if self.rest.is_empty() {
            Ok(())
        } else {
            Err(self.expected("nothing more"))
        }
    }

    pub fn expected(&self, what: &str) -> InputError {
        let found = self
            .rest
            .chars()
            .next()
            .map_or("the end; is it cut off?".into(), |c| format!("{c:?}"));
        self.fault(&format!("expected {what}, found {found}"))
    }

    pub fn fault(&self, cause: &str) -> InputError {
        InputError::new(cause).at(self.text, self.text.len() - self.rest.len())
    }
}
