import Nimcert.Check.Automaton.Recognizer

/-! # Automata that gather a digit of each track, and then divide by the base

Long addition and long multiplication are of this kind. A state stands for a set of values. -/

namespace Nimcert

structure Rounds (T : Tracks) (σ : Type) where
  Holds : σ → Values → Prop
  add : σ → (track digit : Nat) → σ
  divide : σ → σ
  atZero : σ → Option Bool
  cost : σ → Nat
  holds_add {s track digit x} : digit < T.base → x track % T.base = 0 →
    (Holds (add s track digit) x ↔ Holds s fun i => if i = track then digit + x i else x i)
  holds_divide {s x} : Holds (divide s) x ↔ Holds s fun i => T.base * x i
  holds_zero {s b} : atZero s = some b → (b ↔ Holds s fun _ => 0)

namespace Rounds

variable {T : Tracks} {σ : Type} (R : Rounds T σ)

def step (s : Nat × σ) (digit : Nat) : Nat × σ :=
  if s.1 + 1 < T.count then (s.1 + 1, R.add s.2 s.1 digit) else (0, R.divide (R.add s.2 s.1 digit))

theorem holds_foldl {w} (word : T.IsWord w) {phase s b} (inside : phase < T.count)
    (final : R.atZero (w.foldl R.step (phase, s)).2 = some b) :
    b ↔ R.Holds s fun i => if i < phase then T.base * T.values phase w i else T.values phase w i := by
  induction w generalizing phase s with
  | nil => simpa [Tracks.values] using R.holds_zero final
  | cons a w ih =>
    obtain ⟨digit, word⟩ := Tracks.isWord_cons.1 word
    simp only [List.foldl_cons, step, Tracks.values, Tracks.push, Tracks.after] at final ⊢
    split at final
    next more =>
      rw [ih word more final, R.holds_add digit (by simp), if_pos more]
      exact iff_of_eq (congrArg _ (funext fun i => by grind))
    next last =>
      rw [ih word T.count_pos final, R.holds_divide, R.holds_add digit (by simp), if_neg last]
      exact iff_of_eq (congrArg _ (funext fun i => by have := @T.values_beyond 0 i T.count_pos; grind))

def recognizer [DecidableEq σ] [Hashable σ] (start : σ) : Work (Recognizer T (R.Holds start)) :=
  Recognizer.ofStates ⟨(0, start), R.step, (R.atZero ·.2), (R.cost ·.2)⟩ fun _ word _ final => by
    simpa using R.holds_foldl word T.count_pos final

end Rounds
end Nimcert
