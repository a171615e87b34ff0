//! Scripts and pasted sessions of Sage, Python, GAP, Oscar and polymake.
//!
//! Three kinds of statement are known: one that loads a package, one that sets a name to a list or
//! a complex, and one that only looks at a complex. Any other might change the game, so the whole
//! text is refused. Output that lists faces must agree with the input before it.

mod output;
mod recognise;
mod words;

pub use recognise::recognises;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, opt, peek, preceded, repeat, terminated};
use winnow::token::take_while;

use self::words::{prompt, without_continuations, word, word_of};
use super::record::{self, Listing, Source};
use crate::read::InputError;
use crate::read::game::records::{self, Part, Record};
use crate::read::game::{Options, lists, validate};
use crate::read::parse::{self, Input, Parsed, Stop, check, digits, gap, here, refuse, spaces};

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
