import Nimcert.Check.Combination
import Nimcert.Check.Difference
import Nimcert.Check.Duocs
import Nimcert.Check.Pump
import Nimcert.Check.Table.Lattice
import Nimcert.Check.Table.Layers
import Nimcert.Check.Table.Simplicial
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
  | basis (sets : List (List Nat))
  | circuits
  | difference (set : List Nat)
  | simplicialTable (top : List Int) (listed : List (List Int)) (reach : Array Nat)
  | latticeTable (top weights : List Int) (bound : Int) (listed : List (List Int))
  | automaton (pSet : Automaton)
  | pump (pSet : Automaton) (ray : Evidence.Ray)

deriving instance DecidableEq for OutcomeClaim, Claim

def wrongGame : Fault := ⟨.rejected, "evidence.game", "this kind of evidence is for the other kind of game"⟩

def wrongClaim : Fault := ⟨.rejected, "claim.evidence", "the evidence is valid, but the claim does not follow from it"⟩

def concludes (claim proved : Claim) : Result := require (claim = proved) wrongClaim.rule wrongClaim.reason

/-- The reader refuses such a claim first, but soundness does not rest on the reader. -/
def checkPlain (defeated : List (List Int)) : Claim → Result
  | .outcome _ => .pass
  | _ => require defeated.isEmpty "claim.game" "this kind of claim is not defined with defeated positions"

def checkComplex {n : Nat} (L : Listed n) (defeated : List (List Int)) (claim : Claim) : Witness → Result
  | .combination terms => Combination.check L terms &> concludes claim (.propertyP false)
  | .weights vectors => Weights.check L vectors &> concludes claim (.propertyP true)
  | .pointed points => Pointed.check L points &> concludes claim (.propertyP true)
  | .twoPartitions first second => TwoPartitions.check L first second &> concludes claim (.propertyP true)
  | .basis sets =>
    let members := sets.map (Mask.ofList n)
    Basis.check L members &> match claim with
      | .nimRegular true => .pass
      | .nimBasis isDuocs => Duocs.check L members isDuocs
      | _ => .fail wrongClaim
  | .circuits => match claim with
    | .circuits true lists => L.checkAllCircuits lists
    | _ => .fail wrongClaim
  | .difference set =>
    Difference.checkSet n set &> match claim with
      | .circuits false lists => Difference.check L set lists
      | _ => .fail wrongClaim
  | .simplicialTable top listed reach =>
    let T := Table.of (Table.Simplicial.box n top) (vecsOf n listed) (vecsOf n defeated)
    Table.Simplicial.check L T reach &> match claim with
      | .outcome claim => T.checkClaim (Table.Simplicial.isMove L) claim
      | .nimRegular false => T.checkLayers
      | _ => .fail wrongClaim
  | _ => .fail wrongGame

def checkRuleset {d : Nat} (Γ : Ruleset d) (claim : Claim) : Witness → Result
  | .automaton pSet => pSet.check Γ &> require false "claim.evidence" "no claim follows from an automaton alone"
  | .pump pSet ray => Pump.check Γ pSet ray &> concludes claim (.stratified false)
  | .latticeTable top weights bound listed =>
    let T := Table.of (.of d top weights bound) (vecsOf d listed) Γ.defeated
    Table.Lattice.check Γ T weights &> match claim with
      | .outcome claim => T.checkClaim (Table.Lattice.isMove Γ) claim
      | _ => .fail wrongClaim
  | _ => .fail wrongGame

def check : Statement → Witness → Result
  | ⟨.simplicial n given defeated, claim⟩, witness =>
    (given.listed n).checkProper &> checkPlain defeated claim &> checkComplex (given.listed n) defeated claim witness
  | ⟨.lattice d moves defeated, claim⟩, witness => checkRuleset (rulesetOf d moves defeated) claim witness

theorem checkComplex_sound {n : Nat} {L : Listed n} {Δ} (same : L.Represents Δ) {defeated claim witness}
    (plain : (checkPlain defeated claim).passed) (passed : (checkComplex L defeated claim witness).passed) :
    claim.OfComplex Δ defeated := by
  cases witness <;> simp [checkComplex, concludes] at passed
  case combination => simp_all [Claim.OfComplex, checkPlain, Combination.sound same passed.1]
  case weights => simp_all [Claim.OfComplex, checkPlain, Weights.sound same passed.1]
  case pointed => simp_all [Claim.OfComplex, checkPlain, Pointed.sound same passed.1]
  case twoPartitions => simp_all [Claim.OfComplex, checkPlain, TwoPartitions.sound same passed.1]
  case basis =>
    obtain ⟨checked, follows⟩ := passed
    have is := Basis.sound same checked
    split at follows <;> simp [checkPlain] at plain follows
    · exact ⟨plain, iff_of_true ⟨_, is⟩ rfl⟩
    · exact ⟨plain, _, is, Duocs.sound same is.empty follows⟩
  case circuits =>
    split at passed <;> simp [checkPlain] at plain passed
    exact ⟨plain, iff_of_true (same.checkAllCircuits passed) rfl⟩
  case difference =>
    obtain ⟨-, follows⟩ := passed
    split at follows <;> simp [checkPlain] at plain follows
    exact ⟨plain, iff_of_false (Difference.sound same follows) nofun⟩
  case simplicialTable top _ _ =>
    obtain ⟨checked, follows⟩ := passed
    have solves := Table.Simplicial.sound same (Table.Simplicial.box_positive top) checked
    split at follows <;> simp [checkPlain] at plain follows
    · exact solves.claim (Table.Simplicial.move_of_isMove same) follows
    · subst plain
      exact ⟨rfl, iff_of_false (solves.not_nimRegular follows) nofun⟩

theorem checkRuleset_sound {d : Nat} {Γ : Ruleset d} {claim witness} (passed : (checkRuleset Γ claim witness).passed) :
    Γ.Positivity ∧ claim.OfRuleset Γ := by
  cases witness <;> simp [checkRuleset, concludes] at passed <;> obtain ⟨checked, follows⟩ := passed
  case pump => simpa [Claim.OfRuleset, follows] using Pump.sound checked
  case latticeTable =>
    obtain ⟨ends, solves⟩ := Table.Lattice.sound Vec.ofArray_toArray rfl checked
    split at follows
    · exact ⟨ends, solves.claim Table.Lattice.move_of_isMove follows⟩
    · contradiction

/-- If the checker accepts, the statement holds. -/
theorem check_sound {statement : Statement} (witness : Witness) (passed : (check statement witness).passed) :
    statement.Holds := by
  obtain ⟨⟨n, given, defeated⟩ | _, claim⟩ := statement
  · simp only [check, passed_andThen, Bool.and_eq_true] at passed
    obtain ⟨Δ, same⟩ := Listed.exists_complex _ passed.1
    exact ⟨Δ, Given.describes same, checkComplex_sound same passed.2.1 passed.2.2⟩
  · exact checkRuleset_sound passed

end Nimcert
