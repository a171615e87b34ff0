//! Changes that keep a certificate well formed, and often keep it valid for another statement.
//!
//! Nothing here knows whether it does. A change that does not apply gives `None`.

use fastrand::Rng;
use serde_json::{Value, json};

use super::mutate;

/// Below these keys, each number is a vertex.
const VERTICES: &str =
    "facets circuits circuit vertex set sets first second heaps generators block";
/// Below these keys, each innermost list has an entry for each heap.
const VECTORS: &str = "moves defeated top position move_to p n positions p_positions vectors weights \
    positivity values variables counterexample";
/// These have a constant first.
const FORMS: &str = "where form";

fn heaps(root: &Value) -> Option<usize> {
    let game = root.get("game")?;
    let count = game.get("vertices").or(game.get("dimension"))?.as_u64()?;
    (1..=8).contains(&count).then_some(count as usize)
}

fn small_position(rng: &mut Rng, entries: usize) -> Vec<i64> {
    let most = rng.i64(1..7);
    (0..entries).map(|_| rng.i64(0..=most)).collect()
}

/// Lets two heaps, counted from 0, change places in all that lies below a key.
fn exchange(key: &str, value: &mut Value, [i, j]: [usize; 2]) {
    let is_among = |keys: &str| keys.split(' ').any(|listed| listed == key);
    match value {
        Value::Object(entries) => {
            for (inner, entry) in entries {
                // The evidence of a join's part has vertices of its own.
                if (key, inner.as_str()) != ("parts", "evidence") {
                    exchange(inner, entry, [i, j]);
                }
            }
        }
        Value::Array(items) => {
            let is_vector =
                (is_among(VECTORS) || is_among(FORMS)) && !items.iter().any(Value::is_array);
            let start = usize::from(is_among(FORMS));
            if (is_vector || key == "action") && start + i.max(j) < items.len() {
                items.swap(start + i, start + j);
            } else {
                items
                    .iter_mut()
                    .for_each(|item| exchange(key, item, [i, j]));
            }
        }
        vertex if is_among(VERTICES) && *vertex == i + 1 => *vertex = json!(j + 1),
        vertex if is_among(VERTICES) && *vertex == j + 1 => *vertex = json!(i + 1),
        _ => {}
    }
}

/// Exchanges two vertices of one member of a classification, and so of each copy of it that a tree names.
fn relabel_member(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let members = root.pointer_mut("/claim/members")?.as_array_mut()?;
    let (number, [i, j]) = (
        rng.choice(0..members.len())?,
        [rng.usize(..3), rng.usize(..4)],
    );
    exchange("facets", &mut members[number], [i, j]);
    exchange(
        "",
        root.pointer_mut(&format!("/evidence/members/{number}"))?,
        [i, j],
    );
    for extension in root.pointer_mut("/evidence/extensions")?.as_array_mut()? {
        let targets = extension.get("targets")?.as_array()?;
        let Some(place) = targets.iter().position(|target| *target == number) else {
            continue;
        };
        let start = format!("{place}:");
        let relabelled = |step: &str| {
            let mut images = Vec::from_iter(step.strip_prefix(&start)?.chars());
            (i.max(j) < images.len()).then(|| images.swap(i, j))?;
            Some(start.clone() + &String::from_iter(images))
        };
        let steps = extension.get("tree")?.as_str()?.split(' ');
        let steps = Vec::from_iter(steps.map(|step| relabelled(step).unwrap_or(step.into())));
        extension["tree"] = json!(steps.join(" "));
    }
    Some(())
}

/// Gives a complex by its other list, or with one more face or one less.
fn change_complex(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let count = heaps(root)?;
    let game = root.get_mut("game")?.as_object_mut()?;
    let by_facets = game.contains_key("facets");
    let key = |by_facets| if by_facets { "facets" } else { "circuits" };
    let lists: Vec<Vec<usize>> = serde_json::from_value(game.get(key(by_facets))?.clone()).ok()?;
    let members = |set: usize| (1..=count).filter(move |vertex| set >> (vertex - 1) & 1 == 1);
    let is_listed_face = |set: usize| match by_facets {
        true => lists
            .iter()
            .any(|facet| members(set).all(|vertex| facet.contains(&vertex))),
        false => !lists.iter().any(|circuit| {
            circuit
                .iter()
                .all(|&vertex| members(set).any(|member| member == vertex))
        }),
    };
    let (way, changed) = (rng.u8(..3), rng.usize(1..1 << count));
    let is_face = |set: usize| match way {
        0 => is_listed_face(set),
        1 => is_listed_face(set) || set & !changed == 0,
        _ => is_listed_face(set) && (changed & !set != 0 || changed.count_ones() == 1),
    };
    let as_facets = by_facets != (way == 0);
    let is_extreme = |&set: &usize| {
        let mut neighbours = (0..count)
            .map(|bit| set ^ 1 << bit)
            .filter(|&other| (other > set) == as_facets);
        is_face(set) == as_facets && neighbours.all(|other| is_face(other) != as_facets)
    };
    let sets = (0..1 << count)
        .filter(is_extreme)
        .map(|set| Vec::from_iter(members(set)));
    let sets = json!(Vec::from_iter(sets));
    game.shift_remove(key(by_facets));
    game.insert(key(as_facets).into(), sets);
    Some(())
}

/// Adds a sum of three moves, which often changes no outcome, or adds any short move.
fn add_move(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let count = heaps(root)?;
    let moves = root.pointer_mut("/game/moves")?.as_array_mut()?;
    let mut step = vec![0_i64; count];
    if rng.bool() {
        step.fill_with(|| rng.i64(-1..4));
    } else {
        for _ in 0..3 {
            for (sum, entry) in step.iter_mut().zip(rng.choice(&*moves)?.as_array()?) {
                *sum = sum.checked_add(entry.as_i64()?)?;
            }
        }
    }
    moves.push(json!(step));
    Some(())
}

fn defeat(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let position = small_position(rng, heaps(root)?);
    let game = root.get_mut("game")?.as_object_mut()?;
    let defeated = game.entry("defeated").or_insert(json!([]));
    defeated.as_array_mut()?.push(json!(position));
    Some(())
}

/// Makes the claim speak of other positions, which are small enough to be played out.
fn move_claim(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let count = heaps(root)?;
    let claim = root.get_mut("claim")?.as_object_mut()?;
    if let Some(values) = claim.get_mut("counterexample") {
        *values = json!(small_position(rng, values.as_array()?.len()));
    } else if claim.contains_key("position") {
        let mut position = small_position(rng, count);
        claim.insert("position".into(), json!(position));
        claim.insert("holds".into(), json!(rng.bool()));
        claim.shift_remove("move_to");
        if claim["holds"] == false && rng.bool() {
            let heap = &mut position[rng.usize(..count)];
            *heap = rng.i64(0..=*heap);
            claim.insert("move_to".into(), json!(position));
        }
    } else if claim.contains_key("scale") {
        claim.insert("scale".into(), json!(rng.u8(1..8)));
    } else if claim.contains_key("p") {
        for key in ["p", "n"] {
            let positions = (0..rng.u8(..3)).map(|_| small_position(rng, count));
            claim.insert(key.into(), json!(Vec::from_iter(positions)));
        }
    }
    Some(())
}

fn term(rng: &mut Rng, names: &[Value], depth: u8) -> Value {
    let way = rng.u8(..if depth == 0 { 3 } else { 9 });
    let mut inner = || term(rng, names, depth.saturating_sub(1));
    match way {
        0 => json!(rng.i8(-2..6)),
        1..=3 => rng.choice(names).cloned().unwrap_or(json!(1)),
        4 => json!(["mod", inner(), rng.u8(2..5)]),
        _ => {
            let (s, t) = (inner(), inner());
            let operator = ["+", "-", "min", "max"][usize::from(way) - 5];
            json!([operator, s, t])
        }
    }
}

/// Joins a random condition to a formula or a sentence.
fn join_condition(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let count = heaps(root)?;
    let has_own = root.pointer("/evidence/formula").is_some() && rng.bool();
    let holder = root.get_mut(if has_own { "evidence" } else { "claim" })?;
    let names = holder.get("variables")?.as_array()?.clone();
    let is_sentence = holder.get("sentence").is_some();
    let mut at_a_position = |head: &str| {
        let entries = (0..count).map(|_| term(rng, &names, 1));
        Value::from_iter([json!(head)].into_iter().chain(entries))
    };
    let (is_p, value) = (at_a_position("P"), at_a_position("G"));
    let relation = rng.choice(mutate::RELATIONS)?;
    let new = match rng.u8(..if is_sentence { 4 } else { 1 }) {
        0 | 1 => json!([relation, term(rng, &names, 2), term(rng, &names, 1)]),
        2 => json!([relation, value, term(rng, &names, 1)]),
        _ => is_p,
    };
    let old = holder.get_mut(if is_sentence { "sentence" } else { "formula" })?;
    *old = match rng.choice(mutate::CONNECTIVES)? {
        "implies" => json!(["implies", new, old]),
        connective => json!([connective, old, new]),
    };
    Some(())
}

/// Some claims and lemmas repeat their evidence. This carries a change of either over to the other.
fn keep_alike(before: &Value, after: &mut Value) -> Option<()> {
    let places = match before.pointer("/evidence/lemma") {
        Some(_) => ["/evidence/lemma", "/evidence/proof"],
        None => ["/claim", "/evidence"],
    };
    for (key, old) in before.pointer(places[0])?.as_object()? {
        let copies = places.map(|place| format!("{place}/{key}"));
        let mut values = copies.iter().filter_map(|copy| after.pointer(copy));
        if key != "kind"
            && before.pointer(&copies[1]) == Some(old)
            && let Some(new) = values.find(|value| *value != old).cloned()
        {
            for copy in &copies {
                *after.pointer_mut(copy)? = new.clone();
            }
        }
    }
    Some(())
}

/// One change, if it applies.
pub fn gently(rng: &mut Rng, root: &mut Value) -> Option<()> {
    let before = root.clone();
    let part = rng.choice(["game", "claim", "evidence", "evidence"])?;
    match rng.u8(..15) {
        0..=3 if root.pointer("/claim/members").is_some() => relabel_member(rng, root)?,
        0 | 1 => {
            let count = heaps(root)?;
            exchange("", root, [rng.usize(..count), rng.usize(..count)]);
        }
        2 | 3 => change_complex(rng, root).or_else(|| add_move(rng, root))?,
        4 => defeat(rng, root)?,
        5 | 6 => move_claim(rng, root)?,
        7 | 8 => join_condition(rng, root)?,
        9 | 10 => mutate::change_number(rng, root.get_mut(part)?)?,
        11 | 12 => mutate::change_list(rng, root.get_mut(part)?)?,
        13 => {
            let holds = root.pointer_mut("/claim/holds")?;
            *holds = json!(!holds.as_bool()?);
        }
        _ => mutate::change_word(rng, root.get_mut(part)?)?,
    }
    keep_alike(&before, root)
}
