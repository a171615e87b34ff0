//! What a case knows of xor.
//!
//! A *triple* is three forms whose xor is 0, wherever none of them is negative. A *law* names some
//! forms in the entries of triples, which cannot all be at least 0.

use super::case::Case;
use super::cost;
use super::form::{Form, ONE, sum};
use crate::rules::{Result, Rule, rejected};

const LAW: Rule = rejected("linear.law");

pub type Triple = [Form; 3];

#[derive(Clone, Copy)]
pub enum Law {
    /// p xor q is at most p + q.
    Triangle,
    /// p xor p is 0.
    Cancel,
    /// Equal operands have equal xors.
    Unique,
    /// If p xor q is larger than r, then p xor r is less than q, or q xor r is less than p.
    Bouton,
}

impl Law {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "triangle" => Some(Self::Triangle),
            "cancel" => Some(Self::Cancel),
            "unique" => Some(Self::Unique),
            "bouton" => Some(Self::Bouton),
            _ => None,
        }
    }

    /// Gives the forms that the law forbids, unless it takes another number of triples.
    fn forbidden(self, triples: &[&Triple]) -> Option<Vec<Result<Form>>> {
        let at_least = |s: &Form, t: &Form| sum([(1, &s[..]), (-1, t)]);
        let above = |s: &Form, t: &Form| sum([(1, &s[..]), (-1, t), (-1, ONE)]);
        let (mut forms, equal) = match (self, triples) {
            (Self::Triangle, [[p, q, r]]) => {
                let excess = sum([(1, &r[..]), (-1, p), (-1, q), (-1, ONE)]);
                (vec![excess], vec![])
            }
            (Self::Cancel, [[p, q, r]]) => (vec![above(r, &vec![0])], vec![[p, q]]),
            (Self::Unique, [[p, q, r], [p2, q2, r2]]) => {
                (vec![above(r, r2)], vec![[p, p2], [q, q2]])
            }
            (Self::Bouton, [[p, q, w], [p2, r, v], [q2, r2, u]]) => (
                vec![above(w, r), at_least(v, q), at_least(u, p)],
                vec![[p, p2], [q, q2], [r, r2]],
            ),
            (Self::Triangle | Self::Cancel | Self::Unique | Self::Bouton, _) => return None,
        };
        for [s, t] in equal {
            forms.extend([at_least(s, t), at_least(t, s)]);
        }
        Some(forms)
    }
}

impl Case<'_> {
    /// Adds the triple in each of its orders.
    pub fn assume_triple(&mut self, [p, q, r]: &Triple) -> Result<()> {
        self.budget
            .spend(cost::keeping_a_triple(self.variables.len()))?;
        let orders = [
            [p, q, r],
            [p, r, q],
            [q, p, r],
            [q, r, p],
            [r, p, q],
            [r, q, p],
        ];
        self.triples
            .extend(orders.map(|order| order.map(Form::clone)));
        Ok(())
    }

    pub fn has_triple(&mut self, triple: &Triple) -> Result<bool> {
        self.budget.spend(cost::finding_a_triple(
            self.variables.len(),
            self.triples.len(),
        ))?;
        Ok(self.triples.contains(triple))
    }

    /// Adds a variable, which is the xor of two forms wherever neither is negative.
    pub fn add_xor(&mut self, p: &[i64], q: &[i64]) -> Result<()> {
        let triple = [self.adopt(p)?, self.adopt(q)?, self.add_variable()?];
        self.assume_triple(&triple)
    }

    /// Gives the form of s xor t, if the case settles it.
    pub fn xor(&mut self, s: &Form, t: &Form) -> Result<Option<Form>> {
        if s == t {
            return Ok(Some(vec![0]));
        }
        if s == &[0] || t == &[0] {
            return sum([(1, &s[..]), (1, t)]).map(Some);
        }
        if !(self.knows(s)? && self.knows(t)?) {
            return Ok(None);
        }
        self.budget.spend(cost::finding_a_triple(
            self.variables.len(),
            self.triples.len(),
        ))?;
        for number in 0..self.triples.len() {
            let [p, q, r] = &self.triples[number];
            if let Some(r) = (p == s && q == t).then(|| r.clone())
                && self.knows(&r)?
            {
                return Ok(Some(r));
            }
        }
        Ok(None)
    }

    /// Checks that the case knows all that the law forbids of these triples, so that it is empty.
    pub fn require_broken(&mut self, law: Law, numbers: &[usize]) -> Result<()> {
        self.budget
            .spend(cost::applying_a_law(self.variables.len(), numbers.len()))?;
        let misnamed = || fault!(LAW, "it does not name the triples that the law takes");
        let triples = numbers.iter().map(|&number| self.triples.get(number));
        let triples = triples.collect::<Option<Vec<_>>>().ok_or_else(misnamed)?;
        let forbidden = law.forbidden(&triples).ok_or_else(misnamed)?;
        let entries = triples.into_iter().flatten().cloned().map(Ok);
        for form in entries.chain(forbidden).collect::<Result<Vec<_>>>()? {
            require!(
                self.knows(&form)?,
                LAW,
                "{form:?} is not known to be at least 0"
            );
        }
        Ok(())
    }
}
