import Nimcert.Definitions.Statement

/-! # Evidence about a family of complexes, as a certificate gives it -/

namespace Nimcert.Evidence

/-- A step of a `tree`. There may be millions, so its vertices stay one decimal number: 531 for 5, 3 and 1. -/
inductive Step
  | branch (digits : Nat)
  | close (target digits : Nat)

/-- An entry of a classification's `extensions`. Without a tree, it is a part. -/
structure Entry where
  member : Nat
  targets : List Nat
  tree : Option (List Step)

/-- `Inner` is the type of the evidence about single complexes. -/
structure Classification (Inner : Type) where
  members : List Inner
  forbidden : List (Facets × Inner)
  extensions : List Entry

end Nimcert.Evidence
