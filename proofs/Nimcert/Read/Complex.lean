import Nimcert.Read.Nested
import Nimcert.Read.Ruleset

/-! # Reading a simplicial complex, by its facets or by its circuits -/

namespace Nimcert.Read

private def sortedSets (key : String) (least vertices : Nat) (lists : List (List Nat)) :
    Reading (List (List Nat)) := do
  ensure (lists.length ≤ Limit.sets) (declined "limit.sets" s!"it lists more than {Limit.sets} sets")
  let sets ← lists.zipIdx.mapM fun (list, index) => do
    if let some vertex := list.find? fun vertex => vertex == 0 || vertex > vertices then
      throw (malformed "complex.set" s!"{key}[{index}] has the vertex {vertex}, which is not in 1..{vertices}")
    -- One more than there are vertices is enough to hold a repeat.
    let set := (list.take (vertices + 1)).mergeSort
    ensure (repeated? set).isNone (malformed "complex.set" s!"{key}[{index}] repeats a vertex")
    ensure (set.length ≥ least)
      (malformed "complex.size" s!"{key}[{index}] is {list}; it needs at least {least} vertices")
    return set
  let sets := sortRows sets
  refuseNested key vertices sets
  return sets

private def ensureCover (vertices : Nat) (facets : List (List Nat)) : Reading Unit :=
  let covered := facets.foldl (List.foldl (·.setIfInBounds · true)) (Array.replicate (vertices + 1) false)
  let left := (List.range' 1 vertices).filter (!covered.getD · false)
  ensure left.isEmpty (malformed "complex.cover" s!"no facet holds a vertex of {setText left}")

def facets (vertices : Nat) (lists : List (List Nat)) : Reading Facets := do
  let facets ← sortedSets "facets" 1 vertices lists
  ensureCover vertices facets
  return facets

def ensureVertices (vertices : Nat) : Reading Unit := do
  ensure (vertices > 0) (malformed "complex.vertices" "a complex needs a vertex")
  ensure (vertices ≤ Limit.vertices) (declined "limit.vertices" s!"it has more than {Limit.vertices} vertices")

def complex (json : Json) : Reading Game := do
  json.onlyKeys ["kind", "vertices", "facets", "circuits", "defeated"]
  let vertices ← json.field "vertices" Json.natural
  ensureVertices vertices
  let facets ← json.optional "facets" (Json.list Json.naturals)
  let circuits ← json.optional "circuits" (Json.list Json.naturals)
  let given ← match facets, circuits with
    | some lists, none => Given.facets <$> Read.facets vertices lists
    | none, some lists => .circuits <$> sortedSets "circuits" 2 vertices lists
    | _, _ => throw (malformed "complex.form" "a complex has exactly one of \"facets\" and \"circuits\"")
  return .simplicial vertices given ((← json.optional "defeated" (defeated vertices)).getD [])

end Nimcert.Read
