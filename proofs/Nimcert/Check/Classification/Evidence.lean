import Nimcert.Check.Extensions.Evidence
import Nimcert.Definitions.Statement

/-! # `classification` evidence as a certificate gives it

The fields are the keys of the format. Nothing about them is trusted. -/

namespace Nimcert.Evidence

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
