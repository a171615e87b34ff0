//! Which claim follows from which fact. Each line is a theorem; the format page gives its proof or source.

use crate::evidence::Fact;
use crate::rules::Result;
use crate::statement::Claim;

pub fn derive(fact: &Fact, claim: Claim) -> Result<()> {
    let proved = match fact {
        // Horrocks, Definition 8.
        Fact::Combination(_) => Some(Claim::PropertyP(false)),
        // A combination inside a facet would have weight zero, and positive weight too.
        Fact::Weights(_) => Some(Claim::PropertyP(true)),
        // Horrocks, Theorems 20 and 21, with Proposition 11.
        Fact::Pointed(_) | Fact::TwoPartitions(_) => Some(Claim::PropertyP(true)),
        // A stratified set is eventually periodic along every ray.
        Fact::Pump(_) => Some(Claim::Stratified(false)),
        Fact::Automaton(_) => None,
    };
    let proved = proved.ok_or_else(|| fault!(ClaimEvidence, "the evidence is valid, but no claim follows from it"))?;
    require!(proved == claim, ClaimEvidence, "the evidence shows that the game {proved}, not that it {claim}");
    Ok(())
}
