//! Has this conjecture a counterexample?

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Answer, Finding, Stop, require_end, settled};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::tuple;
use crate::read::conjecture::{Conjecture, Sort};
use crate::search::certificates;
use crate::search::outcomes::Table;
use crate::search::refute::{Counterexample, NotFound, refute};

pub fn ask(
    game: &Game,
    conjecture: &Conjecture,
    max_heap: i64,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    require_end(game, deadline)?;
    let (mut finding, searched) = match refute(conjecture, game, max_heap, deadline)? {
        Ok(counterexample) => (
            settled(certify(game, conjecture, &counterexample, deadline))?,
            None,
        ),
        Err(NotFound { searched, stopped }) => {
            let range =
                searched.map(|most| format!("no counterexample has all values at most {most}"));
            let why = range
                .into_iter()
                .chain(stopped.map(|why| why.to_string()))
                .join("; then ");
            (Finding::unknown(why, Vec::new()), searched)
        }
    };
    finding
        .reason
        .insert(0, format!("Conjecture: {conjecture}"));
    finding
        .details
        .entry("counterexample")
        .or_insert(Value::Null);
    Ok(finding
        .with("conjecture", conjecture.to_string())
        .with("searched", searched))
}

fn certify(
    game: &Game,
    conjecture: &Conjecture,
    found: &Counterexample,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    let top = (0..game.dimension()).map(|axis| {
        found
            .outcomes
            .iter()
            .map(|(_, at, _)| at[axis])
            .fold(0, i64::max)
    });
    let table = Table::covering(game, &top.collect_vec(), deadline)?;
    let [p, n] = [true, false].map(|wanted| {
        let positions = found
            .outcomes
            .iter()
            .filter(|(.., is_p)| *is_p == wanted)
            .map(|(_, position, _)| position.clone());
        positions.sorted().dedup().collect_vec()
    });

    let (mut values, mut assignments) = (Map::new(), Vec::new());
    for (name, sort, value) in &found.values {
        let (text, json) = if *sort == Sort::Number {
            (value[0].to_string(), json!(value[0]))
        } else {
            (tuple(value), json!(value))
        };
        assignments.push(format!("{name} = {text}"));
        values.insert(name.clone(), json);
    }
    let mut reason = Vec::from_iter(
        (!values.is_empty()).then(|| format!("It fails at {}:", assignments.join(", "))),
    );
    reason.extend(found.outcomes.iter().map(|(written, position, _)| {
        let name = if *written == tuple(position) {
            String::new()
        } else {
            format!("{written} = ")
        };
        let outcome = table.winning_move(game, position).map_or("P".into(), |to| {
            format!("N, with a winning move to {}", tuple(to))
        });
        format!("  {name}{} is {outcome}", tuple(position))
    }));

    reason.extend(found.smallest_up_to.map(|most| {
        format!("One with a value above {most} may be smaller; that search was stopped.")
    }));

    let mut certificate = certificates::outcomes(game, &p, &n, &table);
    certificate.about.extend([
        ("conjecture".into(), json!(conjecture.to_string())),
        ("counterexample".into(), json!(values)),
    ]);
    let finding = Finding::certified(false, "has a counterexample", reason, certificate);
    Ok(Finding {
        answer: Answer::Refuted,
        ..finding
    }
    .with("counterexample", values)
    .with("p", p)
    .with("n", n))
}
