//! Random changes to a certificate: to its JSON value, or to its bytes.

use std::io::Write;

use fastrand::Rng;
use flate2::{Compression, GzBuilder};
use serde_json::{Value, json};

/// Values at the edges of what the format allows.
const ODD_VALUES: &str = r#"[null, true, [], [[]], {}, 0, -1, 1.0, 65, 4097, 9007199254740992, 9007199254740993,
    "9007199254740993", "-9007199254740993", "1", "1/2", "-2/3", "0/5", "1/0", "1/", "01", "", "automaton", "lattice", "misere-lattice",
    "stratified", "property-p", "nim-regular", "circuits", "p-position", "outcomes", "table", "nimcert/2"]"#;

const ODD_TEXT: [&str; 24] = [
    " ",
    "\r\n",
    "\u{c}",
    "\u{feff}",
    "\0",
    "é",
    "0",
    "1",
    "-",
    ".0",
    "e1",
    "/",
    ",",
    ":",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "\\",
    "\\u0061",
    "\\ud83d",
    "\\ud83d\\ude00",
    "\"kind\":0,",
];

pub const RELATIONS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];
pub const CONNECTIVES: [&str; 4] = ["and", "or", "implies", "iff"];

/// Each word of a row can stand where another does.
const ALIKE: [&[&str]; 6] = [
    &RELATIONS,
    &CONNECTIVES,
    &["+", "-", "min", "max", "xor", "&"],
    &["lattice", "misere-lattice"],
    &["graphs", "complexes"],
    &["property-p", "nim-regular"],
];
/// Outcomes and trees are spelled in these.
const ALPHABETS: [&str; 2] = ["PN?", "0123:"];

fn pointers(value: &Value, pointer: String, wanted: fn(&Value) -> bool, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            (0..).zip(items).for_each(|(index, item)| {
                pointers(item, format!("{pointer}/{index}"), wanted, found)
            });
        }
        Value::Object(entries) => {
            entries.iter().for_each(|(key, entry)| {
                pointers(entry, format!("{pointer}/{key}"), wanted, found)
            });
        }
        _ => {}
    }
    if wanted(value) {
        found.push(pointer);
    }
}

/// Each key of the format is as likely as any other, or the long tables would draw nearly every change.
fn pick<'a>(
    rng: &mut Rng,
    root: &'a mut Value,
    wanted: fn(&Value) -> bool,
) -> Option<&'a mut Value> {
    let mut found = Vec::new();
    pointers(root, String::new(), wanted, &mut found);
    found.retain(|pointer| !pointer.starts_with("/about/"));
    let key = |pointer: &String| pointer.replace(|c: char| c.is_ascii_digit(), "");
    let mut keys: Vec<_> = found.iter().map(key).collect();
    keys.sort();
    keys.dedup();
    let chosen = rng.choice(keys)?;
    found.retain(|pointer| key(pointer) == chosen);
    root.pointer_mut(&rng.choice(found)?)
}

pub fn change_number(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let place = pick(rng, root, Value::is_i64)?;
    let old = place.as_i64().filter(|old| old.unsigned_abs() < 1 << 60)?;
    *place = json!(rng.choice([
        old + 1,
        old + 1,
        old - 1,
        old - 1,
        old + 6,
        -old,
        old * 2,
        0
    ])?);
    Some(())
}

pub fn change_list(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let items = pick(rng, root, Value::is_array)?.as_array_mut()?;
    let (Some(i), Some(j)) = (rng.choice(0..items.len()), rng.choice(0..items.len())) else {
        items.push(json!(rng.u8(..3)));
        return Some(());
    };
    match rng.u8(..6) {
        0 => drop(items.remove(i)),
        1 => items.insert(j, items[i].clone()),
        2 => items.push(json!(rng.u8(..7))),
        3 => rng.shuffle(items),
        _ => items.swap(i, j),
    }
    Some(())
}

/// Changes a word into one of its sort, or else changes one of its letters.
pub fn change_word(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let place = pick(rng, root, Value::is_string)?;
    let old = place.as_str()?;
    *place = match ALIKE.iter().find(|words| words.contains(&old)) {
        Some(words) => json!(rng.choice(*words)?),
        None => {
            let mut letters = Vec::from_iter(old.chars());
            let letter = rng.choice(&mut letters)?;
            let alphabet = ALPHABETS.iter().find(|known| known.contains(*letter))?;
            *letter = char::from(rng.choice(alphabet.bytes())?);
            json!(String::from_iter(letters))
        }
    };
    Some(())
}

fn change_keys(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let entries = pick(rng, root, Value::is_object)?.as_object_mut()?;
    let key = rng.choice(entries.keys())?.clone();
    let value = entries.shift_remove(&key)?;
    if let Some(key) = rng.choice([
        None,
        Some(&*key),
        Some("facets"),
        Some("circuits"),
        Some("about"),
    ])? {
        entries.insert(key.into(), value);
    }
    Some(())
}

/// One change, if it applies. `other` is a valid certificate to take parts from.
pub fn structure(rng: &mut Rng, root: &mut Value, other: &Value) -> Option<()> {
    match rng.u8(..27) {
        0 | 1 => change_number(rng, root)?,
        2 | 3 => change_list(rng, root)?,
        // Most changes to a game make it malformed, and then no evidence is checked.
        4..=6 => change_number(rng, root.get_mut("evidence")?)?,
        7..=11 => change_list(rng, root.get_mut("evidence")?)?,
        12 => *root.pointer_mut("/claim/holds")? = json!(!root.pointer("/claim/holds")?.as_bool()?),
        13 | 14 => *root.get_mut("game")? = other["game"].clone(),
        15 => *root.get_mut("evidence")? = other["evidence"].clone(),
        16 => *root.get_mut("evidence")? = root.pointer("/evidence/p_set")?.clone(),
        17 => change_keys(rng, root)?,
        18 | 19 => change_number(rng, root.get_mut("claim")?)?,
        20 => change_list(rng, root.get_mut("claim")?)?,
        21 => *root.get_mut("claim")? = other["claim"].clone(),
        22 => {
            let detail = root.pointer_mut("/claim/basis_is_duocs")?;
            *detail = json!(!detail.as_bool()?);
        }
        23 => {
            let position = rng
                .choice(root.pointer("/evidence/p_positions")?.as_array()?)?
                .clone();
            root.get_mut("game")?
                .as_object_mut()?
                .insert("defeated".into(), json!([position]));
        }
        24 => change_word(rng, root)?,
        _ => {
            let odd: Vec<Value> = serde_json::from_str(ODD_VALUES).unwrap();
            *pick(rng, root, |_| true)? = rng.choice(odd)?;
        }
    }
    Some(())
}

pub fn bytes(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let at = rng.usize(..bytes.len());
    match rng.u8(..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => bytes[at] = rng.u8(..),
        3 | 4 => bytes[at] ^= 1 << rng.u8(..8),
        _ => drop(bytes.splice(at..at, rng.choice(ODD_TEXT).unwrap().bytes())),
    }
}

/// The same text in gzip members of any length, so that each type of block occurs, with any header fields.
pub fn gzipped(rng: &mut Rng, mut text: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    while !text.is_empty() {
        let (part, rest) = text.split_at(rng.usize(..2 * text.len()).min(text.len()));
        let header = match rng.u8(..3) {
            0 => GzBuilder::new(),
            1 => GzBuilder::new().filename("a.json"),
            _ => GzBuilder::new()
                .extra([1, 0, 2])
                .filename("a.json")
                .comment("comment"),
        };
        let mut member = header.write(file, Compression::new(rng.choice([0, 1, 9]).unwrap()));
        member.write_all(part).unwrap();
        (file, text) = (member.finish().unwrap(), rest);
    }
    file
}
