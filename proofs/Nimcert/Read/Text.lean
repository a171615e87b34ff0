/-! # Small pieces of text that messages and statements share -/

namespace Nimcert.Read

def hexDigit? (byte : UInt8) : Option Nat :=
  let c := Char.ofUInt8 byte
  if c.isDigit then some (byte.toNat - 48)
  else if 'a' ≤ c.toLower ∧ c.toLower ≤ 'f' then some (c.toLower.toNat - 87)
  else none

/-- The digits are in lower case, with zeros in front up to the width. -/
def hex (value width : Nat) : String := String.ofList ((Nat.toDigits 16 value).leftpad width '0')

def isControl (c : Char) : Bool := c.toNat < 0x20 || (0x7f ≤ c.toNat && c.toNat < 0xa0)

/-- Control characters are escaped, so that a file's name cannot forge a line or steer a terminal. -/
def printable (text : String) : String :=
  text.foldl (fun out c => if isControl c then out ++ "\\u{" ++ hex c.toNat 1 ++ "}" else out.push c) ""

/-- This writes a character as it stands between two of this quotation mark. -/
def escaped (mark : Char) : Char → String
  | '\n' => "\\n"
  | '\r' => "\\r"
  | '\t' => "\\t"
  | '\x00' => "\\0"
  | '\ufeff' => "\\u{feff}"
  | c => if c == mark || c == '\\' then "\\".push c else printable c.toString

/-- This makes text from a file safe and short enough for a message. -/
def quoted (text : String) : String :=
  let start := (text.take 40).copy
  start.foldl (· ++ escaped '"' ·) "\"" ++ if start == text then "\"" else "\"…"

/-- This puts commas between the items, and brackets around them. -/
def bracketed {α : Type} [ToString α] (left right : String) (items : List α) : String :=
  left ++ ",".intercalate (items.map toString) ++ right

def setText (vertices : List Nat) : String := bracketed "{" "}" vertices

def tupleText (entries : List Int) : String := bracketed "(" ")" entries

end Nimcert.Read
