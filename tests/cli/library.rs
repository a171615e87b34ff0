//! The Rust library gives the command line's answers, and refuses what does not fit without a panic.

use std::time::Duration;

use nimcert::compile::{Recurrence, Variant};
use nimcert::{
    Answer, Certified, Complex, Conclusion, Conjecture, FormulaClaim, Game, Identity, Limits,
    Position, Question, Ruleset,
};

use crate::common::nimcert;

fn ask(game: &Game, question: &Question) -> Answer {
    nimcert::ask(game, question, &Limits::default()).unwrap()
}

/// One question of each kind about a game with four heaps, with the command that asks it.
fn questions(game: &Game) -> Vec<(Question, Vec<&'static str>)> {
    let (from, to) = (Position::new([1, 1, 1, 1]), Position::new([1, 0, 0, 1]));
    let (identity, conjecture) = ("e13 + e24 - e14 = e23", "P(x) implies P(x + 1)");
    vec![
        (Question::PropertyP, vec!["decide", "property-p", "GAME"]),
        (
            Question::Violation(Identity::parse(identity, game).unwrap()),
            vec!["decide", "property-p", "GAME", "--witness", identity],
        ),
        (Question::NimRegular, vec!["decide", "nim-regular", "GAME"]),
        (
            Question::Circuits(vec![vec![4, 2], vec![1, 3]]),
            vec!["decide", "circuits", "GAME", "13,24"],
        ),
        (Question::Stratified, vec!["decide", "stratified", "GAME"]),
        (
            Question::PPosition(Position::parse("10^30,2,3,4", game).unwrap()),
            vec!["decide", "p-position", "GAME", "10^30,2,3,4"],
        ),
        (
            Question::WinningMove { from, to },
            vec![
                "decide",
                "p-position",
                "GAME",
                "1,1,1,1",
                "--move-to",
                "1,0,0,1",
            ],
        ),
        (
            Question::Formula(
                FormulaClaim::parse("a = c + d and b = 0", game)
                    .unwrap()
                    .up_to_symmetry(),
            ),
            vec![
                "decide",
                "formula",
                "GAME",
                "a = c + d and b = 0",
                "--symmetric",
            ],
        ),
        (
            Question::Formula(FormulaClaim::parse_at("i = j", "i, 0, 0, j", game).unwrap()),
            vec!["decide", "formula", "GAME", "i = j", "--at", "i, 0, 0, j"],
        ),
        (Question::Solve, vec!["solve", "GAME"]),
        (
            Question::Refute {
                conjecture: Conjecture::parse(conjecture, game).unwrap(),
                max_heap: 3,
            },
            vec!["refute", "GAME", conjecture],
        ),
    ]
}

#[test]
fn each_question_gets_the_answer_of_the_command_line() {
    let game = Game::from(Complex::from_facets([[1, 2], [2, 3], [3, 4]]).unwrap());
    for (question, command) in questions(&game) {
        let command: Vec<_> = command
            .iter()
            .map(|&word| if word == "GAME" { "path:4,2" } else { word })
            .collect();
        let answer = ask(&game, &question);
        assert_eq!(
            format!("{answer}\n").replace("the game ", "path:4,2 "),
            nimcert(&command).stdout.replace("the game ", "path:4,2 ")
        );
        let certificate = answer.certificate().unwrap();
        let again = Certified::verify(certificate.json()).unwrap();
        assert_eq!(
            (again.digest(), again.explain()),
            (certificate.digest(), certificate.explain())
        );
    }
}

#[test]
fn a_game_that_is_built_is_the_game_that_is_read() {
    let moves = || Game::from(Ruleset::from_moves([[1, 0], [0, 1], [-1, 1]]).unwrap());
    let inline = "moves:[[1,0],[0,1],[-1,1]]";
    for (game, arguments) in [
        (
            Complex::from_circuits(2, [[1, 2]]).unwrap().into(),
            vec!["circuits:12"],
        ),
        (
            Game::read("nim:2").unwrap().misere().unwrap(),
            vec!["nim:2", "--misere"],
        ),
        (moves().misere().unwrap(), vec![inline, "--misere"]),
        (
            moves().defeating([[2, 0]]).unwrap(),
            vec![inline, "--defeated", "[[2,0]]"],
        ),
    ] {
        let table = ask(&game, &Question::Table(Position::new([3, 3])));
        let printed =
            nimcert(&[&["table", "--max-heap", "3", "-o", "-"], &arguments[..]].concat()).stdout;
        assert_eq!(
            table.certificate().unwrap().digest(),
            Certified::verify(printed).unwrap().digest()
        );
    }
}

#[test]
fn an_unknown_and_a_misprint_say_why() {
    let game = Game::read("cycle:5,2").unwrap();
    let unknown = nimcert::ask(
        &game,
        &Question::Solve,
        &Limits::default().timeout(Duration::ZERO),
    )
    .unwrap();
    assert!(unknown.conclusion() == Conclusion::Unknown && unknown.certificate().is_none());
    assert!(
        unknown
            .why_unknown()
            .unwrap()
            .starts_with("the time ran out")
    );

    let wrong = ask(
        &game,
        &Question::Violation(Identity::parse("e13 + e24 = e12", &game).unwrap()),
    );
    assert_eq!(
        (wrong.conclusion(), wrong.why_unknown()),
        (Conclusion::No, None)
    );
    assert_eq!(
        wrong.misprint().unwrap(),
        "The printed identity is wrong: at vertex 3 the left side is 1 and the right side 0."
    );
}

#[test]
fn what_does_not_fit_is_an_error() {
    let no_sets: [[usize; 0]; 0] = [];
    for (error, words) in [
        (
            Complex::from_facets([[0, 1]]).unwrap_err(),
            "there is no vertex 0",
        ),
        (
            Complex::from_facets([[1, 3]]).unwrap_err(),
            "the vertex 2 is in no face",
        ),
        (
            Complex::from_facets(no_sets).unwrap_err(),
            "at least one vertex",
        ),
        (
            Complex::from_circuits(2, [[1, 3]]).unwrap_err(),
            "there is no vertex 3",
        ),
        (
            Ruleset::from_moves([vec![1, 0], vec![1]]).unwrap_err(),
            "item 2 of the list: this move has length 1",
        ),
        (Game::read("nim:2..3").unwrap_err(), "2 games"),
        (
            Game::read("nim:2")
                .unwrap()
                .defeating([[-1, 0]])
                .unwrap_err(),
            "negative",
        ),
        (Certified::verify("{}").unwrap_err(), "malformed"),
    ] {
        assert!(
            error.to_string().contains(words) && !error.is_past_limit(),
            "{error}"
        );
    }
    assert!(
        Complex::from_facets([[usize::MAX]])
            .unwrap_err()
            .is_past_limit()
    );

    // These were made for a game with four heaps.
    let has_arguments = |(_, command): &(Question, Vec<&str>)| command.last() != Some(&"GAME");
    for (question, _) in questions(&Game::read("path:4,2").unwrap())
        .into_iter()
        .filter(has_arguments)
    {
        for other in ["nim:3", "moves:[[1]]"] {
            assert!(
                nimcert::ask(&Game::read(other).unwrap(), &question, &Limits::default()).is_err(),
                "{question:?}"
            );
        }
    }
}

#[test]
fn a_compiled_game_is_certified() {
    let circuit = Recurrence::elementary(90, "1")
        .unwrap()
        .circuit(Variant::B)
        .unwrap();
    let (game, question) = circuit
        .place(Duration::from_secs(600))
        .unwrap()
        .game_and_question()
        .unwrap();
    let answer = nimcert::ask(
        &game,
        &question,
        &Limits::default().timeout(Duration::from_secs(600)),
    )
    .unwrap();
    assert!(
        answer.conclusion() == Conclusion::Yes
            && answer.certificate().unwrap().json().contains("recurrence")
    );
}
