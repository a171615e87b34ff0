//! Other programs' files: what each format means, and what bad or ambiguous input is told.

mod pasted;
mod plain;
mod sessions;
mod warnings;

use std::fs;

use itertools::Itertools;

use crate::common::{Run, command, nimcert, nimcert_on, root};

const PATH: &str = "[[1,2],[2,3]]";
const KITE: &str = "[[1,2,3],[1,4],[3,4]]";

/// Runs `info` on a file with this text. `arguments` is the file's name, and then any options.
fn info_on_file(arguments: &str, text: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let arguments = arguments.split(' ').collect_vec();
    fs::write(folder.path().join(arguments[0]), text).unwrap();
    Run::of(
        command()
            .current_dir(&folder)
            .args(["info", "--json"])
            .args(arguments),
    )
}

/// Each file gives these games, and nothing is said on standard error.
#[track_caller]
fn check_reads(cases: &[(&str, &str, &str)]) {
    for (arguments, text, expected) in cases {
        let run = info_on_file(arguments, text);
        assert_eq!(run.stderr, "", "{arguments}: {text}");
        assert_eq!(games(&run), *expected, "{arguments}: {text}");
    }
}

/// Each file gives these games, and a warning with these words.
#[track_caller]
fn check_warns(cases: &[(&str, &str, &str, &str)]) {
    for (arguments, text, expected, words) in cases {
        let run = info_on_file(arguments, text);
        let warns = run.stderr.starts_with("warning: ") && run.stderr.contains(words);
        assert!(warns, "{arguments}: {text}\n{}", run.stderr);
        assert_eq!(games(&run), *expected, "{arguments}: {text}");
    }
}

/// Each file gives no game, and an error with these words.
#[track_caller]
fn check_refuses(cases: &[(&str, &str, &str)]) {
    for (arguments, text, words) in cases {
        let run = info_on_file(arguments, text);
        let refuses = run.code == 2 && run.stdout.is_empty() && run.stderr.contains(words);
        assert!(refuses, "{arguments}: {text}\n{}{}", run.stdout, run.stderr);
    }
}

/// The facets of each complex, or the moves of each lattice game.
fn games(run: &Run) -> String {
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.lines()
        .iter()
        .map(|game| {
            game.get("facets")
                .map_or(format!("moves {}", game["moves"]), |sets| {
                    sets.to_string().replace('"', "")
                })
        })
        .join(" ")
}

fn info(text: impl Into<Vec<u8>>, options: &str) -> Run {
    nimcert_on(
        text,
        &["info", "-", "--json"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect_vec(),
    )
}

#[test]
fn each_fixture_reads_however_it_was_saved() {
    for (file, expected) in [
        ("plain.txt", "[[1,2,3],[1,4],[3,4]]"),
        ("moves.txt", "moves [[-1,1],[0,1],[1,0]]"),
        ("kite.g", "[[1,2,3],[1,4],[3,4]]"),
        ("lutz.txt", "[[1,2],[2,3]] [[1,2],[1,3]]"),
        ("kite.m2", "[[a,b,c],[a,d],[c,d]]"),
        ("path.poly", "[[x,y],[y,z]]"),
        ("polymake.json", "[[2,4],[4,6]]"),
        ("mantra.json", "[[1,2],[2,3]]"),
        ("paths.g6", "[[1,2],[2,3]] [[1,2],[2,3]]"),
        ("path.col", "[[1,2],[2,3]]"),
        ("path.lst", PATH),
        ("path.sage", PATH),
        ("path.tex", PATH),
        ("kite.csv", KITE),
        ("path.edgelist", PATH),
        ("path.adjlist", PATH),
        ("path.hgr", PATH),
        ("path.mat", PATH),
        ("moves.csv", "moves [[-1,2],[0,1],[1,0],[2,-1]]"),
        ("moves.mar", "moves [[-1,2],[1,0]]"),
        ("towns.tsv", "[[Le Havre,Paris],[Paris,Lyon],[Lyon,Nice]]"),
        ("n04r02.txt", "[[1,3],[1,4],[2,3],[2,4]]"),
    ] {
        let text = fs::read_to_string(root().join("tests/fixtures").join(file)).unwrap();
        let utf16 = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let changes = [
            ("\n", "\n```\n"),
            ("\n", "\r"),
            ("\n", " \r\n\r\n# note\r\n"),
            (" ", "\u{a0}"),
        ];
        for bytes in changes
            .map(|(from, to)| text.replace(from, to).into_bytes())
            .into_iter()
            .chain([utf16])
        {
            assert_eq!(games(&info_on_file(file, bytes)), expected, "{file}");
        }
    }
}

#[test]
fn typed_forms_read_as_an_argument_and_as_input() {
    for (text, expected) in [
        ("SimplicialComplex([[0,1], [1,2]])", "[[0,1],[1,2]]"),
        (
            "Simplicial complex with vertex set (0, 1, 2) and facets {(2,), (0, 1)}",
            "[[0,1],[2]]",
        ),
        ("SC([[1,2],[2,3]])", "[[1,2],[2,3]]"),
        (
            "R = QQ[c,a..b]; simplicialComplex {a*b, b*c}",
            "[[c,b],[a,b]]",
        ),
        (
            "R = ZZ/2[x_1..x_3]; simplicialComplex monomialIdeal(x_1*x_3)",
            "[[x_1,x_2],[x_2,x_3]]",
        ),
        ("{1, 2}, {1, 4}, and {3, 4}", "[[1,2],[1,4],[3,4]]"),
        (r"$\{1,2\}, \{2,3\}$.", "[[1,2],[2,3]]"),
        (
            "QQ[a,b]; D = simplicialComplex {a*b}; simplicialComplex ideal D",
            "[[a,b]] [[a,b]]",
        ),
        ("circuits = [[1,2]]", "[[1],[2]]"),
        ("3,1,{{1,2},{3}}\n-1=>{{1,0}}", "[[1,2],[3]] [[0,1]]"),
        ("(1,1,0), (5,−2,0)", "moves [[1,1,0],[5,-2,0]]"),
        ("sparse6::Bd", "[[1,2],[2,3]]"),
    ] {
        assert_eq!(
            games(&nimcert(&["info", text, "--json"])),
            expected,
            "{text}"
        );
        assert_eq!(games(&info(text, "")), expected, "{text}");
    }
}

#[test]
fn options_pick_a_reading() {
    for (text, options, expected) in [
        ("12\n23\n", "--format short", "[[1,2],[2,3]]"),
        ("12\n23\n", "--format facets", "[[12],[23]]"),
        ("1 0\n0 1\n", "--format moves", "moves [[0,1],[1,0]]"),
        ("***\n", "--rank 2", "[[1,2],[1,3],[2,3]]"),
        ("Bw\n", "--as clique", "[[1,2,3]]"),
        ("a b\nb c\n", "--as independence", "[[a,c],[b]]"),
        ("circuits:123", "--as clique", "[[1,2,3]]"),
    ] {
        assert_eq!(games(&info(text, options)), expected, "{text}");
    }
    assert!(
        info("circuits:1234", "--as clique")
            .stderr
            .contains("--as is for graphs")
    );
}

#[test]
fn bad_and_ambiguous_input_gets_place_and_cause() {
    for (text, message) in [
        ("123\n14\n", "as one vertex, or as the face {1,2,3}"),
        (
            "(0,1), (1,2)",
            "--format facets reads them as faces, and --format moves as moves",
        ),
        ("******\n", "--rank 2 for 4 elements"),
        ("from,to\n1,2\n", "words among numbers"),
        ("1,2;2,3\n", "mixes its separators"),
        ("1 2 3\n1 2 4\n1 3 4\n2 3", "cut off"),
        (
            "K=[[1,2],\n[2,3]",
            "line 2, column 6: expected ',' or ']', found the end",
        ),
        (r"\{1,\ldots,4\}", "column 5: expected a number or a name"),
        (
            "p edge 3 2\ne 1 2\n",
            "line 1, column 10: it declares 2 edges, but lists 1",
        ),
        (
            "R = QQ[a,b]\nsimplicialComplex {a*c}",
            "line 2, column 22: c is not a variable",
        ),
        ("D?", "takes 2 characters"),
        ("*0000*\n", "not the bases of a matroid"),
        ("**0000\n", "the element 4 is a loop"),
        (
            "_type Polytope\n\nFACETS\n1 0\n",
            "needs a SimplicialComplex",
        ),
    ] {
        let run = info(text, "");
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(message),
            "{text}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_record_in_brackets_that_is_cut_anywhere_is_refused() {
    for text in [
        "K = SimplicialComplex([[1,2,3],[3,14]])",
        "facets:=[[1 .. 3],[3,14]]",
        "4,1,{{1,2,3},{3,14}}",
        "R = QQ[a..d]; simplicialComplex monomialIdeal(a*c, b*d)",
    ] {
        for end in text.find(['[', '{']).unwrap() + 1..text.len() {
            assert_eq!(info(&text[..end], "").code, 2, "{}", &text[..end]);
        }
    }
}

#[test]
fn every_good_record_gets_its_own_file_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let text = "../a=[[1,2]]\n../a=[[1,2]]\nbroken=[[1,\nA=[[1,2]]\na=[[1,2]]\n";
    let run = nimcert_on(
        text,
        &[
            "decide",
            "property-p",
            "-",
            "-o",
            folder.path().to_str().unwrap(),
        ],
    );
    assert!(
        run.code == 2 && run.stderr.contains("broken: line 3"),
        "{}",
        run.stderr
    );
    let names = fs::read_dir(&folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().to_ascii_lowercase());
    assert_eq!(names.unique().count(), 4);
}
