//! What an explanation is made of, before it is set as plain text or as LaTeX.
//!
//! Mathematics is written as it should look on a terminal: in Unicode, with braces for sets, `^`
//! and `_` before one character or a bracket, and words between `"`. Users' text is never markup:
//! it has a block of its own.

pub struct Document {
    pub statement: Prose,
    pub proof: Prose,
    pub notes: Prose,
}

pub enum Block {
    /// Words, with any mathematics between two `$` signs.
    Words(String),
    /// Mathematics on lines of its own.
    Display(String),
    Digest(String),
    /// Printable text from the file, after a lead that introduces it.
    Quote {
        lead: &'static str,
        text: String,
    },
}

#[derive(Default)]
pub struct Prose(pub Vec<Block>);

impl Prose {
    pub fn say(&mut self, words: impl Into<String>) {
        self.0.push(Block::Words(words.into()));
    }

    pub fn show(&mut self, mathematics: impl Into<String>) {
        self.0.push(Block::Display(mathematics.into()));
    }
}
