import Nimcert.Definitions.Automatic

/-! # `automaton` evidence as a certificate gives it

The fields are the keys of the format. Nothing about them is trusted. -/

namespace Nimcert.Evidence

structure LatticeAutomaton extends DigitAutomaton where
  positivity : List Int
  period : List Nat
  /-- Each class is a residue, with its start state. -/
  classes : List (List Int × Nat)

structure ComplexAutomaton extends DigitAutomaton where
  /-- Each cap is a vertex, counted from 1, with the most that its heap may hold. -/
  caps : List (Nat × Nat)

inductive Automaton
  | lattice (a : LatticeAutomaton)
  | complex (a : ComplexAutomaton)

end Nimcert.Evidence
