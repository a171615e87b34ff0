//! The encoding of a recurrence's symbols as words of outcomes, and its rule as a function of those
//! words. An outcome is a `bool`, with true for P.

use itertools::Itertools;

use super::recurrence::{MOST_ROWS, Recurrence};
use super::scheme::Scheme;
use crate::model::deadline::{Search, Unknown};

/// A circuit is made for at most this many codes.
const MOST_CODES: usize = 6;

/// For each output, whether it is P.
pub type Word = Vec<bool>;
/// A word for each symbol.
pub type Code = Vec<Word>;

pub fn spelled(word: &[bool]) -> String {
    word.iter()
        .map(|&is_p| if is_p { 'P' } else { 'N' })
        .collect()
}

/// Reads a code as a user spells it.
pub fn read(words: &[String], recurrence: &Recurrence, outputs: usize) -> Result<Code, String> {
    let is_word =
        |word: &String| word.len() == outputs && word.chars().all(|letter| "PN".contains(letter));
    let symbols = recurrence.alphabet.len();
    if words.len() != symbols || !words.iter().all(is_word) || !words.iter().all_unique() {
        return Err(format!(
            "`code` needs {symbols} different words, each with a letter P or N for each output"
        ));
    }
    Ok(words
        .iter()
        .map(|word| word.chars().map(|letter| letter == 'P').collect())
        .collect())
}

/// The shortest codes, leaving out those that differ only in the order of the bits. The word of all
/// N stands for the blank if the scheme has one, and else for the default symbol.
pub fn codes(recurrence: &Recurrence, scheme: Scheme) -> Vec<Code> {
    let others = recurrence.alphabet.len() - usize::from(scheme != Scheme::Blank);
    let bits = (others + 1).next_power_of_two().ilog2().max(1);
    let code = |mut numbers: Vec<usize>| -> Code {
        if scheme != Scheme::Blank {
            numbers.insert(recurrence.default, 0);
        }
        numbers
            .iter()
            .map(|number| {
                (0..bits as usize)
                    .map(|bit| number >> bit & 1 == 1)
                    .collect()
            })
            .collect()
    };
    let columns = |code: &Code| {
        (0..bits as usize)
            .map(|bit| code.iter().map(|word| word[bit]).collect_vec())
            .sorted()
            .collect_vec()
    };
    (1..1 << bits)
        .permutations(others)
        .map(code)
        .unique_by(columns)
        .take(MOST_CODES)
        .collect()
}

/// The encoded rule. Words that are no symbol's never occur, so a circuit may do as it likes with
/// them.
pub struct Function {
    pub arguments: usize,
    pub bits: usize,
    /// The words of the arguments, one after another, and the word of the value.
    pub rows: Vec<(Word, Word)>,
}

impl Function {
    pub fn new(recurrence: &Recurrence, scheme: Scheme, code: &Code) -> Search<Self> {
        let (arguments, bits) = (recurrence.offsets.len(), code[0].len());
        let mut words = code.clone();
        words.extend((scheme == Scheme::Blank).then(|| vec![false; bits]));
        if words.len().pow(arguments as u32) > MOST_ROWS {
            return Err(Unknown::Limit(format!(
                "with a blank symbol the rule has over {MOST_ROWS} entries, the limit"
            )));
        }
        let row = |symbols: Vec<usize>| {
            let at_edge = symbols.contains(&code.len());
            let value = if at_edge {
                recurrence.default
            } else {
                recurrence.apply(symbols.iter().copied())
            };
            (
                symbols
                    .iter()
                    .flat_map(|&symbol| words[symbol].clone())
                    .collect(),
                code[value].clone(),
            )
        };
        let tuples = (0..arguments)
            .map(|_| 0..words.len())
            .multi_cartesian_product();
        Ok(Self {
            arguments,
            bits,
            rows: tuples.map(row).collect(),
        })
    }
}
