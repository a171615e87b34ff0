import Nimcert.Definitions.Statement
import Nimcert.Run.Sha256

/-! # A statement's canonical form, and its digest

The lists are written as they stand: the reader has sorted them. -/

namespace Nimcert.Run
open Read

private def row {α : Type} [ToString α] (entries : List α) : String := bracketed "[" "]" entries

private def rows {α : Type} [ToString α] (rows : List (List α)) : String := row (rows.map row)

/-- The values are JSON already. -/
private def object (entries : List (String × String)) : String :=
  bracketed "{" "}" ((entries.mergeSort (·.1 ≤ ·.1)).map fun (key, value) => s!"\"{key}\":{value}")

private def ofKind (kind : String) (entries : List (String × String)) : String :=
  object (("kind", s!"\"{kind}\"") :: entries)

private def canonicalGame : Game → String
  | .simplicial n given defeated =>
    let sets := match given with
      | .facets lists => ("facets", rows lists)
      | .circuits lists => ("circuits", rows lists)
    ofKind "simplicial" <|
      ("vertices", toString n) :: sets :: if defeated.isEmpty then [] else [("defeated", rows defeated)]
  | .lattice d moves defeated =>
    ofKind "lattice" [("dimension", toString d), ("moves", rows moves), ("defeated", rows defeated)]

private def canonicalClaim : Claim → String
  | .propertyP holds => ofKind "property-p" [("holds", toString holds)]
  | .nimRegular holds => ofKind "nim-regular" [("holds", toString holds)]
  | .nimBasis isDuocs => ofKind "nim-regular" [("holds", "true"), ("basis_is_duocs", toString isDuocs)]
  | .circuits holds lists => ofKind "circuits" [("holds", toString holds), ("circuits", rows lists)]
  | .stratified holds => ofKind "stratified" [("holds", toString holds)]
  | .outcome (.pPosition holds x) => ofKind "p-position" [("holds", toString holds), ("position", row x)]
  | .outcome (.winningMove x y) => ofKind "p-position" [("holds", "false"), ("position", row x), ("move_to", row y)]
  | .outcome (.outcomes p n) => ofKind "outcomes" [("p", rows p), ("n", rows n)]
  | .outcome (.pPositions top positions) => ofKind "p-positions" [("top", row top), ("positions", rows positions)]

def digestOf (statement : Statement) : String :=
  let canonical := object [("claim", canonicalClaim statement.claim), ("game", canonicalGame statement.game)]
  Sha256.digest ("nimcert-statement/1\n" ++ canonical).toUTF8

end Nimcert.Run
