import Nimcert.Read.Scan
import Nimcert.Read.Sorted

/-! # Strict JSON, from bytes

A general parser would keep the last of two equal keys, and work out `1e999999999`. This one recurses only into
nested values, so the limit on depth bounds the stack. -/

namespace Nimcert.Read
open Scan

/-- A parser also counts the JSON values that may still come. -/
private abbrev Parser : Type → Type := StateT Nat Scanner

@[specialize] private def items {α : Type} (input : ByteArray) (close : Char) (item : Parser α) :
    Parser (Array α) := do
  let mut items : Array α := #[]
  skipSpace input
  repeat
    if ← eat input close then break
    unless ← pure items.isEmpty <||> eat input ',' do expected input s!"',' or '{close}'"
    items := items.push (← item)
    skipSpace input
  return items

private def object (input : ByteArray) (value : Parser Json) : Parser Json := do
  let entries ← items input '}' do
    skipSpace input
    let key ← string input
    skipSpace input
    unless ← eat input ':' do expected input "':'"
    return (key, ← value)
  let sorted := entries.toList.mergeSort fun a b => !(b.1 < a.1)
  if let some key := repeated? (sorted.map (·.1)) then
    throw (malformed "json.duplicate-key" s!"the object that ends here has {quoted key} twice")
  return .object sorted.toArray

private def value (input : ByteArray) (depth : Nat) : Parser Json := do
  skipSpace input
  if (← get) == 0 then throw (declined "limit.values" s!"it holds more than {Limit.values} values")
  modify (· - 1)
  let byte ← peek input
  if isDigit byte || byte == '-'.toUInt8 then number input
  else if byte == '"'.toUInt8 then .string <$> string input
  else if ← eat input '[' <||> eat input '{' then
    match depth with
    | 0 => throw (declined "limit.depth" s!"nested more than {Limit.depth} deep")
    | depth + 1 =>
      if byte == '['.toUInt8 then .array <$> items input ']' (value input depth) else object input (value input depth)
  else if ← eatWord input "true" then return .bool true
  else if ← eatWord input "false" then return .bool false
  else if ← eatWord input "null" then return .null
  else expected input "a value"

private def document (input : ByteArray) : Scanner Json := do
  let root ← (value input Limit.depth).run' Limit.values
  skipSpace input
  if (← get) < input.size then expected input "the end of the file"
  return root

private def lineAndColumn (before : ByteArray) : String :=
  let (line, column) : Nat × Nat := before.foldl (init := (1, 1)) fun (line, column) byte =>
    if byte == 0x0a then (line + 1, 1) else if isContinuation byte then (line, column) else (line, column + 1)
  s!"line {line}, column {column}"

def startsWith (bytes : ByteArray) (start : Array UInt8) : Bool := bytes.extract 0 start.size == ⟨start⟩

def parse (input : ByteArray) : Reading Json := do
  ensure (input.size ≤ Limit.fileBytes) (declined "limit.file" s!"it is larger than {Limit.fileBytes} bytes")
  ensure (!startsWith input #[0xff, 0xfe] && !startsWith input #[0xfe, 0xff])
    (malformed "json.syntax" "the file is UTF-16; save it as UTF-8")
  ensure input.validateUTF8 (malformed "json.syntax" "the text is not UTF-8")
  let start := if startsWith input #[0xef, 0xbb, 0xbf] then 3 else 0
  match (document input).run start with
  | .ok root _ => return root
  | .error flaw offset => throw (flaw.inside (lineAndColumn (input.extract start offset)))

end Nimcert.Read
