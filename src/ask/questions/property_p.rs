//! Has the complex property P? With an identity: is this printed identity a violation of it?

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::Signed;

use super::{Finding, Stop, require_heaps};
use crate::ask::Misprint;
use crate::engine::linear::Microlp;
use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::combination::Combination;
use crate::model::complex::Complex;
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::identity::Identity;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::search::simplicial::circuits::{self, NotACircuit};
use crate::search::simplicial::property_p;

/// Why a printed identity is no violation of property P.
#[derive(Debug)]
pub enum IdentityFault {
    SidesDiffer {
        vertex: usize,
        left: BigInt,
        right: BigInt,
    },
    NotACircuit(VertexSet, NotACircuit),
    /// Its circuits add up to this negative entry.
    Negative {
        vertex: usize,
        entry: BigInt,
    },
    /// Its circuits add up to zero.
    Zero,
    /// Its circuits add up to a vector with this support.
    NotAFace(VertexSet),
}

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, _) = game.plain_complex("property P")?;
    Ok(property_p::decide(complex, &Microlp, deadline)
        .map(|evidence| certificate(game, evidence))
        .into())
}

pub fn ask_with(game: &Game, identity: &Identity, deadline: Deadline) -> Result<Finding, Stop> {
    Ok(match printed(game, identity)? {
        Ok(combination) => Ok(certificate(game, combination.evidence())).into(),
        Err(fault) => Finding {
            misprint: Some(Misprint::Identity(fault)),
            ..ask(game, deadline)?
        },
    })
}

fn certificate(game: &Game, evidence: Evidence) -> Certificate {
    Certificate::new(
        game,
        Claim::PropertyP {
            holds: evidence.proves_property_p(),
        },
        evidence,
    )
}

/// The violation that an identity prints, or what is wrong with it.
pub fn printed(
    game: &Game,
    identity: &Identity,
) -> Result<Result<Combination, IdentityFault>, InputError> {
    let (complex, _) = game.plain_complex("property P")?;
    for set in identity.sets() {
        require_heaps("the identity", set.universe(), game)?;
    }
    Ok(violation(complex, identity.clone()))
}

/// The circuits of the identity, all brought to one side, if they are a violation.
fn violation(
    complex: &Complex,
    Identity { mut left, right }: Identity,
) -> Result<Combination, IdentityFault> {
    let vertices = complex.vertices();
    let is_circuit = |(_, set): &(_, _)| circuits::test(complex, set).is_ok();
    if let Some(mut right) = right {
        let [left_sum, right_sum] =
            [&left, &right].map(|side| Combination::new(vertices, side.clone()).sum());
        if let Some((vertex, (left, right))) = left_sum
            .into_iter()
            .zip(right_sum)
            .find_position(|(left, right)| left != right)
        {
            return Err(IdentityFault::SidesDiffer {
                vertex,
                left,
                right,
            });
        }
        if !left.iter().all(is_circuit) && right.iter().all(is_circuit) {
            std::mem::swap(&mut left, &mut right);
        }
        left.extend(
            right
                .into_iter()
                .filter(is_circuit)
                .map(|(coefficient, circuit)| (-coefficient, circuit)),
        );
    }
    for (_, set) in &left {
        circuits::test(complex, set).map_err(|why| IdentityFault::NotACircuit(set.clone(), why))?;
    }
    let combination = Combination::new(vertices, left);
    let support = combination.support();
    match combination
        .sum()
        .into_iter()
        .find_position(Signed::is_negative)
    {
        Some((vertex, entry)) => Err(IdentityFault::Negative { vertex, entry }),
        None if support.is_empty() => Err(IdentityFault::Zero),
        None if !complex.is_face(&support) => Err(IdentityFault::NotAFace(support)),
        None => Ok(combination),
    }
}
