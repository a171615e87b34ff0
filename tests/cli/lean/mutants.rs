//! A folder of mutants of valid certificates, the same on every run.
//!
//! Blind changes try the readers and the side conditions, but seldom leave a proof valid. So others
//! are bred: a mutant that the verifier accepts for a new statement is changed further.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::Read;
use std::path::Path;

use fastrand::Rng;
use flate2::read::MultiGzDecoder;
use indexmap::IndexSet;
use itertools::Itertools;
use nimcert_verify::Verdict;
use serde_json::Value;
use tempfile::TempDir;

use super::judge::Judge;
use super::{mutate, reshape, seeds};

const COUNT: usize = 18_000;
/// A certificate of more bytes is slow to check. It is mutated only now and then, and not bred.
const SMALL: usize = 4_000;
/// Of each kind, play must bear out so many accepted statements, which none of its seeds has.
pub const UPHELD: usize = 20;
/// Breeding a kind goes on until play has refuted so many rejected statements too.
const REFUTED: usize = 3;
/// Of each kind, so many more mutants are kept for the checkers to compare.
const OTHERS: usize = 60;
const MOST_TRIES: usize = 5_000;

type Seeds = BTreeMap<String, Vec<Value>>;

pub struct Mutants {
    /// No two files are the same.
    pub folder: TempDir,
    /// Each kind, with the digests of its seeds.
    pub unchanged: BTreeMap<String, HashSet<String>>,
}

/// `None` if a general JSON reader cannot take the file.
pub fn read(path: impl AsRef<Path>) -> Option<Value> {
    let bytes = fs::read(path).unwrap();
    let mut text = String::new();
    let mut source: Box<dyn Read> = if bytes.starts_with(&[0x1f, 0x8b]) {
        Box::new(MultiGzDecoder::new(&*bytes))
    } else {
        Box::new(&*bytes)
    };
    source.read_to_string(&mut text).ok()?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

fn is_small(seed: &Value) -> bool {
    seed.to_string().len() <= SMALL
}

/// Such a certificate is bred only if its kind has no other.
fn is_slow_to_play(certificate: &Value) -> bool {
    let game = &certificate["game"];
    game["vertices"].as_u64() > Some(5)
        || game["moves"]
            .as_array()
            .is_some_and(|moves| moves.len() > 12)
}

struct Blind<'a>(Vec<Vec<(&'a Value, bool)>>);

impl<'a> Blind<'a> {
    fn new(seeds: &'a Seeds) -> Self {
        let with_sizes =
            |kind: &'a Vec<Value>| kind.iter().map(|seed| (seed, is_small(seed))).collect();
        Self(seeds.values().map(with_sizes).collect())
    }

    /// Each kind is as likely as any other.
    fn pick(&self, rng: &mut Rng) -> &Value {
        let kind = rng.choice(&self.0).unwrap();
        loop {
            let (seed, small) = *rng.choice(kind).unwrap();
            if small || rng.u8(..100) == 0 {
                return seed;
            }
        }
    }

    fn mutant(&self, rng: &mut Rng) -> Vec<u8> {
        let seed = self.pick(rng);
        let mut value = seed.clone();
        let way = rng.u8(..10);
        while way > 1 && (value == *seed || rng.u8(..4) == 0) {
            let other = self.pick(rng);
            mutate::structure(rng, &mut value, other);
        }
        let mut bytes = value.to_string().into_bytes();
        if way == 1 || way == 2 {
            bytes = mutate::gzipped(rng, &bytes);
        }
        if way <= 1 {
            mutate::bytes(rng, &mut bytes);
        }
        bytes
    }
}

/// Mutants of one kind that are well formed. Each accepted one with a new statement is among them.
fn bred(
    kind: &str,
    seeds: &[Value],
    unchanged: &HashSet<String>,
    judge: &mut Judge,
) -> Vec<Vec<u8>> {
    let (mut rng, mut statements) = (Rng::with_seed(1999), HashSet::new());
    let small = seeds.iter().filter(|seed| is_small(seed));
    let mut parents = small
        .min_set_by_key(|seed| is_slow_to_play(seed))
        .into_iter()
        .cloned()
        .collect_vec();
    let (mut tried, mut kept) = (HashSet::new(), Vec::new());
    let (mut upheld, mut refuted, mut others) = (0, 0, 0);
    for _ in 0..MOST_TRIES {
        if upheld >= UPHELD && refuted >= REFUTED && others >= OTHERS {
            break;
        }
        let parent = rng.choice(&parents).unwrap();
        let mut child = parent.clone();
        while child == *parent || rng.u8(..5) == 0 {
            reshape::gently(&mut rng, &mut child);
        }
        let text = child.to_string();
        let is_slower = is_slow_to_play(&child) && !is_slow_to_play(parent);
        if is_slower || seeds::kind(&child) != kind || !tried.insert(text.clone()) {
            continue;
        }
        let report = nimcert_verify::verify(text.as_bytes());
        let is_new =
            |digest: &str| !unchanged.contains(digest) && statements.insert(digest.to_owned());
        match report.verdict() {
            Verdict::Malformed => continue,
            Verdict::Verified if report.digest().is_some_and(is_new) => {
                if judge.upholds(&child) == Some(true) {
                    upheld += 1;
                    parents.push(child);
                }
            }
            Verdict::Rejected if refuted < REFUTED && judge.upholds(&child) == Some(false) => {
                refuted += 1
            }
            _ if others < OTHERS => others += 1,
            _ => continue,
        }
        kept.push(text.into_bytes());
    }
    kept
}

pub fn write(judge: &mut Judge) -> Mutants {
    let seeds = seeds::by_kind();
    let digest = |seed: &Value| {
        // A statement has its digest without any evidence, which is then not checked.
        let mut statement = seed.clone();
        statement["evidence"].take();
        Some(
            nimcert_verify::verify(statement.to_string().as_bytes())
                .digest()?
                .to_owned(),
        )
    };
    let digests = |(kind, seeds): (&String, &Vec<Value>)| {
        (kind.clone(), seeds.iter().filter_map(digest).collect())
    };
    let unchanged = BTreeMap::from_iter(seeds.iter().map(digests));
    let mut files: IndexSet<_> = seeds
        .iter()
        .flat_map(|(kind, seeds)| bred(kind, seeds, &unchanged[kind], judge))
        .collect();
    let (blind, mut rng) = (Blind::new(&seeds), Rng::with_seed(2010));
    while files.len() < COUNT {
        files.insert(blind.mutant(&mut rng));
    }
    let folder = TempDir::new().unwrap();
    for (number, bytes) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{number:05}.json")), bytes).unwrap();
    }
    Mutants { folder, unchanged }
}
