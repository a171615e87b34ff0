import Nimcert.Read.Flaw
import Nimcert.Read.Text

/-! # JSON values, and typed access to them -/

namespace Nimcert.Read

inductive Json
  | null
  | bool (value : Bool)
  /-- A small number is in plain decimal, and is at most 2^53 in absolute value. -/
  | small (value : Int)
  /-- Only `about` may hold any other number, so it is never converted. -/
  | otherNumber (spelling : String)
  | string (text : String)
  | array (items : Array Json)
  /-- The entries are sorted by key, and no key is there twice. -/
  | object (entries : Array (String × Json))

def unknownKind (kind : String) : Flaw :=
  declined "version.kind" s!"this checker does not know the kind {quoted kind} here; upgrade it"

namespace Json

def mismatch (json : Json) (expected : String) : Flaw :=
  let found := match json with
    | null => "null"
    | bool _ => "a boolean"
    | small _ | otherNumber _ => "a number"
    | string _ => "a string"
    | array _ => "an array"
    | object _ => "an object"
  malformed "schema.type" s!"expected {expected}, found {found}"

def boolean : Json → Reading Bool
  | bool value => pure value
  | json => throw (json.mismatch "true or false")

def text : Json → Reading String
  | string text => pure text
  | json => throw (json.mismatch "a string")

def list {α : Type} (read : Json → Reading α) : Json → Reading (List α)
  | array items => do
    let mut values : Array α := .emptyWithCapacity items.size
    for item in items do
      match read item with
      | .ok value => values := values.push value
      | .error flaw => throw (flaw.inside s!"[{values.size}]")
    return values.toList
  | json => throw (json.mismatch "an array")

def entries : Json → Reading (Array (String × Json))
  | object entries => pure entries
  | json => throw (json.mismatch "an object")

def onlyKeys (json : Json) (allowed : List String) : Reading Unit := do
  for (key, _) in ← json.entries do
    ensure (allowed.contains key)
      (malformed "schema.unknown-key" s!"the key {quoted key} is not one of {allowed.map quoted}")

def optional {α : Type} (json : Json) (key : String) (read : Json → Reading α) : Reading (Option α) := do
  let some (_, value) := (← json.entries).find? (·.1 == key) | return none
  some <$> (read value).mapError (·.inside s!".{key}")

def field {α : Type} (json : Json) (key : String) (read : Json → Reading α) : Reading α := do
  let some value ← json.optional key read | throw (malformed "schema.missing-key" s!"the key {quoted key} is missing")
  return value

def kind (json : Json) : Reading String := json.field "kind" text

end Nimcert.Read.Json
