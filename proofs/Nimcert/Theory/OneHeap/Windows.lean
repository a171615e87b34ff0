import Nimcert.Theory.Finite
import Nimcert.Theory.Pump

/-! # A sequence of truth values that looks back a bounded distance is eventually periodic

A window is a run of consecutive terms. There are finitely many windows of one width, so by the pigeonhole principle two
of them agree. If a window determines the next term, then the sequence goes on from both in the same way. -/

namespace Nimcert

/-- Past any start, some window of the given width comes again. -/
theorem exists_equal_windows (S : Nat → Prop) (start width : Nat) :
    ∃ a gap, start ≤ a ∧ 0 < gap ∧ ∀ i < width, (S (a + gap + i) ↔ S (a + i)) := by
  obtain ⟨windows, complete⟩ := exists_list_of_vectors [True, False] width
  have listed (t : Nat) : ∃ k : Fin windows.length, windows.get k = fun i : Fin width => S (start + t + i) :=
    List.get_of_mem (complete _ fun i => by simpa using Classical.em _)
  obtain ⟨index, window⟩ := Classical.axiomOfChoice listed
  obtain ⟨t, j, same⟩ := exists_repeat windows.length (index ·) (index · |>.isLt)
  have equal := window (t + (j + 1))
  rw [Fin.ext same, window t, ← Nat.add_assoc] at equal
  exact ⟨start + t, j + 1, by omega, by omega, fun i inside => (congrFun equal ⟨i, inside⟩).symm.to_iff⟩

/-- If from `start` on each window determines the term after it, then the sequence is eventually periodic. -/
theorem EventuallyPeriodic.of_windows {S : Nat → Prop} (start width : Nat)
    (determines : ∀ a b, start ≤ a → start ≤ b → (∀ i < width, (S (a + i) ↔ S (b + i))) →
      (S (a + width) ↔ S (b + width))) : EventuallyPeriodic S := by
  obtain ⟨a, gap, late, positive, equal⟩ := exists_equal_windows S start width
  have agree (n : Nat) : S (a + gap + n) ↔ S (a + n) := by
    induction n using Nat.strongRecOn with
    | _ n ih =>
      by_cases inside : n < width
      · exact equal n inside
      obtain ⟨k, rfl⟩ : ∃ k, n = k + width := ⟨n - width, by omega⟩
      simpa only [Nat.add_assoc] using determines (a + gap + k) (a + k) (by omega) (by omega) fun i inside => by
        simpa only [Nat.add_assoc] using ih (k + i) (by omega)
  refine ⟨a, gap, positive, fun t late => ?_⟩
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le late
  rw [Nat.add_right_comm, agree]

end Nimcert
