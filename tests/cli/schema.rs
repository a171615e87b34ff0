//! What the program prints for other tools: the JSON Schema and shell completions.

use crate::common::{nimcert, root};

#[test]
fn the_published_schema_is_current() {
    let published = std::fs::read_to_string(root().join("schema/certificate.schema.json")).unwrap();
    let run = nimcert(&["schema"]);
    assert_eq!(run.code, 0);
    assert!(
        run.stdout == published,
        "run: cargo run -- schema > schema/certificate.schema.json"
    );
}

#[test]
fn completions_know_the_commands_and_options() {
    for (shell, hook) in [
        ("bash", "complete -F"),
        ("zsh", "#compdef nimcert"),
        ("fish", "complete -c nimcert"),
    ] {
        let run = nimcert(&["completions", shell]);
        assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{shell}");
        for word in [hook, "decide", "property-p", "expect-digest"] {
            assert!(run.stdout.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn an_unknown_shell_is_wrong_usage() {
    let run = nimcert(&["completions", "sage"]);
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
}
