import Nimcert.Definitions.Statement
import Nimcert.Run.Sha256

/-! # A statement's canonical form, and its digest

The lists are written as they stand: the reader has sorted them. -/

namespace Nimcert.Run
open Read

private def rows {α : Type} [ToString α] (rows : List (List α)) : String :=
  bracketed "[" "]" (rows.map (bracketed "[" "]"))

/-- The values are JSON already. -/
private def object (entries : List (String × String)) : String :=
  bracketed "{" "}" ((entries.mergeSort (·.1 ≤ ·.1)).map fun (key, value) => s!"\"{key}\":{value}")

private def ofKind (kind : String) (entries : List (String × String)) : String :=
  object (("kind", s!"\"{kind}\"") :: entries)

private def canonicalGame : Game → String
  | .simplicial n (.facets lists) => ofKind "simplicial" [("vertices", toString n), ("facets", rows lists)]
  | .simplicial n (.circuits lists) => ofKind "simplicial" [("vertices", toString n), ("circuits", rows lists)]
  | .lattice d moves defeated =>
    ofKind "lattice" [("dimension", toString d), ("moves", rows moves), ("defeated", rows defeated)]

private def canonicalClaim : Claim → String
  | .propertyP holds => ofKind "property-p" [("holds", toString holds)]
  | .stratified holds => ofKind "stratified" [("holds", toString holds)]

def digestOf (statement : Statement) : String :=
  let canonical := object [("claim", canonicalClaim statement.claim), ("game", canonicalGame statement.game)]
  Sha256.digest ("nimcert-statement/1\n" ++ canonical).toUTF8

end Nimcert.Run
