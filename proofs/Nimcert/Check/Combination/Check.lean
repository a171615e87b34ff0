import Nimcert.Check.Shared.Complex.Listed

/-! # `combination`: the very thing that property P forbids -/

namespace Nimcert.Combination
open Mask

variable {n : Nat}

def sum (terms : List (Int × Mask n)) : Vec n := fun v =>
  (terms.map fun term : Int × Mask n => term.1 * (e term.2.toSet v : Int)).sum

def check (L : Listed n) (terms : List (Int × List Nat)) : Result :=
  L.checkCircuits "combination.circuit" (terms.map (·.2)) &>
  afford (4 * n * (terms.map (stepsFor ·.1.natAbs)).sum) &>
  let terms := terms.map fun term => (term.1, ofList n term.2)
  each (List.finRange n) (fun v =>
    require (0 ≤ sum terms v) "combination.negative" s!"the sum is {sum terms v} at vertex {v.val + 1}") &>
  let support := ofSet fun v => 0 < sum terms v
  require (support != 0#n) "combination.zero" "the sum is zero" &>
  require (L.isFace support) "combination.face" s!"the sum has the support {support.text}, which is not a face"

theorem isCombination_sum {Δ : Complex n} {terms : List (Int × Mask n)}
    (circuits : ∀ term ∈ terms, Δ.IsCircuit term.2.toSet) : Δ.IsCombination (sum terms) := by
  induction terms with
  | nil => exact .zero
  | cons term rest ih =>
    have := InSpan.add term.1 (ih (by grind)) ⟨_, circuits term (by simp), rfl⟩
    unfold sum at *
    simpa [Complex.IsCombination, Int.add_comm] using this

theorem sound {L : Listed n} {Δ} (same : L.Represents Δ) {terms} (passed : (check L terms).passed) :
    ¬ Δ.PropertyP := by
  simp [check, same.isFace, eq_iff] at passed
  obtain ⟨circuits, -, nonneg, nonzero, face⟩ := passed
  have combination := isCombination_sum (Δ := Δ) (terms := terms.map fun term => (term.1, ofList n term.2))
    (List.forall_mem_map.2 fun term mem => by simpa using same.checkCircuits circuits _ (List.mem_map_of_mem mem))
  generalize sum (terms.map fun term => (term.1, ofList n term.2)) = x at *
  exact fun property => property
    ⟨fun v => (x v).toNat, by simpa [Int.max_eq_left, nonneg] using combination, by simpa using nonzero,
      by simpa using face⟩

end Nimcert.Combination
