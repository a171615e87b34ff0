//! `claims.toml`: what a paper says, and how each statement is to be checked.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use serde::Deserialize;
use toml::Spanned;

use super::census::Listing;
use super::computation;
use crate::census::{MOST_VERTICES, Property, Subject};
use crate::conjecture::Conjecture;
use crate::game::{self, InputError};
use crate::question::Question;
use crate::size::Vector;
use crate::solve::Kind;

const MOST_BYTES: u64 = 4 << 20;

pub struct Paper {
    pub path: PathBuf,
    pub title: String,
    pub source: Option<String>,
    pub note: Option<String>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// Where it is printed.
    pub place: String,
    pub line: usize,
    pub text: String,
    pub note: Option<String>,
    /// Ways in which the check is less than the printed statement, each with its reason.
    pub caveats: Vec<(&'static str, String)>,
    pub lean: Vec<String>,
    pub not_covered: Option<String>,
    pub check: Option<Check>,
}

pub struct Check {
    pub game: String,
    pub options: game::Options,
    pub asked: Asked,
    pub erratum: Option<String>,
    /// Relative to the folder of the `claims.toml`, and inside it.
    pub certificate: PathBuf,
}

pub enum Asked {
    Game(Question, Says),
    Census(Listing),
}

/// What the paper says. For a conjecture, `holds` is whether it is true.
pub struct Says {
    pub holds: bool,
    pub basis_is_duocs: Option<bool>,
    pub count: Option<usize>,
    pub p_positions: Option<Vec<Vector>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPaper {
    title: Option<String>,
    source: Option<String>,
    note: Option<String>,
    #[serde(default)]
    claim: Vec<Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    r#where: String,
    text: Option<String>,
    note: Option<String>,
    game: Option<String>,
    options: Option<game::Options>,
    question: Option<String>,
    says: Option<toml::Value>,
    witness: Option<String>,
    position: Option<toml::Value>,
    move_to: Option<toml::Value>,
    circuits: Option<toml::Value>,
    formula: Option<String>,
    symmetric: Option<bool>,
    evidence: Option<Kind>,
    at: Option<String>,
    conjecture: Option<String>,
    max_heap: Option<toml::Value>,
    basis_is_duocs: Option<bool>,
    count: Option<usize>,
    p_positions: Option<Vec<Vector>>,
    property: Option<Property>,
    vertices: Option<usize>,
    counts: Option<Vec<usize>>,
    members: Option<Vec<String>>,
    all_sizes: Option<bool>,
    recurrence: Option<computation::Written>,
    certificate: Option<PathBuf>,
    erratum: Option<String>,
    #[serde(default)]
    instance: bool,
    #[serde(default)]
    computed: bool,
    reconstructed: Option<String>,
    cites: Option<String>,
    #[serde(default)]
    lean: Vec<String>,
    not_covered: Option<String>,
}

/// The path itself or, for a folder, each `claims.toml` below it.
pub fn find(path: &Path) -> Result<Vec<PathBuf>, InputError> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (mut found, mut folders) = (Vec::new(), vec![path.to_path_buf()]);
    while let Some(folder) = folders.pop() {
        let entries =
            fs::read_dir(&folder).map_err(|error| InputError::new(error.to_string()).within(folder.display()))?;
        folders.extend(
            entries
                .flatten()
                .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
                .map(|entry| entry.path()),
        );
        found.extend(Some(folder.join("claims.toml")).filter(|file| file.is_file()));
    }
    found.sort();
    if found.is_empty() { Err(InputError::new("it holds no claims.toml").within(path.display())) } else { Ok(found) }
}

impl Paper {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        text_of(path).and_then(|text| Self::parse(path, &text)).map_err(|error| error.within(path.display()))
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, InputError> {
        let written: WrittenPaper = game::text::toml(text)?;
        if written.claim.is_empty() {
            return Err(InputError::new("it lists no claim").hint("start each with a line [[claim]]"));
        }
        let (mut entries, mut names, mut owners) = (Vec::new(), HashMap::new(), HashMap::new());
        let (mut line, mut counted) = (1, 0);
        for claim in written.claim {
            line += text.get(counted..claim.span().start).map_or(0, |skipped| skipped.matches('\n').count());
            counted = claim.span().start;
            let place = format!("line {line}, {}", claim.get_ref().r#where);
            let entry =
                claim.into_inner().entry(line, folder_of(path), &mut names).map_err(|error| error.within(&place))?;
            if let Some(other) = entry.check.as_ref().and_then(|check| owners.insert(check.certificate.clone(), line)) {
                return Err(
                    InputError::new(format!("its certificate is also that of the claim at line {other}")).within(place)
                );
            }
            entries.push(entry);
        }
        let title = written.title.as_deref().map_or_else(|| path.display().to_string(), prose);
        let [source, note] = [written.source, written.note].map(|text| text.as_deref().map(prose));
        Ok(Self { path: path.into(), title, source, note, entries })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn text_of(path: &Path) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| InputError::new(format!("cannot read it: {error}")))? as u64 > MOST_BYTES {
        return Err(InputError::too_large(format!("it is larger than {MOST_BYTES} bytes, which is the limit")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        (text, ..) => Err(InputError::new("this is not UTF-8 text").at(&text, text.find('\u{fffd}').unwrap_or(0))),
    }
}

/// Text that was wrapped in the file, on one line.
fn prose(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// An argument as the command line would take it: `"1,2"` and `[1, 2]` are the same.
fn argument(value: toml::Value) -> String {
    if let toml::Value::String(text) = value { text } else { value.to_string() }
}

fn needed<T>(value: Option<T>, key: &str) -> Result<T, InputError> {
    value.ok_or_else(|| InputError::new(format!("this question needs `{key}`")))
}

impl Written {
    /// `names` counts the default names of certificates that have been given out.
    fn entry(mut self, line: usize, folder: &Path, names: &mut HashMap<String, usize>) -> Result<Entry, InputError> {
        let check = self.question.take().map(|question| self.check(&question, folder, names)).transpose()?;
        let unused = [
            ("game", self.game.is_some()),
            ("options", self.options.is_some()),
            ("says", self.says.is_some()),
            ("witness", self.witness.is_some()),
            ("position", self.position.is_some()),
            ("move_to", self.move_to.is_some()),
            ("circuits", self.circuits.is_some()),
            ("formula", self.formula.is_some()),
            ("evidence", self.evidence.is_some()),
            ("symmetric", self.symmetric.is_some()),
            ("at", self.at.is_some()),
            ("conjecture", self.conjecture.is_some()),
            ("max_heap", self.max_heap.is_some()),
            ("basis_is_duocs", self.basis_is_duocs.is_some()),
            ("count", self.count.is_some()),
            ("p_positions", self.p_positions.is_some()),
            ("property", self.property.is_some()),
            ("vertices", self.vertices.is_some()),
            ("counts", self.counts.is_some()),
            ("members", self.members.is_some()),
            ("all_sizes", self.all_sizes.is_some()),
            ("recurrence", self.recurrence.is_some()),
            ("certificate", self.certificate.is_some()),
            ("erratum", self.erratum.is_some()),
        ];
        // A key that nothing reads would pass for checked.
        if let Some((key, _)) = unused.iter().find(|(_, present)| *present) {
            let why = if check.is_some() { "has no meaning for this question" } else { "needs a `question`" };
            return Err(InputError::new(format!("`{key}` {why}")));
        }
        if (check.is_some() || !self.lean.is_empty()) == self.not_covered.is_some() {
            return Err(InputError::new("a claim has a `question` or `lean`, or else says why it is `not_covered`"));
        }
        let caveats = [
            ("instance", self.instance.then(|| "Only this instance of a more general statement is checked.".into())),
            ("computed", self.computed.then(|| "The paper does not print this.".into())),
            ("reconstructed", self.reconstructed),
            (
                "cited",
                self.cites.map(|result| format!("The conclusion also rests on a result that is not checked: {result}")),
            ),
        ];
        Ok(Entry {
            place: prose(&self.r#where),
            line,
            text: self.text.as_deref().map(prose).unwrap_or_default(),
            note: self.note.as_deref().map(prose),
            caveats: caveats.into_iter().filter_map(|(mark, why)| Some((mark, prose(&why?)))).collect(),
            lean: self.lean,
            not_covered: self.not_covered.as_deref().map(prose),
            check,
        })
    }

    /// Takes the keys that the question reads.
    fn check(
        &mut self,
        question: &str,
        folder: &Path,
        names: &mut HashMap<String, usize>,
    ) -> Result<Check, InputError> {
        let game = needed(self.game.take(), "game")?;
        let (asked, options) = match question {
            "census" => (Asked::Census(self.census(&game)?), None),
            _ => (self.of_game(question, folder)?, self.options.take()),
        };
        let (erratum, certificate) = (self.erratum.take().as_deref().map(prose), self.certificate_path(names)?);
        Ok(Check { game, options: options.unwrap_or_default(), asked, erratum, certificate })
    }

    fn census(&mut self, game: &str) -> Result<Listing, InputError> {
        let family = clap::ValueEnum::from_str(game, true);
        let family = family.map_err(|_| InputError::new("the `game` of a census is \"graphs\" or \"complexes\""))?;
        let (property, vertices) =
            (needed(self.property.take(), "property")?, needed(self.vertices.take(), "vertices")?);
        if !(1..=MOST_VERTICES).contains(&vertices) {
            return Err(InputError::new(format!("`vertices` must be from 1 to {MOST_VERTICES}")));
        }
        let (counts, members) = (self.counts.take(), self.members.take());
        needed((counts.is_some() || members.is_some()).then_some(()), "counts` or `members")?;
        if counts.as_ref().is_some_and(|counts| counts.len() != vertices) {
            return Err(InputError::new(format!("`counts` needs a number for each of 1 to {vertices} vertices")));
        }
        Ok(Listing {
            subject: Subject { property, family, vertices },
            counts,
            members,
            all_sizes: self.all_sizes.take() == Some(true),
        })
    }

    fn of_game(&mut self, question: &str, folder: &Path) -> Result<Asked, InputError> {
        let mut says = Says { holds: true, basis_is_duocs: None, count: None, p_positions: None };
        let question = match question {
            "property-p" => Question::PropertyP { witness: self.witness.take() },
            "nim-regular" => {
                says.basis_is_duocs = self.basis_is_duocs.take();
                Question::NimRegular
            }
            "circuits" => Question::Circuits { list: argument(needed(self.circuits.take(), "circuits")?) },
            "stratified" => Question::Stratified,
            "p-position" => Question::PPosition {
                position: argument(needed(self.position.take(), "position")?),
                move_to: self.move_to.take().map(argument),
            },
            "formula" => Question::Formula {
                evidence: self.evidence.take(),
                formula: prose(&needed(self.formula.take(), "formula")?),
                symmetric: self.symmetric.take().unwrap_or_default(),
                at: self.at.take(),
            },
            "recurrence" => needed(self.recurrence.take(), "recurrence")?.question(folder)?,
            "refute" => self.refute()?,
            "table" => {
                (says.count, says.p_positions) = (self.count.take(), self.p_positions.take());
                needed(says.count.or(says.p_positions.as_ref().map(Vec::len)), "count` or `p_positions")?;
                Question::Table { max_heap: argument(needed(self.max_heap.take(), "max_heap")?) }
            }
            other => {
                let known = "the questions are property-p, nim-regular, circuits, stratified, p-position, formula, recurrence, refute, table and census";
                return Err(InputError::new(format!("there is no question {other:?}")).hint(known));
            }
        };
        if !matches!(question, Question::Table { .. }) {
            says.holds = match argument(needed(self.says.take(), "says")?).to_ascii_lowercase().trim() {
                "yes" | "true" => true,
                "no" | "false" => false,
                other => return Err(InputError::new(format!("`says` is \"yes\" or \"no\", not {other:?}"))),
            };
        }
        if !says.holds && says.basis_is_duocs.is_some() {
            return Err(InputError::new("`basis_is_duocs` needs says = \"yes\""));
        }
        Ok(Asked::Game(question, says))
    }

    /// A printed counterexample, such as `x = (1,0,2)`, narrows the conjecture to itself.
    fn refute(&mut self) -> Result<Question, InputError> {
        let text = needed(self.conjecture.take(), "conjecture")?;
        let mut conjecture = Conjecture::parse(&text)?;
        if let Some(witness) = self.witness.take() {
            conjecture = Conjecture::parse(&format!("({witness}) implies ({text})"))
                .map_err(|error| error.within("with `witness`"))?;
        }
        let max_heap = self.max_heap.take().map_or(Some(3), |value| argument(value).parse::<u32>().ok());
        Ok(Question::Refute {
            conjecture,
            max_heap: max_heap.ok_or_else(|| InputError::new("`max_heap` must be one whole number"))?.into(),
        })
    }

    fn certificate_path(&mut self, names: &mut HashMap<String, usize>) -> Result<PathBuf, InputError> {
        let Some(path) = self.certificate.take() else {
            let words =
                self.r#where.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').map(|word| word.trim_matches('.'));
            let stem: String =
                words.filter(|word| !word.is_empty()).join("-").to_ascii_lowercase().chars().take(80).collect();
            let stem = if stem.is_empty() { "claim".into() } else { stem };
            let uses = names.entry(stem.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            return Ok(if *uses == 1 { format!("{stem}.json") } else { format!("{stem}-{uses}.json") }.into());
        };
        let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let named = [".json", ".json.gz"].iter().any(|ending| path.to_string_lossy().ends_with(ending));
        if inside && named {
            Ok(path)
        } else {
            Err(InputError::new("`certificate` must be a .json or .json.gz file in this folder or below"))
        }
    }
}
