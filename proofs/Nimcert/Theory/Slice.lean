import Nimcert.Theory.Board
import Nimcert.Theory.Induced

/-! # Play on an induced subcomplex

An empty heap stays empty. So a position with no token outside an induced subcomplex has the same outcome there. -/

namespace Nimcert

variable {m n : Nat} {f : Fin m → Fin n}

/-- No vertex outside the range of `f` has a token. -/
def LiesIn (f : Fin m → Fin n) (x : Heaps n) : Prop := ∀ v, (∀ u, f u ≠ v) → x v = 0

theorem exists_liesIn (injective : f.Injective) (y : Heaps m) : ∃ x, LiesIn f x ∧ x ∘ f = y := by
  refine ⟨fun v => if reached : ∃ u, f u = v then y reached.choose else 0, fun v outside => by simp [outside], ?_⟩
  funext u
  have reached : ∃ w, f w = f u := ⟨u, rfl⟩
  simp only [Function.comp_apply, dif_pos reached, injective reached.choose_spec]

namespace Complex

variable {Δ : Complex n} {x y : Heaps n}

private theorem move_induced (from_ : LiesIn f x) (to : LiesIn f y) : Δ.Move x y ↔ (Δ.induced f).Move (x ∘ f) (y ∘ f) := by
  have each (v) : (∃ u, f u = v) ∨ x v = 0 ∧ y v = 0 := by have := from_ v; have := to v; grind
  have lowered : image f (fun u => y (f u) < x (f u)) = fun v => decide (y v < x v) :=
    funext fun v => Bool.eq_iff_iff.2 (by have := each v; simp only [mem_image, decide_eq_true_eq]; grind)
  simp only [Move, isFace_induced, Function.comp_apply, lowered, ne_eq, funext_iff]
  exact and_congr (not_congr ⟨fun same u => same _, fun same v => by have := each v; grind⟩)
    (and_congr_left' ⟨fun le u => le _, fun le v => by have := each v; grind⟩)

theorem isPPosition_induced (injective : f.Injective) (inside : LiesIn f x) :
    Δ.IsPPosition x ↔ (Δ.induced f).IsPPosition (x ∘ f) := by
  have closed (x y) (inside : LiesIn f x) (step : Δ.Move x y) : LiesIn f y := fun v outside => by
    have := inside v outside; have := step.2.1 v; omega
  refine kernel_lemma total (LiesIn f) (fun x => (Δ.induced f).IsPPosition (x ∘ f))
    (fun x y _ step => total_lt step.2.1 step.1) closed (fun x inside => ?_) x inside
  rw [isPPosition_iff]
  refine ⟨fun stuck y step => stuck _ ((move_induced inside (closed x y inside step)).1 step), fun stuck small step => ?_⟩
  obtain ⟨y, within, rfl⟩ := exists_liesIn injective small
  exact stuck y ((move_induced inside within).2 step)

end Complex
end Nimcert
