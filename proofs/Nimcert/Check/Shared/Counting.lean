/-! # A list in which exactly one item passes a test

The checks count such items, and the proofs need that item, and that there is no other. -/

namespace Nimcert

theorem eq_of_countP_eq_one {α : Type} {p : α → Bool} {l : List α} (one : l.countP p = 1) :
    ∃ a ∈ l, p a ∧ ∀ b ∈ l, p b → b = a := by
  obtain ⟨a, only⟩ := List.length_eq_one_iff.1 (List.countP_eq_length_filter ▸ one)
  have member (b) : b ∈ l ∧ p b ↔ b = a := by rw [← List.mem_filter, only, List.mem_singleton]
  exact ⟨a, ((member a).2 rfl).1, ((member a).2 rfl).2, fun b mem holds => (member b).1 ⟨mem, holds⟩⟩

end Nimcert
