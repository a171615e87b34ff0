//! What a proof knows of xor.
//!
//! An xor is one more variable of a case, and at first it may have any value. So a point of the case can give it a
//! wrong one. Such points are cut off by the laws of xor, each of which says that some linear constraints on the
//! entries of triples cannot all hold.

use itertools::{Itertools, iproduct};

use super::case::{Case, Checker, Found, Need};
use super::cell::{Cell, Extra, Triple};
use super::{Form, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A law, with the numbers of the triples that it is applied to.
pub struct Instance {
    law: Law,
    triples: Vec<usize>,
    /// The constraints that cannot all hold.
    forms: Vec<Form>,
    /// How many of them would cut something off the case.
    cuts: usize,
}

/// Only so many broken instances are compared, since each takes some linear programs.
const MOST_COMPARED: usize = 24;

impl Law {
    pub fn name(self) -> &'static str {
        ["triangle", "cancel", "unique", "bouton"][self as usize]
    }

    /// The constraints that cannot all hold, on the entries of the triples in turn.
    fn forbidden(self, entries: &[&Form]) -> Vec<Form> {
        let equal =
            |i: usize, j: usize| [entries[i].minus(entries[j]), entries[j].minus(entries[i])];
        let at_least = |i: usize, j: usize| entries[i].minus(entries[j]);
        let own = match self {
            Self::Triangle => vec![at_least(2, 0).minus(entries[1]).shifted(-1)],
            Self::Cancel => [&equal(0, 1)[..], &[entries[2].shifted(-1)]].concat(),
            Self::Unique => [
                &equal(0, 3)[..],
                &equal(1, 4),
                &[at_least(2, 5).shifted(-1)],
            ]
            .concat(),
            Self::Bouton => {
                let losing = [at_least(2, 4).shifted(-1), at_least(5, 1), at_least(8, 0)];
                [&equal(0, 3)[..], &equal(1, 6), &equal(4, 7), &losing].concat()
            }
        };
        entries
            .iter()
            .copied()
            .cloned()
            .chain(own)
            .unique()
            .collect()
    }
}

/// The six orders of a triple, as a case numbers them.
pub fn orders(triple: &Triple) -> impl Iterator<Item = Triple> {
    const ORDERS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    (ORDERS.into_iter()).map(|order| order.map(|place| triple[place].clone()))
}

impl Instance {
    pub fn close(&self, checker: &mut Checker) -> Result<Tree, Need> {
        for form in &self.forms {
            checker.require(form.clone())?;
        }
        Ok(Tree::Law(self.law, self.triples.clone()))
    }
}

impl Case<'_> {
    /// The numbers of the triples that start with these two forms.
    pub fn triples_of(&self, [p, q]: [&Form; 2]) -> impl Iterator<Item = usize> {
        (self.triples.iter()).positions(move |triple| triple[0] == *p && triple[1] == *q)
    }

    /// The value of an extra that fits the point best: for an xor, that of a triple with the same operands, or else
    /// with operands of the same values.
    pub fn value_of(&self, extra: &Extra, point: &[i64]) -> i64 {
        let Extra::Xor([p, q]) = extra else {
            return extra.value(point);
        };
        let values = [p.value(point), q.value(point)];
        let alike = (self.triples.iter())
            .positions(|[p, q, _]| p.value(point) == values[0] && q.value(point) == values[1]);
        let thirds = (self.triples_of([p, q]).chain(alike))
            .map(|number| self.triples[number][2].value(point));
        let mut thirds = thirds.filter(|&third| third >= 0 && values[0] >= 0 && values[1] >= 0);
        thirds.next().unwrap_or_else(|| extra.value(point))
    }

    /// If the cell holds these heaps at the point, by [`Self::value_of`], this gives its constraints. One that needs a
    /// variable that the case lacks is `None`.
    pub fn entering(
        &self,
        cell: &Cell,
        heaps: &[Form],
        point: &[i64],
    ) -> Option<Vec<Option<Form>>> {
        let (mut values, mut point) = (heaps.to_vec(), point.to_vec());
        for extra in &cell.extras {
            let extra = extra.at(&values);
            let present = match &extra {
                Extra::Xor([p, q]) => self.triples_of([p, q]).next(),
                Extra::Floor(_) => None,
            };
            let third = present.map(|number| &self.triples[number][2]);
            values.push(match third.filter(|third| third.value(&point) >= 0) {
                Some(third) => third.clone(),
                None => {
                    point.push(self.value_of(&extra, &point));
                    Form::variable(point.len() - 1)
                }
            });
        }
        let constraint = |form: &Form| {
            let form = form.at(&values);
            (form.value(&point) >= 0)
                .then(|| Some(form).filter(|form| form.factors().len() <= self.variables))
        };
        cell.forms.iter().map(constraint).collect()
    }

    /// Of the instances that the point breaks, one that cuts the case least.
    pub fn broken_law(&self, point: &[i64]) -> Found<Option<Instance>> {
        let mut best: Option<Instance> = None;
        for (law, triples) in self.broken(point).take(MOST_COMPARED) {
            let entries = triples.iter().flat_map(|&number| &self.triples[number]);
            let forms = law.forbidden(&entries.collect_vec());
            let fewest = best.as_ref().map_or(usize::MAX, |best| best.cuts);
            let cuts = self.cuts(forms.iter().cloned().map(Some), fewest)?;
            if cuts < fewest {
                best = Some(Instance {
                    law,
                    triples,
                    forms,
                    cuts,
                });
            }
        }
        Ok(best)
    }

    fn broken(&self, point: &[i64]) -> impl Iterator<Item = (Law, Vec<usize>)> {
        let values =
            (self.triples.iter()).map(|triple| triple.each_ref().map(|form| form.value(point)));
        let natural = (values.enumerate())
            .filter(|(_, values)| values.iter().all(|&value| value >= 0))
            .collect_vec();
        let value = |number: usize, place: usize| self.triples[number][place].value(point);
        let (mut triangles, mut boutons, mut cancels, mut uniques) =
            (vec![], vec![], vec![], vec![]);
        for &(first, [p, q, w]) in &natural {
            let [left, right, _] = &self.triples[first];
            // Each law treats the first two entries alike, so one of their orders is enough.
            if left > right {
                continue;
            }
            triangles.extend((w > p + q).then(|| (Law::Triangle, vec![first])));
            cancels.extend((p == q && w > 0).then(|| (Law::Cancel, vec![first])));
            for &(second, [_, r, v]) in natural.iter().filter(|(_, other)| other[0] == p) {
                uniques.extend((r == q && w > v).then(|| (Law::Unique, vec![first, second])));
                let [shared, other, _] = &self.triples[second];
                if shared == left && w > r && v >= q {
                    let thirds = self
                        .triples_of([right, other])
                        .filter(|&third| value(third, 2) >= p);
                    boutons.extend(thirds.map(|third| (Law::Bouton, vec![first, second, third])));
                }
            }
        }
        [triangles, boutons, cancels, uniques].into_iter().flatten()
    }

    /// One of these xors that the case lacks. It is for an instance of Bouton's law that the point would break, if
    /// there is one.
    pub fn wanted_xor(&self, xors: &[[Form; 2]], point: &[i64]) -> Option<Extra> {
        let is_missing = |[p, q]: &[Form; 2]| self.triples_of([p, q]).next().is_none();
        let is_listed = |[p, q]: &[Form; 2]| {
            xors.iter()
                .any(|xor| [[p, q], [q, p]].contains(&xor.each_ref()))
        };
        let operands = xors.iter().flatten().unique().collect_vec();
        let wanted = |([p, q, w], &r): (&Triple, &&Form)| {
            let pairs = [p, q].map(|form| [form.clone(), r.clone()]);
            let [v, u] = pairs
                .clone()
                .map(|pair| self.value_of(&Extra::Xor(pair), point));
            let [p, q, w, r] = [p, q, w, r].map(|form| form.value(point));
            let missing = pairs.into_iter().filter(is_missing).collect_vec();
            let is_broken = p.min(q).min(r) >= 0 && w > r && v >= q && u >= p;
            (is_broken && !missing.is_empty() && missing.iter().all(is_listed)).then_some(missing)
        };
        let fewest = iproduct!(self.triples.iter().step_by(6), &operands)
            .filter_map(wanted)
            .min_by_key(Vec::len);
        let any = || xors.iter().find(|pair| is_missing(pair)).cloned();
        fewest
            .and_then(|mut missing| missing.pop())
            .or_else(any)
            .map(Extra::Xor)
    }
}
