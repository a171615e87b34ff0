import Nimcert.Definitions.Vectors

/-! # The integer combinations of some generators form a lattice

`InSpan` adds one generator at a time. Here it is shown closed under adding any multiple of a member. -/

namespace Nimcert.InSpan

variable {n : Nat} {generator : Vec n → Prop} {x y : Vec n}

theorem of_eq (span : InSpan generator x) (same : ∀ i, x i = y i) : InSpan generator y :=
  funext same ▸ span

theorem add_mul (first : InSpan generator x) (k : Int) (second : InSpan generator y) :
    InSpan generator fun i => x i + k * y i := by
  induction second with
  | zero => exact first.of_eq (by simp)
  | add m _ mem ih => exact (ih.add (k * m) mem).of_eq (by grind)

end Nimcert.InSpan
