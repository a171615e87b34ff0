import Nimcert.Check.Combination
import Nimcert.Check.Pump
import Nimcert.Check.TwoPartitions
import Nimcert.Check.Weights

/-! # The proved checker: which claim follows from which evidence

Everything here reduces in Lean's kernel, so one checker serves both the compiled program and kernel theorems. -/

namespace Nimcert

/-- Evidence, with whatever hints its check needs. -/
inductive Witness
  | combination (terms : List (Int × List Nat))
  | weights (vectors : List (List Int))
  | pointed (points : List (Nat × List Nat))
  | twoPartitions (first second : List (List Nat))
  | automaton (pSet : Automaton)
  | pump (pSet : Automaton) (ray : Evidence.Ray)

deriving instance DecidableEq for Claim

def wrongGame : Fault := ⟨.rejected, "evidence.game", "this kind of evidence is for the other kind of game"⟩

def concludes (claim proved : Claim) : Result :=
  require (claim = proved) "claim.evidence" "the evidence is valid, but the claim does not follow from it"

def checkComplex {n : Nat} (L : Listed n) (claim : Claim) : Witness → Result
  | .combination terms => Combination.check L terms &> concludes claim (.propertyP false)
  | .weights vectors => Weights.check L vectors &> concludes claim (.propertyP true)
  | .pointed points => Pointed.check L points &> concludes claim (.propertyP true)
  | .twoPartitions first second => TwoPartitions.check L first second &> concludes claim (.propertyP true)
  | _ => .fail wrongGame

def checkRuleset {d : Nat} (Γ : Ruleset d) (claim : Claim) : Witness → Result
  | .automaton pSet => pSet.check Γ &> require false "claim.evidence" "no claim follows from an automaton alone"
  | .pump pSet ray => Pump.check Γ pSet ray &> concludes claim (.stratified false)
  | _ => .fail wrongGame

def check : Statement → Witness → Result
  | ⟨.simplicial n given, claim⟩, witness => (given.listed n).checkProper &> checkComplex (given.listed n) claim witness
  | ⟨.lattice d moves defeated, claim⟩, witness => checkRuleset (rulesetOf d moves defeated) claim witness

theorem checkComplex_sound {n : Nat} {L : Listed n} {Δ} (same : L.Represents Δ) {claim witness}
    (passed : (checkComplex L claim witness).passed) : claim.OfComplex Δ := by
  unfold checkComplex at passed
  split at passed <;> simp [concludes] at passed <;> obtain ⟨passed, rfl⟩ := passed
  · simpa [Claim.OfComplex] using Combination.sound same passed
  · simpa [Claim.OfComplex] using Weights.sound same passed
  · simpa [Claim.OfComplex] using Pointed.sound same passed
  · simpa [Claim.OfComplex] using TwoPartitions.sound same passed

theorem checkRuleset_sound {d : Nat} {Γ : Ruleset d} {claim witness} (passed : (checkRuleset Γ claim witness).passed) :
    Γ.Positivity ∧ claim.OfRuleset Γ := by
  unfold checkRuleset at passed
  split at passed <;> simp [concludes] at passed <;> obtain ⟨passed, rfl⟩ := passed
  · simpa [Claim.OfRuleset] using Pump.sound passed

/-- If the checker accepts, the statement holds. -/
theorem check_sound {statement : Statement} (witness : Witness) (passed : (check statement witness).passed) :
    statement.Holds := by
  obtain ⟨⟨n, given⟩ | _, claim⟩ := statement
  · simp only [check, passed_andThen, Bool.and_eq_true] at passed
    obtain ⟨Δ, same⟩ := Listed.exists_complex _ passed.1
    exact ⟨Δ, Given.describes same, checkComplex_sound same passed.2⟩
  · exact checkRuleset_sound passed

end Nimcert
