import Nimcert.Definitions.Outcomes
import Nimcert.Theory.Horrocks.Play

/-! # The kernel lemma with defeated positions

`Board.solved_of_kernel` is `kernel_lemma` on a board. The P-positions of a board are those that the papers define for
a complex and for a lattice game. -/

namespace Nimcert

variable {d : Nat}

/-- On the region, `K` is the P-positions, and every other position of the game is N. -/
def Board.Solved (board : Board d) (region K : Vec d → Prop) : Prop :=
  ∀ x, region x → (board.IsPPosition x ↔ K x) ∧ (board.Has x → ¬ K x → board.IsNPosition x)

theorem Board.solved_of_kernel {board : Board d} {region K : Vec d → Prop} (size : Vec d → Nat)
    (moves : ∀ x y, region x → board.Move x y → board.Has y ∧ region y ∧ size y < size x)
    (kernel : ∀ x, region x → (K x ↔ board.Has x ∧ ∀ y, board.Move x y → ¬ K y)) : board.Solved region K := by
  have isP := kernel_lemma (move := board.Move) size (fun x => board.Has x ∧ region x) K
    (by grind) (by grind) (fun x inside => by rw [kernel x inside.2, and_iff_right inside.1])
  refine fun x inside => ⟨⟨fun p => (isP x ⟨p.1, inside⟩).1 p.2, fun k => ?_⟩, fun has no => ⟨has, ?_⟩⟩
  · have has := ((kernel x inside).1 k).1
    exact ⟨has, (isP x ⟨has, inside⟩).2 k⟩
  · obtain ⟨y, step, k⟩ : ∃ y, board.Move x y ∧ K y := by simpa [kernel x inside, has] using no
    have ⟨has, inside, _⟩ := moves x y inside step
    exact ⟨step, (isP y ⟨has, inside⟩).2 k⟩

theorem Ruleset.board_isPPosition (Γ : Ruleset d) (x : Vec d) : Γ.board.IsPPosition x ↔ Γ.IsPPosition x := Iff.rfl

def heapsOf (x : Vec d) : Heaps d := fun v => (x v).toNat

theorem total_heapsOf_lt {x y : Vec d} (nonneg : ∀ v, 0 ≤ y v) (le : ∀ v, y v ≤ x v) (ne : y ≠ x) :
    total (heapsOf y) < total (heapsOf x) :=
  total_lt (by grind [heapsOf]) fun same => ne (funext fun v => by have := congrFun same v; grind [heapsOf])

/-- With no defeated position, the board of a complex is simplicial Nim as the papers have it. -/
theorem Complex.board_isPPosition (Δ : Complex d) (x : Heaps d) :
    (Δ.board []).IsPPosition (fun v => x v) ↔ Δ.IsPPosition x := by
  have move {x y : Vec d} (from_ : ∀ v, 0 ≤ x v) (to : ∀ v, 0 ≤ y v) :
      (Δ.board []).Move x y ↔ Δ.Move (heapsOf x) (heapsOf y) := by
    have same : (fun v => decide (heapsOf y v < heapsOf x v)) = fun v => decide (y v < x v) := by
      funext v; grind [heapsOf]
    have eq (v) : heapsOf y v = heapsOf x v ↔ y v = x v := by grind [heapsOf]
    have le (v) : heapsOf y v ≤ heapsOf x v ↔ y v ≤ x v := by grind [heapsOf]
    simp [board, Move, same, funext_iff, eq, le, to]
  refine (Board.solved_of_kernel (board := Δ.board []) (region := fun x => ∀ v, 0 ≤ x v)
    (K := fun x => Δ.IsPPosition (heapsOf x)) (fun x => total (heapsOf x))
    (fun x y _ step => ⟨step.1, step.1.1, total_heapsOf_lt step.1.1 step.2.2.1 step.2.1⟩)
    (fun x nonneg => ?_) (fun v => x v) (by simp)).1
  rw [Δ.isPPosition_iff]
  exact ⟨fun stuck => ⟨⟨nonneg, nofun⟩, fun y step => stuck _ ((move nonneg step.1.1).1 step)⟩,
    fun stuck y step => stuck.2 (fun v => y v) ((move nonneg (by simp)).2 step)⟩

end Nimcert
