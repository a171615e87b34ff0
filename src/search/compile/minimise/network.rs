//! Small networks of NOR gates, repeated at each cell, that compute a recurrence with two symbols
//! away from the edge.
//!
//! Unlike in Fink's circuits, any gate may read the gates of earlier cells, and the rule need only
//! be right on arguments that occur. The inner gates are drawn at random. The output then takes
//! whatever wires fit.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::game::Values;
use crate::search::compile::plane::{Point, add, sub};

pub const MOST_GATES: usize = 6;
/// A gate may depend on the cells that are this near in each coordinate.
const REACH: i64 = 12;
const DRAWS: usize = 20_000;

/// Gate `to` of each cell ℓ reads gate `from` of the cell ℓ − `delay`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wire {
    pub to: usize,
    pub from: usize,
    pub delay: Point,
}

/// A network of NOR gates, in which gate 0 is the output.
#[derive(Clone)]
pub struct Network {
    pub gates: usize,
    pub wires: Vec<Wire>,
    /// The symbol at whose cells the output is P.
    pub symbol: usize,
}

/// Up to 64 cells with different surroundings, on which networks are tested. A *signal* has a bit
/// for each of them.
pub struct Samples {
    /// The delays that a wire may have. The first is zero.
    delays: Vec<Point>,
    /// For each delay within `REACH`, the signal of whether the value that much earlier is symbol
    /// 1.
    earlier: Vec<u64>,
}

impl Samples {
    pub fn new(offsets: &[Point], values: &Values) -> Option<Self> {
        let sums = offsets
            .iter()
            .array_combinations()
            .map(|[&a, &b]| add(a, b));
        let delays = [[0, 0]]
            .into_iter()
            .chain(offsets.iter().copied())
            .chain(sums)
            .unique()
            .collect_vec();
        let known: FxHashMap<Point, usize> = values.iter().copied().collect();
        let value = |cell, delay| known.get(&sub(cell, delay)).copied();
        let around = iproduct!(&delays, &delays)
            .map(|(&a, &b)| add(a, b))
            .unique()
            .collect_vec();
        let is_inner = |&cell: &Point| {
            [REACH, -REACH]
                .iter()
                .all(|&far| value(cell, [far, far]).is_some())
        };
        let surroundings =
            |&cell: &Point| around.iter().map(|&delay| value(cell, delay)).collect_vec();
        let cells = values
            .iter()
            .map(|&(cell, _)| cell)
            .filter(is_inner)
            .unique_by(surroundings)
            .take(64)
            .collect_vec();
        let signal = |(a, b)| {
            let bits = cells
                .iter()
                .cycle()
                .take(64)
                .map(|&cell| u64::from(value(cell, [a, b]) == Some(1)));
            bits.fold(0, |signal, bit| signal << 1 | bit)
        };
        let earlier = iproduct!(-REACH..=REACH, -REACH..=REACH)
            .map(signal)
            .collect();
        (!cells.is_empty()).then_some(Self { delays, earlier })
    }

    /// The signal of whether the gate is P in the cell that is `delay` earlier. It is `None` if
    /// that depends on the output that is being made, or on one that is too far away.
    fn signal(&self, network: &Network, gate: usize, delay: Point) -> Option<u64> {
        if gate == 0 {
            let is_known = delay != [0, 0] && delay.iter().all(|entry| entry.abs() <= REACH);
            return is_known.then(|| self.output(network, delay));
        }
        let mut wires = network.wires.iter().filter(|wire| wire.to == gate);
        wires.try_fold(!0, |p, wire| {
            Some(p & !self.signal(network, wire.from, add(delay, wire.delay))?)
        })
    }

    fn output(&self, network: &Network, [a, b]: Point) -> u64 {
        let ones = self.earlier[((a + REACH) * (2 * REACH + 1) + b + REACH) as usize];
        if network.symbol == 1 { ones } else { !ones }
    }

    pub fn draw(&self, random: &mut Rng) -> Option<Network> {
        let mut network = Network {
            gates: random.usize(2..=MOST_GATES),
            wires: Vec::new(),
            symbol: random.usize(..2),
        };
        (0..DRAWS)
            .any(|_| self.redraw(&mut network, random))
            .then_some(network)
    }

    fn redraw(&self, network: &mut Network, random: &mut Rng) -> bool {
        network.wires.clear();
        for to in 1..network.gates {
            for _ in 0..[1, 1, 1, 2, 2, 2, 2, 3][random.usize(..8)] {
                let delay = self.delays[random.usize(..=self.delays.len()).saturating_sub(1)];
                network.wires.push(Wire {
                    to,
                    from: random.usize(..to),
                    delay,
                });
            }
        }
        // Only the output can read the last gate, so most draws end here.
        let output = self.output(network, [0, 0]);
        let fitting = |from| {
            let signals = self
                .delays
                .iter()
                .map(move |&delay| Wire { to: 0, from, delay });
            let signals = signals
                .filter_map(|wire| Some((wire, self.signal(network, wire.from, wire.delay)?)));
            signals.filter(|&(_, signal)| signal != 0 && signal & output == 0)
        };
        if fitting(network.gates - 1).next().is_none() {
            return false;
        }
        let mut wires = (1..network.gates).flat_map(fitting).collect_vec();
        let is_enough = |wires: &[(Wire, u64)]| {
            wires.iter().fold(output, |all, (_, signal)| all | signal) == !0
        };
        if !is_enough(&wires) {
            return false;
        }
        random.shuffle(&mut wires);
        for index in (0..wires.len()).rev() {
            let wire = wires.remove(index);
            wires.extend((!is_enough(&wires)).then_some(wire));
        }
        network.wires.extend(wires.iter().map(|&(wire, _)| wire));
        network.wires.sort_unstable();
        network.wires.dedup();
        (0..network.gates).all(|gate| network.wires.iter().any(|wire| wire.from == gate))
    }
}
