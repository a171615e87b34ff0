/-! # Words that interleave the digits of several numbers

The tracks take turns, least significant digit first. The *phase* is the track whose digit comes next. -/

namespace Nimcert

structure Tracks where
  (count base : Nat)
  count_pos : 0 < count
  two_le_base : 2 ≤ base

/-- The values are a number on each track. -/
abbrev Values := Nat → Nat

namespace Tracks

variable (T : Tracks)

def IsWord (w : List Nat) : Prop := ∀ a ∈ w, a < T.base

@[inline] def after (phase : Nat) : Nat := if phase + 1 < T.count then phase + 1 else 0

/-- This is `x` with one more digit at the low end of one track. -/
def push (phase digit : Nat) (x : Values) : Values := fun i => if i = phase then digit + T.base * x i else x i

def values : (phase : Nat) → List Nat → Values
  | _, [] => fun _ => 0
  | phase, a :: w => T.push phase a (values (T.after phase) w)

theorem base_pos : 0 < T.base := Nat.lt_of_lt_of_le Nat.two_pos T.two_le_base

theorem after_lt (phase : Nat) : T.after phase < T.count := by have := T.count_pos; grind [after]

variable {T}

@[simp] theorem isWord_nil : T.IsWord [] := nofun

@[simp] theorem isWord_cons {a w} : T.IsWord (a :: w) ↔ a < T.base ∧ T.IsWord w := List.forall_mem_cons

theorem values_beyond {phase i} (inside : phase < T.count) (beyond : T.count ≤ i) (w) : T.values phase w i = 0 := by
  induction w generalizing phase with
  | nil => rfl
  | cons a w ih => simp [values, push, ih (T.after_lt phase), show i ≠ phase by omega]

/-- A word for the higher digits can be extended by the last `length` tracks of a round. -/
private theorem exists_round (x : Values) {w} (word : T.IsWord w) (high : T.values 0 w = fun i => x i / T.base)
    (length phase : Nat) (ends : phase + length = T.count) :
    ∃ w, T.IsWord w ∧ T.values (if phase < T.count then phase else 0) w =
      fun i => if phase ≤ i ∧ i < T.count then x i else x i / T.base := by
  induction length generalizing phase with
  | zero => exact ⟨w, word, by rw [if_neg (by omega), high]; grind⟩
  | succ length ih =>
    obtain ⟨w, word, rest⟩ := ih (phase + 1) (by omega)
    refine ⟨x phase % T.base :: w, isWord_cons.2 ⟨Nat.mod_lt _ T.base_pos, word⟩, ?_⟩
    rw [if_pos (by omega), values, after, rest]
    have := Nat.mod_add_div (x phase) T.base
    funext i; grind [push]

theorem exists_word (list : List Nat) (length : list.length = T.count) :
    ∃ w, T.IsWord w ∧ T.values 0 w = fun i => list.getD i 0 := by
  suffices ∀ bound (x : Values), (∀ i, x i ≤ bound) → (∀ i, T.count ≤ i → x i = 0) →
      ∃ w, T.IsWord w ∧ T.values 0 w = x by
    refine this list.sum _ (fun i => ?_) (by grind)
    clear length
    induction list generalizing i with
    | nil => simp
    | cons a list ih => cases i with
      | zero => simp
      | succ i => exact Nat.le_trans (ih i) (by simp)
  intro bound
  induction bound with
  | zero => exact fun x small _ => ⟨[], isWord_nil, funext fun i => (Nat.le_zero.1 (small i)).symm⟩
  | succ bound ih =>
    intro x small beyond
    obtain ⟨w, word, high⟩ := ih (fun i => x i / T.base)
      (fun i => by
        have := small i; have := Nat.div_le_div_left (a := x i) T.two_le_base Nat.two_pos; omega)
      (fun i past => by simp [beyond i past])
    obtain ⟨w, word, all⟩ := exists_round x word high T.count 0 (by omega)
    rw [if_pos T.count_pos] at all
    refine ⟨w, word, all.trans (funext fun i => ?_)⟩
    by_cases inside : i < T.count
    · simp [inside]
    · simp [beyond i (by omega)]

end Tracks
end Nimcert
