import Nimcert.Definitions.Statement
import Nimcert.Run.FormulaWords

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
  | .simplicial n given defeated =>
    let sets := match given with
      | .facets lists => listing "facet" setText lists
      | .circuits lists => listing "circuit" setText lists
    let game := s!"complex on {n} {if n == 1 then "vertex" else "vertices"} with {sets}"
    if defeated.isEmpty then game else s!"{game} and {listing "defeated position" tupleText defeated}"
  | .lattice d moves defeated =>
    let game := s!"lattice game on N^{d} with {listing "move" tupleText moves}"
    if defeated.isEmpty then s!"normal-play {game}"
    else s!"{game} and {listing "defeated position" tupleText defeated}"
  | .family graphs => if graphs then "graphs" else "complexes"

private def outcomeWords : OutcomeClaim → String
  | .pPosition holds x => s!"has {tupleText x} as {if holds then "a P" else "an N"}-position"
  | .winningMove x y => s!"has {tupleText x} as an N-position, with a winning move to {tupleText y}"
  | .outcomes p n =>
    let parts := [("P-position", p), ("N-position", n)].filter (!·.2.isEmpty)
    "has, among others, " ++ " and ".intercalate (parts.map fun (noun, list) => listing noun tupleText list)
  | .pPositions top positions =>
    s!"has exactly the listed P-positions at or below {tupleText top}, {positions.length} in all"

private def formulaWords (φ : Formula) (family : Option Family) : String :=
  let text := conditionText φ.names.toArray φ.condition
  let under := φ.symmetries.elim "" fun list =>
    s!"it holds under one of the {listing "permutation" (bracketed "(" ")") list} that "
  let condition := if text.length > 4000 then "the listed formula is true" else text
  s!"{positionText φ.names family} as a P-position exactly when {under}{condition}"

private def recurrenceWords (R : Recurrence) (L : Layout) : String :=
  let offsets := listing "offset" tupleText (R.offsets.map fun (a, b) => [a, b])
  s!"computes the listed recurrence, with {R.symbols} symbols and {offsets}, "
    ++ s!"at {listing "position" tupleText L.outputs} plus {L.scale}*(a,b,0), "
    ++ s!"for the cells with {L.weights.1}*a + {L.weights.2}*b <= {L.bound}"

private def classificationWords (property : Property) (vertices : Option Nat) (members : List Facets) : String :=
  let range := vertices.elim "of all sizes" (s!"on at most {·} vertices")
  let property := match property with | .propertyP => "have property P" | .nimRegular => "are Nim-regular"
  let sizes := members.map Facets.vertices
  let counts := (List.range' 1 (sizes.foldl max 0)).map fun size => toString (sizes.count size)
  s!"{range} that {property} are exactly the {members.length} listed, "
    ++ s!"of which {", ".intercalate counts} have 1, 2, ... vertices"

private def claimWords : Claim → String
  | .propertyP true => "has property P"
  | .propertyP false => "does not have property P"
  | .nimRegular true => "is Nim-regular"
  | .nimRegular false => "is not Nim-regular"
  | .nimBasis true => "is Nim-regular, and its Nim-basis is the disjoint unions of circuits"
  | .nimBasis false => "is Nim-regular, and its Nim-basis is not the disjoint unions of circuits"
  | .circuits holds lists =>
    s!"{if holds then "has" else "does not have"} as its circuits exactly the list of {listing "set" setText lists}"
  | .stratified true => "has an affine stratification"
  | .stratified false => "has no affine stratification"
  | .outcome claim => outcomeWords claim
  | .formula φ family none => s!"has {formulaWords φ family}"
  | .formula φ family (some t) =>
    s!"has, at {bracketed "(" ")" φ.names} = {bracketed "(" ")" t}, a counterexample to having {formulaWords φ family}"
  | .pAutomaton A =>
    "has as its P-positions exactly the vectors that the listed automaton accepts, "
      ++ s!"with {A.next.length} states in base {A.base}"
  | .recurrence R L => recurrenceWords R L
  | .classification property vertices members notDuocs =>
    classificationWords property vertices members ++ notDuocs.elim "" fun marked =>
      s!". For exactly the {marked.length} marked, the Nim-basis is not the disjoint unions of circuits"
  | .extensions base targets =>
    s!"each one-vertex extension of the complex with {listing "facet" setText base} "
      ++ s!"has an induced subcomplex like one of the {targets.length} listed"

/-- Guo and Miller ask, for each coordinate, for a move that lowers it and lowers no other. -/
private def meetsTangentConeAxiom (dimension : Nat) (moves : List (List Int)) : Bool :=
  let lowered := moves.map fun move => (move.zipIdx.filter (·.1 > 0)).map (·.2)
  (List.range dimension).all fun axis => lowered.contains [axis]

def wordsOf (statement : Statement) : String :=
  let (game, claim) := (gameWords statement.game, claimWords statement.claim)
  let sentence := s!"The {game} {claim}."
  match statement.game with
  | .simplicial .. => sentence
  | .lattice d moves _ =>
    let meets := if meetsTangentConeAxiom d moves then "meets" else "does not meet"
    s!"{sentence} Its ruleset {meets} the tangent cone axiom."
  | .family _ =>
    if statement.claim matches .classification .. then s!"Up to isomorphism, the {game} {claim}."
    else s!"Among the {game}, {claim}."

end Nimcert.Run
