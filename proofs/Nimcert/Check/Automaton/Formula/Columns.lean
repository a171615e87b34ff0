import Nimcert.Check.Automaton.Recognizer.Rounds
import Nimcert.Check.Shared.Outcomes.Evaluate

/-! # The automaton for `columns`

A state lists the tracks that have had a 1 in this round. It is `none` once a column has failed. -/

namespace Nimcert.Columns

variable (p : Condition) (track : Nat → Nat)

def passes (ones : List Nat) : Bool := p.test 1 fun v => if track v ∈ ones then 1 else 0

theorem passes_iff {ones} : passes p track ones ↔ p.Holds fun v => if track v ∈ ones then 1 else 0 :=
  p.test_iff (by grind)

def Holds (ones : List Nat) (x : Values) : Prop :=
  (p.Holds fun v => if track v ∈ ones then 1 else x (track v) % 2) ∧
    ∀ i, p.Holds fun v => x (track v) / 2 / 2 ^ i % 2

theorem holds_nil {x} : Holds p track [] x ↔ ∀ i, p.Holds fun v => x (track v) / 2 ^ i % 2 := by
  simp only [Holds, List.not_mem_nil, if_false, Nat.div_div_eq_div_mul, ← Nat.pow_succ']
  exact ⟨fun ⟨first, rest⟩ i => i.casesOn (by simpa using first) rest,
    fun all => ⟨by simpa using all 0, fun _ => all _⟩⟩

def rounds (T : Tracks) (binary : T.base = 2) (cost : Nat) : Rounds T (Option (List Nat)) where
  Holds s x := ∃ ones, s = some ones ∧ Holds p track ones x
  add s i digit := if digit = 0 then s else s.map (i :: ·)
  divide s := if s.any (passes p track) then some [] else none
  atZero s := s.any fun ones => passes p track ones && passes p track []
  cost _ := cost
  holds_add {s i digit x} small even := by
    rw [binary] at small even
    obtain rfl | rfl : digit = 0 ∨ digit = 1 := by omega
    · simp
    have high (v) : (if track v = i then 1 + x (track v) else x (track v)) / 2 = x (track v) / 2 := by grind
    have low (ones : List Nat) (v) : (if track v ∈ i :: ones then 1 else x (track v) % 2) =
        if track v ∈ ones then 1 else (if track v = i then 1 + x (track v) else x (track v)) % 2 := by grind
    cases s <;> simp only [Holds, high, ← low] <;> simp
  holds_divide {s x} := by
    cases s with
    | none => simp
    | some ones =>
      have : Holds p track ones (fun i => T.base * x i) ↔ passes p track ones ∧ Holds p track [] x := by
        rw [holds_nil]; simp [Holds, binary, passes_iff]
      simp [this, and_assoc]
  holds_zero {s b} := by
    rintro ⟨⟩
    cases s <;> simp [Holds, passes_iff]

def recognizer (T : Tracks) (binary : T.base = 2) :
    Work (Recognizer T fun x => ∀ i, p.Holds fun v => x (track v) / 2 ^ i % 2) := do
  let cost := (p.cost 1 + 4) * (T.count / 16 + 1)
  return (← (rounds p track T binary cost).recognizer (some [])).cast (by simp [rounds, holds_nil])

end Nimcert.Columns
