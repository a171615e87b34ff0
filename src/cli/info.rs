//! `nimcert info` describes each game, and makes no certificate.

use serde_json::{Map, Value};

use super::arguments::Games;
use super::batch;
use super::files::Files;
use super::output::{Output, paragraph};
use super::status::Status;
use crate::model::deadline::Search;
use crate::model::game::{Game, Nim};
use crate::model::text::printable;
use crate::read::game;
use crate::search::simplicial::Span;
use crate::search::simplicial::property_p::Pointed;
use crate::show::words::info::{ComplexInfo, RulesetInfo};

/// At most this many facets or circuits are worked out. A complex with more circuits than this cannot be pointed.
const MOST_SETS: usize = 100_000;

pub fn run(games: &Games) -> Status {
    if let Err(error) = Files::reading([&games.game]) {
        return Output::from(error).finish();
    }
    let entries = match game::read(&games.game, &games.options.get()) {
        Ok(entries) => entries,
        Err(error) => return Output::from(error).finish(),
    };
    batch::run(&entries, |entry| {
        let name = printable(&entry.name);
        match games
            .options
            .game(entry)
            .map(|game| describe(&game, &name, &entry.name, games))
        {
            Ok(Ok(stdout)) => Output::results(stdout),
            Ok(Err(unknown)) => Output::error(Status::Unknown, format!("{name}: {unknown}")),
            Err(error) => error.into(),
        }
    })
}

fn describe(game: &Game, title: &str, name: &str, games: &Games) -> Search<String> {
    let deadline = games.deadline();
    let as_json = |mut info: Value| {
        let mut object = Map::from_iter([("name".into(), name.into())]);
        info.as_object_mut()
            .into_iter()
            .for_each(|keys| object.append(keys));
        format!("{}\n", Value::from(object))
    };
    Ok(match game {
        Game::Simplicial(Nim {
            complex,
            labels,
            defeated,
        }) => {
            let vertices = complex.vertices();
            let (facets, circuits) = (
                complex.facets(MOST_SETS, deadline)?,
                complex.circuits(MOST_SETS, deadline)?,
            );
            let rank = Some(Span::of(vertices, &circuits.sets, deadline)?.rank());
            let rank = rank.filter(|&rank| circuits.complete || rank == vertices);
            let pointed = Pointed::find(vertices, &circuits.sets).is_some();
            let info = ComplexInfo {
                labels,
                defeated,
                facets,
                circuits,
                rank,
                pointed,
            };
            if games.json {
                as_json(info.json())
            } else {
                paragraph(title, &info.lines())
            }
        }
        Game::Lattice(ruleset) => {
            let info = RulesetInfo {
                ruleset,
                positivity: ruleset.positivity(deadline)?,
            };
            if games.json {
                as_json(info.json())
            } else {
                paragraph(title, &info.lines())
            }
        }
    })
}
