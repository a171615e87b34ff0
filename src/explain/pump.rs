//! The proof that a lattice game has no affine stratification: an automaton for its P-positions, and a ray along
//! which they never become periodic.

use itertools::Itertools;
use num_bigint::BigInt;

use super::document::Prose;
use super::notation::{entries, exponent, list, number, vector, vectors};
use super::table::kernel_lemma;
use crate::automata::pump::Pump;
use crate::certificate::read_back::{RayState, big};
use crate::certificate::types::Automaton;
use crate::game::Game;
use crate::render::{counted, stratified};
use crate::size::Vector;

/// Digits of the five words together, past which no number is worked out as an example.
const LONGEST_EXAMPLE: usize = 200;
const MOST_STARTS: usize = 16;

pub fn prove(out: &mut Prose, game: &Game, automaton: &Automaton, ray: [&Vector; 2], words: [&Vec<usize>; 5]) {
    out.say(kernel_lemma(game));
    p_positions(out, automaton);
    aperiodic(out, automaton, ray, words);
    out.say(
        "A rational polyhedron meets the ray in an interval of values of $t$, and a coset of a lattice meets it in an \
         arithmetic progression, in one point or not at all. So a set with an affine stratification is eventually \
         periodic along the ray, and the P-positions have none.",
    );
    out.say(
        "That this form of stratification is equivalent to Guo and Miller's, and to having a rational strategy (a \
         rational generating function for the P-positions), is cited from the introduction of Fink's paper. \
         It is not proved here, and no checker proves it.",
    );
}

fn p_positions(out: &mut Prose, automaton: &Automaton) {
    let Automaton {
        positivity: Some(positivity),
        base,
        next,
        accepting,
        period: Some(period),
        classes: Some(classes),
        ..
    } = automaton
    else {
        return;
    };
    let kept = if period.contains(&0) {
        " Where $m_i = 0$, the residue has $x_i$ itself and the quotient has no entry."
    } else {
        ""
    };
    out.say(format!(
        "Every move lowers the weight ${} · x$, so play ends. Let $m = {}$. The residue of a position $x$ has the \
         remainders of $x_i$ modulo $m_i$, and its quotient has the entries $⌊x_i/m_i⌋$.{kept} An automaton with {} \
         reads a quotient in base ${base}$: the last digit of each entry in turn, then the digit before that of each, \
         and so on. Each state is followed here by its successors on the digits ${}$:",
        vector(positivity),
        vector(period),
        counted(next.len(), "state"),
        if *base == 2 { "0, 1".into() } else { format!("0, …, {}", base - 1) },
    ));
    out.show(list(next.iter().enumerate().map(|(state, row)| format!("{state}→{}", vector(row)))) + ".");
    let accepting = accepting.iter().sorted().dedup().map(ToString::to_string).collect_vec();

    // The region is whole slices if every residue of the periodic coordinates comes with each value of the others.
    let fixed = |residue: &Vector| {
        let entry = |(entry, period): (&i64, &i64)| if *period == 0 { entry.to_string() } else { "*".into() };
        residue.iter().zip(period).map(entry).collect_vec()
    };
    let slices = classes.iter().map(|class| fixed(&class.residue)).sorted().dedup().collect_vec();
    let per_slice: BigInt = period.iter().map(|&period| BigInt::from(period.max(1))).product();
    let is_whole = per_slice * slices.len() == classes.len().into();
    let region = match (is_whole, period.contains(&0)) {
        (true, false) => "all positions".into(),
        (true, true) => format!("the positions of the form ${}$", list(slices.iter().map(|slice| vector(slice)))),
        (false, _) => "the positions whose residue is named below".into(),
    };
    out.say(format!(
        "The accepting states are ${}$; further zeros never change whether a state accepts. Let $R$ be {region}. The \
         automaton starts in a state that depends on the residue:",
        list(accepting.into_iter())
    ));
    let groups = classes.iter().map(|class| (class.start, class.residue.clone())).sorted().into_group_map();
    let groups = groups.into_iter().sorted_by_key(|(start, residues)| (residues.len(), *start)).collect_vec();
    for (index, (start, residues)) in groups.iter().enumerate().take(MOST_STARTS) {
        let is_last = index + 1 == groups.len();
        let named = if is_last && is_whole && residues.len() > 4 {
            format!("\"the {}{} residues\"", if index > 0 { "other " } else { "" }, residues.len())
        } else {
            vectors(residues)
        };
        out.show(format!("\"state \"{start}\" for \"{named}{}", if is_last { "." } else { ";" }));
    }
    if groups.len() > MOST_STARTS {
        out.show(format!("\"and {} more, not printed here.\"", groups.len() - MOST_STARTS));
    }
    out.say(
        "Let $K$ be the positions of $R$ whose quotient is accepted. The verifier checked, residue by residue, that no \
         move leaves $R$. It checked the condition on $K$ for all the infinitely many positions of $R$, by running the \
         automaton on $x$ and on each $x − γ$, for the moves $γ$, side by side: only finitely many combinations of \
         states and carries occur. These cases are too many to print. So $K$ is the set of P-positions in $R$.",
    );
}

fn aperiodic(out: &mut Prose, automaton: &Automaton, [start, step]: [&Vector; 2], words: [&Vec<usize>; 5]) {
    let base = automaton.base;
    let (begin, stride) = (automaton.begin(&big(start)), automaton.split(&big(step)).1);
    let run = |from: &RayState, word: &[usize]| automaton.run(from.clone(), &stride, word);
    let name = |(state, carries): &RayState| format!("({state}; {})", entries(carries.iter().map(number)));
    out.say(format!(
        "Now follow the ray $x(t) = {} + t{}$. Its residue is constant, and its quotient is ${} + t{}$. Each digit of \
         $t$ in base ${base}$, from the last, gives one more digit of each entry of the quotient, and a carry. So after \
         some digits of $t$, all that matters is the pair of a state and the carries, which begins as ${}$. Take these \
         words of digits, with the least significant first:",
        vector(start),
        vector(step),
        vector(&begin.1),
        vector(&stride),
        name(&begin)
    ));
    let word = |(name, word): (&str, &Vec<usize>)| match word.is_empty() {
        true => format!("{name}\" empty\""),
        false => format!("{name} = ({})", entries(word.iter().map(number))),
    };
    out.show(["u", "α", "v", "β", "w"].into_iter().zip(words).map(word).join(", ") + ".");

    let [u, alpha, v, beta, w] = words.map(Vec::clone);
    let first = run(&run(&begin, &u), &alpha);
    let second = run(&run(&first, &v), &beta);
    let short_is_member = automaton.accepts(run(&run(&first, &v), &w));
    let [short, long] = if short_is_member { ["P", "not P"] } else { ["not P", "P"] };
    let pump = Pump { base, u, alpha, v, beta, w, short_is_member };
    let values = |j| (1..=3).map(|i| number(&stratified::value(&pump, i, j))).join(", ");
    let examples = match words.iter().map(|word| word.len()).sum() {
        ..=LONGEST_EXAMPLE => {
            format!(" For instance it is {short} for $t = {}$, and {long} for $t = {}$.", values(0), values(1))
        }
        _ => String::new(),
    };
    out.say(format!(
        "Both $uα$ and $uαα$ lead to the pair ${}$, and both $uαvβ$ and $uαvββ$ lead to ${}$. Read $w$ after $uαv$ and \
         after $uαvβ$, and then zeros until no carry is left: just one of the two is accepted. Hence for all \
         $i, j ≥ 1$, the position $x(t)$ is {short} if $t$ has the digits $uα^i vw$, and {long} if $t$ has the digits \
         $uα^i vβ^j w$.{examples}",
        name(&first),
        name(&second)
    ));
    out.say(format!(
        "Suppose that being P had the period $p$ for all large $t$. Write $p = qr$, where $q$ divides a power of \
         ${base}$ and $r$ is prime to ${base}$. Putting $β$ before the digits of a number $y$ gives ${base}{}y$ plus a \
         constant, which permutes the residues modulo $r$. So for some $j ≥ 1$, the numbers with the digits $w$ and \
         $β^j w$ agree modulo $r$, and then so do $uα^i vw$ and $uα^i vβ^j w$. For large $i$ these two agree modulo $q$ as \
         well, since they share their $i$ least significant digits; and both are large, since $w$ is not all zeros. \
         But just one of them gives a P-position. So being P is not eventually periodic along the ray.",
        if pump.beta.len() == 1 { String::new() } else { format!("^{} ", exponent(pump.beta.len())) }
    ));
}
