import Nimcert.Read.Json

/-! # The tokens of RFC 8259: white space, numbers and strings

The input is UTF-8, and the cursor only ever stops between characters. -/

namespace Nimcert.Read.Scan

/-- The state is the offset of the next byte. It outlives a failure, which it then locates. -/
abbrev Scanner : Type → Type := EStateM Flaw Nat

variable (input : ByteArray)

/-- Past the end this gives 0, a byte that no token holds. -/
@[inline] def byteAt (offset : Nat) : UInt8 := if h : offset < input.size then input[offset] else 0

@[inline] def peek : Scanner UInt8 := byteAt input <$> get

@[specialize] def endOfRun (keep : UInt8 → Bool) (offset : Nat) : Nat :=
  if h : offset < input.size then
    if keep input[offset] then endOfRun keep (offset + 1) else offset
  else offset
termination_by input.size - offset

def isContinuation (byte : UInt8) : Bool := byte &&& 0xc0 == 0x80

def slice (start stop : Nat) : String := (String.fromUTF8? (input.extract start stop)).getD ""

def expected {α : Type} (what : String) : Scanner α := do
  let offset ← get
  throw <| malformed "json.syntax" <|
    match (slice input offset (endOfRun input isContinuation (offset + 1))).toList with
    | found :: _ => s!"expected {what}, found '{escaped '\'' found}'"
    | [] => s!"expected {what}, but the file ends; is it cut off?"

@[inline] def eat (token : Char) : Scanner Bool :=
  modifyGet fun offset => if byteAt input offset == token.toUInt8 then (true, offset + 1) else (false, offset)

def eatWord (word : String) : Scanner Bool := modifyGet fun offset =>
  let stop := offset + word.utf8ByteSize
  if input.extract offset stop == word.toUTF8 then (true, stop) else (false, offset)

@[inline] def skipSpace : Scanner Unit :=
  modify (endOfRun input fun byte => byte == 0x20 || byte == 0x09 || byte == 0x0a || byte == 0x0d)

@[inline] def isDigit (byte : UInt8) : Bool := 0x30 ≤ byte && byte ≤ 0x39

private def digits : Scanner Unit := do
  unless isDigit (← peek input) do expected input "a digit"
  modify (endOfRun input isDigit)

def number : Scanner Json := do
  let start ← get
  let negative ← eat input '-'
  let first ← get
  unless ← eat input '0' do digits input
  let last ← get
  if ← eat input '.' then digits input
  if ← eat input 'e' <||> eat input 'E' then
    discard (eat input '+' <||> eat input '-')
    digits input
  let stop ← get
  -- 2^53 has 16 digits.
  if stop == last && last - first ≤ 16 then
    let value : Nat := input.foldl (fun value byte => 10 * value + (byte.toNat - 48)) 0 first last
    if value ≤ Limit.integer && !(negative && value == 0) then
      return .small (if negative then -value else value)
  return .otherNumber (slice input start stop)

private def codeUnit : Scanner Nat := do
  let offset ← get
  match byteAt input offset == 'u'.toUInt8, [1, 2, 3, 4].mapM fun i => hexDigit? (byteAt input (offset + i)) with
  | true, some digits => set (offset + 5) *> pure (digits.foldl (16 * · + ·) 0)
  | _, _ => expected input "an escape such as \\n or \\u00e9"

/-- This reads what follows a backslash in a string. -/
private def escape : Scanner Char := do
  for (name, meaning) in "\"\\/bfnrt".toList.zip "\"\\/\x08\x0c\n\r\t".toList do
    if ← eat input name then return meaning
  let unit ← codeUnit input
  if unit < 0xd800 || 0xe000 ≤ unit then return .ofNat unit
  if ← pure (decide (unit < 0xdc00)) <&&> eat input '\\' then
    let low ← codeUnit input
    if 0xdc00 ≤ low && low < 0xe000 then return .ofNat (0x10000 + (unit - 0xd800) * 0x400 + (low - 0xdc00))
  throw (malformed "json.syntax" "an escape is half of a surrogate pair")

def string : Scanner String := do
  unless ← eat input '"' do expected input "a key in double quotes"
  let mut text := ""
  repeat
    let start ← get
    modify (endOfRun input fun byte => byte ≥ 0x20 && byte != 0x22 && byte != 0x5c)
    text := text ++ slice input start (← get)
    if ← eat input '"' then break
    unless ← eat input '\\' do expected input "a closing '\"'"
    text := text.push (← escape input)
  return text

end Nimcert.Read.Scan
