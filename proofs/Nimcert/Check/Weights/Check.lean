import Nimcert.Check.Shared.Complex.Listed

/-! # `weights`: a combination of circuits weighs 0, so it is not nonzero and nonnegative where a vector is positive -/

namespace Nimcert.Weights
open Mask

variable {n : Nat}

def entry (vector : Array Int) : Vec n := fun v => vector.getD v 0

def check (L : Listed n) (lists : List (List Int)) : Result :=
  each lists (fun list => require (list.length == n) "weights.length" s!"a vector has {list.length} entries") &>
  let vectors := lists.map List.toArray
  obtain L.circuits tooMuchWork (fun circuits =>
    afford (circuits.length * n * Mask.steps n) &>
    afford ((circuits.map (·.members.length)).sum * (lists.map fun list => stepsFor (list.map Int.natAbs).sum).sum) &>
    each circuits fun circuit =>
      let members := circuit.members
      require (vectors.all fun vector => (members.map (entry vector)).sum == 0) "weights.circuit"
        s!"a vector gives the circuit {circuit.text} a weight other than 0") &>
  obtain L.facets tooMuchWork fun facets =>
    let positive := vectors.map fun vector => ofSet fun v : Fin n => 0 < entry vector v
    afford (facets.length * positive.length * Mask.steps n) &>
    each facets fun facet =>
      require (positive.any facet.within) "weights.facet" s!"no vector is positive on all of the facet {facet.text}"

theorem dot_e (w : Vec n) (mask : Mask n) : dot w (fun v => e mask.toSet v) = (mask.members.map w).sum := by
  unfold dot members
  induction List.finRange n <;> grind [e]

theorem dot_combination {Δ : Complex n} {w x : Vec n} (circuits : ∀ C, Δ.IsCircuit C → dot w (fun v => e C v) = 0)
    (combination : Δ.IsCombination x) : dot w x = 0 := by
  induction combination with
  | zero => exact dot_zero w
  | add k _ generator ih =>
    obtain ⟨C, circuit, rfl⟩ := generator
    simp [dot_add_mul, ih, circuits C circuit]

theorem dot_pos {w : Vec n} {x : Heaps n} (positive : ∀ v, 0 < x v → 0 < w v) {v} (some : 0 < x v) :
    0 < dot w fun v => x v := by
  have term (u) (pos : 0 < x u) : 0 < w u * x u := Int.mul_pos (positive u pos) (by omega)
  have nonneg (u) : 0 ≤ w u * x u := by
    by_cases pos : 0 < x u
    · exact Int.le_of_lt (term u pos)
    · simp [show x u = 0 by omega]
  exact Int.lt_of_lt_of_le (term v some) (le_sum _ nonneg (List.mem_finRange v))

theorem sound {L : Listed n} {Δ} (same : L.Represents Δ) {lists} (passed : (check L lists).passed) :
    Δ.PropertyP := by
  simp [check] at passed
  obtain ⟨-, ⟨circuits, allCircuits, -, -, zero⟩, facets, allFacets, -, covered⟩ := passed
  rintro ⟨x, combination, ⟨v, some⟩, face⟩
  obtain ⟨facet, mem, inside⟩ := same.facets allFacets face
  obtain ⟨list, listed, positive⟩ := covered facet mem
  have weightless : dot (entry list.toArray) (fun v => x v) = 0 := by
    refine dot_combination (fun C circuit => ?_) combination
    obtain ⟨mask, mem, rfl⟩ := same.circuits allCircuits circuit
    rw [dot_e, zero mask mem list listed]
  have := dot_pos (w := entry list.toArray) (fun u pos => by simpa using positive u (inside u (by simpa))) some
  omega

end Nimcert.Weights
