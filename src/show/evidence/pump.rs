//! `pump` evidence: a ray along which the automaton for the P-positions never becomes periodic, so that they have no
//! affine stratification.

use itertools::Itertools;
use num_bigint::BigInt;

use super::automaton;
use super::{Shown, Statement};
use crate::engine::automata::pump::Pump;
use crate::model::certificate::types::Automaton;
use crate::model::certificate::walk::RayState;
use crate::model::text::tuple;
use crate::model::vector::{Vector, big};
use crate::show::explain::document::Prose;
use crate::show::explain::notation::{entries, exponent, number, vector};
use crate::show::plot::complex::Marks;

/// Digits of the five words together, past which no number is worked out as an example.
const LONGEST_EXAMPLE: usize = 200;

pub const TAKE_WORDS: &str = "Take these words of digits, with the least significant first:";

#[derive(Clone, Copy)]
pub struct Ray<'a> {
    pub automaton: &'a Automaton,
    pub start: &'a Vector,
    pub step: &'a Vector,
    /// The words u, α, v, β and w.
    pub words: [&'a Vec<usize>; 5],
}

impl Shown for Ray<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        let ray = format!("{} + t*{}", tuple(self.start), tuple(self.step));
        [
            vec![self.automaton.reason(statement).concat()],
            self.patterns(&ray),
        ]
        .concat()
    }

    fn summary(&self, _: Statement) -> String {
        summary(self.start, self.step)
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        automaton::prove(out, statement.game, self.automaton, statement.claim);
        self.follow(out);
    }

    fn marks(&self, _: Statement) -> Option<Marks> {
        None
    }
}

pub fn summary(start: &[i64], step: &[i64]) -> String {
    format!(
        "It is not stratified: the outcomes along {} + t*{} never become periodic.",
        tuple(start),
        tuple(step)
    )
}

impl Ray<'_> {
    /// The lines under an answer that give the two patterns of digits. The ray is called so.
    pub fn patterns(&self, ray: &str) -> Vec<String> {
        let pump = &self.pump();
        let base = pump.base;
        let [short, long] = outcomes(pump);
        let digits = |word: &[usize]| word.iter().rev().join("");
        let pattern = |middle: &str| {
            let parts = [
                digits(&pump.w),
                middle.into(),
                digits(&pump.v),
                format!("({})^i", digits(&pump.alpha)),
                digits(&pump.u),
            ];
            parts.iter().filter(|part| !part.is_empty()).join(" ")
        };
        let examples = |j| (1..=4).map(|i| value(pump, i, j)).join(", ");
        vec![
            format!(
                "Along the ray {ray} they never become periodic. In base {base}, for all i, j >= 1:"
            ),
            format!(
                "  t = {} is {short}, as for t = {}, ...",
                pattern(""),
                examples(0)
            ),
            format!(
                "  t = {} is {long}, as for t = {}, ...",
                pattern(&format!("({})^j", digits(&pump.beta))),
                examples(1)
            ),
            "A set with an affine stratification is eventually periodic along every ray.".into(),
        ]
    }

    /// What one step along the ray adds to the vector that the automaton reads.
    fn stride(&self) -> Vec<BigInt> {
        self.automaton.split(&big(self.step)).1
    }

    /// Where these words lead, one after the other, from the start of the ray.
    fn after(&self, words: &[&Vec<usize>]) -> RayState {
        let (begin, stride) = (self.automaton.begin(&big(self.start)), self.stride());
        words.iter().fold(begin, |state, word| {
            self.automaton.run(state, &stride, word)
        })
    }

    /// The states at which α and β loop.
    fn loops(&self) -> [RayState; 2] {
        [2, 4].map(|count| self.after(&self.words[..count]))
    }

    fn pump(&self) -> Pump {
        let [u, alpha, v, beta, w] = self.words.map(Vec::clone);
        let short_is_member = self.automaton.accepts(self.after(&[&u, &alpha, &v, &w]));
        Pump {
            base: self.automaton.base,
            u,
            alpha,
            v,
            beta,
            w,
            short_is_member,
        }
    }

    fn follow(&self, out: &mut Prose) {
        let Self {
            automaton,
            start,
            step,
            ..
        } = *self;
        let base = automaton.base;
        let (begin, stride) = (automaton.begin(&big(start)), self.stride());
        let name = |(state, carries): &RayState| {
            format!("({state}; {})", entries(carries.iter().map(number)))
        };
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
         some digits of $t$, all that matters is the pair of a state and the carries, which begins as ${}$. {TAKE_WORDS}",
        vector(start),
        vector(step),
        name(&begin)
    ));
        self.aperiodic(
            out,
            "pair",
            &name,
            ", and then zeros until no carry is left",
        );
    }

    /// Goes on from [`TAKE_WORDS`]. `noun` and `name` say what a word leads to, and `rest` what is read after it.
    pub fn aperiodic(
        &self,
        out: &mut Prose,
        noun: &str,
        name: &dyn Fn(&RayState) -> String,
        rest: &str,
    ) {
        let (words, base) = (self.words, self.automaton.base);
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

        let pump = self.pump();
        let [first, second] = self.loops();
        let [short, long] = outcomes(&pump);
        let values = |j| (1..=3).map(|i| number(&value(&pump, i, j))).join(", ");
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
        "Both $uα$ and $uαα$ lead to the {noun} ${}$, and both $uαvβ$ and $uαvββ$ lead to ${}$. Read $w$ after $uαv$ and \
         after $uαvβ${rest}: just one of the two is accepted. Hence for all \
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
        out.say(
            "A rational polyhedron meets the ray in an interval of values of $t$, and a coset of a lattice meets it in an \
             arithmetic progression, in one point or not at all. So a set with an affine stratification is eventually \
             periodic along the ray, and the P-positions have none.",
        );
    }
}

/// The outcome without β, and with it.
fn outcomes(pump: &Pump) -> [&'static str; 2] {
    if pump.short_is_member {
        ["P", "not P"]
    } else {
        ["not P", "P"]
    }
}

/// The number uαⁱvβʲw.
fn value(pump: &Pump, i: usize, j: usize) -> BigInt {
    let word = [
        &pump.u[..],
        &pump.alpha.repeat(i),
        &pump.v,
        &pump.beta.repeat(j),
        &pump.w,
    ]
    .concat();
    word.iter()
        .rev()
        .fold(BigInt::ZERO, |value, &digit| value * pump.base + digit)
}
