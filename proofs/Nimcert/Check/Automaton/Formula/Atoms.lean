import Nimcert.Check.Automaton.Formula.Form
import Nimcert.Check.Automaton.Recognizer.Rounds

/-! # The automata for `form < 0` and for `m ∣ form`, and the comparisons that follow from the first

A state is the form with its carries, and a test that the digits still to come must pass. Carries shrink as digits are
read, so there are finitely many states. -/

namespace Nimcert

/-- A test is a property of the number that the digits yet to come make up. -/
inductive Test
  | negative
  | divides (modulus : Nat) (offset factor : Int)
  deriving DecidableEq, Hashable

namespace Test

def holds : Test → Int → Bool
  | negative, z => z < 0
  | divides m offset factor, z => (offset + factor * z) % m = 0

def after (base : Nat) (digit : Int) : Test → Test
  | negative => negative
  | divides m offset factor => divides m ((offset + factor * digit) % m) (factor * base % m)

theorem holds_after {base : Nat} (positive : 0 < base) (test : Test) (z : Int) :
    (test.after base (z % base)).holds (z / base) = test.holds z := by
  cases test with
  | negative =>
    have := Int.ediv_nonneg_iff_of_pos (a := z) (b := base) (by omega)
    simp only [after, holds, decide_eq_decide]; omega
  | divides m offset factor =>
    have split : offset + factor * z = offset + factor * (z % base) + factor * base * (z / base) := by
      have := Int.emod_add_mul_ediv z base; grind
    simp only [after, holds, split]
    simp [Int.add_emod _ (_ * (z / base)), Int.mul_emod _ (z / base)]

def rounds (T : Tracks) : Rounds T (Test × Form T.base) where
  Holds s x := s.1.holds (s.2.value x)
  add s track digit := (s.1, s.2.shift track digit 0)
  divide s := let rest := s.2.divide 0; (s.1.after T.base rest.1, rest.2)
  atZero s := s.1.holds (s.2.value fun _ => 0)
  cost s := 4 + s.2.size
  holds_add := by simp
  holds_divide {s x} := by simp [s.2.value_divide T.base_pos 0 x, holds_after T.base_pos]
  holds_zero := by simp

end Test

namespace Recognizer

variable (T : Tracks) (s t : Form T.base)

def less : Work (Recognizer T fun x => s.value x < t.value x) :=
  return (← (Test.rounds T).recognizer (.negative, .addTo s (-1) t)).cast fun x => by
    simp [Test.rounds, Test.holds]; omega

def congruent (m : Nat) (r : Int) : Work (Recognizer T fun x => s.value x % m = r % m) :=
  return (← (Test.rounds T).recognizer (.divides m (-r) 1, s)).cast fun x => by
    rw [Int.emod_eq_emod_iff_emod_sub_eq_zero]
    simp [Test.rounds, Test.holds, Int.sub_eq_add_neg, Int.add_comm]

def compare : (relation : Relation) → Work (Recognizer T fun x => relation.Holds (s.value x) (t.value x))
  | .lt => less T s t
  | .gt => less T t s
  | .le => return (← less T s (t.plus 1)).cast (by simp [Relation.Holds]; omega)
  | .ge => return (← less T t (s.plus 1)).cast (by simp [Relation.Holds]; omega)
  | .ne => do combine (· || ·) (← less T s t) (← less T t s) (by simp only [Relation.Holds]; grind)
  | .eq => do combine (!· && !·) (← less T s t) (← less T t s) (by simp only [Relation.Holds]; grind)

/-- This recognizes the values at which the forms give one of the listed vectors. -/
def points {d : Nat} (forms : Fin d → Form T.base) (list : List (Vec d)) :
    Work (Recognizer T fun x => (fun i => (forms i).value x) ∈ list) := do
  let A ← any list fun p => do
    spend d .automaton
    all (List.finRange d) fun i => compare T (forms i) (.constant (p i)) .eq
  return A.cast fun x => by simp [Relation.Holds, Form.value, ← funext_iff]

end Recognizer
end Nimcert
