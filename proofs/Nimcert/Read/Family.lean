import Nimcert.Read.Complex
import Std.Data.HashSet

/-! # Reading a family of complexes, and the claims about one

Each complex comes out sorted. Lists of complexes keep the order of the file, by which the evidence numbers them. -/

namespace Nimcert.Read

def familyGame (json : Json) : Reading Game := do
  json.onlyKeys ["kind", "family"]
  json.field "family" fun name => do
    match ← name.text with
    | "complexes" => return .family false
    | "graphs" => return .family true
    | name => throw (unknownKind name)

def smallComplex (json : Json) : Reading Facets := do
  let lists : Facets ← json.list Json.naturals
  let vertices := lists.vertices
  ensure (vertices ≤ Limit.smallVertices)
    (declined "limit.vertices" s!"a complex of a family has more than {Limit.smallVertices} vertices")
  ensure (vertices > 0) (malformed "complex.vertices" "a complex needs a vertex")
  facets vertices lists

private def property (json : Json) : Reading Property := do
  match ← json.text with
  | "property-p" => return .propertyP
  | "nim-regular" => return .nimRegular
  | name => throw (unknownKind name)

def classificationClaim (json : Json) : Reading Claim := do
  json.onlyKeys ["kind", "property", "vertices", "members", "not_duocs"]
  let property ← json.field "property" property
  let vertices ← json.optional "vertices" Json.natural
  let members ← json.field "members" (Json.list smallComplex)
  let notDuocs ← json.optional "not_duocs" (Json.list smallComplex)
  if let some marked := notDuocs then
    ensure (property matches .nimRegular && marked.all (Std.HashSet.ofList members).contains &&
        (Std.HashSet.ofList marked).size == marked.length)
      (malformed "family.duocs" "not_duocs must list members, each once, and comes only with nim-regular")
  return .classification property vertices members notDuocs

def extensionsClaim (json : Json) : Reading Claim := do
  json.onlyKeys ["kind", "base", "targets"]
  return .extensions (← json.field "base" smallComplex) (← json.field "targets" (Json.list smallComplex))

end Nimcert.Read
