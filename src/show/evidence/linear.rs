//! `linear` evidence: a proof by cases, with its winning strategy as a table of cases.

use itertools::Itertools;
use serde_json::Value;

use super::{Shown, Statement};
use crate::model::certificate::linear::{Linear, Region};
use crate::model::certificate::read_back;
use crate::model::formula::{Formula, Term};
use crate::model::text::counted;
use crate::show::explain::document::Prose;
use crate::show::explain::formula::{term, variable};
use crate::show::plot::complex::Marks;

const MOST_CASES: usize = 60;

impl Shown for &Linear {
    fn reason(&self, _: Statement) -> Vec<String> {
        vec![format!(
            "A linear proof gives a winning strategy with {}, which `explain` prints.",
            counted(self.cases(), "case")
        )]
    }

    fn summary(&self, _: Statement) -> String {
        format!(
            "The formula is right for all heap sizes, by a winning strategy with {}.",
            counted(self.cases(), "case")
        )
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let (formula, _) = read_back::claimed(statement.claim)
            .expect("bare linear evidence proves only a formula");
        prove(out, self, &formula);
    }

    fn marks(&self, _: Statement) -> Option<Marks> {
        None
    }
}

/// The letters F and G must stand for the formula and its condition.
pub fn prove(out: &mut Prose, proof: &Linear, formula: &Formula) {
    let (names, symmetric) = (
        formula
            .variables
            .iter()
            .map(|name| variable(name))
            .collect_vec(),
        formula.symmetries.is_some(),
    );
    let (condition, some_image) = if symmetric {
        ("G", ", after one of the symmetries,")
    } else {
        ("F", "")
    };
    let group = if symmetric {
        " The verifier checked that the permutations form a group of symmetries of the complex, so that one may be applied at any time."
    } else {
        ""
    };
    out.say(format!(
        "Let $R$ be all positions, and $K$ those that satisfy $F$. Moves only lower heaps, so play ends.{group}"
    ));
    let (piece, and_xors) = match proof.pieces.iter().all(|piece| piece.xors.is_empty()) {
        true => ("polyhedral piece", ""),
        false => ("piece", " and equations with $⊕$"),
    };
    out.say(format!(
        "No move joins two positions of $K$. For those that satisfy ${condition}$ lie in {}, and a move from one of these to \
         {} would solve one of {} of linear inequalities{and_xors} in natural numbers. None has a solution.",
        counted(proof.pieces.len(), piece),
        if symmetric { "an image of one" } else { "another" },
        counted(proof.apart.len(), "system"),
    ));
    out.say(format!(
        "Each position falls{some_image} under one of the cases below. The heaps that a case names lie on a face. Its new values \
         are natural numbers, none larger than the old, and satisfy ${condition}$. So a position that is not in $K$ has a move into $K$."
    ));
    let cases = proof
        .regions
        .iter()
        .filter(|region| region.has_move())
        .take(MOST_CASES);
    cases
        .zip(1..)
        .for_each(|(region, number)| out.show(format!("({number})\" \"{}", case(region, &names))));
    if proof.cases() > MOST_CASES || proof.cover.iter().any(|step| step[0] == "move") {
        out.say("The certificate has more cases, which are not printed here.");
    }
    let laws = match proof.count("law") {
        0 => String::new(),
        uses => format!(" and {} of these laws", counted(uses, "use")),
    };
    if !laws.is_empty() {
        out.say(
            "Of $⊕$ on natural numbers, the proof needs only this. It is a function, $p ⊕ q = r$ holds in any order of \
             the three numbers or in none, $p ⊕ 0 = p$, and $p ⊕ q ≤ p + q$. And, as in Bouton's proof for Nim, if \
             $r < p ⊕ q$ then $p ⊕ r < q$ or $q ⊕ r < p$.",
        );
    }
    out.say(format!(
        "The verifier checked all this in exact integers, by splitting into cases that end in {}{laws}. So $K$ is the set of P-positions.",
        counted(proof.count("sum"), "Farkas combination")
    ));
}

fn entries(form: &Value) -> Vec<i64> {
    form.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_i64)
        .collect()
}

fn trimmed(form: &[i64]) -> &[i64] {
    &form[..=form.iter().rposition(|&entry| entry != 0).unwrap_or(0)]
}

/// What is added, and what is taken away.
fn sides(form: &[i64], names: &[String]) -> [String; 2] {
    [1, -1].map(|sign| {
        let side = form.iter().map(|entry| (sign * entry).max(0)).collect_vec();
        term(&Term::linear(&side[1..], side[0]), names)
    })
}

fn value(form: &[i64], names: &[String]) -> String {
    let [added, taken] = sides(form, names);
    if taken == "0" {
        added
    } else {
        format!("{added} − {}", taken.replace('+', "−"))
    }
}

fn xor(operands: [&[i64]; 2], names: &[String]) -> String {
    let operand = |form: &[i64]| match value(form, names) {
        text if text.contains(['+', '−']) => format!("({text})"),
        text => text,
    };
    format!("({})", operands.map(operand).join(" ⊕ "))
}

/// The triple that makes this variable the xor of two forms in earlier ones.
fn definition(region: &Region, variable: usize) -> Option<usize> {
    region.xors.iter().position(|[p, q, r]| {
        let is_earlier = |form: &[i64]| trimmed(form).len() <= variable + 1;
        is_earlier(p) && is_earlier(q) && trimmed(r) == [vec![0; variable + 1], vec![1]].concat()
    })
}

fn case(region: &Region, heaps: &[String]) -> String {
    let (mut names, mut unnamed, mut used) = (heaps.to_vec(), Vec::new(), Vec::new());
    for number in 1..=region.extra {
        if let Some(index) = definition(region, names.len()) {
            let [p, q, _] = &region.xors[index];
            names.push(xor([p, q], &names));
            used.push(index);
        } else {
            unnamed.push(format!("q_({number})"));
            names.extend(unnamed.last().cloned());
        }
    }
    let others = region
        .xors
        .iter()
        .enumerate()
        .filter(|(index, _)| !used.contains(index));
    let equations = others
        .map(|(_, [p, q, r])| format!("{} = {}", xor([p, q], &names), value(r, &names)))
        .collect_vec();
    for step in &region.proof {
        names.push(match step[0].as_str() {
            Some("floor") => format!("⌊({})/{}⌋", value(&entries(&step[1]), &names), step[2]),
            Some("xor") => xor([&entries(&step[1]), &entries(&step[2])], &names),
            _ => break,
        });
    }

    let forms = region.forms.iter().map(|form| trimmed(form)).collect_vec();
    let condition = |(index, form): (usize, &&[i64])| {
        let opposite = forms
            .iter()
            .position(|other| other.iter().copied().eq(form.iter().map(|entry| -entry)));
        let is_strict = opposite.is_none() && form[0] == -1;
        let [more, less] = sides(
            &[&[if is_strict { 0 } else { form[0] }], &form[1..]].concat(),
            &names,
        );
        let sign = if opposite.is_some() {
            "="
        } else if is_strict {
            "<"
        } else {
            "≤"
        };
        opposite
            .is_none_or(|other| other >= index)
            .then(|| format!("{less} {sign} {more}"))
    };
    let conditions = forms.iter().enumerate().filter_map(condition);
    let conditions = conditions.chain(equations).join(", ");
    let witnesses = match unnamed.is_empty() {
        true => String::new(),
        false => format!("\" for some \"{}", unnamed.join(", ")),
    };
    let opening = if conditions.is_empty() {
        "\"Always: \"".into()
    } else {
        format!("\"If \"{conditions}{witnesses}\": \"")
    };

    let moves = region
        .proof
        .iter()
        .filter(|step| step[0] == "move")
        .map(|step| {
            step[1]
                .as_array()
                .into_iter()
                .flatten()
                .map(entries)
                .collect_vec()
        });
    let is_plain = |to: &Vec<Vec<i64>>| {
        to.iter().all(|form| form.len() <= names.len() + 1)
            && region.proof.iter().all(|step| step[0] != "region")
    };
    let Some(to) = moves.dedup().exactly_one().ok().filter(is_plain) else {
        return opening + "\"the move depends on further cases.\"";
    };
    let changes = to
        .iter()
        .zip(heaps)
        .map(|(form, heap)| (heap, value(form, &names)))
        .filter(|(heap, new)| *heap != new);
    match changes
        .map(|(heap, new)| format!("{heap} → {new}"))
        .join(", ")
    {
        changes if changes.is_empty() => opening + "\"it is in \"K.",
        changes => format!("{opening}{changes}."),
    }
}
