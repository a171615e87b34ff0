//! The conditions under which a placement gives a correct game, named by Fink's letters. His (b)
//! holds by the way inputs are placed.
//!
//!
//! The notation is his too. L is the lattice of cells, and m is the scale, so the game repeats
//! modulo mL. I is the shape: the P-positions of slice 0 are I + mL. S is the gates' positions plus
//! mL. Δ is the union of S − S and I − I + mL, the differences that must not be moves by accident.

use itertools::{Itertools, iproduct};

use super::circuit::Source;
use super::placement::Placement;
use super::plane::{Point, add, at_least, half_plane, sub, weigh};
use super::scheme::{Scheme, Variant};
use crate::model::text::tuple;

type Wire = (Source, usize);

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    /// (a) The wire has no positive weight, so play might not end.
    Uphill(Wire),
    /// (c) Two gates are congruent.
    Congruent(usize, usize),
    /// (c) The wire's move also joins another pair of gates.
    Crossed(Wire),
    /// (d) This p is not in I + mL, and p − I is in Δ.
    Stranded(Point),
    /// (e) This point is not in S, and each translate of I that holds it meets S.
    Enclosed(Point),
    /// (f) The wire is in I − I + mL.
    Short(Wire),
    /// (g) The first gate is a control, and the second is in its translate of I + mL.
    Shadowed(usize, usize),
    /// (h) The gate is not in [0, m)².
    Outside(usize),
    /// (i) The first gate is an output or feeds one, and is above the second, an output.
    Above(usize, usize),
}

/// The sets S, Δ and I, as tables with an entry for each class modulo mL.
#[derive(Default)]
pub struct ClassTables {
    /// Whether the class is in S.
    pub gates: Vec<bool>,
    /// How many pairs of gates differ by the class.
    pub pairs: Vec<u16>,
    /// Whether the class meets I − I.
    pub short: Vec<bool>,
    /// Whether the class meets I.
    shape: Vec<bool>,
}

impl ClassTables {
    pub fn of(placement: &Placement) -> Self {
        let Placement {
            torus,
            shape,
            positions,
            ..
        } = placement;
        let none = vec![false; torus.classes()];
        let mut tables = Self {
            gates: none.clone(),
            pairs: vec![0; none.len()],
            short: none.clone(),
            shape: none,
        };
        for (points, members) in [(shape, &mut tables.shape), (positions, &mut tables.gates)] {
            points
                .iter()
                .for_each(|&point| members[torus.class(point)] = true);
        }
        differences(shape).for_each(|difference| tables.short[torus.class(difference)] = true);
        differences(positions).for_each(|difference| tables.pairs[torus.class(difference)] += 1);
        tables
    }

    pub fn is_in_delta(&self, class: usize) -> bool {
        self.short[class] || self.pairs[class] > 0
    }

    /// Whether this translate of I misses S.
    pub fn is_clear(&self, placement: &Placement, by: Point) -> bool {
        !placement
            .shape
            .iter()
            .any(|&point| self.gates[placement.torus.class(add(by, point))])
    }
}

fn differences(points: &[Point]) -> impl Iterator<Item = Point> {
    points
        .iter()
        .flat_map(move |&to| points.iter().map(move |&from| sub(to, from)))
}

/// Reports each failure, some more than once. Condition (a) is taken with these weights, which must
/// suit the shape.
pub fn check(placement: &Placement, weights: Point, mut report: impl FnMut(Failure)) {
    let Placement {
        circuit,
        torus,
        shape,
        positions,
        ..
    } = placement;
    let (classes, is_bare) = (ClassTables::of(placement), circuit.scheme == Scheme::Bare);
    let mut require = |holds: bool, failure| {
        if !holds {
            report(failure);
        }
    };
    for wire in circuit.wires() {
        let vector = placement.vector(wire);
        let class = torus.class(vector);
        require(weigh(weights, vector) > 0, Failure::Uphill(wire));
        require(
            if is_bare {
                joins_only_wires(placement, vector)
            } else {
                classes.pairs[class] == 1
            },
            Failure::Crossed(wire),
        );
        require(!classes.short[class], Failure::Short(wire));
    }
    let is_stranded = |&p: &Point| {
        shape
            .iter()
            .rev()
            .all(|&point| classes.is_in_delta(torus.class(sub(p, point))))
            && !classes.shape[torus.class(p)]
    };
    // Since I holds the origin, only a point of Δ can break (d), and only a point of S − I can
    // break (e).
    if is_bare {
        // Fink's Example 2.5 breaks (d). It works because a wire is the move that his line (2.6)
        // leaves out.
        for p in torus.corner().filter(is_stranded) {
            require(
                circuit
                    .wires()
                    .any(|wire| shape.contains(&sub(p, placement.vector(wire)))),
                Failure::Stranded(p),
            );
        }
    } else {
        let stranded = differences(positions)
            .chain(differences(shape))
            .filter(is_stranded);
        stranded.for_each(|p| require(false, Failure::Stranded(p)));
    }
    for q in iproduct!(positions, shape).map(|(&gate, &point)| sub(gate, point)) {
        let is_covered = || {
            shape
                .iter()
                .any(|&point| classes.is_clear(placement, sub(q, point)))
        };
        require(
            classes.gates[torus.class(q)] || is_covered(),
            Failure::Enclosed(q),
        );
    }
    if is_bare {
        return;
    }
    let gates = 0..positions.len();
    if usize::from(classes.pairs[0]) > positions.len() {
        for [first, second] in gates.clone().array_combinations() {
            require(
                torus.class(sub(positions[first], positions[second])) != 0,
                Failure::Congruent(first, second),
            );
        }
    }
    for ((control, _), gate) in circuit.controls().cartesian_product(gates.clone()) {
        let is_shadowed = classes.shape[torus.class(sub(positions[gate], positions[control]))];
        require(
            gate == control || !is_shadowed,
            Failure::Shadowed(control, gate),
        );
    }
    for gate in gates {
        require(
            positions[gate]
                .iter()
                .all(|entry| (0..torus.scale).contains(entry)),
            Failure::Outside(gate),
        );
    }
    if circuit.scheme.variant() == Variant::A {
        for (&gate, &output) in iproduct!(
            circuit.feeders().iter().chain(&circuit.outputs),
            &circuit.outputs
        ) {
            require(
                gate == output || !at_least(positions[gate], positions[output]),
                Failure::Above(gate, output),
            );
        }
    }
}

/// Condition (c) as Fink prints it, which lets two wires be one move: each gate from which the move
/// leads into S must have it as a wire.
fn joins_only_wires(placement: &Placement, vector: Point) -> bool {
    let Placement {
        circuit,
        torus,
        positions,
        ..
    } = placement;
    (0..positions.len()).all(|gate| {
        let target = torus.class(sub(positions[gate], vector));
        positions.iter().all(|&other| torus.class(other) != target)
            || circuit.gates[gate]
                .iter()
                .any(|&source| placement.vector((source, gate)) == vector)
    })
}

/// A line for each condition that fails, with its first failure. Any weights will do for (a).
pub fn failures(placement: &Placement, names: &[String]) -> Vec<String> {
    let shape = &placement.shape;
    // Every other member of (N² − I) \ (I − I) is above one of these.
    let side = 0..=shape.iter().flatten().max().map_or(0, |most| 2 * most + 1);
    let beyond = iproduct!(side.clone(), side, shape).map(|(x, y, &point)| sub([x, y], point));
    let short = differences(shape).collect_vec();
    let wires = placement.circuit.wires().map(|wire| placement.vector(wire));
    let weights = half_plane(
        &beyond
            .filter(|point| !short.contains(point))
            .chain(wires)
            .collect_vec(),
    );

    let mut lines = Vec::new();
    if let Err(light) = &weights {
        let light = light.iter().map(|vector| tuple(vector)).join(" and ");
        lines.push(format!(
            "(a) the wires and (N^2 - I) \\ (I - I) lie in no open half-plane: none holds {light}"
        ));
    }
    check(placement, weights.unwrap_or([1, 1]), |failure| {
        lines.push(failure.in_words(placement, names))
    });
    lines
        .into_iter()
        .sorted_by_key(|line| line.as_bytes()[1])
        .unique_by(|line| line.as_bytes()[1])
        .collect()
}

impl Failure {
    fn in_words(self, placement: &Placement, names: &[String]) -> String {
        let described = |wire @ (source, gate): Wire| {
            let from = match source {
                Source::Gate(from) => names[from].clone(),
                Source::Input { offset, bit } => format!("in{}.{}", offset + 1, bit + 1),
            };
            format!(
                "the wire {} from {from} to {}",
                tuple(&placement.vector(wire)),
                names[gate]
            )
        };
        match self {
            Self::Uphill(wire) => format!("(a) {} has no positive weight", described(wire)),
            Self::Congruent(one, other) => format!(
                "(c) {} and {} are congruent modulo mL",
                names[one], names[other]
            ),
            Self::Crossed(wire) => format!(
                "(c) {} also joins another pair of gates, modulo mL",
                described(wire)
            ),
            Self::Stranded(p) => {
                format!(
                    "(d) each point of {} - I is a difference of two gates or of two points of I",
                    tuple(&p)
                )
            }
            Self::Enclosed(q) => format!(
                "(e) {} is no gate, and each translate of I through it meets one",
                tuple(&q)
            ),
            Self::Short(wire) => format!("(f) {} lies in I - I + mL", described(wire)),
            Self::Shadowed(control, gate) => {
                format!("(g) {} lies in {} + I + mL", names[gate], names[control])
            }
            Self::Outside(gate) => format!(
                "(h) {} lies outside [0,{})^2",
                names[gate], placement.torus.scale
            ),
            Self::Above(gate, out) => format!(
                "(i) {} is at or above the output {}",
                names[gate], names[out]
            ),
        }
    }
}
