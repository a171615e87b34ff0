import Nimcert.Check.Automaton.Recognizer.Machine

/-! # Running two machines side by side

A pair of states is kept as one number, so that nothing is allocated for it. The number 0 stands for a pair that does
not fit, which is possible only if the second machine has a transition to a state that it lacks. -/

namespace Nimcert.Product

variable (base : Nat) (op : Bool → Bool → Bool) (A B : Machine)

@[inline] def pair (p q : Nat) : Nat := if q < B.size then p * B.size + q + 1 else 0

@[inline] def step (s digit : Nat) : Nat :=
  if s = 0 then 0 else pair B (A.step base ((s - 1) / B.size) digit) (B.step base ((s - 1) % B.size) digit)

def final (s : Nat) : Option Bool :=
  if s = 0 then none
  else if op (A.isFinal ((s - 1) / B.size)) (B.isFinal ((s - 1) % B.size)) then some true else some false

variable {base op A B}

theorem final_foldl {w : List Nat} {p q b} (ends : final op A B (w.foldl (step base A B) (pair B p q)) = some b) :
    b = op (A.accepts base p w) (B.accepts base q w) := by
  have stuck (w : List Nat) : w.foldl (step base A B) 0 = 0 := by induction w <;> simp_all [step]
  have parts {p q} (fits : q < B.size) : (p * B.size + q) / B.size = p ∧ (p * B.size + q) % B.size = q :=
    ⟨by rw [Nat.add_comm, Nat.add_mul_div_right _ _ (by omega), Nat.div_eq_of_lt fits, Nat.zero_add],
      Nat.mul_add_mod_of_lt fits⟩
  induction w generalizing p q <;> rw [pair] at ends <;> split at ends
  case nil.isTrue fits =>
    simp only [List.foldl_nil, final, Nat.add_one_ne_zero, if_false, Nat.add_sub_cancel, parts fits] at ends
    split at ends <;> simp_all [Machine.accepts]
  case cons.isTrue a w ih fits =>
    rw [List.foldl_cons, step, if_neg (Nat.add_one_ne_zero _), Nat.add_sub_cancel, (parts fits).1,
      (parts fits).2] at ends
    exact ih ends
  all_goals rw [stuck] at ends; contradiction

end Nimcert.Product
