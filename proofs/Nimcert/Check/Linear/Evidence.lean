/-! # `linear` evidence as a certificate gives it -/

namespace Nimcert.Linear

/-- A constant, and then a coefficient for each variable. Zeros at the end may be left out. -/
abbrev Form := List Int

structure Cell where
  extra : Nat
  forms : List Form

inductive Step
  | split (form : Form)
  | floor (form : Form) (modulus : Nat)
  /-- Numbers of constraints, with their factors. -/
  | sum (terms : List (Nat × Nat))
  | isFalse
  | piece (index : Nat) (extras : List Form)
  | move (target : List Form)
  | region (index : Nat) (symmetry : List Nat) (extras : List Form)

structure Proof where
  pieces : List Cell
  inside : List Step
  faces : List (List Nat)
  apart : List (List Step)
  regions : List (Cell × List Step)
  cover : List Step

end Nimcert.Linear
