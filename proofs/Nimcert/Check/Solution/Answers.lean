import Nimcert.Check.Shared.Outcomes.Answers
import Nimcert.Theory.Board

/-! # Outcomes from a formula for the P-positions of a plain complex

A position is P exactly if the formula holds there, so evaluating the formula answers for any position. -/

namespace Nimcert.Solution

variable {n : Nat}

def answers (n : Nat) (φ : Formula) : Answers n where
  defeated := []
  covers := Vec.under fun _ => 0
  isDefeated _ := false
  inK x := φ.test (List.ofFn (heapsOf x))
  cost x := φ.cost (List.ofFn (heapsOf x))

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

end Nimcert.Solution
