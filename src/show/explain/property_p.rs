//! Proofs that a complex has property P, or does not. Horrocks' Theorems 20 and 21 are short, so they are proved anew.

use itertools::Itertools;
use num_traits::Signed;

use super::circuits::{completeness, derived, face};
use super::document::Prose;
use super::notation::{entries, exponent, fraction, linear, list, set, sets, vector};
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Exact, Point, Set, Term};
use crate::model::complex::{Complex, Given};
use crate::model::text::counted;
use crate::model::vertex_set::VertexSet;
use crate::show::words::property_p::levels;

const MOST_VECTORS: usize = 24;
const CLOSED: &str = "So the complex has property P. By Horrocks' Theorem 12, which is cited and not proved here, the \
    P-positions are then exactly the sums of vectors $e(C)$ of circuits, and are closed under addition.";
const NO_CIRCUIT: &str = "The complex has no circuit, so the only combination is zero, and it has property P. Every set \
    is a face, so from any other position a move leads to $0$. The one P-position is $0$, and $0 + 0 = 0$.";

pub fn combination(out: &mut Prose, complex: &Complex, terms: &[Term]) {
    let combination = read_back::combination(complex.vertices(), terms);
    out.say(match combination.terms().len() == terms.len() {
        true => "Counting the tokens on each vertex shows that",
        false => "Collect the certificate's terms, and drop those that are zero. Counting the tokens on each vertex shows that",
    });
    out.show(format!(
        "{} = {}.",
        linear(combination.terms()),
        linear(&levels(&combination))
    ));
    let support = combination.support();
    let circuit = match complex.given().0 {
        Given::Facets => {
            "is a circuit: it lies in no facet, but does so once any one of its vertices is removed"
        }
        Given::Circuits => "is one of the given circuits",
    };
    out.say(format!(
        "Each set on the left {circuit}. The right side is nonnegative and nonzero, and its support ${}$ is a face, \
         since it {}. So property P fails.",
        set(&support),
        face(complex, &support)
    ));
    out.say(
        "For a circuit $C$, the position $e(C)$ is P: no move empties it, and what any move leaves is a face, which \
         the reply empties. So these two positions are sums of P-positions:",
    );
    for (name, side, stop) in itertools::izip!(["a", "b"], combination.sides(), [",", "."]) {
        out.show(format!(
            "{name} = {} = {}{stop}",
            linear(side.terms()),
            vector(&side.sum())
        ));
    }
    out.say(
        "By the identity, a move on that face leads from $a$ to $b$, so they are not both P. Hence the P-positions \
         are not closed under addition.",
    );
}

pub fn weights(out: &mut Prose, complex: &Complex, vectors: &[Vec<Exact>]) {
    let circuits = derived(complex, Given::Circuits);
    match &circuits {
        Some(circuits) if circuits.is_empty() => return out.say(NO_CIRCUIT),
        Some(circuits) if complex.given().0 == Given::Facets => {
            out.say("The circuits, worked out from the facets, are");
            out.show(sets(circuits) + ".");
        }
        _ => {}
    }
    let mut facets = derived(complex, Given::Facets).unwrap_or_default();
    out.say(format!(
        "The certificate gives {}{}:",
        counted(vectors.len(), "weight vector"),
        if facets.is_empty() {
            ""
        } else {
            ", shown with facets on which each is positive"
        }
    ));
    for (index, own) in vectors.iter().take(MOST_VECTORS).enumerate() {
        let own = own.iter().map(read_back::rational).collect_vec();
        let positive = VertexSet::of(own.len(), own.iter().positions(Signed::is_positive));
        let served = facets
            .extract_if(.., |facet| facet.is_subset(&positive))
            .collect_vec();
        let served = if served.is_empty() {
            String::new()
        } else {
            format!("\" for \"{}", sets(&served))
        };
        out.show(format!(
            "w_{} = ({}){served}",
            exponent(index + 1),
            entries(own.iter().map(fraction))
        ));
    }
    if vectors.len() > MOST_VECTORS {
        out.show(format!(
            "\"and {} more, not printed here.\"",
            vectors.len() - MOST_VECTORS
        ));
    }
    out.say(
        "Under each vector, the weights of every circuit add up to $0$; and for every facet, some vector is positive \
         at all of its vertices. The verifier checked both for all circuits and facets, in exact arithmetic.",
    );
    out.say(format!(
        "Let $x$ be a combination of circuits that is nonnegative and supported on a face, and let $w$ be the vector \
         of a facet around that face. Then $w · x = 0$, as for each circuit. But $w$ is positive wherever $x$ is, so \
         $x = 0$. {CLOSED}"
    ));
}

pub fn pointed(out: &mut Prose, complex: &Complex, points: &[Point]) {
    if points.is_empty() {
        return out.say(NO_CIRCUIT);
    }
    let points = points.iter().map(|point| {
        (
            read_back::set(complex.vertices(), &point.circuit),
            point.vertex,
        )
    });
    out.say("Each circuit has a vertex that is in no other circuit:");
    out.show(
        list(
            points
                .sorted()
                .map(|(circuit, vertex)| format!("{vertex}\" in \"{}", set(&circuit))),
        ) + ".",
    );
    out.say(format!(
        "{} The argument is now that of Horrocks' Theorem 20. Let $x = Σ a_C e(C)$ be nonnegative and nonzero. At the \
         vertex that belongs to $C$ alone, $x$ is $a_C$. So no $a_C$ is negative, and some $a_C$ is positive. Then the \
         support of $x$ holds that circuit, and is no face.",
        completeness(complex)
    ));
    out.say(CLOSED);
}

pub fn two_partitions(out: &mut Prose, complex: &Complex, first: &[Set], second: &[Set]) {
    out.say(
        "The circuits form two partitions of the vertices, into sets $C_i$ and into sets $D_j$:",
    );
    for (name, parts, stop) in [("C_i", first, ";"), ("D_j", second, ".")] {
        out.show(format!(
            "{name}\": \"{}{stop}",
            sets(&read_back::sets(complex.vertices(), parts))
        ));
    }
    out.say(format!(
        "{} Each $C_i$ meets each $D_j$, which is the hypothesis of Horrocks' Theorem 21.",
        completeness(complex)
    ));
    out.say(
        "Let $x = Σ a_i e(C_i) + Σ b_j e(D_j)$ be nonnegative and nonzero. On $C_i ∩ D_j$ it is $a_i + b_j$, so all \
         these sums are at least $0$. Take $i$ and $j$ with $a_i + b_j > 0$. If $x$ vanished somewhere on $C_i$ and \
         somewhere on $D_j$, say $a_i + b_l = 0$ and $a_k + b_j = 0$, then $a_k + b_l = −(a_i + b_j)$ would be \
         negative. So the support of $x$ holds $C_i$ or $D_j$, and is no face.",
    );
    out.say(CLOSED);
}
