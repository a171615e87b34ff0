//! What a paper prints is checked as printed: identities, moves and lists of circuits.

use serde_json::json;

use crate::common::nimcert;

const TRIANGLE_AND_VERTEX: &str = "facets:13,14,34,2";

#[test]
fn a_right_identity_becomes_the_evidence_however_it_is_written() {
    for identity in [
        "e12 + e23 + e24 - e134 = 3e2",
        "e({1, 2}) + e({2, 3}) + e({2, 4}) − e({1, 3, 4}) = 3 · e({2}).",
        r"e_{12}+e_{23}+e(\{2,4\})-e_{134} = 3 \cdot e_2",
        "3*e2 = e12 + e23 + e24 - e134",
        "e12 + e23 + e24 = e134 + 2e2 + e2",
        "-e134 + e21 + e23 + e24",
    ] {
        let run = nimcert(&[
            "decide",
            "property-p",
            TRIANGLE_AND_VERTEX,
            "--witness",
            identity,
            "-o",
            "-",
        ]);
        assert!(
            run.code == 0 && run.stderr.contains("e12 + e23 + e24 - e134 = 3e2\n"),
            "{identity}: {}",
            run.stderr
        );
        assert_eq!(run.json()["evidence"]["terms"].as_array().unwrap().len(), 4);
    }
    let named = nimcert(&[
        "decide",
        "property-p",
        "facets:[[a],[b],[10]]",
        "--witness",
        "e{a,b} + e{a,10} - e{b,10} = 2e{a}",
    ]);
    assert_eq!(named.code, 0);
}

#[test]
fn a_misprint_fails_although_the_claim_is_true() {
    for (identity, why) in [
        (
            "e12 + e23 + e24 - e134 = 2e2",
            "at vertex 2 the left side is 3 and the right side 2",
        ),
        ("e12 + e23 - e13 = 2e2", "{1,3} is a face"),
        ("e123 - e23 = e1", "{1,2,3} is not a circuit"),
        ("e12 - e23 = e1 - e3", "add up to -1 at vertex 3"),
        ("e12 + e23 = e13 + 2e2", "its support {1,2,3} is not a face"),
        ("e12 = e12", "add up to zero"),
    ] {
        let arguments = [
            "decide",
            "property-p",
            TRIANGLE_AND_VERTEX,
            "--witness",
            identity,
            "--expect",
            "no",
        ];
        let run = nimcert(&[&arguments[..], &["--json"]].concat());
        assert_eq!(
            (run.code, &run.json()["answer"], &run.json()["witness"]),
            (1, &json!("no"), &json!("wrong"))
        );
        assert!(
            run.json()["misprint"].as_str().unwrap().contains(why),
            "{}",
            run.stdout
        );
        assert_eq!(nimcert(&[&arguments[..], &["-o", "-"]].concat()).stdout, "");
    }
}

#[test]
fn an_identity_that_cannot_be_read_is_bad_input() {
    for (game, identity, message) in [
        ("nim:3", "e12 + = e1", "column 7: expected a set"),
        ("nim:3", "e14", "column 3: \"4\" is not a vertex"),
        ("nim:3", "e{1,2", "expected a closing bracket"),
        ("nim:3", "e11", "in this set twice"),
        ("nim:12", "e12 + e13 - e23", "e12 can be read in two ways"),
    ] {
        let run = nimcert(&["decide", "property-p", game, "--witness", identity]);
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_printed_move_must_be_legal_and_win() {
    let with = |to| {
        nimcert(&[
            "decide",
            "p-position",
            "nim:2",
            "1000000,2",
            "--move-to",
            to,
            "-o",
            "-",
        ])
    };
    assert_eq!(
        with("2,2").json()["claim"],
        json!({ "kind": "p-position", "position": [1000000, 2], "holds": false, "move_to": [2, 2] })
    );
    for (to, why) in [
        ("3,2", "(3,2) is an N-position"),
        ("1,1", "no move leads"),
        ("1000000,2", "no move leads"),
    ] {
        let run = with(to);
        assert!(
            run.code == 1 && run.stdout.is_empty() && run.stderr.contains(why),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_list_of_circuits() {
    for (game, list, answer, why) in [
        ("facets:123,14,34", "431,24,42", "yes", "no other"),
        ("facets:123", "[]", "yes", "no other"),
        ("facets:[[a,b],[c]]", "{a,c},{b,c}", "yes", "no other"),
        (
            "facets:123,14,34",
            "24",
            "no",
            "The circuit {1,3,4} is left out",
        ),
        ("facets:123,14,34", "24,134,12", "no", "{1,2} is a face"),
        (
            "circuits:24,134",
            "24,134,124",
            "no",
            "{1,2,4} is not a circuit",
        ),
        ("cycle:60,50", "[]", "no", "is left out"),
    ] {
        let run = nimcert(&["decide", "circuits", game, list, "--expect", answer]);
        assert!(
            run.code == 0 && run.stdout.contains(why),
            "{game} {list}: {}",
            run.stdout
        );
    }
    assert_eq!(nimcert(&["decide", "circuits", "nim:3", "12,14"]).code, 2);
}
