//! A recurrence that breaks a hypothesis, or a placement that breaks a condition, is told which.

use super::XOR;
use crate::common::{Run, nimcert, nimcert_on};

const RECURRENCE: &str = include_str!("../../../examples/recurrences/xor.toml");
const PLACEMENT: &str = include_str!("../../../examples/placements/xor.toml");
const EXAMPLE: &str = include_str!("../../../examples/placements/fink-example.toml");

fn assert_says(run: &Run, code: i32, words: &str) {
    assert!(
        run.code == code && run.stderr.contains(words),
        "not {words:?}, but {}: {}{}",
        run.code,
        run.stdout,
        run.stderr
    );
}

fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

#[test]
fn each_hypothesis_is_named_with_its_place() {
    let offsets = "[[1, 0], [0, 1]]";
    for (old, new, words) in [
        (
            offsets,
            "[[1, -1], [-1, 1]]",
            "line 3, column 11: the offsets must lie in one open half-plane",
        ),
        (
            offsets,
            "[[2, -3], [-3, 2]]",
            "none holds (-3,2) and (2,-3)",
        ),
        (offsets, "[[1, 0], [0, 0]]", "none holds (0,0)"),
        (
            offsets,
            "[[1, 0], [1, 1]]",
            "tangent cone axiom, but none is positive in coordinate 2 alone",
        ),
        (
            offsets,
            "[[1, 0], [1, 0]]",
            "the offset (1,0) is listed twice",
        ),
        (
            offsets,
            "[[1, 0], [0, 1, 5]]",
            "expected two entries, found 3",
        ),
        (
            offsets,
            "[[1, 0], [0, -9223372036854775808]]",
            "needs entries from -100 to 100",
        ),
        (offsets, "[]", "there is no offset"),
        (
            "default",
            "lattice = 'checkerboard'\ndefault",
            "the offset (1,0) is not in the lattice",
        ),
        (
            r#""1 0 -> 1", "#,
            "",
            "line 4, column 8: the rule is incomplete: it has no entry for 1 0",
        ),
        (
            "1 1 -> 0",
            "* 1 -> 0",
            "line 4, column 45: the rule contradicts itself: an earlier entry has 0 1 -> 1",
        ),
        (
            "1 1 -> 0",
            "1 2 -> 0",
            "the symbol \"2\" is not in the alphabet",
        ),
        ("1 1 -> 0", "1 1 1 -> 0", "for each of the 2 offsets"),
        ("= [0, 1]", "= [0, 1, '1']", "the symbol 1 is listed twice"),
        ("= [0, 1]", "= []", "the alphabet is empty"),
        (
            "default = 1",
            "default = 1.0",
            "a symbol is a whole number or a string",
        ),
        ("default", "defualt", "unknown field `defualt`"),
    ] {
        assert_says(
            &nimcert_on(edited(RECURRENCE, old, new), &["compile", "-"]),
            2,
            words,
        );
    }
    for (cells, option, words) in [
        (
            ["0, 1", "2, 1"],
            "--variant=b",
            "line 8, column 1: the cell (2,1) is comparable with (0,1)",
        ),
        (["0, 1", "0, 1"], "--variant=b", "has two initial values"),
        (["0, 1", "1, -1"], "--variant=b", "needs entries from 0"),
        (["0, 1", "1, 0"], "--variant=c", "variant C takes no input"),
        (
            ["0, 2", "1, 1"],
            "--variant=a",
            "variant A needs an initial cell on each axis",
        ),
        (["0, 2", "1, 1"], "--window=1", "the window holds no cell"),
    ] {
        let initial = cells
            .map(|cell| format!("{{ cell = [{cell}], symbol = 0 }},\n"))
            .concat();
        assert_says(
            &nimcert_on(
                format!("{RECURRENCE}initial = [\n{initial}]"),
                &["compile", "-", option],
            ),
            2,
            words,
        );
    }
    assert_says(
        &nimcert(&["compile", "--rule", "30", "--input", "01é"]),
        2,
        "--input: column 3: a cell is 0 or 1",
    );
    assert_says(&nimcert(&["compile", "--rule", "256"]), 2, "256");
    assert_says(&nimcert(&["compile", XOR, "--input", "1"]), 2, "--input");
}

fn placed(placement: String, variant: &str) -> Run {
    nimcert_on(
        placement,
        &[
            "compile",
            XOR,
            "--placement",
            "-",
            "--window",
            "8",
            "--variant",
            variant,
        ],
    )
}

#[test]
fn each_condition_that_fails_is_named() {
    assert_eq!(placed(PLACEMENT.into(), "c").code, 0);
    for (old, new, variant, line) in [
        (
            "[4, 3]",
            "[0, 0]",
            "c",
            "\n  (a) the wires and (N^2 - I) \\ (I - I) lie in no open half-plane",
        ),
        ("[2, 1]", "[-1, 0]", "c", "\n  (h) t lies outside [0,6)^2"),
        ("[2, 4]", "[0, 3]", "c", "\n  (g) u lies in edge + I + mL"),
        (
            "edge =",
            "wall1 = [5, 5], wall2 =",
            "a",
            "\n  (i) wall1 is at or above the output out",
        ),
    ] {
        assert_says(&placed(edited(PLACEMENT, old, new), variant), 1, line);
    }
    let crowded = placed(edited(PLACEMENT, "scale = 6", "scale = 3"), "c");
    let letters: String = crowded
        .stderr
        .lines()
        .skip(1)
        .map(|line| &line[3..4])
        .collect();
    assert_eq!((crowded.code, letters.as_str()), (1, "acdefgh"));
}

#[test]
fn a_placement_must_have_a_circuit_for_the_rule() {
    for (old, new, words) in [
        (
            r#"nor = ["v2", "v3"]"#,
            r#"nor = ["v2"]"#,
            "the gates do not compute the rule: on the words",
        ),
        (
            r#"nor = ["in1"]"#,
            r#"nor = ["v5"]"#,
            "line 6, column 39: this is neither an input",
        ),
        (
            r#"name = "v3""#,
            r#"name = "v2""#,
            "an earlier gate has this name",
        ),
        (
            r#"outputs = ["v6"]"#,
            r#"outputs = ["v5"]"#,
            "an output feeds no gate",
        ),
        (r#"outputs = ["v6"]"#, "outputs = []", "`outputs` must name"),
        (
            r#"["N", "P"]"#,
            r#"["N", "N"]"#,
            "`code` needs 2 different words",
        ),
        ("bare = true", "", "control gates: edge"),
        (
            "bare = true",
            "controls = { edge = [0, 0] }",
            "the word for the default must be all N",
        ),
        ("[1, 0], [2, 0]", "[2, 0]", "closed downwards"),
        ("scale = 6", "scale = 0", "the scale must be from 1"),
        (
            "[-5, 1]",
            "[-5, 9223372036854775807]",
            "a position needs entries",
        ),
    ] {
        assert_says(&placed(edited(EXAMPLE, old, new), "c"), 2, words);
    }
    assert_says(
        &placed(EXAMPLE.into(), "b"),
        2,
        "`bare` is for variant C alone",
    );
}

#[test]
fn without_controls_the_conditions_do_not_settle_the_edge() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("example.toml");
    std::fs::write(&file, EXAMPLE).unwrap();
    let run = nimcert_on(
        edited(RECURRENCE, "default = 1", "default = 0"),
        &["compile", "-", "--placement", file.to_str().unwrap()],
    );
    assert_says(
        &run,
        1,
        "does not compute the recurrence: the cell (0,0) shows P, not N",
    );
}
