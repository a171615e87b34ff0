import Nimcert.Check.Automaton.Lattice
import Nimcert.Check.Automaton.Simplicial
import Nimcert.Check.Basis.Duocs
import Nimcert.Check.Classification.Check
import Nimcert.Check.Combination.Check
import Nimcert.Check.Difference.Check
import Nimcert.Check.Linear.Check
import Nimcert.Check.Table.Lattice
import Nimcert.Check.Table.Layers
import Nimcert.Check.Table.Simplicial
import Nimcert.Check.TwoPartitions.Check
import Nimcert.Check.Weights.Check
import Nimcert.Theory.Horrocks.Stratified

/-! # The proved checker: which claim follows from which evidence

One checker serves both the compiled program and kernel theorems. All of it reduces in Lean's kernel, but for the
checks that need hash tables: those of an automaton for a complex, of a true formula, and of a recurrence. -/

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
  | simplicialAutomaton (pSet : ComplexAutomaton) (use : PSet.Use)
  | latticeAutomaton (pSet : Automaton) (use : PSet.Use)
  | linear (solution : Option Formula) (proof : Linear.Proof)
  | extensions (tree : List Evidence.Step)

def wrongGame : Fault := ⟨.rejected, "evidence.game", "this kind of evidence is for another kind of game"⟩

def followsFromPropertyP (defeated : List (List Int)) : Claim → Result
  | .propertyP true => .pass
  | .stratified true => if defeated.isEmpty then .pass else .fail wrongClaim
  | _ => .fail wrongClaim

/-- The reader refuses such a claim first, but soundness does not rest on the reader. -/
def checkPlain (defeated : List (List Int)) : Claim → Result
  | .propertyP _ | .nimRegular _ | .nimBasis _ | .circuits .. =>
    require defeated.isEmpty "claim.game" "this kind of claim is not defined with defeated positions"
  | _ => .pass

def checkComplex {n : Nat} (L : Listed n) (defeated : List (List Int)) (claim : Claim) : Witness → Result
  | .combination terms => Combination.check L terms &> match claim with
    | .propertyP false => .pass
    | _ => .fail wrongClaim
  | .weights vectors => Weights.check L vectors &> followsFromPropertyP defeated claim
  | .pointed points => Pointed.check L points &> followsFromPropertyP defeated claim
  | .twoPartitions first second => TwoPartitions.check L first second &> followsFromPropertyP defeated claim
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
      | .nimRegular false => T.checkLayers
      | claim => T.checkClaim (Table.Simplicial.isMove L) claim
  | .simplicialAutomaton a use =>
    let defeated := vecsOf n defeated
    a.check L defeated &> (a.pSet n).checkClaim defeated (Table.Simplicial.isMove L) claim use
  | .linear solution proof => Linear.checkClaim L defeated (Table.Simplicial.isMove L) proof solution claim
  | _ => .fail wrongGame

def checkRuleset {d : Nat} (Γ : Ruleset d) (claim : Claim) : Witness → Result
  | .latticeAutomaton a use => a.check Γ &> (a.pSet d).checkClaim Γ.defeated (Table.Lattice.isMove Γ) claim use
  | .latticeTable top weights bound listed =>
    let T := Table.of (.of d top weights bound) (vecsOf d listed) Γ.defeated
    Table.Lattice.check Γ T weights &> T.checkClaim (Table.Lattice.isMove Γ) claim
  | _ => .fail wrongGame

def checkFamily (graphs : Bool) : Claim → Witness → Result
  | .extensions base targets, .extensions tree => Extensions.check graphs base targets tree
  | _, .extensions _ => .fail wrongClaim
  | _, _ => .fail wrongGame

def check : Statement → Witness → Result
  | ⟨.simplicial n given defeated, claim⟩, witness =>
    (given.listed n).checkProper &> checkPlain defeated claim &> checkComplex (given.listed n) defeated claim witness
  | ⟨.lattice d moves defeated, claim⟩, witness => checkRuleset (rulesetOf d moves defeated) claim witness
  | ⟨.family graphs, claim⟩, witness => checkFamily graphs claim witness

/-- A classification with no part, and with the hints for each of its complexes. -/
def checkClassification (statement : Statement) (proof : Evidence.Classification Witness) : Result :=
  Classification.check (fun statement witness => .ofResult (check statement witness)) proof statement &>
  Classification.checkNoPart (Classification.parts proof statement)

theorem Claim.OfBoard.ofComplex {n : Nat} {Δ : Complex n} {defeated} {claim : Claim}
    (holds : claim.OfBoard (Δ.board (defeated.map (vecOf n)))) : claim.OfComplex Δ defeated := by
  cases claim <;> first | exact holds | exact holds.elim

theorem Complex.PropertyP.claim {n : Nat} {Δ : Complex n} (has : Δ.PropertyP) {defeated claim}
    (plain : (checkPlain defeated claim).passed) (follows : (followsFromPropertyP defeated claim).passed) :
    claim.OfComplex Δ defeated := by
  unfold followsFromPropertyP at follows
  split at follows
  · exact ⟨by simpa [checkPlain] using plain, iff_of_true has rfl⟩
  · cases defeated
    · exact iff_of_true has.stratified rfl
    · contradiction
  · contradiction

theorem checkComplex_sound {n : Nat} {L : Listed n} {Δ} (same : L.Represents Δ) {defeated claim witness}
    (plain : (checkPlain defeated claim).passed) (passed : (checkComplex L defeated claim witness).passed) :
    claim.OfComplex Δ defeated := by
  cases witness <;> simp [checkComplex] at passed
  case combination =>
    obtain ⟨checked, follows⟩ := passed
    split at follows <;> simp [checkPlain] at plain follows
    exact ⟨plain, iff_of_false (Combination.sound same checked) nofun⟩
  case weights => exact (Weights.sound same passed.1).claim plain passed.2
  case pointed => exact (Pointed.sound same passed.1).claim plain passed.2
  case twoPartitions => exact (TwoPartitions.sound same passed.1).claim plain passed.2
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
    split at follows
    · obtain rfl : defeated = [] := by simpa [checkPlain] using plain
      exact ⟨rfl, iff_of_false (solves.not_nimRegular follows) nofun⟩
    · exact (solves.claim (Table.Simplicial.move_of_isMove same) follows).ofComplex
  case simplicialAutomaton =>
    exact ((ComplexAutomaton.sound same passed.1).claim (fun _ => Iff.rfl) (Table.Simplicial.move_of_isMove same)
      passed.2).ofComplex
  case linear => exact (Linear.checkClaim_sound same (Table.Simplicial.move_of_isMove same) passed).ofComplex

theorem checkRuleset_sound {d : Nat} {Γ : Ruleset d} {claim witness} (passed : (checkRuleset Γ claim witness).passed) :
    Γ.Positivity ∧ claim.OfBoard Γ.board := by
  cases witness <;> simp [checkRuleset] at passed <;> obtain ⟨checked, follows⟩ := passed
  case latticeAutomaton =>
    obtain ⟨ends, solves⟩ := Automaton.sound checked
    exact ⟨ends, solves.claim (fun _ => Iff.rfl) Table.Lattice.move_of_isMove follows⟩
  case latticeTable =>
    obtain ⟨ends, solves⟩ := Table.Lattice.sound Vec.ofArray_toArray rfl checked
    exact ⟨ends, solves.claim Table.Lattice.move_of_isMove follows⟩

theorem checkFamily_sound {graphs claim witness} (passed : (checkFamily graphs claim witness).passed) :
    claim.OfFamily graphs := by
  unfold checkFamily at passed
  split at passed
  · exact Extensions.sound passed
  all_goals contradiction

/-- If the checker accepts, the statement holds. -/
theorem check_sound {statement : Statement} (witness : Witness) (passed : (check statement witness).passed) :
    statement.Holds := by
  obtain ⟨⟨n, given, defeated⟩ | _ | _, claim⟩ := statement
  · simp only [check, passed_andThen, Bool.and_eq_true] at passed
    obtain ⟨Δ, same⟩ := Listed.exists_complex _ passed.1
    exact ⟨Δ, Given.describes same, checkComplex_sound same passed.2.1 passed.2.2⟩
  · exact checkRuleset_sound passed
  · exact checkFamily_sound passed

theorem checkClassification_sound {statement : Statement} (proof : Evidence.Classification Witness)
    (passed : (checkClassification statement proof).passed) : statement.Holds := by
  simp only [checkClassification, passed_andThen, Bool.and_eq_true, Classification.passed_checkNoPart] at passed
  exact Classification.sound (fun _ _ passes => check_sound _ passes.passed) passed.1 (by simp [passed.2])

end Nimcert
