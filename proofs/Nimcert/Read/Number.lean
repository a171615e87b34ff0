import Nimcert.Read.Json

/-! # Exact numbers

An integer has one spelling: a JSON number up to 2^53, and a string past that. -/

namespace Nimcert.Read

/-- A natural is spelled in decimal digits, with no sign and no leading zero. -/
def isNatural (text : String) : Bool :=
  text == "0" || !text.isEmpty && !text.startsWith "0" && text.all Char.isDigit

private def unsigned (text : String) : String := (text.dropPrefix "-").copy

private def ensurePlain (text : String) : Reading Unit :=
  ensure (text != "-0" && isNatural (unsigned text))
    (malformed "schema.number" s!"{quoted text} is not an integer in plain decimal")

/-- The length is tested first, as conversion takes quadratic time. -/
private def decimal (text : String) : Reading Int := do
  ensurePlain text
  let digits := unsigned text
  ensure (digits.utf8ByteSize ≤ Limit.digits) (declined "limit.digits" s!"a number has more than {Limit.digits} digits")
  let value : Nat := digits.foldl (fun value c => 10 * value + (c.toNat - 48)) 0
  return if text.startsWith "-" then -value else value

namespace Json

/-- This reads an integer that may be past 2^53. -/
def big : Json → Reading Int
  | small value => pure value
  | otherNumber spelling => do
    ensurePlain spelling
    throw (malformed "schema.number" "an integer past 2^53 must be written as a string")
  | string text => do
    let value ← decimal text
    ensure (value.natAbs > Limit.integer) (malformed "schema.number" s!"write {value} as a number, without quotes")
    return value
  | json => throw (json.mismatch "an integer")

/-- This reads an integer in a place where the checker takes none past 2^53. -/
def integer : Json → Reading Int
  | small value => pure value
  | json => json.big *> throw (declined "limit.integer" "an integer here is past 2^53")

private def nonnegative (value : Int) : Reading Nat := do
  ensure (value ≥ 0) (malformed "schema.number" s!"{value} is negative")
  return value.toNat

def natural (json : Json) : Reading Nat := json.integer >>= nonnegative

def bigNatural (json : Json) : Reading Nat := json.big >>= nonnegative

def integers : Json → Reading (List Int) := list integer

def naturals : Json → Reading (List Nat) := list natural

/-- This reads naturals, and keeps them as integers so that moves can be subtracted from them. -/
def position : Json → Reading (List Int) := list fun entry => Int.ofNat <$> entry.natural

def bigPosition : Json → Reading (List Int) := list fun entry => Int.ofNat <$> entry.bigNatural

/-- This reads a numerator and a positive denominator, and does not reduce them. -/
def rational : Json → Reading (Int × Nat)
  | string text => do
    let top := (text.takeWhile (· != '/')).copy
    let numerator ← decimal top
    if top == text then return (numerator, 1)
    let denominator ← decimal ((text.dropWhile (· != '/')).drop 1).copy
    ensure (denominator > 0) (malformed "schema.number" s!"the denominator of {quoted text} is not positive")
    return (numerator, denominator.toNat)
  | json => (·, 1) <$> json.big

end Nimcert.Read.Json
