import Nimcert.Definitions.Statement

/-! # The residue and the quotient of a vector modulo a period

Since `x % 0 = x`, a coordinate of period 0 goes into the residue whole. The quotient skips it. -/

namespace Nimcert

abbrev Period (d : Nat) := Fin d → Nat

namespace Period

variable {d : Nat} (m : Period d) (x y : Vec d)

def axes : List (Fin d) := (List.finRange d).filter (m · != 0)

def residue : List Int := (List.finRange d).map fun i => x i % m i

def quotient : List Int := m.axes.map fun i => x i / m i

@[simp] theorem vecOf_residue (i) : vecOf d (m.residue x) i = x i % m i := by simp [vecOf, residue]

@[simp] theorem length_quotient : (m.quotient x).length = m.axes.length := by simp [quotient]

theorem residue_eq_iff : m.residue x = m.residue y ↔ ∀ i, x i % m i = y i % m i := by simp [residue]

theorem nonneg_iff : (∀ i, 0 ≤ x i) ↔ (∀ z ∈ m.residue x, 0 ≤ z) ∧ ∀ z ∈ m.quotient x, 0 ≤ z := by
  simp only [residue, quotient, axes, List.forall_mem_map, List.mem_filter, List.mem_finRange, ← forall_and]
  refine forall_congr' fun i => ?_
  by_cases zero : m i = 0
  · simp [zero]
  · simp [zero, Int.emod_nonneg, Int.ediv_nonneg_iff_of_pos (show 0 < (m i : Int) by omega)]

/-- A move acts on the residue alone, and adds a carry to the quotient. -/
theorem residue_sub : m.residue (fun i => x i - y i) = m.residue fun i => vecOf d (m.residue x) i - y i := by
  simp [residue_eq_iff]

theorem quotient_sub : m.quotient (fun i => x i - y i) =
    (m.quotient x).zipWith (· + ·) (m.quotient fun i => vecOf d (m.residue x) i - y i) := by
  simp only [quotient, vecOf_residue, List.zipWith_map, List.zipWith_self]
  refine List.map_congr_left fun i mem => ?_
  rw [Int.add_comm, ← Int.add_mul_ediv_left _ _ (by simpa [axes] using mem)]
  have := Int.emod_add_mul_ediv (x i) (m i)
  congr 1; omega

theorem eq_iff : x = y ↔
    m.residue y = m.residue x ∧ ∀ z ∈ (m.quotient x).zipWith (· + ·) ((m.quotient y).map (-·)), z = 0 := by
  simp only [residue_eq_iff, quotient, axes, List.map_map, List.zipWith_map, List.zipWith_self, List.forall_mem_map,
    List.mem_filter, List.mem_finRange, funext_iff, ← forall_and]
  refine forall_congr' fun i => ?_
  have := Int.emod_add_mul_ediv (x i) (m i)
  have := Int.emod_add_mul_ediv (y i) (m i)
  by_cases zero : m i = 0
  · simp [zero, eq_comm]
  · grind

variable {m y} (whole : ∀ i, y i % m i = 0) (t : Int)
include whole

theorem residue_ray : m.residue (fun i => x i + t * y i) = m.residue x := by
  refine (residue_eq_iff ..).2 fun i => ?_
  simp [Int.add_emod, Int.mul_emod, whole]

theorem quotient_ray : m.quotient (fun i => x i + t * y i) = m.axes.map fun i => x i / m i + t * (y i / m i) := by
  refine List.map_congr_left fun i mem => ?_
  rw [← Int.add_mul_ediv_left _ _ (by simpa [axes] using mem)]
  have := Int.emod_add_mul_ediv (y i) (m i)
  have := whole i
  congr 1; grind

end Period
end Nimcert
