import Nimcert.Theory.Horrocks.CircuitSums

/-! # Pointed complexes have property Q (Horrocks, Theorem 20)

The heap on the vertex that only one circuit has counts that circuit's copies in a sum. So in a nonnegative difference
of two sums, each circuit of the second cancels against one of the first. -/

namespace Nimcert.Complex

variable {n : Nat} (Δ : Complex n)

/-- Each circuit has a vertex that is in no other. -/
def Pointed : Prop := ∀ C, Δ.IsCircuit C → ∃ v, C v ∧ ∀ D, Δ.IsCircuit D → D v → D = C

/-- A sum with a token on the vertex that points `C` has `C` as a term. -/
private theorem exists_rest {x : Heaps n} (sum : Δ.IsCircuitSum x) {C : VertexSet n} {u : Fin n}
    (onlyInC : ∀ D, Δ.IsCircuit D → D u → D = C) (positive : 0 < x u) :
    ∃ y, Δ.IsCircuitSum y ∧ ∀ v, x v = y v + e C v := by
  induction sum with
  | zero => simp at positive
  | @add x D sum circuit ih =>
    by_cases mem : D u
    · exact ⟨x, sum, by simp [onlyInC D circuit mem]⟩
    · obtain ⟨y, rest, split⟩ := ih (by simpa [e, mem] using positive)
      exact ⟨_, rest.add circuit, by grind⟩

/-- Theorem 20: a pointed complex has property Q. -/
theorem theorem_20 (pointed : Δ.Pointed) : Δ.PropertyQ := by
  intro z combination
  obtain ⟨x, y, plus, minus, difference⟩ := combination.exists_difference
  induction minus generalizing x with
  | zero => exact plus.of_eq fun v => by have := difference v; grind
  | add _ circuit ih =>
    obtain ⟨u, mem, onlyInC⟩ := pointed _ circuit
    obtain ⟨rest, sum, split⟩ := exists_rest Δ plus onlyInC (by have := difference u; grind [e])
    exact ih rest sum fun v => by have := difference v; have := split v; grind

end Nimcert.Complex
