//! Tells an inline form from a file, gets the text, and hands it to the right reader.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::families::{Family, Member};
use super::{Game, InputError, Options, graph6, inline, json, records};
use crate::simplicial::Given;

const MOST_BYTES: u64 = 32 << 20;
const FORMS: &str = "a GAME is a JSON file, - for standard input, or inline: \
    facets:123,14,34  circuits:24,134  graph6:DhG  nim:3  moore:5,2  cycle:8,2  path:6,3  grid:3,3  moves:[[1,0],[0,1]]";

/// One game of an argument. A member of a family is built only when it is needed.
pub struct Entry {
    pub name: String,
    source: Source,
}

enum Source {
    Read(Game),
    Member(Member),
    /// One bad game in a file does not stop the others.
    Unreadable(InputError),
}

impl Entry {
    pub fn game(&self, options: &Options) -> Result<Game, InputError> {
        let game = match &self.source {
            Source::Read(game) => Ok(game.clone()),
            Source::Member(member) => member.game(),
            Source::Unreadable(error) => Err(error.clone()),
        };
        game.and_then(|game| options.apply(game)).map_err(|error| error.within(&self.name))
    }
}

/// The games that an argument names: at least one.
pub fn read(argument: &Path, options: &Options) -> Result<Vec<Entry>, InputError> {
    let text = argument.to_string_lossy();
    let name = if text == "-" { "standard input".into() } else { shortened(&text) };
    let entries = read_inline(&text, &name, options).unwrap_or_else(|| read_text(&text_of(argument)?, &name, options));
    entries.map_err(|error| error.within(name))
}

/// The one game that an entry of a `claims.toml` names. A file is looked for from that folder.
pub fn read_one(argument: &str, folder: &Path, options: &Options) -> Result<Game, InputError> {
    let name = shortened(argument);
    let entries = read_inline(argument, &name, options)
        .unwrap_or_else(|| read_text(&text_of(&folder.join(argument))?, &name, options));
    match &entries.map_err(|error| error.within(&name))?[..] {
        [entry] => entry.game(options),
        entries => {
            Err(InputError::new(format!("it names {} games, and a claim is about one", entries.len())).within(name))
        }
    }
}

fn shortened(text: &str) -> String {
    if text.chars().count() <= 200 { text.into() } else { text.chars().take(60).chain(['…']).collect() }
}

/// `None` if the text does not start like an inline form.
fn read_inline(text: &str, name: &str, options: &Options) -> Option<Result<Vec<Entry>, InputError>> {
    let (form, _) = text.split_once(':')?;
    let start = form.len() + 1;
    let game = match form.trim().to_ascii_lowercase().as_str() {
        "facets" => inline::complex(Given::Facets, text, start, options.vertices),
        "circuits" => inline::complex(Given::Circuits, text, start, options.vertices),
        "graph6" => graph6::parse(text, start),
        "moves" => inline::lattice(text, start),
        form => {
            let family = Family::ALL.into_iter().find(|family| family.name() == form)?;
            let entry = |member: Member| Entry { name: member.name(), source: Source::Member(member) };
            return Some(family.members(text, start).map(|members| members.into_iter().map(entry).collect()));
        }
    };
    Some(game.map(|game| vec![Entry { name: name.into(), source: Source::Read(game) }]))
}

fn read_text(text: &str, name: &str, options: &Options) -> Result<Vec<Entry>, InputError> {
    let records = records::split(text, is_form).map_err(|error| error.hint(FORMS))?;
    let mut entries = Vec::new();
    for record in &records {
        let name = if records.len() == 1 { name.into() } else { format!("{name}:{}", record.line) };
        let read = |text: &str| match read_inline(text, &name, options) {
            Some(entries) => entries,
            None => json::parse(text)
                .map(|(game, own)| vec![Entry { name: own.unwrap_or(name.clone()), source: Source::Read(game) }]),
        };
        // Only an error needs the record at its place in the file.
        match read(record.text).or_else(|_| read(&record.in_place())) {
            Ok(own) => entries.extend(own),
            Err(error) if records.len() == 1 => return Err(error),
            Err(error) => entries.push(Entry { name, source: Source::Unreadable(error) }),
        }
    }
    Ok(entries)
}

fn is_form(word: &str) -> bool {
    let forms = ["facets", "circuits", "graph6", "moves"].into_iter().chain(Family::ALL.map(Family::name));
    forms.into_iter().any(|form| form.eq_ignore_ascii_case(word.trim()))
}

/// UTF-8, or UTF-16 with a byte-order mark, as Windows saves it.
fn text_of(path: &Path) -> Result<String, InputError> {
    let capped = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if path == Path::new("-") {
        capped(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| capped(&mut file))
    };
    let bytes = bytes.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => InputError::new("there is no such file, and no such inline form").hint(FORMS),
        _ => InputError::new(format!("cannot read it: {error}")),
    })?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(InputError::too_large(format!("it is larger than {MOST_BYTES} bytes, which is the limit")));
    }
    let (text, encoding, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    if had_errors {
        let error = InputError::new(format!("this is not {} text", encoding.name())).hint("save the file as UTF-8");
        return Err(error.at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)));
    }
    Ok(text.into_owned())
}
