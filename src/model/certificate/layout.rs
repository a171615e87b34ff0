//! JSON laid out for a reader and for a diff: what fits on a line stays on it, and long lists fill
//! their lines.

use serde::Serialize;
use serde_json::Value;

const WIDTH: usize = 100;

pub fn laid_out(value: &Value) -> String {
    let mut text = Vec::with_capacity(1000);
    write(&mut text, value, 0);
    text.push(b'\n');
    String::from_utf8(text).expect("JSON is UTF-8")
}

fn compact(text: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(text, value).expect("a JSON value can be written to memory");
}

fn key(text: &mut Vec<u8>, name: &str) {
    compact(text, &name);
    text.extend(b": ");
}

fn new_line(text: &mut Vec<u8>, depth: usize) {
    text.push(b'\n');
    text.resize(text.len() + 2 * depth, b' ');
}

fn on_one_line(text: &mut Vec<u8>, value: &Value) {
    let comma = |index| if index == 0 { &b""[..] } else { b", " };
    match value {
        Value::Object(entries) => {
            text.extend(b"{ ");
            for (index, (name, value)) in entries.iter().enumerate() {
                text.extend(comma(index));
                key(text, name);
                on_one_line(text, value);
            }
            text.extend(b" }");
        }
        Value::Array(items) if !items.iter().all(Value::is_number) => {
            text.push(b'[');
            for (index, item) in items.iter().enumerate() {
                text.extend(comma(index));
                on_one_line(text, item);
            }
            text.push(b']');
        }
        _ => compact(text, value),
    }
}

/// A cheap test that spares writing out a long list only to measure it.
fn is_short(value: &Value) -> bool {
    match value {
        Value::Object(entries) => entries.values().all(is_short),
        Value::Array(items) => items.len() < WIDTH / 2,
        _ => true,
    }
}

fn column(text: &[u8]) -> usize {
    text.iter().rev().take_while(|&&byte| byte != b'\n').count()
}

/// Writes the value on the rest of the line if it fits there, and tells whether it did.
fn fits_on_line(text: &mut Vec<u8>, value: &Value) -> bool {
    let end = text.len();
    on_one_line(text, value);
    let fits = column(text) < WIDTH;
    if !fits {
        text.truncate(end);
    }
    fits
}

fn write(text: &mut Vec<u8>, value: &Value, depth: usize) {
    match value {
        Value::String(_) => compact(text, value),
        _ if depth > 0 && is_short(value) && fits_on_line(text, value) => {}
        Value::Object(entries) => {
            for (index, (name, value)) in entries.iter().enumerate() {
                text.push(if index == 0 { b'{' } else { b',' });
                new_line(text, depth + 1);
                key(text, name);
                write(text, value, depth + 1);
            }
            new_line(text, depth);
            text.push(b'}');
        }
        Value::Array(items) if !items.is_empty() => {
            let mut line = Vec::new();
            for (index, item) in items.iter().enumerate() {
                line.clear();
                on_one_line(&mut line, item);
                let fits = index > 0 && !item.is_object() && column(text) + line.len() + 2 < WIDTH;
                text.push(if index == 0 { b'[' } else { b',' });
                if fits {
                    text.push(b' ');
                } else {
                    new_line(text, depth + 1);
                }
                text.extend(&line);
            }
            new_line(text, depth);
            text.push(b']');
        }
        _ => on_one_line(text, value),
    }
}
