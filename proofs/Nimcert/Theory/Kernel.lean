import Nimcert.Definitions.Play

/-! # The kernel lemma (Horrocks, Theorem 2, on a region)

A kernel is a set that holds exactly the positions with no move into it. By induction on the length of play, it is the
set of P-positions. The evidence `table`, `automaton` and `linear` rests on this. -/

namespace Nimcert

variable {Position : Type} {move : Position → Position → Prop}

theorem IsP.not_isN {x : Position} (p : IsP move x) : ¬ IsN move x := by
  refine IsP.rec (motive_1 := fun x _ => ¬ IsN move x) (motive_2 := fun x _ => ¬ IsP move x) ?_ ?_ p
  · rintro x - ih ⟨step, p⟩
    exact ih _ step p
  · rintro x y step - ih ⟨all⟩
    exact ih (all y step)

/-- No move joins two P-positions. -/
theorem IsP.not_move {x y : Position} (p : IsP move x) (q : IsP move y) : ¬ move x y :=
  fun step => p.not_isN ⟨step, q⟩

/-- If play ends, the region is closed under moves, and there `K` holds exactly the positions with no move
into `K`, then there `K` is the set of P-positions. -/
theorem kernel_lemma (size : Position → Nat) (region K : Position → Prop)
    (ends : ∀ x y, region x → move x y → size y < size x)
    (closed : ∀ x y, region x → move x y → region y)
    (kernel : ∀ x, region x → (K x ↔ ∀ y, move x y → ¬ K y)) :
    ∀ x, region x → (IsP move x ↔ K x) := by
  have both (x) : region x → (K x → IsP move x) ∧ (¬ K x → IsN move x) := by
    induction x using (measure size).wf.induction with
    | _ x ih =>
      intro inside
      have below (y) (step : move x y) := ih y (ends x y inside step) (closed x y inside step)
      refine ⟨fun k => ⟨fun y step => (below y step).2 ((kernel x inside).1 k y step)⟩, fun k => ?_⟩
      obtain ⟨y, step, ky⟩ : ∃ y, move x y ∧ K y := by simpa [kernel x inside] using k
      exact ⟨step, (below y step).1 ky⟩
  exact fun x inside =>
    ⟨fun p => Classical.byContradiction fun k => p.not_isN ((both x inside).2 k), (both x inside).1⟩

end Nimcert
