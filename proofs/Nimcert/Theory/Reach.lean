import Nimcert.Theory.Board

/-! # Moves within one face, a token at a time

To get from `x` into a set by lowering heaps of a face, be in the set, or take one token and go on from there. -/

namespace Nimcert

variable {d : Nat}

def Vec.add (x : Vec d) (v : Fin d) (k : Int) : Vec d := fun i => if i = v then x i + k else x i

theorem dot_add (w x : Vec d) (v : Fin d) (k : Int) : dot w (x.add v k) = dot w x + k * w v := by
  have (l : List (Fin d)) (nodup : l.Nodup) :
      (l.map fun i => w i * x.add v k i).sum = (l.map fun i => w i * x i).sum + if v ∈ l then k * w v else 0 := by
    induction l <;> grind [Vec.add]
  simpa [dot] using this _ (List.nodup_finRange d)

/-- `y` is `x` with some heaps of `F` lowered, or with none. -/
def Lowers (F : VertexSet d) (x y : Vec d) : Prop := ∀ v, 0 ≤ y v ∧ y v ≤ x v ∧ (y v < x v → F v)

theorem lowers_step {F : VertexSet d} {x y : Vec d} :
    Lowers F x y ∧ y ≠ x ↔ ∃ v, F v ∧ 0 < x v ∧ Lowers F (x.add v (-1)) y := by
  constructor
  · rintro ⟨lowers, ne⟩
    obtain ⟨v, differs⟩ := Classical.not_forall.1 (mt funext ne)
    have := lowers v
    exact ⟨v, by grind, by grind, fun u => by have := lowers u; grind [Vec.add]⟩
  · rintro ⟨v, mem, -, lowers⟩
    exact ⟨fun u => by have := lowers u; grind [Vec.add], fun eq => by have := lowers v; grind [Vec.add]⟩

/-- The local rule for `reach` has only one solution. -/
theorem exists_step_iff {F : VertexSet d} {region K reach : Vec d → Prop}
    (nonneg : ∀ x, region x → ∀ v, 0 ≤ x v) (closed : ∀ x v, region x → 0 < x v → region (x.add v (-1)))
    (rule : ∀ x, region x → (reach x ↔ K x ∨ ∃ v, F v ∧ 0 < x v ∧ reach (x.add v (-1)))) (x : Vec d) :
    region x → ((∃ v, F v ∧ 0 < x v ∧ reach (x.add v (-1))) ↔ ∃ y, (Lowers F x y ∧ y ≠ x) ∧ K y) := by
  induction x using (measure fun x : Vec d => total (heapsOf x)).wf.induction with
  | _ x ih =>
    intro inside
    have below (v) (positive : 0 < x v) : reach (x.add v (-1)) ↔ ∃ y, Lowers F (x.add v (-1)) y ∧ K y := by
      have lower := closed x v inside positive
      have lighter := total_heapsOf_lt (x := x) (nonneg _ lower) (by grind [Vec.add])
        fun eq => by have := congrFun eq v; grind [Vec.add]
      have self : Lowers F (x.add v (-1)) (x.add v (-1)) := fun u => ⟨nonneg _ lower u, by omega, by omega⟩
      rw [rule _ lower, ih _ lighter lower]
      grind
    simp only [lowers_step]
    grind

end Nimcert
