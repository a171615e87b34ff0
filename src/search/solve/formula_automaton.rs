//! The automaton of a formula.
//!
//! Each `min`, `max` and `mod` is replaced in turn by each value that it can take, under the test
//! for that value. What remains is a circuit of adders and bitwise gates, whose state is its
//! carries.

use itertools::Itertools;
use num_integer::Integer;

use crate::engine::automata::{Dfa, DfaLimits};
use crate::model::deadline::{Search, Unknown};
use crate::model::formula::{Condition, Formula, Operator, Relation, Term};

/// The most comparisons that one formula may come to, once its cases are spelled out.
const MOST_CASES: usize = 2_000_000;
/// Factors and carries up to this size cannot overflow in a step.
const LARGEST: i128 = 1 << 56;

impl Formula {
    /// The automaton of the values at which the formula holds. A formula that is not linear needs
    /// base 2.
    pub fn automaton(&self, base: usize, limits: DfaLimits) -> Search<Dfa> {
        let mut compiler = Compiler {
            base,
            limits,
            image: Vec::new(),
            cases: 0,
        };
        Dfa::union_of(
            base,
            self.images().into_iter().map(|image| {
                compiler.image = image;
                compiler.condition(&self.condition)
            }),
            limits,
        )
    }
}

struct Compiler {
    base: usize,
    limits: DfaLimits,
    image: Vec<usize>,
    cases: usize,
}

#[derive(Clone, Copy)]
enum Test {
    Sign(Relation),
    MultipleOf(i64),
}

fn difference(a: &Term, b: &Term) -> Term {
    Term::Apply(Operator::Subtract, vec![a.clone(), b.clone()])
}

impl Term {
    /// Finds a `min`, `max` or `mod` that has none of these inside it.
    fn choice(&self) -> Option<&Self> {
        match self {
            Self::Constant(_)
            | Self::Variable(_)
            | Self::Product(_)
            | Self::Remainder(_)
            | Self::Quotient(..)
            | Self::Grundy(_) => None,
            Self::Times(_, inner) => inner.choice(),
            Self::Modulo(inner, _) => inner.choice().or(Some(self)),
            Self::Apply(operator, operands) => {
                let is_choice = matches!(operator, Operator::Min | Operator::Max);
                let inner = operands.iter().find_map(Self::choice);
                inner.or(is_choice.then_some(self))
            }
        }
    }

    fn replacing(&self, old: &Self, new: &Self) -> Self {
        if self == old {
            new.clone()
        } else {
            self.with_operands(&|operand| operand.replacing(old, new))
        }
    }
}

impl Compiler {
    fn condition(&mut self, condition: &Condition) -> Search<Dfa> {
        let (base, limits) = (self.base, self.limits);
        match condition {
            Condition::Constant(truth) => Ok(Dfa::all_or_none(base, *truth)),
            Condition::Compare(relation, [a, b]) => self.comparison(*relation, &difference(a, b)),
            Condition::IsP(_) => unreachable!("a formula speaks of no outcome"),
            Condition::Not(inner) => Ok(self.condition(inner)?.complement()),
            Condition::All(parts) => {
                Dfa::intersection_of(base, parts.iter().map(|part| self.condition(part)), limits)
            }
            Condition::Any(parts) => {
                Dfa::union_of(base, parts.iter().map(|part| self.condition(part)), limits)
            }
            Condition::Implies(sides) => self.condition(&sides[0])?.product(
                0,
                &self.condition(&sides[1])?,
                |p, q| !p || q,
                limits,
            ),
            Condition::Iff(sides) => self.condition(&sides[0])?.product(
                0,
                &self.condition(&sides[1])?,
                |p, q| p == q,
                limits,
            ),
            Condition::Columns(inner) => {
                let axes = self.image.len();
                let column =
                    Formula::on_heaps(axes, (**inner).clone(), Some(vec![self.image.clone()]));
                let holds = |bits: &[i64]| {
                    column.holds(&bits.iter().copied().pad_using(axes, |_| 0).collect_vec())
                };
                let step = |bits: &Option<Vec<i64>>, digit: usize| {
                    let bits = [bits.as_deref()?, &[digit as i64]].concat();
                    if bits.len() < axes {
                        Some(bits)
                    } else {
                        holds(&bits).then(Vec::new)
                    }
                };
                let accepts = |bits: &Option<Vec<i64>>| bits.as_deref().is_some_and(holds);
                Dfa::explore(base, holds(&[]).then(Vec::new), step, accepts, limits)?
                    .minimised(limits.deadline)
            }
        }
    }

    /// The automaton of the values at which the term is in this relation to 0.
    fn comparison(&mut self, relation: Relation, term: &Term) -> Search<Dfa> {
        let (base, limits) = (self.base, self.limits);
        let Some(choice) = term.choice() else {
            return self.test(Test::Sign(relation), term);
        };
        let mut case = |value: &Term, tests: Vec<(Test, Term)>| {
            let compared = self.comparison(relation, &term.replacing(choice, value));
            Dfa::intersection_of(
                base,
                [compared]
                    .into_iter()
                    .chain(tests.iter().map(|(test, term)| self.test(*test, term))),
                limits,
            )
        };
        match choice {
            Term::Modulo(inner, modulus) => {
                let values = (0..*modulus).map(Term::Constant);
                Dfa::union_of(
                    base,
                    values.map(|value| {
                        case(
                            &value,
                            vec![(Test::MultipleOf(*modulus), difference(inner, &value))],
                        )
                    }),
                    limits,
                )
            }
            Term::Apply(operator, values) => {
                let beats = Test::Sign(if *operator == Operator::Min {
                    Relation::AtMost
                } else {
                    Relation::AtLeast
                });
                let tests = |value: &Term| {
                    values
                        .iter()
                        .filter(|other| *other != value)
                        .map(|other| (beats, difference(value, other)))
                        .collect()
                };
                Dfa::union_of(
                    base,
                    values.iter().map(|value| case(value, tests(value))),
                    limits,
                )
            }
            _ => unreachable!("a choice is a min, a max or a mod"),
        }
    }

    fn test(&mut self, test: Test, term: &Term) -> Search<Dfa> {
        self.cases += 1;
        if self.cases > MOST_CASES {
            return Err(Unknown::Limit(format!(
                "the formula has more than {MOST_CASES} cases"
            )));
        }
        let mut circuit = Circuit {
            image: &self.image,
            adders: Vec::new(),
            constants: Vec::new(),
        };
        circuit.adder(term).ok_or_else(|| {
            Unknown::Limit("the formula's numbers are too large for an automaton".into())
        })?;
        let (base, axes) = (self.base as i128, self.image.len());
        // The term is low + place·rest, modulo the modulus, where `low` comes from the digits that
        // have been read and `rest` from the carries. For a sign, `low` only tells whether those
        // digits are all 0.
        let step = |(axis, low, place, carries): &(usize, i128, i128, Vec<i128>), digit: usize| {
            let added = circuit
                .adders
                .iter()
                .zip(carries)
                .map(|(adder, carry)| adder.after(*carry, *axis, digit));
            let mut carries = added.collect_vec();
            if axis + 1 < axes {
                return (axis + 1, *low, *place, carries);
            }
            let digit = circuit.settle(&mut carries, |sum| sum.div_mod_floor(&base));
            match test {
                Test::Sign(_) => (0, i128::from(low + digit > 0), 1, carries),
                Test::MultipleOf(modulus) => (
                    0,
                    (low + place * digit) % modulus as i128,
                    place * base % modulus as i128,
                    carries,
                ),
            }
        };
        let accepts = |(_, low, place, carries): &(usize, i128, i128, Vec<i128>)| {
            let rest = circuit.settle(&mut carries.clone(), |sum| (0, sum));
            match test {
                Test::Sign(relation) => relation.allows(rest.cmp(&0).then(low.cmp(&0))),
                Test::MultipleOf(modulus) => (low + place * rest) % modulus as i128 == 0,
            }
        };
        Dfa::explore(
            self.base,
            (0, 0, 1, circuit.constants.clone()),
            step,
            accepts,
            self.limits,
        )?
        .minimised(self.limits.deadline)
    }
}

/// A term as a circuit of adders. An adder comes after those that feed it, and the last is the term
/// itself.
struct Circuit<'a> {
    image: &'a [usize],
    adders: Vec<Adder>,
    constants: Vec<i128>,
}

struct Adder {
    factors: Vec<i128>,
    /// The bitwise summands. Each is a factor, an operator, and the adders whose outputs it joins.
    gates: Vec<(i128, Operator, Vec<usize>)>,
    /// A bound on the size of the adder's carry, and of its value at zero.
    bound: i128,
    /// It adds without carrying, and so gives the `xor` of its variables.
    drops_carry: bool,
}

impl Adder {
    fn after(&self, carry: i128, axis: usize, digit: usize) -> i128 {
        let sum = carry + self.factors[axis] * digit as i128;
        if self.drops_carry { sum & 1 } else { sum }
    }
}

impl Circuit<'_> {
    /// Adds an adder for the term and gives its number, or `None` if its values may grow too large.
    fn adder(&mut self, term: &Term) -> Option<usize> {
        let (mut adder, mut constant) = (
            Adder {
                factors: vec![0; self.image.len()],
                gates: Vec::new(),
                bound: 0,
                drops_carry: false,
            },
            0,
        );
        let mut pending = vec![(1, term)];
        while let Some((factor, term)) = pending.pop() {
            let mut size = 1;
            match term {
                Term::Constant(value) => {
                    (constant, size) = (constant + factor * *value as i128, value.abs() as i128)
                }
                Term::Variable(index) => adder.factors[self.image[*index]] += factor,
                Term::Times(multiple, inner) => pending.push((factor * *multiple as i128, inner)),
                Term::Apply(Operator::Add, parts) => {
                    pending.extend(parts.iter().map(|part| (factor, part)))
                }
                Term::Apply(Operator::Subtract, sides) => {
                    pending.extend([(factor, &sides[0]), (-factor, &sides[1])])
                }
                Term::Apply(operator, parts) => {
                    let inputs = self.inputs(*operator, parts)?;
                    size = 8 * inputs
                        .iter()
                        .map(|&input| self.adders[input].bound + 1)
                        .max()?;
                    adder.gates.push((factor, *operator, inputs));
                }
                Term::Modulo(..)
                | Term::Product(_)
                | Term::Remainder(_)
                | Term::Quotient(..)
                | Term::Grundy(_) => return None,
            }
            adder.bound += factor.abs() * size;
            if adder.bound > LARGEST
                || pending
                    .last()
                    .is_some_and(|(factor, _)| factor.abs() > LARGEST)
            {
                return None;
            }
        }
        self.adders.push(adder);
        self.constants.push(constant);
        Some(self.adders.len() - 1)
    }

    /// Adds the adders that feed a gate. The plain variables under an `xor` share one, since with an
    /// adder each the states would tell all their digits apart.
    fn inputs(&mut self, operator: Operator, parts: &[Term]) -> Option<Vec<usize>> {
        let is_plain = |part: &Term| operator == Operator::Xor && matches!(part, Term::Variable(_));
        let (plain, others): (Vec<_>, Vec<_>) = parts.iter().cloned().partition(is_plain);
        let mut inputs: Vec<_> = others
            .iter()
            .map(|part| self.adder(part))
            .collect::<Option<_>>()?;
        if !plain.is_empty() {
            let shared = self.adder(&Term::Apply(Operator::Add, plain))?;
            self.adders[shared].drops_carry = true;
            inputs.push(shared);
        }
        Some(inputs)
    }

    /// Runs the adders in turn. `split` parts a sum into the new carry and the output. Gives the
    /// last output.
    fn settle(&self, carries: &mut [i128], split: impl Fn(i128) -> (i128, i128)) -> i128 {
        let mut outputs = Vec::with_capacity(carries.len());
        for (adder, carry) in self.adders.iter().zip(carries) {
            let gate = |(factor, operator, inputs): &(i128, Operator, Vec<usize>)| {
                let inputs = inputs.iter().map(|&input| outputs[input]);
                factor
                    * if *operator == Operator::Xor {
                        inputs.fold(0, |a, b| a ^ b)
                    } else {
                        inputs.fold(-1, |a, b| a & b)
                    }
            };
            let output: i128;
            (*carry, output) = split(*carry + adder.gates.iter().map(gate).sum::<i128>());
            outputs.push(output);
        }
        outputs.last().copied().unwrap_or(0)
    }
}
