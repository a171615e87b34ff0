//! Each recorded command keeps its exit code, its JSON keys with their types, and its answers and digests.

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{released_files, run_in, scratch_copy};
use crate::common::Run;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    command: String,
    #[serde(default)]
    stdin: String,
    exit: i32,
    /// One for each line of output, if the command prints JSON.
    objects: Option<Vec<RecordedObject>>,
    #[serde(default)]
    types: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedObject {
    values: Map<String, Value>,
    /// An index into the command's `types`.
    types: usize,
}

fn record() -> Vec<Recorded> {
    let lines = include_str!("../../release/commands.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

impl Recorded {
    fn run(&self) -> Run {
        let is_writing = |word| matches!(word, "-o" | "--save" | "--certificate");
        let scratch = self.command.split(' ').any(is_writing).then(scratch_copy);
        let folder = scratch
            .as_ref()
            .map_or_else(released_files, |scratch| scratch.path().into());
        run_in(&folder, &self.command, &self.stdin)
    }

    fn compare(&self, run: &Run) -> Result<(), String> {
        if run.code != self.exit {
            return Err(format!(
                "it exits with {}, not {}: {}",
                run.code, self.exit, run.stderr
            ));
        }
        let Some(objects) = &self.objects else {
            return Ok(());
        };
        let printed = run.lines();
        if printed.len() != objects.len() {
            return Err(format!(
                "it prints {} objects, not {}",
                printed.len(),
                objects.len()
            ));
        }
        for (object, printed) in objects.iter().zip(&printed) {
            if !has_types(printed, &self.types[object.types]) {
                return Err(format!(
                    "{printed} lacks a key or a type of {}",
                    self.types[object.types]
                ));
            }
            if let Some((key, value)) = object
                .values
                .iter()
                .find(|(key, value)| printed[*key] != **value)
            {
                return Err(format!("`{key}` is {}, not {value}", printed[key]));
            }
        }
        Ok(())
    }
}

/// Whether the value has each key of `types`, with the type that is named there. A `null` there allows any value.
fn has_types(value: &Value, types: &Value) -> bool {
    match (value, types) {
        (_, Value::Null) => true,
        (Value::Object(object), Value::Object(types)) => types
            .iter()
            .all(|(key, types)| object.get(key).is_some_and(|value| has_types(value, types))),
        (Value::Array(items), Value::Array(types)) => types
            .iter()
            .all(|types| items.iter().all(|item| has_types(item, types))),
        (Value::Bool(_), name) => name == "boolean",
        (Value::Number(_), name) => name == "number",
        (Value::String(_), name) => name == "string",
        (Value::Null | Value::Array(_) | Value::Object(_), _) => false,
    }
}

#[test]
fn each_command_answers_as_it_did() {
    let difference = |recorded: &Recorded| {
        let why = recorded.compare(&recorded.run()).err()?;
        Some(format!("nimcert {}: {why}", recorded.command))
    };
    let differences: Vec<_> = record().par_iter().filter_map(difference).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn the_comparison_notices_each_kind_of_change() {
    let record = record();
    let recorded = record
        .iter()
        .find(|recorded| recorded.command == "decide nim-regular nim:3 --json")
        .unwrap();
    let object = recorded.run().json();
    let passes = |code, change: &dyn Fn(&mut Value)| {
        let mut changed = object.clone();
        change(&mut changed);
        recorded
            .compare(&Run {
                code,
                stdout: changed.to_string(),
                stderr: String::new(),
            })
            .is_ok()
    };
    assert!(passes(0, &|object| object["new"] = json!(1)));
    assert!(passes(0, &|object| object["reason"] = json!("in other words")));
    assert!(!passes(3, &|_| {}));
    assert!(!passes(0, &|object| object["digest"] = json!("0".repeat(64))));
    assert!(!passes(0, &|object| object["reason"] = Value::Null));
    assert!(!passes(0, &|object| object["basis"] = json!(["12"])));
    assert!(!passes(0, &|object| drop(
        object.as_object_mut().unwrap().remove("file")
    )));
}
