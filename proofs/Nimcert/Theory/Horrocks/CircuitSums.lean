import Nimcert.Definitions.PropertyP
import Nimcert.Theory.Span

/-! # Sums of circuits

They are closed under addition, and their differences are the integer combinations of circuits. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {x y : Heaps n}

theorem IsCircuitSum.of_eq (sum : Δ.IsCircuitSum x) (same : ∀ v, x v = y v) : Δ.IsCircuitSum y :=
  funext same ▸ sum

theorem IsCircuitSum.add_sum (first : Δ.IsCircuitSum x) (second : Δ.IsCircuitSum y) :
    Δ.IsCircuitSum fun v => x v + y v := by
  induction second with
  | zero => exact first
  | add _ circuit ih => exact (ih.add circuit).of_eq fun _ => Nat.add_assoc ..

theorem IsCircuitSum.add_mul (sum : Δ.IsCircuitSum x) {C : VertexSet n} (circuit : Δ.IsCircuit C) (k : Nat) :
    Δ.IsCircuitSum fun v => x v + k * e C v := by
  induction k with
  | zero => simpa using sum
  | succ k ih => exact (ih.add circuit).of_eq (by grind)

theorem IsCircuitSum.isCombination (sum : Δ.IsCircuitSum x) : Δ.IsCombination fun v => x v := by
  induction sum with
  | zero => exact InSpan.zero
  | add _ circuit ih => exact (InSpan.add 1 ih ⟨_, circuit, rfl⟩).of_eq (by simp)

theorem IsCombination.exists_difference {z : Vec n} (combination : Δ.IsCombination z) :
    ∃ x y, Δ.IsCircuitSum x ∧ Δ.IsCircuitSum y ∧ ∀ v, z v = x v - y v := by
  induction combination with
  | zero => exact ⟨_, _, .zero, .zero, by simp⟩
  | add k _ generator ih =>
    obtain ⟨C, circuit, rfl⟩ := generator
    obtain ⟨x, y, plus, minus, difference⟩ := ih
    obtain ⟨m, rfl | rfl⟩ := Int.eq_nat_or_neg k
    · exact ⟨_, y, plus.add_mul circuit m, minus, by grind⟩
    · exact ⟨x, _, plus, minus.add_mul circuit m, by grind⟩

end Nimcert.Complex
