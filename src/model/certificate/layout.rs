//! JSON laid out for a reader and for a diff: what fits on a line stays on it, and long lists fill
//! their lines.

use itertools::Itertools;
use serde_json::Value;

const WIDTH: usize = 100;

pub fn laid_out(value: &Value) -> String {
    let mut text = String::new();
    write(&mut text, value, 0);
    text + "\n"
}

fn key(name: &str) -> String {
    format!("{}: ", Value::from(name))
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Object(entries) => {
            format!(
                "{{ {} }}",
                entries
                    .iter()
                    .map(|(name, value)| key(name) + &on_one_line(value))
                    .join(", ")
            )
        }
        Value::Array(items) if items.iter().all(Value::is_number) => value.to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(on_one_line).join(", ")),
        _ => value.to_string(),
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

fn write(text: &mut String, value: &Value, depth: usize) {
    let column = |text: &str| text.len() - text.rfind('\n').map_or(0, |end| end + 1);
    let new_line = |depth| format!("\n{}", "  ".repeat(depth));
    match value {
        _ if depth > 0 && is_short(value) && column(text) + on_one_line(value).len() < WIDTH => {
            text.push_str(&on_one_line(value))
        }
        Value::Object(entries) => {
            for (index, (name, value)) in entries.iter().enumerate() {
                text.extend([
                    if index == 0 { "{" } else { "," },
                    &new_line(depth + 1),
                    &key(name),
                ]);
                write(text, value, depth + 1);
            }
            text.extend([&new_line(depth), "}"]);
        }
        Value::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                let line = on_one_line(item);
                let fits = index > 0 && !item.is_object() && column(text) + line.len() + 2 < WIDTH;
                let space = if fits {
                    " ".into()
                } else {
                    new_line(depth + 1)
                };
                text.extend([if index == 0 { "[" } else { "," }, &space, &line]);
            }
            text.extend([&new_line(depth), "]"]);
        }
        _ => text.push_str(&on_one_line(value)),
    }
}
