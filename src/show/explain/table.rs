//! Proofs from a finite table of P-positions, by the kernel lemma.

use itertools::Itertools;

use super::basis::LAYERS;
use super::document::Prose;
use super::notation::{list, number, vector, vectors};
use crate::model::certificate::types::Claim;
use crate::model::text::counted;
use crate::model::vector;
use crate::search::outcomes::Table;

/// That the table is right, and what follows for the claims that only a table proves.
pub fn prove(out: &mut Prose, table: &Table, claim: &Claim) {
    let top = vector(&table.top);
    let region = match &table.weight {
        None => format!(
            "Let $R$ be the positions that are at most ${top}$ in each coordinate; their number is ${}$. Moves only \
             lower heaps, so play ends and stays in $R$.",
            number(&vector::positions(&table.top))
        ),
        Some((weights, bound)) => format!(
            "Let $w = {}$, and let $R$ be the positions $x$ with $w · x ≤ {bound}$ that are at most ${top}$ in each \
             coordinate. Every move lowers $w · x$, so play ends. No move leaves $R$, since for any coordinate that a \
             move raises, the first bound implies the second.",
            vector(weights)
        ),
    };
    if table.p_positions.is_empty() {
        out.say(format!("{region} Let $K$ be empty."));
    } else {
        out.say(format!(
            "{region} Let $K$ consist of the {}",
            counted(table.p_positions.len(), "position")
        ));
        out.show(vectors(&table.p_positions) + ".");
    }
    out.say(
        "The verifier checked the condition on $K$ at every position of $R$; the cases are not printed here. So $K$ is \
         the set of P-positions in $R$.",
    );
    match claim {
        Claim::PPositions { top, .. } => out.say(format!(
            "The region holds every position that is at most ${}$, and the members of $K$ among them are those of the \
             statement.",
            vector(top)
        )),
        Claim::NimRegular { .. } => layers(out, table),
        _ => {}
    }
}

fn layers(
    out: &mut Prose,
    Table {
        top, p_positions, ..
    }: &Table,
) {
    let layer = |bit: u32| top.iter().map(|heap| heap >> bit & 1).collect_vec();
    let bits = top
        .iter()
        .map(|heap| i64::BITS - heap.leading_zeros())
        .max()
        .unwrap_or(0);
    let letter = |position| {
        if p_positions.binary_search(&position).is_ok() {
            "P"
        } else {
            "N"
        }
    };
    let described =
        (0..bits).map(|bit| format!("{}\" is {}\"", vector(&layer(bit)), letter(layer(bit))));
    out.say(format!(
        "{LAYERS} In particular a position is then P exactly if its layers, as positions with heaps $0$ and $1$, all \
         are. By the table, ${}$ is {}, while for its layers, from layer $0$ upwards,",
        vector(top),
        letter(top.clone())
    ));
    out.show(list(described) + ".");
    out.say("So there is no Nim-basis.");
}
