import Nimcert.Theory.Periodic
import Nimcert.Theory.Semilinear.Piecewise

/-! # An eventually periodic subset of `ℕ` is stratified

Each member before the periodic part is a single point, and each member of the first period begins an arithmetic
progression. The set is the union of these finitely many pieces. -/

namespace Nimcert

/-- A vector with one entry is determined by that entry. -/
theorem vec_one_eq (x : Vec 1) : x = fun _ => x 0 := funext (Fin.forall_fin_one.2 rfl)

/-- The piece of `t` is `t` alone if `t < start`, and otherwise the progression `t`, `t + period`, and so on. -/
theorem mem_iff_mem_piece {S : Nat → Prop} {start period : Nat} (positive : 0 < period)
    (periodic : ∀ t, start ≤ t → (S (t + period) ↔ S t)) (n : Nat) :
    S n ↔ ∃ t < start + period, S t ∧ t ≤ n ∧ (t < start → n ≤ t) ∧ n % period = t % period := by
  refine ⟨fun mem => ?_, fun ⟨t, _, mem, above, point, congruent⟩ => ?_⟩
  · by_cases early : n < start
    · exact ⟨n, by omega, mem, by simp⟩
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt early)
    have := Nat.mod_lt k positive
    have := Nat.mod_le k period
    exact ⟨start + k % period, by omega, (periodic_mod periodic (by omega) (by omega) (by simp)).1 mem,
      by omega, by omega, by simp⟩
  · by_cases early : t < start
    · rwa [show n = t by omega]
    · exact (periodic_mod periodic (by omega) (by omega) congruent).2 mem

theorem EventuallyPeriodic.stratified {set : Vec 1 → Prop} (nonneg : ∀ x, set x → 0 ≤ x 0)
    (periodic : EventuallyPeriodic fun t => set fun _ => t) : Stratified set := by
  obtain ⟨start, period, positive, periodic⟩ := periodic
  have entry := PiecewiseAffine.coordinate (0 : Fin 1)
  have piece (t : Nat) : Semilinear fun x : Vec 1 =>
      (set fun _ => t) ∧ t ≤ x 0 ∧ (t < start → x 0 ≤ t) ∧ x 0 % period = (t : Int) % period :=
    .and (.constant _) <| .and ((PiecewiseAffine.constant t).le entry) <|
      .and (.imp (.constant _) (entry.le (.constant t))) ((entry.mod period).compare (.constant _) .eq)
  refine ((Semilinear.exists_mem (List.range (start + period)) fun t _ => piece t).of_iff fun x => ?_).stratified
  by_cases negative : x 0 < 0
  · exact iff_of_false (fun ⟨t, _, _, above, _⟩ => by omega) fun mem => by have := nonneg x mem; omega
  obtain ⟨n, size⟩ := Int.eq_ofNat_of_zero_le (Int.not_lt.1 negative)
  rw [vec_one_eq x, size, mem_iff_mem_piece (S := fun t => set fun _ => t) positive periodic n]
  simp only [List.mem_range]
  norm_cast

end Nimcert
