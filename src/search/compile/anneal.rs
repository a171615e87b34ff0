//! The search for a placement: seeded annealing on the number of conditions that fail. The scale m,
//! which is the side of the tile that holds the gates, grows until the search succeeds.

use fastrand::Rng;

use super::circuit::{Circuit, Source};
use super::conditions;
use super::placement::{LARGEST_SCALE, Placement};
use super::plane::{Point, weigh};
use super::recurrence::Recurrence;
use crate::model::deadline::{Deadline, Search, Unknown};

/// The annealing takes this many steps for each gate, at each scale.
const STEPS: u32 = 1000;
/// A step draws up to this many places for a gate, and takes the first at which all its wires have
/// positive weight.
const DRAWS: usize = 12;

pub fn place(recurrence: &Recurrence, circuit: &Circuit, deadline: Deadline) -> Search<Placement> {
    // Each wire between two gates needs a class to itself, and another for its negative.
    let classes = 2 * circuit
        .wires()
        .filter(|(source, _)| matches!(source, Source::Gate(_)))
        .count() as i64;
    let mut scale = (classes / recurrence.lattice.index()).isqrt().max(4);
    while scale <= LARGEST_SCALE {
        if let Some(placement) = at_scale(recurrence, circuit, scale, scale as u64, deadline)? {
            return Ok(placement);
        }
        scale += 1 + scale / 12;
    }
    let gates = circuit.gates.len();
    Err(Unknown::Limit(format!(
        "no placement of the {gates} gates was found with m up to {LARGEST_SCALE}, the limit"
    )))
}

pub fn at_scale(
    recurrence: &Recurrence,
    circuit: &Circuit,
    scale: i64,
    seed: u64,
    deadline: Deadline,
) -> Search<Option<Placement>> {
    let (weights, gates, mut random) = (
        recurrence.weights(),
        circuit.gates.len() as u32,
        Rng::with_seed(seed),
    );
    let draw = |random: &mut Rng| -> Point { [random.i64(0..scale), random.i64(0..scale)] };
    let failures = |placement: &Placement| {
        let mut count = 0_u32;
        conditions::check(placement, weights, |_| count += 1);
        count
    };
    let touches = |gate, &(from, to): &(Source, usize)| to == gate || from == Source::Gate(gate);
    let wires: Vec<Vec<_>> = (0..gates as usize)
        .map(|gate| circuit.wires().filter(|wire| touches(gate, wire)).collect())
        .collect();

    let positions = (0..gates).map(|_| draw(&mut random)).collect();
    let mut placement = Placement::new(recurrence, circuit.clone(), scale, positions);
    let (mut current, steps) = (failures(&placement), STEPS * gates);
    for step in 0..steps {
        if current == 0 {
            break;
        } else if step % 64 == 0 {
            deadline.check()?;
        }
        let gate = random.u32(..gates) as usize;
        let before = placement.positions[gate];
        for _ in 0..DRAWS {
            placement.positions[gate] = draw(&mut random);
            if wires[gate]
                .iter()
                .all(|&wire| weigh(weights, placement.vector(wire)) > 0)
            {
                break;
            }
        }
        // Each further failure passes with a chance that falls from 30% to 2%. Integers make it the
        // same on every machine.
        let (next, chance) = (failures(&placement), 30 - 28 * step / steps);
        if (current..next).all(|_| random.u32(..100) < chance) {
            current = next;
        } else {
            placement.positions[gate] = before;
        }
    }
    Ok((current == 0).then_some(placement))
}
