//! No output destroys an input or replaces a stream. A replaced file keeps its mode, and a link is followed.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::common::{Run, root};

const CLAIMS: &str = r#"
[[claim]]
where = "Stored"
game = "game.json"
question = "property-p"
says = "no"

[[claim]]
where = "Missing"
game = "nim:2"
question = "property-p"
says = "yes"
"#;

/// Each command that saves, up to the name of its file, and an ending that the name can have.
const SAVING: [(&str, &str); 9] = [
    ("decide property-p game.json -o", "json"),
    ("solve nim:2 -o", "json"),
    ("refute game.json 'P(x)' -o", "json"),
    ("table game.json --max-heap 1 -o", "json"),
    ("census property-p --family graphs --vertices 3 -o", "json"),
    (
        "compile xor.toml --placement placement.toml --window 4 -o",
        "json",
    ),
    (
        "compile xor.toml --placement placement.toml --window 4 --certificate",
        "json",
    ),
    ("plot game.json -o", "svg"),
    ("audit . -o", "md"),
];

/// A folder with a game, a recurrence, a placement, a `claims.toml`, and the certificate of its first claim.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        for (kind, name) in [
            ("recurrences", "xor.toml"),
            ("placements", "placement.toml"),
        ] {
            fs::copy(
                root().join("examples").join(kind).join("xor.toml"),
                project.path(name),
            )
            .unwrap();
        }
        let game = r#"{"kind": "simplicial", "vertices": 3, "facets": [[1], [2], [3]]}"#;
        fs::write(project.path("game.json"), game).unwrap();
        fs::write(project.path("claims.toml"), CLAIMS).unwrap();
        project.succeed("nimcert decide property-p game.json -o stored.json");
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, script: &str) -> Run {
        let script = format!("nimcert() {{ \"$0\" \"$@\"; }}\n{script}");
        let arguments = ["-ec", &script, env!("CARGO_BIN_EXE_nimcert")];
        Run::of(
            assert_cmd::Command::new("sh")
                .current_dir(&self.0)
                .args(arguments),
        )
    }

    fn succeed(&self, script: &str) -> Run {
        let run = self.run(script);
        assert_eq!(run.code, 0, "{script}: {}", run.stderr);
        run
    }

    /// The command must exit with 2, say why, and change no file that was there.
    fn assert_refused(&self, arguments: &str, why: &str) {
        let paths = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let before: BTreeMap<_, _> = paths
            .filter_map(|path| Some((path.clone(), fs::read(path).ok()?)))
            .collect();
        let run = self.run(&format!("nimcert {arguments}"));
        assert!(
            run.code == 2 && run.stderr.contains(why),
            "{arguments}: {}",
            run.stderr
        );
        for (path, bytes) in before {
            assert!(
                fs::read(&path).unwrap() == bytes,
                "{arguments}: {}",
                path.display()
            );
        }
    }

    /// What the command saves under a new name.
    fn saved_by(&self, command: &str, ending: &str) -> String {
        self.succeed(&format!("nimcert {command} plain.{ending}"));
        self.text(&format!("plain.{ending}"))
    }
}

#[test]
fn no_name_of_an_input_can_be_written() {
    let project = Project::new();
    let commands = [
        ("decide property-p game.json -o", "game.json", "json"),
        ("decide property-p - < game.json -o", "game.json", "json"),
        (
            "decide property-p /dev/stdin < game.json -o",
            "game.json",
            "json",
        ),
        ("solve game.json -o", "game.json", "json"),
        ("refute game.json 'P(x)' -o", "game.json", "json"),
        ("table game.json --max-heap 1 -o", "game.json", "json"),
        ("plot game.json -o", "game.json", "svg"),
        ("plot - < stored.json -o", "stored.json", "png"),
        ("compile xor.toml -o", "xor.toml", "json"),
        ("compile - < xor.toml --certificate", "xor.toml", "json"),
        (
            "compile xor.toml --placement placement.toml -o",
            "placement.toml",
            "json",
        ),
        ("audit . -o", "game.json", "json"),
        ("audit . --frozen -o", "stored.json", "json"),
        ("audit . --fresh --save -o", "stored.json", "json"),
        ("audit claims.toml -o", "claims.toml", "html"),
    ];
    for (command, input, ending) in commands {
        project.succeed(&format!(
            "ln -f {input} hard.{ending}; ln -sf {input} soft.{ending}; ln -sfn . here"
        ));
        let mut names = ["hard", "soft", "here/soft"]
            .map(|stem| format!("{stem}.{ending}"))
            .to_vec();
        if input.ends_with(ending) || command.starts_with("compile") {
            names.extend([input.into(), format!("./here/{input}")]);
        }
        for name in names {
            project.assert_refused(&format!("{command} {name}"), "which this command reads");
        }
    }
}

#[test]
fn standard_output_cannot_be_added_to_an_input() {
    let project = Project::new();
    for arguments in [
        "decide property-p game.json >> game.json",
        "decide property-p - < game.json >> game.json",
        "decide property-p game.json -o - >> game.json",
        "table game.json --max-heap 1 >> game.json",
        "info game.json >> game.json",
        "plot game.json -o - >> game.json",
        "explain stored.json >> stored.json",
        "compile xor.toml >> xor.toml",
        "audit . >> claims.toml",
        "audit . >> stored.json",
    ] {
        project.assert_refused(arguments, "cannot write standard output: it is ");
    }
}

#[test]
fn a_name_that_a_folder_gets_cannot_be_an_input_or_a_redirection() {
    for command in ["decide property-p", "table --max-heap 1"] {
        let project = Project::new();
        fs::write(project.path("nim-2.json"), "nim:2\nnim:3\n").unwrap();
        project.assert_refused(
            &format!("{command} nim-2.json --format inline -o ."),
            "cannot write ./nim-2.json",
        );
        assert!(project.path("nim-3.json").exists());
    }
    let project = Project::new();
    let run = project.run("nimcert decide property-p nim:4..5 -o . > nim-4.json");
    assert!(
        run.code == 2 && run.stderr.contains("messages are redirected to it"),
        "{}",
        run.stderr
    );
    assert!(project.text("nim-4.json").starts_with("No: nim:5"));
}

#[test]
fn an_audit_keeps_every_file_that_its_claims_name() {
    let project = Project::new();
    project.assert_refused(
        "audit . -o missing.json",
        "also meant for the certificate of a claim",
    );
    assert!(!project.path("missing.json").exists());

    let with_claim = |keys: &str| {
        let claims = format!(
            "{CLAIMS}[[claim]]\nwhere = 'Third'\n{}\n",
            keys.replace("; ", "\n")
        );
        fs::write(project.path("claims.toml"), claims).unwrap();
    };
    let recurrence =
        "{ file = 'xor.json', window = 1, scale = 1, outputs = [[0, 0, 1]], code = ['N', 'P'] }";
    with_claim(&format!(
        "game = 'moves:[[1,0,0]]'; question = 'recurrence'; says = 'yes'; recurrence = {recurrence}"
    ));
    project.succeed("cp xor.toml xor.json; cp game.json member.json");
    project.assert_refused("audit . -o xor.json", "which this command reads");

    let census = "game = 'graphs'; question = 'census'; property = 'property-p'; vertices = 3";
    with_claim(&format!(
        "{census}; members = ['member.json']; certificate = 'classification.json.gz'"
    ));
    project.succeed("nimcert census property-p --family graphs --vertices 3 -o .; ln -s part-2-00001.json.gz part.md");
    project.assert_refused("audit . -o member.json", "which this command reads");
    project.assert_refused("audit . -o part.md", "which this command reads");
}

#[test]
fn saving_an_audit_replaces_neither_a_game_nor_a_certificate_in_use() {
    let project = Project::new();
    project.succeed("ln -s stored.json missing.json");
    project.assert_refused("audit . --save", "that would overwrite ./stored.json");

    // A certificate can stand for its game, and here it has the name that the second claim's certificate should get.
    project.succeed("rm missing.json; cp stored.json missing.json; sed -i s/game.json/missing.json/ claims.toml");
    project.assert_refused("audit . --save", "that would overwrite ./missing.json");
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let project = Project::new();
    project.succeed("ln -s new.md link.html; ln -s new.json link.json");
    for arguments in [
        "audit . -o new.md -o link.html",
        "compile xor.toml -o new.json --certificate link.json",
        "compile xor.toml -o - --certificate -",
        "compile xor.toml -o - --certificate /dev/stdout > log",
    ] {
        project.assert_refused(arguments, "it is also meant for the");
    }
    assert!(!project.path("new.md").exists() && !project.path("new.json").exists());
    project.succeed("nimcert audit . -o new.md -o new.md; nimcert compile xor.toml -o /dev/null --certificate /dev/null");
}

#[test]
fn a_stream_is_added_to_and_never_replaced() {
    let project = Project::new();
    for (command, ending) in SAVING {
        let saved = project.saved_by(command, ending);
        let (log, link) = (format!("log.{ending}"), format!("link.{ending}"));
        for (stream, redirection) in [
            ("/dev/stdout", ">>"),
            ("/dev/stderr", "2>>"),
            ("/dev/fd/1", ">>"),
            ("/dev/fd/3", "3>>"),
            ("/proc/self/fd/3", "3>>"),
            (&log, ">>"),
            (&log, "2>>"),
        ] {
            // Some commands need an ending, which only a link can give to a stream.
            let name = if ending == "json" || stream == log {
                stream
            } else {
                &link
            };
            let call = format!("nimcert {command} {name} {redirection} {log}");
            project.succeed(&format!(
                "echo earlier > {log}; ln -sf {stream} {link}; ln -f {log} same; {call}"
            ));
            let text = project.text("same");
            let rest = text
                .strip_prefix(&format!("earlier\n{saved}"))
                .unwrap_or_else(|| panic!("{call}: {text}"));
            assert!(rest.is_empty() || redirection == "2>>", "{call}: {rest}");
            assert_eq!(project.text(&log), text, "{call}");
        }
    }
}

#[test]
fn a_redirection_to_the_saved_file_leaves_it_whole_and_the_answer_on_standard_error() {
    let project = Project::new();
    let run = project.succeed(
        "nimcert decide property-p nim:3 -o c.json.gz > c.json.gz; nimcert verify c.json.gz",
    );
    assert!(run.stderr.starts_with("No: nim:3") && run.stdout.starts_with("verified"));

    let piped = project
        .succeed("nimcert decide property-p nim:3 -o /dev/stdout")
        .stdout;
    assert!(
        piped.starts_with('{') && piped.contains("}\nNo: nim:3"),
        "{piped}"
    );
}

#[test]
fn a_descriptor_that_is_closed_or_open_for_reading_is_refused() {
    let project = Project::new();
    project.assert_refused(
        "decide property-p nim:3 -o /dev/fd/3 3< game.json",
        "read-only",
    );
    project.assert_refused("decide property-p nim:3 -o /dev/stdin", "read-only");
    project.assert_refused(
        "decide property-p nim:3 -o /dev/fd/9",
        "cannot write /dev/fd/9",
    );
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_read_only_one_is_kept() {
    let project = Project::new();
    for (command, ending) in SAVING {
        let (saved, name) = (project.saved_by(command, ending), format!("old.{ending}"));
        for mode in [0o600, 0o775] {
            project.succeed(&format!(
                "rm -f {name}; echo old > {name}; chmod {mode:o} {name}; nimcert {command} {name}"
            ));
            assert_eq!(
                project.path(&name).metadata().unwrap().permissions().mode() & 0o7777,
                mode,
                "{command}"
            );
            assert_eq!(project.text(&name), saved);
        }
        project.succeed(&format!("echo old > {name}; chmod 444 {name}"));
        project.assert_refused(&format!("{command} {name}"), "it is read-only");
    }
}

#[test]
fn links_are_followed_even_if_they_dangle() {
    let project = Project::new();
    for (command, ending) in SAVING {
        let (saved, link) = (project.saved_by(command, ending), format!("link.{ending}"));
        project.succeed(&format!(
            "rm -rf far; mkdir far; ln -s end far/next; ln -sf far/next {link}"
        ));
        for _ in ["dangling", "leading to a file"] {
            project.succeed(&format!("nimcert {command} {link}"));
            assert!(
                project.path(&link).is_symlink() && project.path("far/next").is_symlink(),
                "{command}"
            );
            assert_eq!(project.text("far/end"), saved);
            fs::write(project.path("far/end"), "old").unwrap();
        }
    }
    project.succeed("ln -s far/folder folder; nimcert decide property-p nim:2..3 -o folder/; test -f far/folder/nim-3.json");
    project.succeed("ln -s far/new.json missing.json; nimcert audit . --save; test -L missing.json; test -f far/new.json");
    project.succeed("ln -s loop.json loop.json; ln -s nowhere/a.json lost.json");
    project.assert_refused(
        "decide property-p nim:3 -o loop.json",
        "its links form a loop",
    );
    project.assert_refused(
        "decide property-p nim:3 -o lost.json",
        "its folder does not exist",
    );
}
