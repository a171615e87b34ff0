//! Scripts and pasted sessions of Sage, Python, GAP, Oscar and polymake.
//!
//! Three kinds of statement are known: one that loads a package, one that sets a name to a list or
//! a complex, and one that only looks at a complex. Any other might change the game, so the whole
//! text is refused. Output that lists faces must agree with the input before it.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::token::{one_of, take_till, take_until, take_while};

use super::record::{self, Listing, Source};
use crate::read::InputError;
use crate::read::game::Options;
use crate::read::game::records::{self, Part, Record};
use crate::read::game::{lists, validate};
use crate::read::parse::{
    self, Input, Parsed, Stop, any_of, check, digits, gap, here, prefix, refuse, spaces,
};
use crate::read::text::{self, lines};

const PROMPTS: [&str; 6] = ["sage:", "gap>", "julia>", ">>>", "polytope >", "topaz >"];
const KEYWORDS: &str = "import from using use for while if else def function del load";
/// How comments and strings that span lines start or end, in Python, C, Mathematica and Julia.
const BLOCKS: [&str; 5] = ["\"\"\"", "'''", "/*", "(*", "=#"];
/// Functions that print or list their argument.
const PRINTERS: &str = "print println Print Display View show display list sorted collect";
const FACET_QUERIES: &str = "facets maximal_faces maximal_cells Facets SCFacets";
/// Functions and methods that report on a complex and leave it as it is.
const OTHER_QUERIES: &str = "dimension dim vertices n_vertices nvertices f_vector h_vector \
    g_vector homology cohomology betti betti_numbers euler_characteristic is_pure is_connected \
    is_shellable is_cohen_macaulay is_flag_complex is_manifold minimal_nonfaces \
    stanley_reisner_ring stanley_reisner_ideal fundamental_group automorphism_group faces len \
    length Length Size Dim F Homology SCDim SCFVector SCHVector SCGVector SCHomology SCVertices \
    SCEulerCharacteristic SCIsPure SCIsConnected SCIsManifold SCMinimalNonFaces";

/// Whether the text has a prompt, or code other than records that stand alone.
pub fn recognises(text: &str) -> bool {
    // The `#` of Julia's `=#` has been taken for a comment by now.
    let is_marked =
        |line: &str| line == "=" || prefix(line, alt((prompt, any_of(&BLOCKS)))).is_some();
    let mut names = FxHashSet::default();
    let mut has_code = |line: &'_ str| {
        let mut pieces = line.split(';').map(str::trim).enumerate();
        pieces.any(|(index, piece)| {
            piece.starts_with(char::is_alphabetic) && is_code(text, piece, index > 0, &mut names)
        })
    };
    let has_list = text.contains(['[', '{', '(']);
    lines(text).any(|line| is_marked(line) || has_list && has_code(line))
}

/// Judges a slice of the text that may be a statement. `names` gathers the names of records.
fn is_code<'a>(
    text: &'a str,
    piece: &str,
    shares_line: bool,
    names: &mut FxHashSet<&'a str>,
) -> bool {
    let mut input = Input::new(&text[text::offset(text, piece)..]);
    let name = opt(record::name).parse_next(&mut input).ok().flatten();
    let is_record = record::is_literal(&input);
    let is_code = match name {
        // `L += […]` changes a list, though `K* = […]` names one.
        Some(name) if is_record => {
            let stem = name.trim_end_matches(['+', '-', '*', '/', '|', '^', '!', '<', '>']);
            let updates = stem != name && (stem.ends_with(' ') || names.contains(stem));
            shares_line || updates || starts_with_keyword(name)
        }
        None if is_record => false,
        _ => {
            (gap, path, '(').parse_peek(input).is_ok()
                || words(piece).any(|word| names.contains(word))
                || starts_with_keyword(piece)
        }
    };
    names.extend(name.filter(|name| !name.is_empty()));
    is_code
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn starts_with_keyword(text: &str) -> bool {
    prefix(text, (word_of(KEYWORDS), one_of([' ', ':']))).is_some()
}

fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., |c: char| c.is_alphanumeric() || c == '_').parse_next(input)
}

/// A name such as `K` or `sage.all`.
fn path<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., |c: char| c.is_alphanumeric() || "_.!".contains(c)).parse_next(input)
}

fn word_of<'a>(words: &'static str) -> impl Parser<Input<'a>, &'a str, Stop> {
    word.verify(move |found: &str| words.split(' ').any(|word| word == found))
}

fn prompt<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    alt((any_of(&PROMPTS), ("In [", digits, "]:").take())).parse_next(input)
}

/// Puts spaces for the prompts that continue a statement or label its output.
fn without_continuations(text: &str) -> String {
    let has = |mark: &str| lines(text).any(|line| line.starts_with(mark));
    let marks = [
        ("....:", true),
        ("...:", true),
        ("... ", has(">>>")),
        (">", has("gap>")),
    ];
    let marks = Vec::from_iter(
        marks
            .iter()
            .filter(|(_, is_used)| *is_used)
            .map(|(mark, _)| *mark),
    );
    text::blanked(text, |line| {
        let mark = alt((any_of(&marks), ("Out[", digits, "]:").take()));
        prefix(line, (gap, not(prompt), mark).span())
    })
}

/// A list or a complex that the script has made.
struct Value<'a> {
    name: &'a str,
    /// The byte at which its statement starts.
    offset: usize,
    listing: Listing,
    /// A list is no game of its own once a complex is made of it, or its name is set again.
    is_game: bool,
}

struct Session<'a> {
    options: &'a Options,
    values: Vec<Value<'a>>,
    /// The index in `values` of what each name holds now.
    names: FxHashMap<&'a str, usize>,
    /// How many numbers and names have been read or compared so far.
    entries: usize,
}

/// What a statement prints.
enum Output<'a> {
    Value(usize),
    /// The value of a name that was set before the pasted text begins, and what its rows are.
    Unseen(&'a str, Source),
    Other,
}

pub fn read(text: &str, options: &Arc<Options>) -> Result<Vec<Record>, InputError> {
    let code: Arc<str> = without_continuations(text).into();
    let mut session = Session {
        options,
        values: Vec::new(),
        names: FxHashMap::default(),
        entries: 0,
    };
    parse::attempt(&code, 0, |input: &mut _| session.run(input))
        .map_err(|(offset, error)| error.at(text, offset))?;
    let games = session.values.iter().filter(|value| value.is_game);
    let starts = records::locate(
        &code,
        games.clone().map(|value| &code[value.offset..value.offset]),
    )?;
    let record = |(value, start): (&Value, Part)| {
        let (code, listing, options) = (code.clone(), value.listing.clone(), options.clone());
        let name = value.name.to_owned();
        Record {
            name: record::title(&name),
            line: start.start.lines + 1,
            build: Box::new(move || listing.game(&code, &name, &options)),
        }
    };
    Ok(games.zip(starts).map(record).collect())
}

impl<'a> Session<'a> {
    fn run(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        while opt((spaces, eof)).parse_next(input)?.is_none() {
            let is_prompted = delimited(spaces, opt(prompt), gap)
                .parse_next(input)?
                .is_some();
            let mut last = None;
            while opt((gap, end_of_line)).parse_next(input)?.is_none() {
                let start = here(input);
                let end = alt((take_while(1.., ';'), peek(end_of_line)));
                let statement = |input: &mut _| self.statement(input);
                let Some(output) = opt(terminated(statement, (gap, end, gap))).parse_next(input)?
                else {
                    let error =
                        InputError::new("this statement is not known, and it may change the game");
                    return refuse(
                        start,
                        error.hint("print the facets, and give that list alone"),
                    );
                };
                check(start, records::count(self.values.len()))?;
                last = Some((start, output));
            }
            if let Some((start, (output, is_query))) = last
                && (is_prompted || is_query)
            {
                self.output(input, output, start, is_prompted)?;
            }
        }
        Ok(())
    }

    /// Runs one statement. Gives what it prints, and whether it only looks.
    fn statement(&mut self, input: &mut Input<'a>) -> Parsed<(Output<'a>, bool)> {
        if opt(import).parse_next(input)?.is_some() {
            return Ok((Output::Other, false));
        }
        let offset = here(input);
        let assignment = delimited(opt('$'), word, (gap, opt(':'), '=', spaces));
        let name = opt(assignment).parse_next(input)?.unwrap_or_default();
        let mut made_of = opt(delimited(record::call, word, record::end_of_call));
        let listing = if record::is_literal(input) {
            self.literal(input, name)?
        } else if let Some(list) = made_of.parse_next(input)? {
            let list = &mut self.values[*self.names.get(list).ok_or(Stop::NoMatch)?];
            list.is_game &= list.listing.source != Source::List;
            Listing {
                source: Source::Complex,
                ..list.listing.clone()
            }
        } else if name.is_empty() {
            return Ok((self.query(input)?, true));
        } else {
            return Err(Stop::NoMatch);
        };
        Ok((Output::Value(self.define(name, offset, listing)), false))
    }

    fn define(&mut self, name: &'a str, offset: usize, listing: Listing) -> usize {
        let index = self.values.len();
        if !name.is_empty()
            && let Some(earlier) = self.names.insert(name, index)
        {
            let earlier = &mut self.values[earlier];
            earlier.is_game &= earlier.listing.source != Source::List;
        }
        self.values.push(Value {
            name,
            offset,
            listing,
            is_game: true,
        });
        index
    }

    /// `K`, `K.facets()` or `SCFacets(K)`, perhaps inside `print(…)` or `list(…)`.
    fn query(&self, input: &mut Input<'a>) -> Parsed<Output<'a>> {
        let printers: usize = repeat(0.., (word_of(PRINTERS), '(')).parse_next(input)?;
        // What the rows are that a function prints, if it prints the game.
        let shown = || {
            alt((
                word_of(FACET_QUERIES).value(Some(Source::Complex)),
                word_of("edges").value(Some(Source::Graph)),
                word_of(OTHER_QUERIES).value(None),
            ))
        };
        let function = (
            shown(),
            delimited('(', word, (opt((',', gap, digits)), ')')),
        );
        let switch = (word_of("labels sort data"), '=', word_of("True False"));
        let arguments = ('(', opt(alt((digits, switch.take()))), ')');
        let method = preceded('.', terminated(shown(), opt(arguments)));
        let on_name =
            (word, opt(method)).map(|(name, shown)| (shown.unwrap_or(Some(Source::List)), name));
        let (shown, name) = alt((function, on_name)).parse_next(input)?;
        repeat::<_, _, (), _, _>(printers, ')').parse_next(input)?;
        Ok(match (shown, self.names.get(name)) {
            (None, _) | (Some(Source::Graph), Some(_)) => Output::Other,
            (Some(_), Some(&index)) => Output::Value(index),
            (Some(source), None) => Output::Unseen(name, source),
        })
    }

    /// Reads a value that is written out, and counts its entries with those before it.
    fn literal(&mut self, input: &mut Input, name: &str) -> Parsed<Listing> {
        let listing = record::value(input, name, self.options)?;
        self.entries += lists::items(&listing.rows).count();
        check(here(input), validate::item_count(self.entries)).map(|()| listing)
    }

    /// Reads what the statement at the byte `start` printed.
    fn output(
        &mut self,
        input: &mut Input<'a>,
        output: Output<'a>,
        start: usize,
        is_prompted: bool,
    ) -> Parsed<()> {
        if let Output::Other = output {
            return if is_prompted {
                self.other_output(input)
            } else {
                Ok(())
            };
        }
        let julia_heading = terminated(
            digits.parse_to::<usize>(),
            ("-element ", take_till(0.., '\n')),
        );
        let (_, summary, declared, _) =
            (spaces, opt(summary), opt(julia_heading), spaces).parse_next(input)?;
        let offset = here(input);
        let shown = (record::is_literal(input) && record::call.parse_peek(*input).is_err())
            .then(|| self.literal(input, ""))
            .transpose()?;
        if let (Some(declared), Some(shown)) = (declared, &shown)
            && declared != shown.rows.len()
        {
            let cause = format!(
                "this output declares {declared} rows, but lists {}",
                shown.rows.len()
            );
            return refuse(offset, InputError::new(cause));
        }
        match (output, shown) {
            (Output::Value(index), Some(shown)) => {
                let made = &self.values[index].listing;
                self.entries += lists::items(&made.rows).count();
                if !agree(made, &shown) {
                    let error =
                        InputError::new("this output lists other faces than the input gives");
                    return refuse(offset, error.hint("give only the list that you mean"));
                }
            }
            (Output::Unseen(name, source), Some(shown)) => {
                let source = if shown.source == Source::List {
                    source
                } else {
                    shown.source
                };
                self.define(name, offset, Listing { source, ..shown });
            }
            (Output::Unseen(name, _), None) => {
                let cause = match summary {
                    Some(()) => format!("the output for {name} does not list its facets"),
                    None => format!("{name} is not set to a list or a complex before this"),
                };
                let hint = "print the facets, as with list(K.facets()) in Sage";
                return refuse(start, InputError::new(cause).hint(hint));
            }
            (Output::Value(_), None) | (Output::Other, _) => {}
        }
        Ok(())
    }

    /// Reads up to the next prompt, but stops at an error and at what may be a statement.
    fn other_output(&self, input: &mut Input<'a>) -> Parsed<()> {
        let is_output = |line: &str| {
            let is_record = prefix(
                line,
                (record::name, |rest: &mut Input| {
                    Ok(record::is_literal(rest))
                }),
            );
            !line.contains("Error")
                && !line.contains("ERROR")
                && !is_record.is_some_and(|(_, is_literal)| is_literal)
                && !words(line).any(|word| self.names.contains_key(word))
                && prefix(line, record::call).is_none()
        };
        let line = (spaces, not(prompt), take_till(1.., '\n').verify(is_output));
        repeat(0.., line).parse_next(input)
    }
}

fn end_of_line<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    alt(("\n", eof)).parse_next(input)
}

fn import(input: &mut Input) -> Parsed<()> {
    let names = take_while(1.., |c: char| c.is_alphanumeric() || "_.,* ".contains(c));
    let package = || delimited('"', word, '"');
    alt((
        (word_of("import from using"), ' ', names).void(),
        ("LoadPackage(", gap, package(), gap, ')').void(),
        (opt("use "), "application ", package()).void(),
    ))
    .parse_next(input)
}

/// How Sage, Oscar and GAP's simpcomp describe a complex without listing it.
fn summary(input: &mut Input) -> Parsed<()> {
    let line = || take_till(0.., '\n');
    let is_counted = |rest: &str| rest.trim_end().ends_with(" facets");
    alt((
        ("Simplicial complex with", line().verify(is_counted)).void(),
        (
            any_of(&["Abstract simplicial complex of", "<SimplicialComplex"]),
            line(),
        )
            .void(),
        (
            "[SimplicialComplex",
            take_until(0.., "/SimplicialComplex]"),
            line(),
        )
            .void(),
    ))
    .parse_next(input)
}

/// Whether the output shows the rows of the input, less some that lie inside others.
fn agree(made: &Listing, shown: &Listing) -> bool {
    fn sets(listing: &Listing) -> BTreeSet<BTreeSet<&str>> {
        let rows = listing.rows.iter();
        rows.map(|row| row.items.iter().map(|item| &*item.text).collect())
            .collect()
    }
    let (made, shown) = (sets(made), sets(shown));
    let left_out = Vec::from_iter(made.difference(&shown));
    shown.is_subset(&made)
        && left_out.len().saturating_mul(shown.len()) <= validate::MOST_ITEMS
        && left_out
            .iter()
            .all(|face| shown.iter().any(|facet| face.is_subset(facet)))
}
