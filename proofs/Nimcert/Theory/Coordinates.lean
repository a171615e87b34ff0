import Nimcert.Theory.Span
import Nimcert.Theory.Sums

/-! # Multiples of the unit vectors

They pick out a coordinate in a dot product, and span the vectors whose entries are all multiples. -/

namespace Nimcert

variable {d : Nat}

def onAxis (i : Fin d) (k : Int) : Vec d := fun j => if j = i then k else 0

theorem dot_onAxis (i : Fin d) (k : Int) (x : Vec d) : dot (onAxis i k) x = k * x i := by
  have (l : List (Fin d)) (distinct : l.Nodup) :
      (l.map fun j => onAxis i k j * x j).sum = if i ∈ l then k * x i else 0 := by
    induction l <;> grind [onAxis]
  simpa [dot] using this _ (List.nodup_finRange d)

theorem inSpan_onAxis (k : Int) (x : Vec d) :
    InSpan (· ∈ (List.finRange d).map (onAxis · k)) x ↔ ∀ i, k ∣ x i := by
  refine ⟨fun span i => ?_, fun divides => ?_⟩
  · induction span with
    | zero => exact Int.dvd_zero k
    | add m _ mem ih =>
      obtain ⟨j, -, rfl⟩ := List.mem_map.1 mem
      exact Int.dvd_add ih (Int.dvd_mul_of_dvd_right (by unfold onAxis; split <;> simp))
  · have part (l : List (Fin d)) (distinct : l.Nodup) :
        InSpan (· ∈ (List.finRange d).map (onAxis · k)) fun i => if i ∈ l then x i else 0 := by
      induction l with
      | nil => exact .zero
      | cons j l ih =>
        obtain ⟨m, multiple⟩ := divides j
        exact (InSpan.add (g := onAxis j k) m (ih (by grind)) (by grind)).of_eq (by grind [onAxis])
    exact (part _ (List.nodup_finRange d)).of_eq (by simp)

end Nimcert
