//! The proof that a game has no affine stratification: a ray along which the automaton for its P-positions never
//! becomes periodic.

use itertools::Itertools;

use super::document::Prose;
use super::notation::{entries, exponent, number, vector};
use crate::engine::automata::pump::Pump;
use crate::model::certificate::types::Automaton;
use crate::model::certificate::walk::RayState;
use crate::model::vector::{Vector, big};
use crate::show::words::stratified;

/// Digits of the five words together, past which no number is worked out as an example.
const LONGEST_EXAMPLE: usize = 200;

pub fn prove(out: &mut Prose, automaton: &Automaton, ray: [&Vector; 2], words: [&Vec<usize>; 5]) {
    aperiodic(out, automaton, ray, words);
    out.say(
        "A rational polyhedron meets the ray in an interval of values of $t$, and a coset of a lattice meets it in an \
         arithmetic progression, in one point or not at all. So a set with an affine stratification is eventually \
         periodic along the ray, and the P-positions have none.",
    );
}

fn aperiodic(
    out: &mut Prose,
    automaton: &Automaton,
    [start, step]: [&Vector; 2],
    words: [&Vec<usize>; 5],
) {
    let base = automaton.base;
    let (begin, stride) = (automaton.begin(&big(start)), automaton.split(&big(step)).1);
    let run = |from: &RayState, word: &[usize]| automaton.run(from.clone(), &stride, word);
    let name =
        |(state, carries): &RayState| format!("({state}; {})", entries(carries.iter().map(number)));
    let (course, read) = match automaton.period.iter().flatten().all(|&entry| entry == 1) {
        true => ("It stays in $R$".into(), "$x(t)$"),
        false => (
            format!(
                "Its residue is constant, and its quotient is ${} + t{}$",
                vector(&begin.1),
                vector(&stride)
            ),
            "the quotient",
        ),
    };
    out.say(format!(
        "Now follow the ray $x(t) = {} + t{}$. {course}. Each digit of \
         $t$ in base ${base}$, from the last, gives one more digit of each entry of {read}, and a carry. So after \
         some digits of $t$, all that matters is the pair of a state and the carries, which begins as ${}$. Take these \
         words of digits, with the least significant first:",
        vector(start),
        vector(step),
        name(&begin)
    ));
    let word = |(name, word): (&str, &Vec<usize>)| match word.is_empty() {
        true => format!("{name}\" empty\""),
        false => format!("{name} = ({})", entries(word.iter().map(number))),
    };
    out.show(
        ["u", "α", "v", "β", "w"]
            .into_iter()
            .zip(words)
            .map(word)
            .join(", ")
            + ".",
    );

    let [u, alpha, v, beta, w] = words.map(Vec::clone);
    let first = run(&run(&begin, &u), &alpha);
    let second = run(&run(&first, &v), &beta);
    let short_is_member = automaton.accepts(run(&run(&first, &v), &w));
    let [short, long] = if short_is_member {
        ["P", "not P"]
    } else {
        ["not P", "P"]
    };
    let pump = Pump {
        base,
        u,
        alpha,
        v,
        beta,
        w,
        short_is_member,
    };
    let values = |j| {
        (1..=3)
            .map(|i| number(&stratified::value(&pump, i, j)))
            .join(", ")
    };
    let examples = match words.iter().map(|word| word.len()).sum() {
        ..=LONGEST_EXAMPLE => {
            format!(
                " For instance it is {short} for $t = {}$, and {long} for $t = {}$.",
                values(0),
                values(1)
            )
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
