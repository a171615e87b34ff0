import Nimcert.Read.Complex
import Nimcert.Read.Ruleset

/-! # Reading all of a certificate but its evidence

The game's lists come out in the order that the digest takes them in. -/

namespace Nimcert.Read

private def format (json : Json) : Reading Unit := do
  let format ← json.text
  let version := (format.dropPrefix "nimcert/").copy
  ensure (format.startsWith "nimcert/" && isNatural version && version != "0")
    (malformed "schema.format" s!"{quoted format} is not a nimcert format, such as \"nimcert/1\"")
  ensure (version == "1") (declined "version.format" s!"{quoted format} is newer than this checker; upgrade it")

private def game (json : Json) : Reading Game := do
  match ← json.kind with
  | "simplicial" => complex json
  | "lattice" => ruleset json
  | kind => throw (unknownKind kind)

/-- The rest of a claim that has no key of its own. -/
private def holds (json : Json) : Reading Bool := json.onlyKeys ["kind", "holds"] *> json.field "holds" Json.boolean

private def claim (json : Json) : Reading Claim := do
  match ← json.kind with
  | "property-p" => .propertyP <$> holds json
  | "stratified" => .stratified <$> holds json
  | kind => throw (unknownKind kind)

private def ensureFits : Claim → Game → Reading Unit
  | .propertyP _, .lattice .. =>
    throw (malformed "claim.game" "property P is defined for complexes, and this is a lattice game")
  | .propertyP _, .simplicial .. | .stratified _, _ => pure ()

def statement (root : Json) : Reading Statement := do
  -- The version comes first: a newer format may have keys that this one does not.
  root.field "format" format
  root.onlyKeys ["format", "game", "claim", "evidence", "about"]
  discard (root.optional "about" Json.entries)
  let game ← root.field "game" game
  let claim ← root.field "claim" claim
  ensureFits claim game
  return ⟨game, claim⟩

end Nimcert.Read
