import Nimcert.Definitions.Statement
import Nimcert.Read.Text

/-! # A statement in words, the same as the Rust verifier's -/

namespace Nimcert.Run
open Read

/-- "facets {1,2}, {3}", or only "30 facets" when they hold more than 100 numbers. -/
private def listing {α : Type} (noun : String) (write : List α → String) (rows : List (List α)) : String :=
  let nouns := if rows.length == 1 then noun else noun ++ "s"
  if rows.isEmpty then s!"no {noun}"
  else if rows.foldl (· + ·.length) 0 > 100 then s!"{rows.length} {nouns}"
  else s!"{nouns} {", ".intercalate (rows.map write)}"

private def gameWords : Game → String
  | .simplicial n given =>
    let sets := match given with
      | .facets lists => listing "facet" setText lists
      | .circuits lists => listing "circuit" setText lists
    s!"complex on {n} {if n == 1 then "vertex" else "vertices"} with {sets}"
  | .lattice d moves defeated =>
    let game := s!"lattice game on N^{d} with {listing "move" tupleText moves}"
    if defeated.isEmpty then s!"normal-play {game}"
    else s!"{game} and {listing "defeated position" tupleText defeated}"

private def claimWords : Claim → String
  | .propertyP true => "has property P"
  | .propertyP false => "does not have property P"
  | .stratified true => "has an affine stratification"
  | .stratified false => "has no affine stratification"

/-- Guo and Miller ask, for each coordinate, for a move that lowers it and lowers no other. -/
private def meetsTangentConeAxiom (dimension : Nat) (moves : List (List Int)) : Bool :=
  let lowered := moves.map fun move => (move.zipIdx.filter (·.1 > 0)).map (·.2)
  (List.range dimension).all fun axis => lowered.contains [axis]

def wordsOf (statement : Statement) : String :=
  let sentence := s!"The {gameWords statement.game} {claimWords statement.claim}."
  match statement.game with
  | .simplicial .. => sentence
  | .lattice d moves _ =>
    let meets := if meetsTangentConeAxiom d moves then "meets" else "does not meet"
    s!"{sentence} Its ruleset {meets} the tangent cone axiom."

end Nimcert.Run
