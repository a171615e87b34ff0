import Nimcert.Theory.Horrocks.Theorem12

/-! # Two crossing partitions give property Q (Horrocks, Theorem 21)

Call the circuits rows and columns. In a combination, the two diagonals of a rectangle have equal sums.
A nonnegative combination on a face has a zero in the row and in the column of each vertex, so it is zero. -/

namespace Nimcert

variable {n : Nat}

/-- Each vertex lies in exactly one block. -/
def IsPartition (blocks : VertexSet n → Prop) : Prop := ∀ v, ∃ C, blocks C ∧ C v ∧ ∀ D, blocks D → D v → D = C

/-- Two vertices of one block lie in the same blocks. -/
theorem IsPartition.e_eq {blocks : VertexSet n → Prop} (partition : IsPartition blocks) {C D : VertexSet n}
    (other : blocks D) (block : blocks C) {u v : Fin n} (first : C u) (second : C v) : e D u = e D v := by
  have only {w} (mem : C w) (shared : D w) : D = C := by
    obtain ⟨E, -, -, unique⟩ := partition w
    rw [unique C block mem, unique D other shared]
  have := only first
  have := only second
  grind [e]

namespace Complex

variable (Δ : Complex n)

/-- Theorem 21. -/
theorem theorem_21 (first second : VertexSet n → Prop) (circuits : ∀ C, Δ.IsCircuit C ↔ first C ∨ second C)
    (rows : IsPartition first) (columns : IsPartition second)
    (crossing : ∀ C D, first C → second D → ∃ v, C v ∧ D v ∧ ∀ E, Δ.IsCircuit E → E v → E = C ∨ E = D) :
    Δ.PropertyQ := by
  refine Δ.proposition_11.1 fun ⟨x, combination, ⟨a, positive⟩, face⟩ => ?_
  obtain ⟨top, is_top, top_a, -⟩ := rows a
  obtain ⟨left, is_left, left_a, -⟩ := columns a
  obtain ⟨b, top_b, zero_b⟩ := Δ.exists_outside_face ((circuits top).2 (.inl is_top)) face
  obtain ⟨c, left_c, zero_c⟩ := Δ.exists_outside_face ((circuits left).2 (.inr is_left)) face
  obtain ⟨bottom, is_bottom, bottom_c, -⟩ := rows c
  obtain ⟨right, is_right, right_b, -⟩ := columns b
  obtain ⟨d, bottom_d, right_d, -⟩ := crossing bottom right is_bottom is_right
  have rectangle {z : Vec n} (combination : Δ.IsCombination z) : z a + z d = z b + z c := by
    induction combination with
    | zero => rfl
    | add k _ generator ih =>
      obtain ⟨C, circuit, rfl⟩ := generator
      rcases (circuits C).1 circuit with row | column
      · simp only [rows.e_eq row is_top top_a top_b, rows.e_eq row is_bottom bottom_c bottom_d]
        omega
      · simp only [columns.e_eq column is_left left_a left_c, columns.e_eq column is_right right_b right_d]
        omega
  have := rectangle combination
  simp only [decide_eq_true_eq] at zero_b zero_c
  omega

end Complex
end Nimcert
