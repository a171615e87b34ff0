//! Proofs from a finite table of P-positions, by the kernel lemma.

use itertools::Itertools;

use super::basis::LAYERS;
use super::circuits::face;
use super::document::Prose;
use super::notation::{list, number, set, vector, vectors};
use crate::certificate::read_back;
use crate::certificate::types::Claim;
use crate::game::Game;
use crate::render::counted;
use crate::simplicial::VertexSet;
use crate::size::{self, Vector};

/// N-positions whose winning move is named.
const MOST_MOVES: usize = 6;

pub fn kernel_lemma(game: &Game) -> String {
    let undefeated = if read_back::defeated(game).is_empty() { "" } else { "are not defeated and " };
    format!(
        "We use the kernel lemma. Suppose that play always ends, that no move leaves a region $R$, and that a subset \
         $K$ of $R$ holds exactly those positions of $R$ that {undefeated}have no move into $K$. Then, by induction on \
         the length of play, $K$ is the set of P-positions in $R$."
    )
}

pub struct Table<'a> {
    pub game: &'a Game,
    pub top: &'a [i64],
    /// For a lattice game: the positivity weights, and the greatest weight in the region.
    pub weight: Option<(&'a [i64], i64)>,
    /// Sorted.
    pub kernel: Vec<Vector>,
}

impl Table<'_> {
    pub fn prove(&self, out: &mut Prose, claim: &Claim) {
        out.say(kernel_lemma(self.game));
        let top = vector(self.top);
        let region = match self.weight {
            None => format!(
                "Let $R$ be the positions that are at most ${top}$ in each coordinate; their number is ${}$. Moves \
                 only lower heaps, so play ends and stays in $R$.",
                number(&size::positions(self.top))
            ),
            Some((weights, bound)) => format!(
                "Let $w = {}$, and let $R$ be the positions $x$ with $w · x ≤ {bound}$ that are at most ${top}$ in \
                 each coordinate. Every move lowers $w · x$, so play ends. No move leaves $R$, since for any \
                 coordinate that a move raises, the first bound implies the second.",
                vector(weights)
            ),
        };
        if self.kernel.is_empty() {
            out.say(format!("{region} Let $K$ be empty."));
        } else {
            out.say(format!("{region} Let $K$ consist of the {}", counted(self.kernel.len(), "position")));
            out.show(vectors(&self.kernel) + ".");
        }
        out.say(
            "The verifier checked the condition on $K$ at every position of $R$; the cases are not printed here. So $K$ \
             is the set of P-positions in $R$.",
        );
        self.conclude(out, claim);
    }

    fn conclude(&self, out: &mut Prose, claim: &Claim) {
        let small = |position: &[_]| read_back::small(position).unwrap_or_default();
        match claim {
            Claim::PPosition { position, move_to: Some(to), .. } => out.say(self.winning(&small(position), &small(to))),
            Claim::PPosition { position, .. } => out.say(self.outcome(&small(position))),
            Claim::Outcomes { p, n } => {
                if !p.is_empty() {
                    out.say("Each position that is claimed to be P is in $K$.");
                }
                read_back::sorted(n)
                    .iter()
                    .take(MOST_MOVES)
                    .for_each(|position| out.say(self.outcome(&small(position))));
                if n.len() > MOST_MOVES {
                    out.say(format!(
                        "The other {} claimed to be N are also in $R$ and not in $K$.",
                        n.len() - MOST_MOVES
                    ));
                }
            }
            Claim::PPositions { top, .. } => out.say(format!(
                "The region holds every position that is at most ${}$, and the members of $K$ among them are those \
                 of the statement.",
                vector(top)
            )),
            Claim::NimRegular { .. } => self.layers(out),
            _ => {}
        }
    }

    fn is_p(&self, position: &[i64]) -> bool {
        self.kernel.binary_search_by(|own| own.as_slice().cmp(position)).is_ok()
    }

    /// For a position of the region that is not defeated.
    fn outcome(&self, position: &[i64]) -> String {
        if self.is_p(position) {
            return format!("The position ${}$ is in $K$, so it is P.", vector(position));
        }
        match self.kernel.iter().rev().find(|to| self.game.has_move(position, to)) {
            Some(to) => self.winning(position, to),
            None => format!("The position ${}$ is in $R$ and not in $K$, so it is N.", vector(position)),
        }
    }

    fn winning(&self, from: &[i64], to: &[i64]) -> String {
        let change = from.iter().zip(to).map(|(from, to)| from - to).collect_vec();
        let how = match self.game {
            Game::Lattice(_) => format!("subtracts ${}$", vector(&change)),
            Game::Simplicial(nim) => {
                let lowered = VertexSet::of(change.len(), change.iter().positions(|&entry| entry > 0));
                format!("lowers the heaps of the face ${}$, which {}", set(&lowered), face(&nim.complex, &lowered))
            }
        };
        let (from, to) = (vector(from), vector(to));
        format!("From ${from}$ there is a move to ${to}$: it {how}. That position is in $K$, so ${from}$ is N.")
    }

    fn layers(&self, out: &mut Prose) {
        let layer = |bit: u32| self.top.iter().map(|heap| heap >> bit & 1).collect_vec();
        let bits = self.top.iter().map(|heap| i64::BITS - heap.leading_zeros()).max().unwrap_or(0);
        let letter = |position: &[i64]| if self.is_p(position) { "P" } else { "N" };
        let described = (0..bits).map(layer).map(|own| format!("{}\" is {}\"", vector(&own), letter(&own)));
        out.say(format!(
            "{LAYERS} In particular a position is then P exactly if its layers, as positions with heaps $0$ and $1$, \
             all are. By the table, ${}$ is {}, while for its layers, from layer $0$ upwards,",
            vector(self.top),
            letter(self.top)
        ));
        out.show(list(described) + ".");
        out.say("So there is no Nim-basis.");
    }
}
