import Nimcert.Check.Deduction.Lower
import Nimcert.Check.Linear.Leaves
import Nimcert.Check.Linear.Price
import Nimcert.Check.Shared.Outcomes.Evaluate
import Nimcert.Check.Shared.Substitute

/-! # No values pass the test, where a linear formula gives the P-positions

The formula is put in the place of each outcome. Either no position that the test asks to be P is so, or one of them
meets the formula under one of its symmetries. Each of these cases has a tree of a linear proof. -/

namespace Nimcert.Deduction

/-- With `some = false`, this takes it that no position which the test asks to be P is so. -/
def Test.condition (φ : Formula) (some : Bool) : Test → Condition
  | .plain p => p
  | .outcome true position => if some then .any (φ.at_ position) else .constant false
  | .outcome false position => .not (.any (φ.at_ position))
  | .and first second => .all [first.condition φ some, second.condition φ some]
  | .or first second => .any [first.condition φ some, second.condition φ some]

/-- These are the positions that the test asks to be P. -/
def Test.asked : Test → List (List Term)
  | .plain _ | .outcome false _ => []
  | .outcome true position => [position]
  | .and first second | .or first second => first.asked ++ second.asked

def Test.cases (φ : Formula) (test : Test) : List Condition :=
  let whole := test.condition φ true
  test.condition φ false :: (test.asked.flatMap φ.at_).map fun p => .all [p, whole]

/-- This is what a formula says of outcomes. -/
def Gives (φ : Formula) (x : List Int) (isP : Bool) : Prop := (∀ z ∈ x, 0 ≤ z) ∧ (φ.Holds (x.map Int.toNat) ↔ isP)

theorem Test.Holds.exists_case {φ : Formula} (linear : φ.isLinear) {test : Test} {u} (holds : test.Holds (Gives φ) u) :
    ∃ p ∈ test.cases φ, p.Holds u := by
  suffices (test.condition φ true).Holds u ∧
      ((test.condition φ false).Holds u ∨ ∃ position ∈ test.asked, ∃ p ∈ φ.at_ position, p.Holds u) by
    obtain ⟨whole, none | ⟨position, asked, p, mem, holds⟩⟩ := this
    · exact ⟨_, .head _, none⟩
    · exact ⟨_, .tail _ (List.mem_map_of_mem (List.mem_flatMap.2 ⟨position, asked, mem⟩)), by
        simp [Condition.Holds, holds, whole]⟩
  induction test with
  | plain => exact ⟨holds, .inl holds⟩
  | outcome isP position =>
    have := (Formula.holds_at (φ.condition.lacksColumns_of_isLinear linear) holds.1).trans holds.2
    cases isP <;> simpa [condition, asked, Condition.Holds] using this
  | and _ _ first second =>
    have := first holds.1
    have := second holds.2
    simp only [condition, asked, Condition.Holds, List.forall_mem_cons, List.mem_append]; grind
  | or _ _ first second =>
    have := holds.imp first second
    simp only [condition, asked, Condition.Holds, exists_prop, List.mem_cons, exists_eq_or_imp, List.mem_append]; grind

open Linear in
/-- The tree must show that the condition is false at all values of `count` variables. -/
def checkCase (count : Nat) (p : Condition) (steps : List Step) : Work Unit :=
  let fixed := conditionCost 0 p
  let perVariable := conditionCost 2 p - fixed
  let largest := steps.foldl (max · ·.largest) 1
  let price := if largest * max largest (conditionSize p) < 2 ^ 24 then Price.formEntry else .largeFormEntry
  let variables := vars 0 count
  checkTree price (width := count) (forms := []) (triples := []) (steps := steps)
    { check := fun case step =>
        if step matches .isFalse then
          require (case.truth variables p == some false) "linear.false" "the case does not make the condition false"
        else .fail misplaced
      cost := fun case _ => (fixed + perVariable * case.width) * case.formCost }

theorem checkCase_sound {p steps} {u : List Nat} (passes : (checkCase u.length p steps).Passes) :
    ¬ p.Holds (u.getD · 0) := by
  refine Linear.checkTree_sound u [] passes (by simp) nofun nofun fun case step passed ⟨rest, holds⟩ => ?_
  cases step <;> simp at passed
  simpa using holds.truth (Linear.give_vars [] u rest).getD p false passed

/-- `size` bounds that of the test. -/
def byFormula (φ : Formula) (trees : List (List Linear.Step)) (size count : Nat) (test : Test) : Work Unit := do
  require φ.isLinear "deduction.lemma" "the formula has xor, & or columns"
  requireOr test.isLinear notLinear
  let images := (φ.symmetries.getD [[]]).length
  require (trees.length == 1 + test.asked.length * images) "deduction.cases"
    s!"the sentence has {1 + test.asked.length * images} cases"
  spend (trees.length * size * images * φ.condition.cost 0)
  let cases := test.cases φ
  require (cases.length == trees.length) "deduction.cases" s!"the sentence has {cases.length} cases"
  Work.each (cases.zip trees) fun (p, steps) => checkCase count p steps

theorem byFormula_sound {φ trees size} {test : Test} {u : List Nat} (passes : (byFormula φ trees size u.length test).Passes) :
    ¬ test.Holds (Gives φ) (u.getD · 0) := by
  intro holds
  simp only [byFormula] at passes
  obtain ⟨linear, -, -, -, length, each⟩ := passes.lines
  simp only [passed_require, beq_iff_eq] at linear length
  obtain ⟨p, mem, holds⟩ := holds.exists_case linear
  obtain ⟨i, inside, rfl⟩ := List.getElem_of_mem mem
  have listed := List.getElem_mem (l := (test.cases φ).zip trees) (n := i) (by simp; omega)
  rw [List.getElem_zip] at listed
  exact checkCase_sound (each _ listed) holds

end Nimcert.Deduction
