import Nimcert.Definitions.Simplicial
import Nimcert.Theory.Sums

/-! # Sets of vertices

Induction on the number of tokens shows that each property has minimal sets, and so that each non-face holds
a circuit. -/

namespace Nimcert

variable {n : Nat}

theorem subset_def {A B : VertexSet n} : A ⊆ B ↔ ∀ v, A v → B v := Iff.rfl

/-- The number of tokens in a position. -/
def total (x : Heaps n) : Nat := ((List.finRange n).map x).sum

theorem total_lt {x y : Heaps n} (le : ∀ v, y v ≤ x v) (ne : y ≠ x) : total y < total x := by
  obtain ⟨v, differs⟩ : ∃ v, y v ≠ x v := by simpa [funext_iff] using ne
  have (l : List (Fin n)) : (l.map y).sum ≤ (l.map x).sum ∧ (v ∈ l → (l.map y).sum < (l.map x).sum) := by
    induction l <;> grind
  exact (this _).2 (List.mem_finRange v)

theorem e_injective {A B : VertexSet n} (same : e A = e B) : A = B := by
  funext v; have := congrFun same v; grind [e]

/-- A set with some property holds a minimal set with that property. -/
theorem exists_minimal (P : VertexSet n → Prop) (S : VertexSet n) :
    P S → ∃ T, T ⊆ S ∧ P T ∧ ∀ A, A ⊆ T → A ≠ T → ¬ P A := by
  induction S using (measure fun S : VertexSet n => total (e S)).wf.induction with
  | _ S ih =>
    intro holds
    by_cases smaller : ∃ A, A ⊆ S ∧ A ≠ S ∧ P A
    · obtain ⟨A, sub, ne, holdsOfA⟩ := smaller
      have lighter := total_lt (x := e S) (y := e A) (by grind [e, subset_def]) (mt e_injective ne)
      obtain ⟨T, inside, rest⟩ := ih A lighter holdsOfA
      exact ⟨T, fun v mem => sub v (inside v mem), rest⟩
    · exact ⟨S, fun _ => id, holds, by grind⟩

/-- A set that is not a face holds a circuit. -/
theorem Complex.exists_circuit (Δ : Complex n) {S : VertexSet n} (nonface : ¬ Δ.IsFace S) :
    ∃ C, C ⊆ S ∧ Δ.IsCircuit C := by
  simpa [IsCircuit] using exists_minimal (¬ Δ.IsFace ·) S nonface

end Nimcert
