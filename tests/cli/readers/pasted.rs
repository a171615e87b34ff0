//! Text pasted from a paper, from LaTeX, or from what another program prints.

use super::{KITE, PATH, check_reads, check_refuses, check_warns, info};
use crate::common::nimcert;

#[test]
fn brackets_read_in_every_spelling() {
    check_reads(&[
        ("p", "Γ = ⟨{1, 2}, {2, 3}⟩.", PATH),
        ("p", "<{1,2}, {2,3}>", PATH),
        (
            "p",
            r"$\Delta = \left\langle \{1,2\}, \{2,3\} \right\rangle$",
            PATH,
        ),
        (
            "p",
            r"\[ \mathcal{F} = \Biggl\{ \{1,2\},\ \{2,3\} \Biggr\}. \]",
            PATH,
        ),
        (
            "p",
            r"\big\lbrace\lbrace 1,2\rbrace,\!\lbrace 2,3\rbrace\big\rbrace",
            PATH,
        ),
        ("p", r"$\{1,2,3\}$, $\{1,4\}$ \text{ and } $\{3,4\}$", KITE),
        (
            "p",
            "\\begin{align*}\nK_{1} &= \\{\\{1,2\\}, \\\\\n&\\{2,3\\}\\}\n\\end{align*}\n",
            PATH,
        ),
        (
            "p",
            r"\{\emptyset, \{1\}, \{2\}, \{3\}, \{1,2\}, \{2,3\}\}",
            PATH,
        ),
        ("p", "{∅, {1,2}, {2,3}}", PATH),
        (
            "p",
            r"\{v_{1}, v_2\}, \{v_{2}, v_{10}\}",
            "[[v_1,v_2],[v_2,v_10]]",
        ),
        ("p", "{frozenset({1, 2}), frozenset({2, 3})}", PATH),
        ("p --format short", "⟨123, 14, 34⟩", KITE),
        ("p --format short", "nonfaces = {24, 134}", KITE),
    ]);
    check_refuses(&[
        (
            "p",
            "facets = {123, 14, 34}",
            "as one vertex, or as the face {1,2,3}",
        ),
        ("p", "{ab, bc}", "several that are written together"),
        ("p", "{1 2, 2 3}", "mixes its separators"),
        ("p", "{1,2}, {2,3} and so on", "expected nothing more"),
        (
            "p",
            "[[[1,2],[2,3]], [[1,2],[1,3]]]",
            "this entry is itself a list",
        ),
        ("p", "min_nonfaces := [[1,3]];", "--format circuits"),
        ("p", "[[1,2],[2,nan]]", "a missing value"),
        ("p", "[[１,2],[2,3]]", "neither a whole number nor a name"),
    ]);
    check_warns(&[("p", "{12}, {23}", "[[12],[23]]", "--format short")]);
}

#[test]
fn a_range_takes_its_step_from_its_first_two_entries() {
    check_reads(&[
        ("p", "[ [ 2, 4 .. 8 ], [ 1 .. 3 ] ]", "[[1,2,3],[2,4,6,8]]"),
        ("p", "[[7,4..1]]", "[[1,4,7]]"),
        ("p", "[[1,2,5..7]]", "[[1,2,5,6,7]]"),
        ("p", "{{1,4..6}}", "[[1,4,5,6]]"),
    ]);
    check_refuses(&[
        ("p", "[[1,3..6]]", "steps of 2"),
        ("p", "[[1,1..6]]", "steps of 0"),
        ("p", "[[3..1]]", "runs backwards"),
        ("p", "{{1,3..7}}", "with steps of 1, or of 2"),
        ("p", "[[a..d]]", "from one whole number to another"),
    ]);
}

#[test]
fn a_minus_sign_speaks_for_moves_in_braces_too() {
    check_reads(&[
        ("p", "{{0,1},{1,0},{2,-1}}", "moves [[0,1],[1,0],[2,-1]]"),
        ("p", "{{1,1},{2,-1}}", "moves [[1,1],[2,-1]]"),
        ("p --format facets", "{{-1,0},{0,1}}", "[[-1,0],[0,1]]"),
    ]);
    check_refuses(&[("p", "{{2,0},{-1,1}}", "--format moves as moves")]);
    check_warns(&[("p", "{{1,2},{-1,-2}}", "[[-2,-1],[1,2]]", "--format moves")]);
}

#[test]
fn edges_lose_their_labels_and_weights() {
    check_reads(&[
        ("p", "[(1, 2, None), (2, 3, None)]", PATH),
        ("p", "[(1, 2, {}), (2, 3, {'weight': 4})]", PATH),
        ("p --format edges", "[(1, 2, 0.5), (2, 3, 'x')]", PATH),
    ]);
    check_refuses(&[
        ("p", "[('a', 'b', 1), ('b', 'c', 2)]", "--format edges"),
        ("p", "[(1, 2, None), (2, 3, 7)]", "a missing value"),
    ]);
    check_warns(&[(
        "p",
        "[(0, 1, 1), (1, 2, 1)]",
        "moves [[0,1,1],[1,2,1]]",
        "--format edges",
    )]);
    let run = nimcert(&["info", "facets:(1,2,None),(2,3,None)"]);
    assert!(
        run.stderr.contains("None can be read in two ways"),
        "{}",
        run.stderr
    );
}

#[test]
fn an_ideal_lists_non_faces() {
    let remark = "Stanley–Reisner ideal";
    check_warns(&[
        ("p", "I = (x2x4, x1x3x4)", KITE, remark),
        (
            "p",
            r"$I_\Delta = \langle x_2 x_4, x_{1} \cdot x_3 x_4 \rangle$",
            KITE,
            remark,
        ),
        ("p", "J = (x₁x₃)", PATH, remark),
    ]);
    check_reads(&[(
        "p --format circuits --vertices 3",
        "(y1*y2)",
        "[[1,3],[2,3]]",
    )]);
    check_refuses(&[
        ("p", "(x1x3, x2x4)", "--format circuits"),
        ("p", "(x_1 x_3, x_2 x_4)", "mixes its separators"),
        ("p", "I = (ac, bd)", "circuits:[[a,c],[b,d]]"),
    ]);
}

#[test]
fn labels_may_be_tuples() {
    check_reads(&[
        (
            "p",
            "Simplicial complex with vertex set ((1,), (1, 2)) and facets {((1,), (1, 2))}",
            "[[(1,),(1,2)]]",
        ),
        (
            "p",
            "FACETS\n{0 1}\n\nVERTEX_LABELS\n[3,1] {0 1}\n",
            "[[[3,1],{0 1}]]",
        ),
    ]);
}

#[test]
fn polymake_keeps_its_labels_wherever_it_is_saved() {
    check_reads(&[
        (
            "p",
            r#"{"INPUT_FACES": [[2,5],[5,9]], "VERTEX_LABELS": ["p","q","r"]}"#,
            "[[p,q],[q,r]]",
        ),
        (
            "p",
            "INPUT_FACES\n{0 1}\n{1 2}\n\nVERTEX_LABELS\np q r\n",
            "[[p,q],[q,r]]",
        ),
        (
            "p",
            r#"{"_type": "SimplicialComplex", "data": {"FACETS": [[0,1],[1,2]], "VERTEX_INDICES": [1,2,3]}}"#,
            PATH,
        ),
    ]);
    check_refuses(&[
        (
            "p",
            r#"{"INPUT_FACES": [[0,1]], "VERTEX_LABELS": ["p"]}"#,
            "its faces have 2 vertices",
        ),
        (
            "p",
            r#"{"FACETS": [[0,1]], "FACETS": [[0]]}"#,
            "duplicate field",
        ),
        (
            "p",
            r#"{"_type": {"name": "Polyhedron"}, "data": {}}"#,
            "needs a SimplicialComplex",
        ),
    ]);
}

#[test]
fn incremental_sparse6_gets_its_own_message() {
    let run = info(":B\n;f\n;d\n", "");
    assert!(
        run.code == 2 && run.stderr.contains("copyg"),
        "{}",
        run.stderr
    );
}

#[test]
fn an_octal_code_reads_as_papers_print_it() {
    let moves = |game: &str| nimcert(&["info", game, "--json"]).json()["moves"].clone();
    for (printed, plain) in [
        ("octal:0·77,4", "octal:0.77,4"),
        ("octal:·07,4", "octal:0.07,4"),
        ("octal:0.[3],4", "octal:0.3333,4"),
        ("octal:0.1(37),6", "octal:0.137373,6"),
        (r"octal:4.\overline{3},3", "octal:4.333,3"),
    ] {
        assert_eq!(moves(printed), moves(plain), "{printed}");
    }
    assert!(
        nimcert(&["info", "octal:0.33...,4"])
            .stderr
            .contains("write the digits out")
    );
}

#[test]
fn moves_that_work_only_when_added_get_a_hint() {
    let run = nimcert(&["table", "moves:[[0,-1],[-2,1]]", "--max-heap", "2"]);
    assert!(
        run.code == 2 && run.stderr.contains("negate them: (0,1), (2,-1)"),
        "{}",
        run.stderr
    );
    for game in ["moves:[[1,-1],[-1,1]]", "moves:[[1,-1]]"] {
        assert_eq!(nimcert(&["info", game]).stderr, "", "{game}");
    }
}

#[test]
fn input_past_a_limit_is_refused_at_once() {
    let doubling = format!(
        "QQ[a,b]; L = {{a*b}};{} simplicialComplex L",
        "L = L | L;".repeat(60)
    );
    for (text, code) in [
        ("[[1..999999999999]]".into(), 3),
        ("[[1,3..9000000000000000001]]".into(), 3),
        (format!("[{}]", "[1..4000],".repeat(2000)), 3),
        ("I = (x1x99999999999999999999999)".into(), 3),
        (doubling, 3),
        ("[".repeat(100_000), 2),
        (format!("sage: {}", "print(".repeat(100_000)), 2),
        (
            format!("QQ[a]; simplicialComplex {}", "ideal ".repeat(100_000)),
            2,
        ),
    ] {
        let run = info(text.clone(), "");
        assert_eq!(run.code, code, "{}: {}", &text[..15], run.stderr);
    }
}
