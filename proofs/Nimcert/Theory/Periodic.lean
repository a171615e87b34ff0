import Nimcert.Definitions.Stratified
import Nimcert.Theory.Span
import Nimcert.Theory.Sums

/-! # A stratified set is eventually periodic along every ray

Far enough along a ray, each inequality stays true or stays false. A coset meets the ray at most once, or
periodically. Finite unions and intersections keep eventual periodicity. -/

namespace Nimcert

def EventuallyPeriodic (S : Nat → Prop) : Prop :=
  ∃ start period, 0 < period ∧ ∀ t, start ≤ t → (S (t + period) ↔ S t)

/-- A multiple of a period is a period. -/
theorem periodic_mul {S : Nat → Prop} {start period : Nat} (periodic : ∀ t, start ≤ t → (S (t + period) ↔ S t))
    (m t : Nat) (late : start ≤ t) : S (t + period * m) ↔ S t := by
  induction m with
  | zero => simp
  | succ m ih => rw [Nat.mul_succ, ← Nat.add_assoc, periodic _ (by omega), ih]

/-- Past the start, only the residue matters. -/
theorem periodic_mod {S : Nat → Prop} {start period : Nat} (periodic : ∀ t, start ≤ t → (S (t + period) ↔ S t))
    {a b : Nat} (late_a : start ≤ a) (late_b : start ≤ b) (same : a % period = b % period) : S a ↔ S b := by
  have meet : a + period * (b / period) = b + period * (a / period) := by
    have := Nat.div_add_mod a period; have := Nat.div_add_mod b period; omega
  rw [← periodic_mul periodic (b / period) a late_a, meet, periodic_mul periodic _ b late_b]

namespace EventuallyPeriodic

variable {S T : Nat → Prop}

theorem of_constant (start : Nat) (P : Prop) (constant : ∀ t, start ≤ t → (S t ↔ P)) : EventuallyPeriodic S :=
  ⟨start, 1, Nat.one_pos, fun t late => by rw [constant t late, constant (t + 1) (by omega)]⟩

theorem combine (op : Prop → Prop → Prop) (first : EventuallyPeriodic S) (second : EventuallyPeriodic T) :
    EventuallyPeriodic fun t => op (S t) (T t) := by
  obtain ⟨a, p, p_pos, first⟩ := first
  obtain ⟨b, q, q_pos, second⟩ := second
  refine ⟨a + b, p * q, Nat.mul_pos p_pos q_pos, fun t late => ?_⟩
  dsimp only
  rw [periodic_mul first q t (by omega), Nat.mul_comm, periodic_mul second p t (by omega)]

theorem forall_mem {α : Type} {S : α → Nat → Prop} (each : ∀ a, EventuallyPeriodic (S a)) (l : List α) :
    EventuallyPeriodic fun t => ∀ a ∈ l, S a t := by
  induction l with
  | nil => exact of_constant 0 True (by simp)
  | cons a l ih => simpa only [List.forall_mem_cons] using combine And (each a) ih

theorem exists_mem {α : Type} {S : α → Nat → Prop} (each : ∀ a, EventuallyPeriodic (S a)) (l : List α) :
    EventuallyPeriodic fun t => ∃ a ∈ l, S a t := by
  induction l with
  | nil => exact of_constant 0 False (by simp)
  | cons a l ih => simpa using combine Or (each a) ih

theorem inequality (a slope b : Int) : EventuallyPeriodic fun t => a + (t : Int) * slope ≤ b := by
  rcases Int.lt_trichotomy slope 0 with falls | rfl | rises
  · refine of_constant (a - b).natAbs True fun t late => ?_
    have : (t : Int) * slope ≤ t * -1 := Int.mul_le_mul_of_nonneg_left (by omega) (by omega)
    rw [iff_true]; omega
  · exact of_constant 0 (a ≤ b) (by simp)
  · refine of_constant ((a - b).natAbs + 1) False fun t late => ?_
    have : (t : Int) * 1 ≤ t * slope := Int.mul_le_mul_of_nonneg_left (by omega) (by omega)
    rw [iff_false]; omega

/-- The gap between any two points of the ray that lie in a lattice is a period. -/
theorem lattice {d : Nat} (generator : Vec d → Prop) (start step : Vec d) :
    EventuallyPeriodic fun t => InSpan generator fun i => start i + (t : Int) * step i := by
  let S (t : Nat) := InSpan generator fun i => start i + (t : Int) * step i
  show EventuallyPeriodic S
  by_cases twice : ∃ s p, S s ∧ S (s + (p + 1))
  · obtain ⟨s, p, first, second⟩ := twice
    have gap := InSpan.add_mul second (-1) first
    exact ⟨0, p + 1, by omega, fun t _ =>
      ⟨fun mem => (InSpan.add_mul mem (-1) gap).of_eq (by grind),
       fun mem => (InSpan.add_mul mem 1 gap).of_eq (by grind)⟩⟩
  by_cases once : ∃ s, S s
  · obtain ⟨s, first⟩ := once
    refine of_constant (s + 1) False fun t late => iff_false_intro fun second => twice ⟨s, t - s - 1, first, ?_⟩
    rwa [show s + (t - s - 1 + 1) = t by omega]
  · exact of_constant 0 False fun t _ => iff_false_intro fun mem => once ⟨t, mem⟩

end EventuallyPeriodic

theorem Stratum.eventuallyPeriodic {d : Nat} (s : Stratum d) (start step : Vec d) :
    EventuallyPeriodic fun t => s.Contains fun i => start i + (t : Int) * step i := by
  refine .combine And (.forall_mem (fun ab => ?_) _) ?_
  · simpa only [dot_add_mul] using .inequality (dot ab.1 start) (dot ab.1 step) ab.2
  · have shift (t i) : start i + t * step i - s.offset i = start i - s.offset i + t * step i := by omega
    simpa only [shift] using .lattice (· ∈ s.generators) (fun i => start i - s.offset i) step

theorem Stratified.eventuallyPeriodic {d : Nat} {set : Vec d → Prop} (stratified : Stratified set)
    (start step : Vec d) : EventuallyPeriodic fun t => set fun i => start i + (t : Int) * step i := by
  obtain ⟨strata, union⟩ := stratified
  simp only [union]
  exact .exists_mem (fun s => Stratum.eventuallyPeriodic s start step) strata

end Nimcert
