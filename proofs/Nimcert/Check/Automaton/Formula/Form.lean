import Nimcert.Check.Automaton.Recognizer.Tracks
import Nimcert.Check.Shared.Budget
import Nimcert.Definitions.Formula

/-! # Terms without `min`, `max` and `mod`, worked out a digit at a time

A form is a sum of multiples of variables and of bitwise operations, and a constant. The constants are the carries. -/

namespace Nimcert

private theorem bitXor_halves (a b : Int) : bitXor a b = (a + b) % 2 + 2 * bitXor (a / 2) (b / 2) := by
  have halves (m n : Nat) : m ^^^ n = (m + n) % 2 + 2 * (m / 2 ^^^ n / 2) := by
    have := @Nat.xor_mod_two_eq_one m n
    rw [← Nat.xor_div_two]; omega
  have positive (m : Nat) : Int.ofNat m / 2 = .ofNat (m / 2) := rfl
  have negative (m : Nat) : Int.negSucc m / 2 = .negSucc (m / 2) := rfl
  rcases a with m | m <;> rcases b with n | n <;> have := halves m n <;>
    simp only [positive, negative, bitXor] <;> simp only [Int.ofNat_eq_natCast, Int.negSucc_eq] <;> omega

def bitwise (isAnd : Bool) : Int → Int → Int := (if isAnd then Operator.and else Operator.xor).apply

@[inline] def bitwiseDigit (isAnd : Bool) (a b : Int) : Int := if isAnd then (a + b) / 2 else (a + b) % 2

theorem bitwise_halves (isAnd : Bool) (a b : Int) :
    bitwise isAnd a b = bitwiseDigit isAnd (a % 2) (b % 2) + 2 * bitwise isAnd (a / 2) (b / 2) := by
  have := bitXor_halves a b
  have := bitXor_halves (a / 2) (b / 2)
  cases isAnd <;> simp [bitwise, bitwiseDigit, Operator.apply] <;> omega

inductive Form (base : Nat)
  | constant (value : Int)
  | var (factor : Int) (track : Nat) (rest : Form base)
  | bits (binary : base = 2) (factor : Int) (isAnd : Bool) (left right rest : Form base)
  deriving DecidableEq, Hashable

namespace Form

variable {base : Nat}

def value (x : Values) : Form base → Int
  | constant c => c
  | var factor i rest => factor * x i + rest.value x
  | bits _ factor isAnd left right rest => factor * bitwise isAnd (left.value x) (right.value x) + rest.value x

/-- Each digit takes several operations on each number. -/
private def surcharge (z : Int) : Nat := 8 * (numberCost z.natAbs - 1) + z.natAbs.log2 / 8

/-- A form takes up about so many machine words, and that is also the cost of reading a digit with it. -/
def size : Form base → Nat
  | constant c => 2 + surcharge c
  | var factor _ rest => 4 + surcharge factor + rest.size
  | bits _ factor _ left right rest => 8 + surcharge factor + left.size + right.size + rest.size

def plus (extra : Int) : Form base → Form base
  | constant c => constant (extra + c)
  | var factor i rest => var factor i (rest.plus extra)
  | bits binary factor isAnd left right rest => bits binary factor isAnd left right (rest.plus extra)

/-- This is `k * form + other`. -/
def addTo (other : Form base) (k : Int) : Form base → Form base
  | constant c => other.plus (k * c)
  | var factor i rest => var (k * factor) i (addTo other k rest)
  | bits binary factor isAnd left right rest => bits binary (k * factor) isAnd left right (addTo other k rest)

/-- This adds a digit to one variable, and `extra` to the sum. -/
def shift (track digit : Nat) (extra : Int) : Form base → Form base
  | constant c => constant (extra + c)
  | var factor i rest => var factor i (rest.shift track digit (if i = track then extra + factor * digit else extra))
  | bits binary factor isAnd left right rest =>
    bits binary factor isAnd (left.shift track digit 0) (right.shift track digit 0) (rest.shift track digit extra)

/-- Where the base divides each variable, this gives the last digit of `extra` plus the sum, and the form of the
other digits. -/
def divide (extra : Int) : Form base → Int × Form base
  | constant c => ((extra + c) % base, constant ((extra + c) / base))
  | var factor i rest => let rest := rest.divide extra; (rest.1, var factor i rest.2)
  | bits binary factor isAnd left right rest =>
    let left := left.divide 0
    let right := right.divide 0
    let rest := rest.divide (extra + factor * bitwiseDigit isAnd left.1 right.1)
    (rest.1, bits binary factor isAnd left.2 right.2 rest.2)

variable {form other : Form base} {x : Values}

@[simp] theorem value_plus {extra} : (form.plus extra).value x = extra + form.value x := by
  induction form <;> grind [plus, value]

@[simp] theorem value_addTo {k} : (addTo other k form).value x = k * form.value x + other.value x := by
  induction form <;> grind [addTo, value, value_plus]

@[simp] theorem value_shift {track digit extra} : (form.shift track digit extra).value x =
    extra + form.value fun i => if i = track then digit + x i else x i := by
  induction form generalizing extra <;> simp only [shift, value, Int.zero_add, *]
  · split
    · rw [Int.natCast_add, Int.mul_add]; omega
    · omega
  · omega

theorem value_divide (positive : 0 < base) (form : Form base) (extra : Int) (x : Values) :
    (form.divide extra).1 = (extra + form.value fun i => base * x i) % base ∧
      (form.divide extra).2.value x = (extra + form.value fun i => base * x i) / base := by
  have nonzero : (base : Int) ≠ 0 := by omega
  have carry (a b c : Int) (split : a = b + base * c) : b % base = a % base ∧ c + b / base = a / base := by
    rw [split, Int.add_mul_emod_self_left, Int.add_mul_ediv_left _ _ nonzero]; omega
  induction form generalizing extra with
  | constant => exact ⟨rfl, rfl⟩
  | var factor i rest ih =>
    simp only [divide, value, ih]
    exact carry _ _ _ (by grind)
  | bits binary factor isAnd left right rest l r ih =>
    simp only [divide, value, ih, l, r, Int.zero_add]
    subst binary
    refine carry _ _ _ ?_
    rw [bitwise_halves isAnd (left.value _)]
    simp only [Int.cast_ofNat_Int]; grind

end Form
end Nimcert
