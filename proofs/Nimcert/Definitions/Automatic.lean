/-! # The set of vectors that an automaton accepts

The automaton reads the last digit of each entry in turn, then the digit before that, and so on until all
are used up. -/

namespace Nimcert

structure DigitAutomaton where
  base : Nat
  next : List (List Nat)
  accepting : List Nat

/-- A state reads the last digit of the first entry, and the rest of that entry goes to the end of the list. -/
inductive DigitAutomaton.Accepts (A : DigitAutomaton) : Nat → List Int → Prop
  | zero {q y} : (∀ z ∈ y, z = 0) → q ∈ A.accepting → Accepts A q y
  | digit {q} {z : Int} {rest} :
    Accepts A ((A.next.getD q []).getD (z % A.base).toNat q) (rest ++ [z / A.base]) → Accepts A q (z :: rest)

end Nimcert
