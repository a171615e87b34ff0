import Nimcert.Definitions.Simplicial
import Nimcert.Definitions.Vectors

/-! # Property P, and the conditions that Horrocks' Theorem 12 compares it with

The theorem says that the P-positions are closed under addition exactly if the complex has property P. -/

namespace Nimcert.Complex

variable {n : Nat} (Δ : Complex n)

/-- `x` is an integer combination of circuits: `Ab`, for the point-circuit matrix `A`. -/
def IsCombination (x : Vec n) : Prop := InSpan (fun g => ∃ C, Δ.IsCircuit C ∧ g = fun v => (e C v : Int)) x

/-- Definition 4: the set S of nonnegative integer combinations of circuits. -/
inductive IsCircuitSum : Heaps n → Prop
  | zero : IsCircuitSum fun _ => 0
  | add {x C} : IsCircuitSum x → Δ.IsCircuit C → IsCircuitSum fun v => x v + e C v

/-- Definition 8: no nonzero, nonnegative integer combination of circuits is supported on a face. -/
def PropertyP : Prop :=
  ¬ ∃ x : Heaps n, Δ.IsCombination (fun v => x v) ∧ (∃ v, 0 < x v) ∧ Δ.IsFace fun v => 0 < x v

/-- Definition 10: a nonnegative integer combination of circuits needs no negative coefficient. -/
def PropertyQ : Prop := ∀ x : Heaps n, Δ.IsCombination (fun v => x v) → Δ.IsCircuitSum x

def ClosedUnderAddition : Prop :=
  ∀ x y, Δ.IsPPosition x → Δ.IsPPosition y → Δ.IsPPosition fun v => x v + y v

end Nimcert.Complex
