//! A small NOR circuit for a rule.
//!
//! Each output starts as the NOR of implicants that cover the rows where it is N. Then a seeded
//! search adds wires that change no output and takes others away, by which gates come to be shared
//! and to fall idle.

use fastrand::Rng;
use itertools::Itertools;

use super::circuit::{Circuit, Source};
use super::encode::{self, Code, Function};
use super::recurrence::Recurrence;
use super::scheme::Scheme;
use crate::model::deadline::{Deadline, Search, Unknown};

/// The most inputs and gates together, so that a set of them fits in a `u128`.
const MOST_NODES: usize = 127;
/// The most rounds of rewiring for each code.
const ROUNDS: usize = 400;
/// The most work for each code, counted in evaluations of a gate on 64 rows.
const WORK: usize = 2_000_000;

/// The smallest circuit that is found for any of the codes.
pub fn circuit(recurrence: &Recurrence, scheme: Scheme, deadline: Deadline) -> Search<Circuit> {
    let mut circuits = Vec::new();
    for code in encode::codes(recurrence, scheme) {
        circuits.extend(for_code(recurrence, scheme, code, 0, deadline)?);
    }
    let smallest = circuits
        .into_iter()
        .min_by_key(|circuit| (circuit.gates.len(), circuit.wires().count()));
    smallest.ok_or_else(|| {
        Unknown::Limit(format!(
            "the rule's circuit has over {MOST_NODES} inputs and gates, the limit"
        ))
    })
}

/// A small circuit for one code, or `None` if the circuit that the search starts from is past the
/// limit.
pub fn for_code(
    recurrence: &Recurrence,
    scheme: Scheme,
    code: Code,
    seed: u64,
    deadline: Deadline,
) -> Search<Option<Circuit>> {
    let function = Function::new(recurrence, scheme, &code)?;
    let Some(mut current) = implicants(&function) else {
        return Ok(None);
    };
    let (mut search, mut best) = (Rewiring::new(&function, seed), current.clone());
    let size = |nodes: &Nodes| {
        (
            nodes.len(),
            nodes
                .iter()
                .map(|sources| sources.count_ones())
                .sum::<u32>(),
        )
    };
    for round in 0..ROUNDS {
        deadline.check()?;
        let mut next = current.clone();
        if round > 0 {
            search.grow(&mut next);
        }
        search.prune(&mut next);
        if size(&next) < size(&best) {
            best = next.clone();
        }
        if next.len() <= best.len() + 1 {
            current = next;
        }
        if search.work > WORK {
            break;
        }
    }
    let (inputs, bits) = (search.inputs, function.bits);
    let source = |node: usize| match node.checked_sub(inputs) {
        Some(gate) => Source::Gate(gate),
        None => Source::Input {
            offset: node / bits,
            bit: node % bits,
        },
    };
    let gates = best[inputs..]
        .iter()
        .map(|&sources| members(sources).map(source).collect())
        .collect_vec();
    let outputs = (gates.len() - bits..gates.len()).collect();
    Ok(Some(Circuit::new(scheme, code, gates, outputs)))
}

/// For each node, the set of earlier nodes that feed it. The inputs are first and the outputs last.
/// No input feeds an output: that wire would be a vector of mL, and spoil slice 0.
type Nodes = Vec<u128>;

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(least)
    })
}

/// The circuit that the search starts from. It has an inverter for each input, a gate for each
/// implicant, and the outputs.
fn implicants(function: &Function) -> Option<Nodes> {
    let inputs = function.arguments * function.bits;
    // The inputs and inverters that are N on a row. An implicant is P where it is fed by none but
    // those.
    let quiet = |word: &[bool]| {
        (0..inputs)
            .map(|input| 1 << (input + inputs * usize::from(word[input])))
            .sum::<u128>()
    };
    let rows = function
        .rows
        .iter()
        .map(|(arguments, value)| (quiet(arguments), value))
        .collect_vec();
    let mut nodes = [
        vec![0; inputs],
        (0..inputs).map(|input| 1 << input).collect(),
    ]
    .concat();
    let mut outputs = vec![0; function.bits];
    for (bit, output) in outputs.iter_mut().enumerate() {
        for &(row, _) in rows.iter().filter(|(_, value)| !value[bit]) {
            if members(*output).any(|gate| nodes[gate] & !row == 0) {
                continue;
            }
            let is_sound = |term: &u128| {
                !rows
                    .iter()
                    .any(|(other, value)| value[bit] && term & !other == 0)
            };
            let term = members(row).fold(row, |term, node| {
                Some(term ^ 1 << node).filter(is_sound).unwrap_or(term)
            });
            let gate = (2 * inputs..nodes.len())
                .find(|&gate| nodes[gate] == term)
                .unwrap_or(nodes.len());
            nodes.extend((gate == nodes.len()).then_some(term));
            if nodes.len() + function.bits > MOST_NODES {
                return None;
            }
            *output |= 1 << gate;
        }
    }
    Some([nodes, outputs].concat())
}

struct Rewiring {
    inputs: usize,
    outputs: usize,
    /// For each 64 rows, the values of the inputs and then those of the outputs. The rows repeat to
    /// fill the last.
    blocks: Vec<Vec<u64>>,
    random: Rng,
    work: usize,
}

impl Rewiring {
    fn new(function: &Function, seed: u64) -> Self {
        let inputs = function.arguments * function.bits;
        let block = |rows: &[(Vec<bool>, Vec<bool>)]| {
            let mut block = vec![0; inputs + function.bits];
            for (index, (arguments, value)) in rows.iter().cycle().take(64).enumerate() {
                let bits = arguments.iter().chain(value);
                block
                    .iter_mut()
                    .zip(bits)
                    .for_each(|(column, &is_p)| *column |= u64::from(is_p) << index);
            }
            block
        };
        let blocks = function.rows.chunks(64).map(block).collect();
        Self {
            inputs,
            outputs: function.bits,
            blocks,
            random: Rng::with_seed(seed),
            work: 0,
        }
    }

    fn is_right(&mut self, nodes: &Nodes) -> bool {
        let mut values = [0; MOST_NODES];
        self.blocks.iter().all(|block| {
            self.work += nodes.len();
            values[..self.inputs].copy_from_slice(&block[..self.inputs]);
            for node in self.inputs..nodes.len() {
                values[node] = !members(nodes[node]).fold(0, |any, source| any | values[source]);
            }
            values[nodes.len() - self.outputs..nodes.len()] == block[self.inputs..]
        })
    }

    /// Adds or removes each of these wires, in a random order, if no output changes by it.
    fn toggle(&mut self, nodes: &mut Nodes, mut wires: Vec<(usize, usize)>) {
        // `Rng::shuffle` draws differently on 32-bit machines.
        wires.sort_by_cached_key(|_| self.random.u32(..));
        for (source, gate) in wires {
            nodes[gate] ^= 1 << source;
            if !self.is_right(nodes) {
                nodes[gate] ^= 1 << source;
            }
        }
    }

    /// Adds a random gate, and the wires that change nothing.
    fn grow(&mut self, nodes: &mut Nodes) {
        if nodes.len() < MOST_NODES {
            let place = self
                .random
                .u32(self.inputs as u32..=(nodes.len() - self.outputs) as u32);
            nodes.iter_mut().for_each(|set| {
                *set = (*set & ((1 << place) - 1)) | (*set >> place << (place + 1))
            });
            nodes.insert(
                place as usize,
                1 << self.random.u32(..place) | 1 << self.random.u32(..place),
            );
        }
        let (inputs, inner) = (self.inputs, nodes.len() - self.outputs);
        let sources = |gate: usize| {
            (if gate < inner { 0..gate } else { inputs..inner }).map(move |node| (node, gate))
        };
        // A gate that feeds nothing would take every wire, and so be N on every row.
        let used = nodes.iter().fold(0, |used, set| used | set);
        let gates = (inputs..nodes.len()).filter(|&gate| gate >= inner || used >> gate & 1 == 1);
        let absent = gates
            .flat_map(sources)
            .filter(|&(source, gate)| nodes[gate] >> source & 1 == 0)
            .collect();
        self.toggle(nodes, absent);
    }

    /// Takes away idle wires, and then the gates that feed nothing.
    fn prune(&mut self, nodes: &mut Nodes) {
        let wires = (0..nodes.len())
            .flat_map(|gate| members(nodes[gate]).map(move |source| (source, gate)))
            .collect();
        self.toggle(nodes, wires);
        for gate in (self.inputs..nodes.len() - self.outputs).rev() {
            if nodes.iter().all(|set| set >> gate & 1 == 0) {
                nodes.remove(gate);
                nodes.iter_mut().for_each(|set| {
                    *set = (*set & ((1 << gate) - 1)) | (*set >> (gate + 1) << gate)
                });
            }
        }
    }
}
