//! Which claim follows from which fact. Each arm is a theorem; the format page gives its proof or source.

use num_bigint::BigInt;

use crate::evidence::{Evidence, Fact, circuits};
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Claim, Game, Statement, tuple};

/// Gives the digests of the statements that other files have to prove. This one holds if they do.
pub fn prove(
    evidence: Evidence,
    statement: &Statement,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let fact = evidence
        .check(&statement.game, budget)
        .map_err(|fault| fault.inside(".evidence"))?;
    let graphs = matches!(statement.game, Game::Family { graphs: true });
    match (fact, &statement.claim) {
        (Fact::Classification(evidence), Claim::Classification(claim)) => {
            return evidence.check(graphs, claim, budget);
        }
        (Fact::Extensions(tree), Claim::Extensions(claim)) => tree.check(graphs, claim, budget)?,
        (fact, _) => derive(&fact, statement, budget)?,
    }
    Ok(Vec::new())
}

fn derive(fact: &Fact, Statement { game, claim }: &Statement, budget: &mut Budget) -> Result<()> {
    match (fact, claim) {
        // Horrocks, Definition 8.
        (Fact::Combination(_), Claim::PropertyP { holds: false }) => {}
        // A combination inside a facet would have weight zero, and positive weight too.
        (Fact::Weights(_), Claim::PropertyP { holds: true }) => {}
        // Horrocks, Theorems 20 and 21, with Proposition 11.
        (Fact::Pointed(_) | Fact::TwoPartitions(_), Claim::PropertyP { holds: true }) => {}
        // With property P, the P-positions are the natural vectors of a lattice: Horrocks, Theorem 12.
        (
            Fact::Weights(_) | Fact::Pointed(_) | Fact::TwoPartitions(_),
            Claim::Stratified { holds: true },
        ) if game.defeated().is_empty() => {}
        // On each class modulo some number, the formula is a Boolean combination of linear inequalities.
        (Fact::Solution(solved), Claim::Stratified { holds: true }) => {
            require!(
                solved.formula().condition.is_linear(),
                SolutionLinear,
                "the formula has xor, & or columns"
            );
        }
        // A stratified set is eventually periodic along every ray.
        (Fact::Pump(_), Claim::Stratified { holds: false }) => {}
        // Reading, Definition 2.2. A Nim-basis is unique.
        (
            Fact::Basis(basis),
            Claim::NimRegular {
                holds: true,
                basis_is_duocs,
            },
        ) => {
            if let Some(claimed) = *basis_is_duocs {
                let odd = basis.differs_from_duocs(game.complex()?, budget)?;
                let found = odd.as_ref().map_or("they are the same".into(), |set| {
                    format!("they differ at {set}")
                });
                require!(
                    claimed == odd.is_none(),
                    BasisDuocs,
                    "basis_is_duocs is {claimed}, but {found}"
                );
            }
        }
        // With a Nim-basis, a position is P exactly when all of its layers are.
        (Fact::Table(table), Claim::NimRegular { holds: false, .. }) => {
            let top = table.top();
            let layer =
                |bit: u32| table.is_p(&Vec::from_iter(top.iter().map(|heap| heap >> bit & 1)));
            let layers = (0..63).map(layer).collect::<Result<Vec<_>>>()?;
            let agree = table.is_p(top)? != layers.contains(&false);
            require!(
                !agree,
                TableLayers,
                "the outcome of {} is the one that its layers give",
                tuple(top)
            );
        }
        (Fact::Circuits, Claim::Circuits { holds: true, lists }) => {
            circuits::all_of(game.complex()?, lists.iter(), budget)?;
        }
        (
            Fact::Difference(tested),
            Claim::Circuits {
                holds: false,
                lists,
            },
        ) => {
            let (set, is_circuit) = tested.parts();
            let both = if is_circuit {
                "a circuit, and is listed"
            } else {
                "no circuit, and is not listed"
            };
            require!(
                lists.contains(&set.iter().collect()) != is_circuit,
                DifferenceListed,
                "{set} is {both}"
            );
        }
        (
            Fact::Table(_) | Fact::Automaton(_) | Fact::Solution(_),
            Claim::PPosition {
                position,
                move_to: Some(to),
                ..
            },
        ) => {
            let legal = game.has_move(position, to, budget)?;
            require!(
                legal,
                ClaimMove,
                "no move leads from {} to {}",
                tuple(position),
                tuple(to)
            );
            outcome(fact, to, true, budget)?;
        }
        (
            _,
            Claim::PPosition {
                holds, position, ..
            },
        ) => outcome(fact, position, *holds, budget)?,
        (_, Claim::Outcomes { p, n }) => {
            p.iter()
                .try_for_each(|position| outcome(fact, position, true, budget))?;
            n.iter()
                .try_for_each(|position| outcome(fact, position, false, budget))?;
        }
        (
            _,
            Claim::Formula {
                formula,
                counterexample: Some(values),
            },
        ) => {
            let position = formula.position(values);
            outcome(fact, &position, !formula.holds(values, budget)?, budget)?;
            require!(
                !game.is_defeated(&position),
                ClaimOutcome,
                "{} is defeated",
                tuple(&position)
            );
        }
        (
            Fact::Table(_) | Fact::Automaton(_) | Fact::Solution(_),
            Claim::Recurrence(recurrence),
        ) => {
            let mut wrong = None;
            for (position, claimed) in recurrence.outcomes(budget)? {
                if (fact.is_p(&position, budget)? && !game.is_defeated(&position)) != claimed {
                    wrong.get_or_insert((position, if claimed { "not P" } else { "P" }));
                }
            }
            if let Some((position, actual)) = wrong {
                return Err(fault!(
                    ClaimOutcome,
                    "by the evidence, {} is {actual}",
                    tuple(&position)
                ));
            }
        }
        (
            Fact::Automaton(p_set),
            Claim::Formula {
                formula,
                counterexample: None,
            },
        ) => p_set.agrees(formula, game, budget)?,
        (
            Fact::Linear(proof),
            Claim::Formula {
                formula,
                counterexample: None,
            },
        ) if !formula.has_at => {
            proof.check(formula, game, budget)?;
        }
        (Fact::Automaton(p_set), Claim::PAutomaton(claimed)) => {
            p_set.is(claimed, game.dimension())?
        }
        (Fact::Table(table), Claim::PPositions { top, positions }) => {
            let actual = table.p_positions_under(top)?;
            let left_out = actual
                .iter()
                .copied()
                .find(|position| positions.binary_search(position).is_err());
            if let Some(odd) = left_out.or(positions
                .iter()
                .find(|position| actual.binary_search(position).is_err()))
            {
                return Err(fault!(
                    ClaimOutcome,
                    "the claim's list is wrong about {}",
                    tuple(odd)
                ));
            }
        }
        _ => {
            return Err(fault!(
                ClaimEvidence,
                "the evidence is valid, but proves another claim"
            ));
        }
    }
    Ok(())
}

/// A position that is neither defeated nor P is N.
fn outcome(fact: &Fact, position: &[BigInt], is_p: bool, budget: &mut Budget) -> Result<()> {
    let actual = if is_p { "N" } else { "P" };
    require!(
        fact.is_p(position, budget)? == is_p,
        ClaimOutcome,
        "by the evidence, {} is {actual}",
        tuple(position)
    );
    Ok(())
}
