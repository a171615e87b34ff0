/-! # `linear` evidence as a certificate gives it

The fields are the keys of the format, and each tree is a list of steps in prefix order. Nothing about them
is trusted. -/

namespace Nimcert.Linear

/-- A form is a constant, and then a coefficient for each variable. Zeros at the end may be left out. -/
abbrev Form := List Int

/-- A triple says that the xor of its three forms is 0, wherever none is negative. -/
abbrev Triple := Form × Form × Form

/-- A cell holds a position if some `extra` further values make all its forms at least 0, and meet its triples. -/
structure Cell where
  extra : Nat
  forms : List Form
  xors : List Triple := []

inductive Law | triangle | cancel | unique | bouton

inductive Step
  | split (form : Form)
  | floor (form : Form) (modulus : Nat)
  | xor (first second : Form)
  /-- The triples are given by their numbers. -/
  | law (law : Law) (triples : List Nat)
  /-- Each term is the number of a constraint, with its factor. -/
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
