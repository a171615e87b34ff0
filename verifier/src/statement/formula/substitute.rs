//! A formula at a position whose entries are terms.

use super::{Condition, Formula, Term};
use crate::budget::Budget;
use crate::rules::{Result, Rule};

impl Formula {
    /// Gives the condition at the position, under each symmetry. Nothing can be put in for a
    /// variable inside `columns`, so that breaks the rule.
    pub fn at(&self, position: &[Term], rule: Rule, budget: &mut Budget) -> Result<Vec<Condition>> {
        let under = |image: Vec<usize>| {
            let entries = Vec::from_iter(image.iter().map(|&index| &position[index]));
            Substitution {
                entries,
                rule,
                budget,
            }
            .condition(&self.condition)
        };
        self.rearrangements().into_iter().map(under).collect()
    }
}

struct Substitution<'a> {
    entries: Vec<&'a Term>,
    rule: Rule,
    budget: &'a mut Budget,
}

impl Substitution<'_> {
    fn condition(&mut self, condition: &Condition) -> Result<Condition> {
        self.budget.spend(cost::making(1))?;
        Ok(match condition {
            Condition::Constant(truth) => Condition::Constant(*truth),
            Condition::Compare(relation, [s, t]) => {
                Condition::Compare(*relation, [self.term(s)?, self.term(t)?])
            }
            Condition::Not(inner) => Condition::Not(self.condition(inner)?.into()),
            Condition::Join(connective, parts) => {
                let parts = parts.iter().map(|part| self.condition(part));
                Condition::Join(*connective, parts.collect::<Result<_>>()?)
            }
            Condition::Columns(_) | Condition::IsP(_) => {
                return Err(fault!(self.rule, "the formula has columns"));
            }
        })
    }

    fn term(&mut self, term: &Term) -> Result<Term> {
        self.budget.spend(cost::making(1))?;
        Ok(match term {
            Term::Constant(value) => Term::Constant(*value),
            Term::Variable(index) => {
                self.budget.spend(cost::copying(self.entries[*index]))?;
                self.entries[*index].clone()
            }
            Term::Times(factor, inner) => Term::Times(*factor, self.term(inner)?.into()),
            Term::Modulo(inner, modulus) => Term::Modulo(self.term(inner)?.into(), *modulus),
            Term::Apply(operator, terms) => {
                let terms = terms.iter().map(|term| self.term(term));
                Term::Apply(*operator, terms.collect::<Result<_>>()?)
            }
            Term::Product(_) | Term::Remainder(_) | Term::Quotient(..) | Term::Grundy(_) => {
                return Err(fault!(self.rule, "only a sentence has such a term"));
            }
        })
    }
}

pub mod cost {
    use super::Term;
    use crate::budget::{KEPT_WORD, Steps};

    /// A term or a condition takes about so many words.
    const WORDS: usize = 6;

    pub fn making(parts: usize) -> Steps {
        Steps(parts) * WORDS * KEPT_WORD
    }

    pub fn copying(term: &Term) -> Steps {
        let mut parts = 0_usize;
        term.visit(&mut |_| parts = parts.saturating_add(1));
        making(parts)
    }
}
