//! The automaton of a formula.
//!
//! A comparison is split into cases on each `min`, `max` and `mod`. What is left are sums, whose last digit depends
//! only on the last digits of the variables, so they are worked out as in long addition.

use num_bigint::BigInt;

use super::Dfa;
use super::sets::{State, add_multiple, next_axis};
use crate::limits::{Budget, fits};
use crate::rules::Result;
use crate::statement::Formula;
use crate::statement::expression::{Expression, allows, connect};

/// constant + Σ factor·variable + Σ factor·(two sums joined by `xor` or `&`)
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sum {
    constant: i64,
    factors: Vec<i64>,
    bitwise: Vec<(i64, &'static str, [Sum; 2])>,
}

#[derive(Clone, Copy)]
pub enum Test {
    /// The sum compares with 0 like this.
    Sign(&'static str),
    MultipleOf(i64),
}

type Tests = Vec<(Test, Sum)>;

/// Where all the tests are passed, a term equals the sum.
type Case = (Tests, Sum);

impl Sum {
    pub fn linear(factors: Vec<i64>, constant: i64) -> Self {
        Self {
            constant,
            factors,
            bitwise: Vec::new(),
        }
    }

    fn plus(mut self, factor: i64, other: &Self) -> Result<Self> {
        add_multiple(
            std::slice::from_mut(&mut self.constant),
            factor,
            &[other.constant],
        )?;
        add_multiple(&mut self.factors, factor, &other.factors)?;
        for (own, head, sides) in &other.bitwise {
            self.bitwise
                .push((fits(own.checked_mul(factor))?, head, sides.clone()));
        }
        Ok(self)
    }

    fn size(&self) -> usize {
        let inner = self
            .bitwise
            .iter()
            .flat_map(|(.., sides)| sides)
            .map(Self::size);
        inner.fold(self.factors.len().saturating_add(8), usize::saturating_add)
    }

    /// The largest factor anywhere in it.
    fn widest(&self) -> u64 {
        let inner = self
            .bitwise
            .iter()
            .flat_map(|(factor, _, [s, t])| [factor.unsigned_abs(), s.widest(), t.widest()]);
        self.factors
            .iter()
            .map(|factor| factor.unsigned_abs())
            .chain(inner)
            .max()
            .unwrap_or(0)
    }

    /// Takes the last digit off one variable.
    fn read(&mut self, axis: usize, digit: i64) -> Result<()> {
        add_multiple(
            std::slice::from_mut(&mut self.constant),
            digit,
            &[self.factors[axis]],
        )?;
        self.bitwise
            .iter_mut()
            .flat_map(|(.., sides)| sides)
            .try_for_each(|side| side.read(axis, digit))
    }

    /// Adds the bitwise parts to the constant, with `of_side` for the value of each of their sides.
    fn total(&mut self, of_side: &dyn Fn(&mut Self) -> Result<i64>) -> Result<i64> {
        let mut total = [self.constant];
        for (factor, head, [s, t]) in &mut self.bitwise {
            let (s, t) = (of_side(s)?, of_side(t)?);
            add_multiple(
                &mut total,
                *factor,
                &[if *head == "xor" { s ^ t } else { s & t }],
            )?;
        }
        Ok(total[0])
    }

    /// Once each variable has lost its last digit: takes the last digit off the sum.
    fn shift(&mut self, base: i64) -> Result<i64> {
        let total = self.total(&|side| side.shift(base))?;
        self.constant = total.div_euclid(base);
        Ok(total.rem_euclid(base))
    }

    fn at_zero(&mut self) -> Result<i64> {
        self.total(&Self::at_zero)
    }
}

/// The sum was low + place·rest. For a sign, `low` only tells whether it is positive.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reading {
    axis: usize,
    low: i64,
    place: i64,
    rest: Sum,
}

impl State for Reading {
    fn words(&self) -> usize {
        self.rest.size()
    }
}

/// (a + b·c) mod m
fn modular(a: i64, b: i64, c: i64, m: i64) -> Result<i64> {
    let sum = i128::from(b)
        .checked_mul(c.into())
        .and_then(|product| product.checked_add(a.into()));
    fits(sum.and_then(|sum| sum.checked_rem_euclid(m.into())?.try_into().ok()))
}

pub struct Compiler<'a> {
    pub base: i64,
    pub budget: &'a mut Budget,
}

impl Compiler<'_> {
    pub fn formula(&mut self, formula: &Formula) -> Result<Dfa> {
        let linear = formula.condition.is_linear();
        require!(
            linear || self.base == 2,
            FormulaBase,
            "xor, & and columns need base 2, not {}",
            self.base
        );
        self.join("or", formula.images(), |this, image| {
            this.condition(&formula.condition, &image)
        })
    }

    /// The conjunction or the disjunction of the parts.
    pub fn join<T>(
        &mut self,
        connective: &str,
        parts: impl IntoIterator<Item = T>,
        mut set: impl FnMut(&mut Self, T) -> Result<Dfa>,
    ) -> Result<Dfa> {
        let mut joined: Option<Dfa> = None;
        for part in parts {
            joined = Some(match joined {
                Some(so_far) if connective == "and" && so_far.is_empty() => return Ok(so_far),
                Some(so_far) => so_far.combine(
                    &set(self, part)?,
                    |p, q| connect(connective, p, q),
                    self.budget,
                )?,
                None => set(self, part)?,
            });
        }
        joined.map_or_else(
            || Dfa::constant(self.base, connective == "and", self.budget),
            Ok,
        )
    }

    /// The values t at which start + Σ tⱼ·steps\[j\] is one of the points.
    pub fn hits(&mut self, start: &[i64], steps: &[Vec<i64>], points: &[Vec<i64>]) -> Result<Dfa> {
        self.join("or", points, |this, point| {
            this.join("and", 0..start.len(), |this, axis| {
                let factors = steps.iter().map(|step| step[axis]).collect();
                this.test(
                    Test::Sign("="),
                    Sum::linear(factors, fits(start[axis].checked_sub(point[axis]))?),
                )
            })
        })
    }

    pub fn test(&mut self, test: Test, sum: Sum) -> Result<Dfa> {
        let base = self.base;
        // There are about as many states as values of the carry, or of the remainder. So a hopeless one is declined at once.
        let modulus = if let Test::MultipleOf(modulus) = test {
            modulus
        } else {
            0
        };
        let widest = sum.widest().max(modulus.unsigned_abs());
        self.budget
            .spend(&[widest.try_into().unwrap_or(usize::MAX), 256])?;
        let step = |from: &Reading, digit, _: &mut Budget| {
            let mut to = Reading {
                axis: next_axis(from.axis, from.rest.factors.len()),
                ..from.clone()
            };
            to.rest.read(from.axis, digit)?;
            if to.axis == 0 {
                let digit = to.rest.shift(base)?;
                (to.low, to.place) = match test {
                    Test::Sign(_) => ((to.low > 0 || digit > 0).into(), 1),
                    Test::MultipleOf(m) => (
                        modular(to.low, to.place, digit, m)?,
                        modular(0, to.place, base, m)?,
                    ),
                };
            }
            Ok(to)
        };
        let accepts = |state: &Reading, _: &mut Budget| {
            let rest = state.rest.clone().at_zero()?;
            Ok(match test {
                Test::Sign(comparison) => allows(comparison, (rest, state.low).cmp(&(0, 0))),
                Test::MultipleOf(m) => modular(state.low, state.place, rest, m)? == 0,
            })
        };
        Dfa::explore(
            base,
            Reading {
                axis: 0,
                low: 0,
                place: 1,
                rest: sum,
            },
            step,
            accepts,
            self.budget,
        )
    }

    fn condition(&mut self, condition: &Expression, image: &[usize]) -> Result<Dfa> {
        let Expression::Apply(head, operands) = condition else {
            return Dfa::constant(self.base, condition.holds(&[], self.budget)?, self.budget);
        };
        match (*head, &operands[..]) {
            ("not", [p]) => self.condition(p, image).map(Dfa::complement),
            ("columns", [p]) => self.columns(p, image),
            ("and" | "or" | "implies" | "iff", _) => {
                self.join(head, operands, |this, p| this.condition(p, image))
            }
            _ => {
                let cases = self.cases("-", operands, image)?;
                self.join("or", cases, |this, (tests, sum)| {
                    let tests = [(Test::Sign(head), sum)].into_iter().chain(tests);
                    this.join("and", tests, |this, (test, sum)| this.test(test, sum))
                })
            }
        }
    }

    /// A state holds the bits of the column so far, and whether an earlier column has failed.
    fn columns(&mut self, condition: &Expression, image: &[usize]) -> Result<Dfa> {
        let holds = |bits: &[i64], budget: &mut Budget| {
            let bit = |&axis: &usize| BigInt::from(bits.get(axis).copied().unwrap_or(0));
            condition.holds(&Vec::from_iter(image.iter().map(bit)), budget)
        };
        let step = |(failed, _, bits): &(usize, usize, Vec<i64>), digit, budget: &mut Budget| {
            let bits = [&bits[..], &[digit]].concat();
            let goes_on = *failed == 0 && bits.len() < image.len();
            Ok(if goes_on {
                (0, 0, bits)
            } else {
                (
                    (*failed > 0 || !holds(&bits, budget)?).into(),
                    0,
                    Vec::new(),
                )
            })
        };
        let start = ((!holds(&[], self.budget)?).into(), 0, Vec::new());
        Dfa::explore(
            2,
            start,
            step,
            |(failed, _, bits), budget| Ok(*failed == 0 && holds(bits, budget)?),
            self.budget,
        )
    }

    /// Cases that cover all values of the variables.
    fn term(&mut self, term: &Expression, image: &[usize]) -> Result<Vec<Case>> {
        let mut sum = Sum::linear(vec![0; image.len()], 0);
        match term {
            Expression::Apply(head, operands) => return self.cases(head, operands, image),
            Expression::Variable(index) => sum.factors[image[*index]] = 1,
            Expression::Number(number) => sum.constant = *number,
            Expression::Truth(_) => {}
        }
        Ok(vec![(Vec::new(), sum)])
    }

    fn cases(
        &mut self,
        head: &'static str,
        operands: &[Expression],
        image: &[usize],
    ) -> Result<Vec<Case>> {
        let mut choices = vec![(Vec::new(), Vec::new())];
        for operand in operands {
            let (cases, mut longer) = (self.term(operand, image)?, Vec::new());
            for ((tests, sums), (more, sum)) in choices
                .iter()
                .flat_map(|choice| cases.iter().map(move |case| (choice, case)))
            {
                longer.push(self.keep(
                    [&tests[..], more].concat(),
                    [&sums[..], std::slice::from_ref(sum)].concat(),
                )?);
            }
            choices = longer;
        }
        if let ("mod", [_, Expression::Number(modulus)]) = (head, operands) {
            self.budget
                .spend(&[fits((*modulus).try_into().ok())?, 1024])?;
        }
        let constant = |value| Sum::linear(vec![0; image.len()], value);
        let mut cases = Vec::new();
        for (tests, sums) in choices {
            let mut add = |more: Tests, sum: Sum| {
                let (tests, _) = self.keep([tests.clone(), more].concat(), vec![sum.clone()])?;
                cases.push((tests, sum));
                Ok(())
            };
            let (first, rest) = (sums[0].clone(), &sums[1..]);
            match head {
                "+" => add(
                    Vec::new(),
                    rest.iter().try_fold(first, |s, t| s.plus(1, t))?,
                ),
                "-" => add(Vec::new(), first.plus(-1, &rest[0])?),
                "*" => add(Vec::new(), constant(0).plus(first.constant, &rest[0])?),
                "mod" => (0..rest[0].constant).try_for_each(|r| {
                    add(
                        vec![(
                            Test::MultipleOf(rest[0].constant),
                            first.clone().plus(-1, &constant(r))?,
                        )],
                        constant(r),
                    )
                }),
                "min" | "max" => sums.iter().try_for_each(|s| {
                    let test = Test::Sign(if head == "min" { "<=" } else { ">=" });
                    let tests = sums
                        .iter()
                        .filter(|t| *t != s)
                        .map(|t| Ok((test, s.clone().plus(-1, t)?)));
                    add(tests.collect::<Result<_>>()?, s.clone())
                }),
                _ => add(Vec::new(), balanced(head, &sums)),
            }?;
        }
        Ok(cases)
    }

    fn keep(&mut self, tests: Tests, sums: Vec<Sum>) -> Result<(Tests, Vec<Sum>)> {
        self.budget.keep(
            tests
                .iter()
                .map(|(_, sum)| sum)
                .chain(&sums)
                .map(Sum::size)
                .fold(0, usize::saturating_add),
        )?;
        Ok((tests, sums))
    }
}

/// Joins the sums by `xor` or `&`, in halves, so that a long list makes no deep tree.
fn balanced(head: &'static str, sums: &[Sum]) -> Sum {
    let [first, _, ..] = sums else {
        return sums[0].clone();
    };
    let (left, right) = sums.split_at(sums.len() / 2);
    let bitwise = vec![(1, head, [balanced(head, left), balanced(head, right)])];
    Sum {
        bitwise,
        ..Sum::linear(vec![0; first.factors.len()], 0)
    }
}
