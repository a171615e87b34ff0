//! `automaton` evidence: the proof that an automaton gives the P-positions of an infinite region, and that a formula agrees with it.

use itertools::Itertools;
use num_bigint::BigInt;

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Automaton, Claim, Class};
use crate::model::formula::Family;
use crate::model::game::Game;
use crate::model::text::{counted, some_of, tuple};
use crate::show::explain::document::Prose;
use crate::show::explain::formula;
use crate::show::explain::notation::{exponent, list, vector, vectors};
use crate::show::plot::complex::Marks;
use crate::show::words::slices;

/// A table with more entries is of no use to a reader.
const MOST_TRANSITIONS: usize = 160;
const MOST_STARTS: usize = 16;

impl Shown for &Automaton {
    fn reason(&self, statement: Statement) -> Vec<String> {
        let (states, region) = (
            counted(self.next.len(), "state"),
            region(self, statement.game),
        );
        vec![format!(
            "A base-{} automaton with {states} gives the P-positions on {region}.",
            self.base
        )]
    }

    fn summary(&self, statement: Statement) -> String {
        if !matches!(statement.claim, Claim::Formula { holds: true, .. }) {
            return self.reason(statement).concat();
        }
        let states = counted(self.next.len(), "state");
        format!(
            "The formula is right for all heap sizes, by a base-{} automaton with {states}.",
            self.base
        )
    }

    fn proof(&self, out: &mut Prose, Statement { game, claim }: Statement) {
        prove(out, game, self, claim);
        if let Some((_, family)) = read_back::claimed(claim).filter(|_| claim.holds()) {
            agrees(out, game, &family);
        }
    }

    fn marks(&self, _: Statement) -> Option<Marks> {
        None
    }
}

/// The part of the board on which the automaton gives the P-positions.
fn region(automaton: &Automaton, game: &Game) -> String {
    if let Some((period, classes)) = automaton.period.as_ref().zip(automaton.classes.as_ref()) {
        return match whole_slices(period, classes) {
            None => format!(
                "{} modulo {}",
                counted(classes.len(), "residue"),
                tuple(period)
            ),
            Some(_) if !period.contains(&0) => "the whole board".into(),
            Some(whole) => slices(&whole),
        };
    }
    let cap = |vertex: usize| {
        automaton
            .caps
            .iter()
            .filter(|cap| cap.vertex == vertex + 1)
            .map(|cap| cap.most)
            .min()
    };
    let caps = (0..game.dimension()).map(cap).collect_vec();
    match game.labels() {
        _ if automaton.caps.is_empty() => "the whole board".into(),
        Some(labels) if automaton.caps.iter().all(|cap| cap.most == 0) => {
            let free = caps
                .iter()
                .positions(Option::is_none)
                .map(|vertex| labels.all()[vertex].to_string());
            format!(
                "the part of the board where only the heaps {} have tokens",
                some_of(free.collect_vec().into_iter(), 8)
            )
        }
        _ => {
            let top = caps
                .iter()
                .map(|cap| cap.map_or("*".into(), |most| most.to_string()))
                .collect_vec();
            format!("the part of the board under {}", tuple(&top))
        }
    }
}

/// The slices that the classes make up, with `*` for a periodic coordinate, if each slice has all of its residues.
fn whole_slices(period: &[i64], classes: &[Class]) -> Option<Vec<Vec<String>>> {
    let fixed = |class: &Class| {
        let entry = |(&entry, &period): (&i64, &i64)| (period == 0).then_some(entry);
        class.residue.iter().zip(period).map(entry).collect_vec()
    };
    let slices = classes.iter().map(fixed).sorted().dedup().collect_vec();
    let per_slice: BigInt = period
        .iter()
        .map(|&period| BigInt::from(period.max(1)))
        .product();
    let spelled = |slice: &Vec<Option<i64>>| {
        slice
            .iter()
            .map(|entry| entry.map_or("*".into(), |entry| entry.to_string()))
            .collect()
    };
    (per_slice * slices.len() == classes.len().into()).then(|| slices.iter().map(spelled).collect())
}

/// How an automaton reads a vector, and its table unless that is long.
pub fn describe(out: &mut Prose, subject: &str, base: usize, next: &[Vec<u32>], accepting: &[u32]) {
    let reads = format!(
        "An automaton with {} reads {subject} in base ${base}$: the last digit of each entry in turn, then the digit \
         before that of each, and so on.",
        counted(next.len(), "state")
    );
    let (accepting, zeros) = (
        accepting.iter().sorted().dedup(),
        "further zeros never change whether a state accepts",
    );
    if next.len() * base > MOST_TRANSITIONS {
        let accepting = counted(accepting.count(), "accepting state");
        return out.say(format!(
            "{reads} Its table is in the certificate, and is not printed here. It has {accepting}; {zeros}."
        ));
    }
    let digits = if base == 2 {
        "0, 1".into()
    } else {
        format!("0, …, {}", base - 1)
    };
    out.say(format!(
        "{reads} Each state is followed here by its successors on the digits ${digits}$:"
    ));
    out.show(
        list(
            next.iter()
                .enumerate()
                .map(|(state, row)| format!("{state}→{}", vector(row))),
        ) + ".",
    );
    out.say(
        match &accepting.map(ToString::to_string).collect_vec()[..] {
            [] => "No state accepts.".into(),
            [only] => format!("The accepting state is ${only}$; {zeros}."),
            all => format!("The accepting states are ${}$; {zeros}.", all.join(", ")),
        },
    );
}

/// That K, the set of the automaton, is the P-positions of the region R.
pub fn prove(out: &mut Prose, game: &Game, automaton: &Automaton, claim: &Claim) {
    let is_stated = matches!(claim, Claim::PAutomaton { .. });
    let Automaton {
        positivity: Some(weights),
        period: Some(period),
        classes: Some(classes),
        ..
    } = automaton
    else {
        return complex(out, game, automaton, is_stated);
    };
    let ends = format!(
        "Every move lowers the weight ${} · x$, so play ends.",
        vector(weights)
    );
    let method = if let ([only], true) = (&classes[..], period.iter().all(|&entry| entry == 1)) {
        out.say(format!("{ends} Let $R$ be all positions."));
        accepted(out, automaton, only.start, is_stated);
        "The verifier"
    } else {
        out.say(format!("{ends} {}", quotients(period)));
        describe(
            out,
            "a quotient",
            automaton.base,
            &automaton.next,
            &automaton.accepting,
        );
        starts(out, period, classes);
        "Let $K$ be the positions of $R$ whose quotient is accepted. The verifier checked, residue by residue, that no \
         move leaves $R$. It"
    };
    out.say(format!(
        "{method} checked the condition on $K$ for all the infinitely many positions of $R$, by running the automaton \
         on $x$ and on each $x − γ$, for the moves $γ$, side by side: only finitely many combinations of states and \
         carries occur. These cases are not printed here. So $K$ is the set of P-positions in $R$."
    ));
}

/// Defines K, for an automaton that reads the positions themselves.
fn accepted(out: &mut Prose, automaton: &Automaton, start: u32, is_stated: bool) {
    if !is_stated {
        describe(
            out,
            "a position",
            automaton.base,
            &automaton.next,
            &automaton.accepting,
        );
    }
    out.say(format!(
        "Let $K$ be the positions of $R$ that the automaton accepts from the state ${start}$."
    ));
}

fn complex(out: &mut Prose, game: &Game, automaton: &Automaton, is_stated: bool) {
    let caps = automaton
        .caps
        .iter()
        .map(|cap| (cap.vertex, cap.most))
        .sorted()
        .dedup_by(|a, b| a.0 == b.0);
    let caps = caps
        .map(|(vertex, most)| format!("x_{} ≤ {most}", exponent(vertex)))
        .collect_vec();
    out.say(match caps.is_empty() {
        true => "Moves only lower heaps, so play ends. Let $R$ be all positions.".into(),
        false => format!(
            "Let $R$ be the positions $x$ with ${}$. Moves only lower heaps, so play ends and stays in $R$.",
            list(caps.into_iter())
        ),
    });
    accepted(out, automaton, 0, is_stated);
    let outside = match game.defeated().is_empty() {
        true => "outside $K$",
        false => "outside $K$, apart from the defeated ones",
    };
    out.say(
        "Write $L_v(S)$ for the positions from which lowering the heap $v$ alone leads into a set $S$. If $S$ has an \
         automaton, then so has $L_v(S)$: guess the digits of the lower heap, and apply the subset construction. Let \
         $M(A)$ be the positions with a move into $K$ that lowers no heap outside the face $A$. Then $M(∅)$ is empty, and",
    );
    out.show("M(A ∪ {v}) = M(A) ∪ L_v(K ∪ M(A)).");
    out.say(format!(
        "So the positions with a move into $K$ have an automaton too, and it is a finite task to see that within $R$ \
         they are exactly those {outside}. The verifier did so; the automata are not printed here. So $K$ is the set \
         of P-positions in $R$."
    ));
}

fn quotients(period: &[i64]) -> String {
    let kept = if period.contains(&0) {
        " Where $m_i = 0$, the residue has $x_i$ itself and the quotient has no entry."
    } else {
        ""
    };
    format!(
        "Let $m = {}$. The residue of a position $x$ has the remainders of $x_i$ modulo $m_i$, and its quotient has \
         the entries $⌊x_i/m_i⌋$.{kept}",
        vector(period)
    )
}

fn starts(out: &mut Prose, period: &[i64], classes: &[Class]) {
    let slices = whole_slices(period, classes);
    let region = match &slices {
        None => "the positions whose residue is named below".into(),
        Some(_) if !period.contains(&0) => "all positions".into(),
        Some(slices) => format!(
            "the positions of the form ${}$",
            list(slices.iter().map(|slice| vector(slice)))
        ),
    };
    out.say(format!(
        "Let $R$ be {region}. The automaton starts in a state that depends on the residue:"
    ));
    let groups = classes
        .iter()
        .map(|class| (class.start, class.residue.clone()))
        .sorted()
        .into_group_map();
    let groups = groups
        .into_iter()
        .sorted_by_key(|(start, residues)| (residues.len(), *start))
        .collect_vec();
    for (index, (start, residues)) in groups.iter().enumerate().take(MOST_STARTS) {
        let is_last = index + 1 == groups.len();
        let named = if is_last && slices.is_some() && residues.len() > 4 {
            format!(
                "\"the {}{} residues\"",
                if index > 0 { "other " } else { "" },
                residues.len()
            )
        } else {
            vectors(residues)
        };
        out.show(format!(
            "\"state \"{start}\" for \"{named}{}",
            if is_last { "." } else { ";" }
        ));
    }
    if groups.len() > MOST_STARTS {
        out.show(format!(
            "\"and {} more, not printed here.\"",
            groups.len() - MOST_STARTS
        ));
    }
}

/// That the formula F, which is already defined, describes K on the family.
pub fn agrees(out: &mut Prose, game: &Game, family: &Family) {
    let undefeated = if game.defeated().is_empty() {
        ""
    } else {
        ", apart from defeated positions"
    };
    let position = formula::position(family);
    out.say(format!(
        "Each position ${position}$ is in $R$. Whether it is in $K$, and whether $F$ holds, can both be told by \
         automata that read the digits of ${}$ from the last, since each term of $F$ needs only a bounded carry, in \
         each of finitely many cases. The verifier built the two, and found that they accept the same \
         values{undefeated}. So such a position is P exactly if $F$ holds.",
        formula::variables(&family.parameters)
    ));
}
