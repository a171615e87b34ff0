//! Which claim follows from which fact. Each arm is a theorem, named in the comment above it.

use crate::budget::Budget;
use crate::evidence::Fact;
use crate::rules::{CLAIM_EVIDENCE, Result};
use crate::statement::Statement;
use crate::statement::claim::{Claim, KnownOutcomes};

/// Succeeds if the claim follows from the fact and from the statements with the returned digests.
/// Only a classification rests on such statements, which other files have to prove.
pub fn derive(fact: Fact, statement: &Statement, budget: &mut Budget) -> Result<Vec<String>> {
    let Statement { game, claim } = statement;
    // Weights leave no combination of circuits inside a facet. For the next two, see Horrocks'
    // Theorems 20 and 21, with his Proposition 11. A violation in a join gives one in a part.
    let has_property_p = matches!(
        fact,
        Fact::Weights(_) | Fact::Pointed(_) | Fact::TwoPartitions(_) | Fact::Join(_)
    );
    match (claim, &fact) {
        (Claim::PropertyP(claim), _) if claim.holds => follows(has_property_p),
        // Such a combination is what Horrocks' Definition 8 forbids.
        (Claim::PropertyP(_), _) => follows(matches!(fact, Fact::Combination(_))),

        // A complex is Nim-regular if it has a Nim-basis, and it has at most one.
        (Claim::NimRegular(claim), Fact::Basis(basis)) if claim.holds => {
            basis.require_duocs(claim.basis_is_duocs, game, budget)
        }
        // With a Nim-basis, a position is P exactly when all of its binary layers are.
        (Claim::NimRegular(claim), Fact::Table(table)) if !claim.holds => {
            table.require_unlike_layers()
        }
        (Claim::NimRegular(_), _) => follows(false),

        (Claim::Circuits(claim), Fact::Difference(set)) if !claim.holds => {
            set.require_misplaced(claim)
        }
        (Claim::Circuits(claim), _) => follows(claim.holds && matches!(fact, Fact::Circuits(_))),

        // On each class modulo some number, such a formula is made of linear inequalities.
        (Claim::Stratified(claim), Fact::Solution(solved)) if claim.holds => {
            solved.require_linear()
        }
        // A piece less the earlier ones is a union of polyhedra, and its pattern one of cosets.
        (Claim::Stratified(claim), Fact::Mosaic(_)) => follows(claim.holds),
        // Each sort of heap acts on a finite set, and so with a threshold and a period.
        (Claim::Stratified(claim), Fact::Quotient(_)) => follows(claim.holds),
        // A cone is an affine semigroup.
        (Claim::Stratified(claim), Fact::Cones(_)) => follows(claim.holds),
        // With property P, the P-positions are the natural vectors of a lattice: Theorem 12.
        (Claim::Stratified(claim), _) if claim.holds => {
            follows(has_property_p && game.defeated().is_empty())
        }
        // A stratified set is eventually periodic along every ray.
        (Claim::Stratified(_), _) => follows(matches!(fact, Fact::Pump(_) | Fact::FormulaPump(_))),

        // Tiles show the claim's recurrence at every cell, and so on any window.
        (Claim::Recurrence(_), Fact::Tiles(_)) => Ok(()),
        (Claim::Recurrence(claim), _) if !claim.has_window() => follows(false),

        // The kernel lemma has given the P-positions of a region, and the claim is compared there.
        (Claim::PPosition(claim), _) => claim.compare(outcomes(&fact)?, game, budget),
        (Claim::Outcomes(claim), _) => claim.compare(outcomes(&fact)?, budget),
        (Claim::Recurrence(claim), _) => claim.compare(outcomes(&fact)?, game, budget),
        (Claim::PPositions(claim), Fact::Table(table)) => table.compare(claim),
        (Claim::PAutomaton(claim), Fact::Automaton(p_set)) => p_set.require_same(claim, game),
        (Claim::PMosaic(claim), Fact::Mosaic(p_set)) => p_set.require_same(claim),
        (Claim::PCones(claim), Fact::Cones(p_set)) => p_set.require_same(claim),
        (Claim::PCones(_), _) => follows(false),
        (Claim::PPositions(_) | Claim::PAutomaton(_) | Claim::PMosaic(_), _) => follows(false),
        (Claim::Formula(claim), _) if let Some(values) = &claim.counterexample => {
            claim.require_wrong_at(values, outcomes(&fact)?, game, budget)
        }
        (Claim::Formula(claim), Fact::Automaton(p_set)) => {
            p_set.require_formula(&claim.formula, game, budget)
        }
        (Claim::Formula(claim), Fact::Mosaic(p_set)) => {
            p_set.require_formula(&claim.formula, game, budget)
        }

        // The value of a position is the size of the Nim heap beside which it is P.
        (Claim::Conjecture(claim), Fact::Deduction(lemma)) => lemma.require(claim, game, budget),
        (Claim::Conjecture(_), _) => follows(false),

        // These facts are the claims themselves.
        (Claim::GrundyValues(claim), Fact::Quotient(solved)) => solved.require_values(&claim.0),
        (Claim::Quotient(claim), Fact::Quotient(solved)) => solved.require_monoid(&claim.0),
        (Claim::GrundyValues(_) | Claim::Quotient(_), _) => follows(false),
        (Claim::Formula(_), _) => follows(matches!(fact, Fact::Linear(_))),
        (Claim::Extensions(_), _) => follows(matches!(fact, Fact::Extensions(_))),
        (Claim::Classification(_), Fact::Classification(list)) => return Ok(list.parts()),
        (Claim::Classification(_), _) => follows(false),
    }
    .map(|()| Vec::new())
}

fn follows(does_follow: bool) -> Result<()> {
    require!(
        does_follow,
        CLAIM_EVIDENCE,
        "the evidence is valid, but proves another claim"
    );
    Ok(())
}

fn outcomes(fact: &Fact) -> Result<&dyn KnownOutcomes> {
    match fact {
        Fact::Table(table) => Ok(table),
        Fact::Automaton(p_set) => Ok(p_set),
        Fact::Solution(solved) => Ok(solved),
        Fact::Cones(p_set) => Ok(p_set),
        Fact::Mosaic(p_set) => Ok(p_set),
        Fact::Quotient(solved) => Ok(solved),
        Fact::Combination(_)
        | Fact::Weights(_)
        | Fact::Pointed(_)
        | Fact::TwoPartitions(_)
        | Fact::Join(_)
        | Fact::Basis(_)
        | Fact::Circuits(_)
        | Fact::Difference(_)
        | Fact::Linear(_)
        | Fact::Deduction(_)
        | Fact::Pump(_)
        | Fact::FormulaPump(_)
        | Fact::Tiles(_)
        | Fact::Extensions(_)
        | Fact::Classification(_) => Err(fault!(
            CLAIM_EVIDENCE,
            "the evidence is valid, but gives no outcome"
        )),
    }
}
