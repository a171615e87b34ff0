//! Builds the automaton of a formula.
//!
//! A comparison is split into cases on each `min`, `max` and `mod`, which leaves tests of sums. The
//! automata of those are joined by the connectives. Nothing checks the result, so a verdict on a
//! formula relies on this file.

use num_bigint::BigInt;

use super::sets::State;
use super::sum::{Sum, Test};
use super::{Dfa, cost};
use crate::budget::{Budget, keeping};
use crate::limits::fits;
use crate::rules::{DEDUCTION_TERMS, Fault, Result, Rule, rejected};
use crate::statement::formula::{Condition, Connective, Formula, Operator, Relation, Term};

const BASE: Rule = rejected("formula.base");

type Tests = Vec<(Test, Sum)>;

/// Where all the tests are passed, a term equals the sum.
type Case = (Tests, Sum);

/// An automaton for `columns` remembers the bits of the present column, until one has failed.
#[derive(PartialEq, Eq, Hash)]
enum Column {
    Bits(Vec<i64>),
    Failed,
}

impl State for Column {
    fn words(&self) -> usize {
        match self {
            Self::Bits(bits) => bits.len().saturating_add(4),
            Self::Failed => 4,
        }
    }
}

fn not_lowered() -> Fault {
    fault!(
        DEDUCTION_TERMS,
        "no automaton is built for this part of a sentence"
    )
}

/// In the methods below, `image` gives the axis that each variable of the condition stands for.
pub struct Compiler<'a> {
    pub base: i64,
    /// Its state 0 accepts the P-positions. Only a sentence needs it.
    pub p_set: Option<&'a Dfa>,
    pub budget: &'a mut Budget,
}

impl Compiler<'_> {
    pub fn require_base(&self, condition: &Condition) -> Result<()> {
        let base = self.base;
        require!(
            base == 2 || condition.is_linear(),
            BASE,
            "xor, & and columns need base 2, not {base}"
        );
        Ok(())
    }

    pub fn formula(&mut self, formula: &Formula) -> Result<Dfa> {
        self.require_base(&formula.condition)?;
        self.join(Connective::Or, formula.rearrangements(), |this, image| {
            this.condition(&formula.condition, &image)
        })
    }

    /// Joins the automata of the parts from the left. Of no parts, only `and` holds.
    pub fn join<T>(
        &mut self,
        connective: Connective,
        parts: impl IntoIterator<Item = T>,
        mut automaton: impl FnMut(&mut Self, T) -> Result<Dfa>,
    ) -> Result<Dfa> {
        let (mut parts, is_and) = (parts.into_iter(), connective == Connective::And);
        let Some(first) = parts.next() else {
            return Dfa::constant(self.base, is_and, self.budget);
        };
        let mut joined = automaton(self, first)?;
        for part in parts {
            if is_and && joined.is_empty() {
                break;
            }
            let next = automaton(self, part)?;
            joined = joined.combine(&next, |p, q| connective.apply(p, q), self.budget)?;
        }
        Ok(joined)
    }

    /// Accepts the values t at which start + Σ tⱼ·steps\[j\] is one of the points.
    pub fn hits(&mut self, start: &[i64], steps: &[Vec<i64>], points: &[Vec<i64>]) -> Result<Dfa> {
        self.join(Connective::Or, points, |this, point| {
            this.join(Connective::And, 0..start.len(), |this, axis| {
                let factors = steps.iter().map(|step| step[axis]).collect();
                let gap = Sum::linear(factors, fits(start[axis].checked_sub(point[axis]))?);
                this.test(Test::Sign(Relation::Equal), gap)
            })
        })
    }

    pub fn test(&mut self, test: Test, sum: Sum) -> Result<Dfa> {
        test.automaton(sum, self.base, self.budget)
    }

    pub fn condition(&mut self, condition: &Condition, image: &[usize]) -> Result<Dfa> {
        match condition {
            Condition::Constant(truth) => Dfa::constant(self.base, *truth, self.budget),
            Condition::Not(inner) => self.condition(inner, image).map(Dfa::complement),
            Condition::Columns(inner) => self.columns(inner, image),
            Condition::IsP(entries) => {
                let p_set = self.p_set.ok_or_else(not_lowered)?;
                let cases = self.choices(entries, image)?;
                self.join(Connective::Or, cases, |this, (tests, sums)| {
                    let case = this.join(Connective::And, tests, |this, (test, sum)| {
                        this.test(test, sum)
                    })?;
                    if case.is_empty() {
                        return Ok(case);
                    }
                    let is_p = p_set.at_sums(sums, image.len(), this.budget)?;
                    case.combine(&is_p, |p, q| p && q, this.budget)
                })
            }
            Condition::Join(connective, parts) => {
                self.join(*connective, parts, |this, part| this.condition(part, image))
            }
            Condition::Compare(relation, sides) => {
                let cases = self.applied(Operator::Subtract, sides, image)?;
                self.join(Connective::Or, cases, |this, (tests, difference)| {
                    let tests = [(Test::Sign(*relation), difference)]
                        .into_iter()
                        .chain(tests);
                    this.join(Connective::And, tests, |this, (test, sum)| {
                        this.test(test, sum)
                    })
                })
            }
        }
    }

    /// The bits of a column that are not yet read count as zeros.
    fn columns(&mut self, condition: &Condition, image: &[usize]) -> Result<Dfa> {
        let holds = |bits: &[i64], budget: &mut Budget| {
            let bit = |&axis: &usize| BigInt::from(bits.get(axis).copied().unwrap_or(0));
            condition.holds(&Vec::from_iter(image.iter().map(bit)), budget)
        };
        let after_column = |bits: &[i64], budget: &mut Budget| {
            Ok(if holds(bits, budget)? {
                Column::Bits(Vec::new())
            } else {
                Column::Failed
            })
        };
        let step = |column: &Column, digit, budget: &mut Budget| match column {
            Column::Failed => Ok(Column::Failed),
            Column::Bits(bits) => match [&bits[..], &[digit]].concat() {
                bits if bits.len() < image.len() => Ok(Column::Bits(bits)),
                bits => after_column(&bits, budget),
            },
        };
        let accepts = |column: &Column, budget: &mut Budget| match column {
            Column::Failed => Ok(false),
            Column::Bits(bits) => holds(bits, budget),
        };
        // Every vector has columns of zeros, so the condition must hold of those.
        let start = after_column(&[], self.budget)?;
        Dfa::explore(2, start, step, accepts, self.budget)
    }

    /// Gives cases for a term that cover all values of the variables.
    fn cases(&mut self, term: &Term, image: &[usize]) -> Result<Vec<Case>> {
        let constant = |value| Sum::linear(vec![0; image.len()], value);
        let mut cases = Vec::new();
        match term {
            Term::Constant(value) => cases.push((Vec::new(), constant(*value))),
            Term::Variable(index) => {
                let factors = (0..image.len()).map(|axis| (axis == image[*index]).into());
                cases.push((Vec::new(), Sum::linear(factors.collect(), 0)));
            }
            Term::Times(factor, inner) => {
                for (tests, sum) in self.cases(inner, image)? {
                    cases.push(self.case(&tests, Vec::new(), constant(0).plus(*factor, &sum)?)?);
                }
            }
            Term::Modulo(inner, modulus) => {
                let inner = self.cases(inner, image)?;
                self.budget.spend(cost::remainders(*modulus))?;
                for (tests, sum) in inner {
                    for remainder in (0..*modulus).map(constant) {
                        let test = (
                            Test::MultipleOf(*modulus),
                            sum.clone().plus(-1, &remainder)?,
                        );
                        cases.push(self.case(&tests, vec![test], remainder)?);
                    }
                }
            }
            Term::Product(_) | Term::Remainder(_) | Term::Quotient(..) | Term::Grundy(_) => {
                return Err(not_lowered());
            }
            Term::Apply(operator, operands) => return self.applied(*operator, operands, image),
        }
        Ok(cases)
    }

    fn applied(
        &mut self,
        operator: Operator,
        operands: &[Term],
        image: &[usize],
    ) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (tests, sums) in self.choices(operands, image)? {
            let total = |sign| {
                sums[1..]
                    .iter()
                    .try_fold(sums[0].clone(), |s, t| s.plus(sign, t))
            };
            let mut only = |sum| self.case(&tests, Vec::new(), sum).map(|case| vec![case]);
            cases.extend(match operator {
                Operator::Add => only(total(1)?),
                Operator::Subtract => only(total(-1)?),
                Operator::Bitwise(bitwise) => only(Sum::bitwise(bitwise, &sums)),
                Operator::Min => self.extremes(Relation::AtMost, &tests, &sums),
                Operator::Max => self.extremes(Relation::AtLeast, &tests, &sums),
            }?);
        }
        Ok(cases)
    }

    /// Gives a case for each of the sums, in which it stands in the relation to all the others.
    fn extremes(&mut self, relation: Relation, tests: &Tests, sums: &[Sum]) -> Result<Vec<Case>> {
        let case = |extreme: &Sum| {
            let test = |other| Ok((Test::Sign(relation), extreme.clone().plus(-1, other)?));
            let more = sums.iter().filter(|other| *other != extreme).map(test);
            self.case(tests, more.collect::<Result<_>>()?, extreme.clone())
        };
        sums.iter().map(case).collect()
    }

    /// Gives each way to choose a case for each operand: all their tests, and their sums in order.
    fn choices(&mut self, operands: &[Term], image: &[usize]) -> Result<Vec<(Tests, Vec<Sum>)>> {
        let mut choices = vec![(Vec::new(), Vec::new())];
        for operand in operands {
            let (cases, mut longer) = (self.cases(operand, image)?, Vec::new());
            for (tests, sums) in &choices {
                for (more, sum) in &cases {
                    let tests = [&tests[..], more].concat();
                    let sums = [sums, std::slice::from_ref(sum)].concat();
                    self.pay_to_keep(&tests, &sums)?;
                    longer.push((tests, sums));
                }
            }
            choices = longer;
        }
        Ok(choices)
    }

    fn case(&mut self, tests: &Tests, more: Tests, sum: Sum) -> Result<Case> {
        let tests = [tests.clone(), more].concat();
        self.pay_to_keep(&tests, std::slice::from_ref(&sum))?;
        Ok((tests, sum))
    }

    fn pay_to_keep(&mut self, tests: &Tests, sums: &[Sum]) -> Result<()> {
        let all = tests.iter().map(|(_, sum)| sum).chain(sums);
        let words = all.map(Sum::words).fold(0, usize::saturating_add);
        self.budget.spend(keeping(words))
    }
}
