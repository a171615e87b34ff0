import Nimcert.Definitions.WellFormed
import Nimcert.Read.Claim
import Nimcert.Read.Linear
import Nimcert.Read.Mosaic
import Nimcert.Read.Quotient
import Nimcert.Read.Tiles
import Nimcert.Read.Tree
import Nimcert.Read.Weights
import Nimcert.Theory.Semilinear

/-! # Reading the evidence

The keys are read in the Rust verifier's order, so that a file with two faults breaks the same rule in both. -/

namespace Nimcert.Read

/-- This reads a list of objects, each of which has a circuit and one more key. -/
private def withCircuits {α : Type} (key : String) (read : Json → Reading α) : Json → Reading (List (α × List Nat)) :=
  Json.list fun json => do
    json.onlyKeys [key, "circuit"]
    return (← json.field key read, ← json.field "circuit" Json.naturals)

private def combination (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "terms"]
  .combination <$> json.field "terms" (withCircuits "coefficient" Json.big)

private def pointed (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "points"]
  .pointed <$> json.field "points" (withCircuits "vertex" Json.natural)

private def twoPartitions (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "first", "second"]
  let blocks (key : String) := json.field key (Json.list Json.naturals)
  return .twoPartitions (← blocks "first") (← blocks "second")

private def table (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "top", "positivity", "bound", "p_positions"]
  let top ← json.field "top" Json.position
  let weights ← json.optional "positivity" Json.integers
  let bound ← json.optional "bound" Json.natural
  ensure (weights.isSome == bound.isSome)
    (malformed "schema.missing-key" "\"positivity\" and \"bound\" come together")
  let listed := sortRows (← json.field "p_positions" (Json.list Json.position))
  return .table top (Prod.mk <$> weights <*> bound) listed.eraseReps

private def latticeAutomaton (json : Json) : Reading Evidence.LatticeAutomaton := do
  json.onlyKeys ["kind", "positivity", "base", "next", "accepting", "period", "classes"]
  let positivity ← json.field "positivity" Json.integers
  let base ← json.field "base" Json.natural
  let next ← json.field "next" (Json.list Json.naturals)
  let accepting ← json.field "accepting" Json.naturals
  let period ← json.field "period" Json.naturals
  let classes ← json.field "classes" <| Json.list fun json => do
    json.onlyKeys ["residue", "start"]
    return (← json.field "residue" Json.position, ← json.field "start" Json.natural)
  return { positivity, base, next, accepting, period, classes }

private def complexAutomaton (json : Json) : Reading Evidence.ComplexAutomaton := do
  json.onlyKeys ["kind", "base", "next", "accepting", "caps"]
  let base ← json.field "base" Json.natural
  let next ← json.field "next" (Json.list Json.naturals)
  let accepting ← json.field "accepting" Json.naturals
  let caps ← json.optional "caps" <| Json.list fun json => do
    json.onlyKeys ["vertex", "most"]
    return (← json.field "vertex" Json.natural, ← json.field "most" Json.natural)
  return { base, next, accepting, caps := caps.getD [] }

/-- Any one of a lattice game's keys marks the evidence as being for one. -/
private def automaton (json : Json) : Reading Evidence.Automaton := do
  if (← json.entries).any (["positivity", "period", "classes"].contains ·.1) then .lattice <$> latticeAutomaton json
  else .complex <$> complexAutomaton json

private def pSet (json : Json) : Reading Evidence.Automaton := do
  match ← json.kind with
  | "automaton" => automaton json
  | kind => throw (unknownKind kind)

private def ray (json : Json) : Reading Evidence.Ray := do
  let start ← json.field "start" Json.position
  let step ← json.field "step" Json.position
  let word (key : String) := json.field key Json.naturals
  return { start, step, u := ← word "u", alpha := ← word "alpha", v := ← word "v", beta := ← word "beta", w := ← word "w" }

private def rayKeys : List String := ["start", "step", "u", "alpha", "v", "beta", "w"]

private def pump (json : Json) : Reading Evidence := do
  json.onlyKeys (["kind", "p_set"] ++ rayKeys)
  return .pump (← json.field "p_set" pSet) (← ray json)

private def formulaPump (json : Json) : Reading Evidence := do
  json.onlyKeys (["kind", "vertices", "facets", "variables", "formula", "symmetries", "proof", "base", "next", "accepting"]
    ++ rayKeys)
  let vertices ← json.field "vertices" Json.naturals
  ensureVertices vertices.length
  let facets ← json.field "facets" fun json => do facets vertices.length (← json.list Json.naturals)
  let formula ← formula json
  ensureCoordinates formula vertices.length
  let linear ← json.field "proof" fun proof => do
    ensure ((← proof.kind) == "linear") (unknownKind (← proof.kind))
    linear proof
  let base ← json.field "base" Json.natural
  let next ← json.field "next" (Json.list Json.naturals)
  let accepting ← json.field "accepting" Json.naturals
  return .formulaPump { vertices, facets, formula, linear, digits := { base, next, accepting }, ray := ← ray json }

private def mosaic (game : Game) (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "positivity", "pieces"]
  return .mosaic (← json.field "positivity" Json.integers) (← pieces game.dimension json)

private def quotient (game : Game) (json : Json) : Reading Evidence := do
  let hasValues := (← json.entries).any (·.1 == "values")
  json.onlyKeys ("kind" :: "positivity" :: if hasValues then ["values"] else ["action", "p_elements"])
  let positivity ← json.field "positivity" Json.integers
  .quotient positivity <$> (if hasValues then heapValues else heapMonoid) game.dimension json

private def solution (game : Game) (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "variables", "formula", "symmetries", "proof"]
  let φ ← formula json
  ensureCoordinates φ game.dimension
  json.field "proof" fun proof => do
    if (← proof.kind) == "linear" then return .solution φ (.linear (← linear proof))
    else return .solution φ (.automaton (← pSet proof))

/-- This reads the kinds that may also stand inside a classification. -/
private def inner (game : Game) (json : Json) : Reading Evidence := do
  match ← json.kind with
  | "combination" => combination json
  | "weights" => weights game json
  | "pointed" => pointed json
  | "two-partitions" => twoPartitions json
  | "basis" => json.onlyKeys ["kind", "sets"] *> .basis <$> json.field "sets" (Json.list Json.naturals)
  | "table" => table json
  | kind => throw (unknownKind kind)

private def partProof (vertices : Nat) (json : Json) : Reading Join.Proof := do
  let kind ← json.kind
  ensure (["weights", "pointed", "two-partitions"].contains kind) (unknownKind kind)
  match ← inner (.simplicial vertices (.circuits []) []) json with
  | .weights vectors => return .weights vectors
  | .pointed points => return .pointed points
  | .twoPartitions first second => return .twoPartitions first second
  | _ => throw (unknownKind kind)

private def join (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "parts"]
  .join <$> json.field "parts" (Json.list fun json => do
    json.onlyKeys ["heaps", "evidence"]
    let heaps ← json.field "heaps" (Json.list Json.naturals)
    return { heaps, proof := ← json.field "evidence" (partProof heaps.length) })

private def classification (game : Game) (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "members", "forbidden", "extensions"]
  let members ← json.field "members" (Json.list (inner game))
  let forbidden ← json.field "forbidden" <| Json.list fun json => do
    json.onlyKeys ["facets", "evidence"]
    return (← json.field "facets" smallComplex, ← json.field "evidence" (inner game))
  let extensions ← json.field "extensions" <| Json.list fun json => do
    json.onlyKeys ["member", "targets", "tree"]
    return ⟨← json.field "member" Json.natural, ← json.field "targets" Json.naturals, ← json.optional "tree" tree⟩
  return .classification { members, forbidden, extensions }

/-- This reads the kinds that may also prove a lemma. -/
private def direct (game : Game) (json : Json) : Reading Evidence := do
  match ← json.kind with
  | "circuits" => json.onlyKeys ["kind"] *> return .circuits
  | "difference" => json.onlyKeys ["kind", "set"] *> .difference <$> json.field "set" Json.naturals
  | "automaton" => .automaton <$> automaton json
  | "linear" => .linear <$> linear json
  | "solution" => solution game json
  | "join" => join json
  | "pump" => pump json
  | "formula-pump" => formulaPump json
  | "tiles" => .tiles <$> tiles json
  | "cones" => .cones <$> conesProof game.dimension json
  | "mosaic" => mosaic game json
  | "quotient" => quotient game json
  | "extensions" => json.onlyKeys ["kind", "tree"] *> .extensions <$> json.field "tree" tree
  | _ => inner game json

private def lemma (game : Game) (json : Json) : Reading Deduction.Lemma := do
  let unfit := malformed "deduction.lemma" "this kind of claim cannot be a lemma"
  match ← claim game json with
  | .outcome (.outcomes p n) => return .outcomes p n
  | .pAutomaton A => return .automaton A
  | .pMosaic pieces => return .mosaic pieces
  | .formula φ none none => ensure φ.isLinear unfit *> return .formula φ []
  | _ => throw unfit

private def deduction (game : Game) (json : Json) : Reading Evidence := do
  json.onlyKeys ["kind", "heap", "lemma", "proof", "cases"]
  let heap ← json.field "heap" Json.boolean
  let some game := game.ofLemma heap | throw { fault := Deduction.noHeap }
  let lemma ← json.field "lemma" (lemma game)
  let proof ← json.field "proof" (direct game)
  match lemma, ← json.optional "cases" (Json.list steps) with
  | .formula φ _, some cases => return .deduction heap (.formula φ cases) proof
  | .formula .., none | _, some _ => throw (malformed "deduction.lemma" "cases come exactly with a formula")
  | lemma, none => return .deduction heap lemma proof

def evidence (game : Game) (root : Json) : Reading Evidence := root.field "evidence" fun json => do
  match ← json.kind with
  | "deduction" => deduction game json
  | "classification" => classification game json
  | _ => direct game json

end Nimcert.Read
