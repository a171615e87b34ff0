import Nimcert.Definitions.Lattice
import Nimcert.Theory.Kernel
import Nimcert.Theory.Sums

/-! # The kernel lemma for lattice games

Under positivity each move lowers the weight of a position, so play ends and `kernel_lemma` applies. -/

namespace Nimcert.Ruleset

variable {d : Nat} {Γ : Ruleset d}

/-- The region and `K` are sets of points of `ℕᵈ`, defeated or not. -/
theorem isPPosition_iff_of_kernel (ends : Γ.Positivity) (region K : Vec d → Prop)
    (closed : ∀ x, (∀ i, 0 ≤ x i) → region x → ∀ γ ∈ Γ.moves, (∀ i, 0 ≤ x i - γ i) → region fun i => x i - γ i)
    (kernel : ∀ x, (∀ i, 0 ≤ x i) → region x →
      (K x ↔ x ∉ Γ.defeated ∧ ∀ γ ∈ Γ.moves, (∀ i, 0 ≤ x i - γ i) → ¬ K fun i => x i - γ i))
    (x : Vec d) (nonneg : ∀ i, 0 ≤ x i) (inside : region x) : Γ.IsPPosition x ↔ K x := by
  obtain ⟨w, positive, lowers⟩ := ends
  by_cases defeated : x ∈ Γ.defeated
  · simp [IsPPosition, OnBoard, kernel x nonneg inside, defeated]
  refine (and_iff_right ⟨nonneg, defeated⟩).trans <|
    kernel_lemma (fun x => (dot w x).toNat) (fun x => Γ.OnBoard x ∧ region x) K ?_ ?_ ?_ x ⟨⟨nonneg, defeated⟩, inside⟩
  · rintro x _ - ⟨board, γ, mem, rfl⟩
    have : 0 ≤ dot w fun i => x i - γ i :=
      sum_nonneg _ fun i => Int.mul_nonneg (Int.le_of_lt (positive i)) (board.1 i)
    have := lowers γ mem
    rw [dot_sub] at *; omega
  · rintro x _ ⟨from_, inside⟩ ⟨board, γ, mem, rfl⟩
    exact ⟨board, closed x from_.1 inside γ mem board.1⟩
  · rintro x ⟨board, inside⟩
    rw [kernel x board.1 inside, and_iff_right board.2]
    refine ⟨fun none _ ⟨to, γ, mem, eq⟩ => ?_, fun none γ mem nonneg k => none _ ⟨⟨nonneg, ?_⟩, γ, mem, rfl⟩ k⟩
    · subst eq; exact none γ mem to.1
    · exact ((kernel _ nonneg (closed x board.1 inside γ mem nonneg)).1 k).1

end Nimcert.Ruleset
