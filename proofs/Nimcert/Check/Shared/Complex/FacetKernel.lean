import Nimcert.Check.Shared.Complex.Listed
import Nimcert.Theory.Reach

/-! # The kernel lemma for a complex, with the moves sorted by the facet that they stay within

`table` and `automaton` both work out, one facet at a time, which positions have a move into their set. -/

namespace Nimcert

theorem Listed.Represents.solved {n : Nat} {L : Listed n} {Δ} (same : L.Represents Δ) {among facets defeated}
    (run : (L.facetsAmong among).Gives facets) {region K : Vec n → Prop}
    (nonneg : ∀ x, region x → ∀ v, 0 ≤ x v) (support : ∀ x v, region x → 0 < x v → among.toSet v)
    (below : ∀ x y, region x → (∀ v, 0 ≤ y v) → (∀ v, y v ≤ x v) → region y) (sub : ∀ x, K x → region x)
    (kernel : ∀ x, region x →
      (K x ↔ x ∉ defeated ∧ ¬ ∃ mask ∈ facets, ∃ y, (Lowers mask.toSet x y ∧ y ≠ x) ∧ K y)) :
    (Δ.board defeated).Solved region K := by
  have face {x y : Vec n} (inside : region x) (nonneg : ∀ v, 0 ≤ y v) :=
    same.facetsAmong run (F := fun v => y v < x v) fun v less =>
      support x v inside (Int.lt_of_le_of_lt (nonneg v) (of_decide_eq_true less))
  refine Board.solved_of_kernel (fun x => total (heapsOf x)) ?_ fun x inside => ?_
  · exact fun x y inside ⟨has, ne, le, _⟩ => ⟨has, below x y inside has.1 le, total_heapsOf_lt has.1 le ne⟩
  rw [kernel x inside]
  refine and_congr (and_iff_right (nonneg x inside)).symm ⟨fun stuck y ⟨has, ne, le, lowered⟩ k => ?_, ?_⟩
  · obtain ⟨mask, mem, sub⟩ := (face inside has.1).1 lowered
    exact stuck ⟨mask, mem, y, ⟨fun v => ⟨has.1 v, le v, fun less => sub v (decide_eq_true less)⟩, ne⟩, k⟩
  · rintro stuck ⟨mask, mem, y, ⟨lowers, ne⟩, k⟩
    have nonneg := nonneg y (sub y k)
    exact stuck y ⟨⟨nonneg, ((kernel y (sub y k)).1 k).1⟩, ne, fun v => (lowers v).2.1,
      (face inside nonneg).2 ⟨mask, mem, fun v less => (lowers v).2.2 (of_decide_eq_true less)⟩⟩ k

end Nimcert
