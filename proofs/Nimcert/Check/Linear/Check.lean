import Nimcert.Check.Automaton.Check
import Nimcert.Check.Linear.Kernel

/-! # Which claims follow from a linear proof, alone or as the proof of a `solution` -/

namespace Nimcert.Linear

variable {n : Nat}

/-- The outcomes on a plain complex, by evaluating a formula for them. -/
def answers (n : Nat) (φ : Formula) : Answers n where
  defeated := []
  covers := Vec.under fun _ => 0
  isDefeated _ := false
  inK x := φ.test (List.ofFn (heapsOf x))
  cost x := φ.cost (List.ofFn (heapsOf x))

/-- `solution` is the formula of the `solution` whose proof this is, if there is one. -/
def checkClaim (L : Listed n) (defeated : List (List Int)) (isMove : Vec n → Vec n → Bool) (proof : Proof) :
    (solution : Option Formula) → Claim → Result
  | none, .formula φ none none => check L defeated φ proof
  | none, _ => .fail ⟨.rejected, "claim.evidence", "a linear proof only proves a formula that holds, without \"at\""⟩
  | some φ, .stratified true => check L defeated φ proof &> φ.checkLinear n
  | some φ, claim => check L defeated φ proof &> (answers n φ).checkClaim isMove claim

variable {Δ : Complex n} {φ : Formula} (right : ∀ x : Heaps n, Δ.IsPPosition x ↔ φ.Holds (List.ofFn x))
include right

theorem solved : (Δ.board []).Solved (fun x => ∀ v, 0 ≤ x v) fun x => φ.Holds (List.ofFn (heapsOf x)) := by
  have isP (x : Vec n) (nonneg : ∀ v, 0 ≤ x v) : (Δ.board []).IsPPosition x ↔ φ.Holds (List.ofFn (heapsOf x)) := by
    rw [← right, ← Δ.board_isPPosition]; simp [heapsOf, Int.toNat_of_nonneg (nonneg _)]
  refine fun x nonneg => ⟨isP x nonneg, fun has no => ⟨has, ?_⟩⟩
  obtain ⟨y, step, p⟩ : ∃ y, Δ.Move (heapsOf x) y ∧ Δ.IsPPosition y := by
    simpa using mt (Δ.isPPosition_iff _).2 (mt (right _).1 no)
  refine .intro ⟨⟨by simp, nofun⟩, fun same => step.1 ?_, fun v => ?_, ?_⟩ ((Δ.board_isPPosition y).2 p).2
  · subst same; rfl
  · have := step.2.1 v; have := nonneg v; simp only [heapsOf] at *; omega
  · simpa [heapsOf] using step.2.2

theorem answers_areRight : (answers n φ).AreRight (Δ.board []) := by
  refine ⟨fun _ => Iff.rfl, fun x covers => ?_, fun x b covers answer => ?_⟩ <;> have nonneg := Vec.under_iff.1 covers
  · simpa [answers, Complex.board] using nonneg
  · cases answer
    simpa only [φ.test_iff] using solved right x nonneg

theorem formula_holds (count : φ.names.length = n) : (Claim.formula φ none none).OfBoard (Δ.board []) := by
  intro t length _
  have same : List.ofFn (fun v : Fin n => t.getD v 0) = t :=
    List.ext_getElem (by simp; omega) (by simp +contextual)
  exact (Δ.board_isPPosition fun v => t.getD v 0).trans (by rw [right, same])

omit right in
theorem checkClaim_sound {L : Listed n} (same : L.Represents Δ) {defeated isMove proof solution claim}
    (moves : ∀ x y, (Δ.board []).Has y → isMove x y = true → (Δ.board []).Move x y)
    (passed : (checkClaim L defeated isMove proof solution claim).passed) :
    claim.OfBoard (Δ.board (defeated.map (vecOf n))) := by
  unfold checkClaim at passed
  split at passed <;> try simp only [passed_andThen, Bool.and_eq_true] at passed
  · obtain ⟨rfl, count, right⟩ := sound same passed
    exact formula_holds right count
  · contradiction
  · obtain ⟨rfl, count, right⟩ := sound same passed.1
    exact Formula.stratified (defeated := []) (fun _ => Iff.rfl) (formula_holds right count) passed.2
  · obtain ⟨rfl, -, right⟩ := sound same passed.1
    exact (answers_areRight right).claim moves passed.2

end Nimcert.Linear
