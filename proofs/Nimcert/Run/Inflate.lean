import Nimcert.Run.Huffman

/-! # DEFLATE streams (RFC 1951) -/

namespace Nimcert.Run

/-- The state is the offset of the next bit. -/
abbrev Unpacking : Type → Type := EStateM String Nat

variable (input : ByteArray)

@[inline] def advance (bits : Nat) : Unpacking Unit := do
  modify (· + bits)
  if (← get) > 8 * input.size then throw "it is cut off"

@[inline] def takeBits (count : Nat) : Unpacking Nat := do
  let bits := bitsAt input (← get) count
  advance input count
  return bits

def skipToByte : Unpacking Unit := modify fun offset => (offset + 7) / 8 * 8

@[inline] private def takeSymbol (code : Code) : Unpacking Nat := do
  let (symbol, offset) ← MonadExcept.ofExcept (code.symbolAt input (← get))
  set offset
  advance input 0
  return symbol

private def fixedCodes : Except String (Code × Code) := do
  let lengths := (Array.range 288).map fun n => if n < 144 then 8 else if n < 256 then 9 else if n < 280 then 7 else 8
  return (← Code.ofLengths lengths false, ← Code.ofLengths (.replicate 32 5) false)

/-- A block has one code for literals and lengths, and one for distances. -/
private def dynamicCodes : Unpacking (Code × Code) := do
  let literals := (← takeBits input 5) + 257
  let distances := (← takeBits input 5) + 1
  let listed := (← takeBits input 4) + 4
  if literals > 286 || distances > 30 then throw "a block has too many symbols"
  let mut headerLengths : Array Nat := .replicate 19 0
  for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].take listed do
    headerLengths := headerLengths.setIfInBounds symbol (← takeBits input 3)
  let header ← MonadExcept.ofExcept (Code.ofLengths headerLengths false)
  let mut lengths : Array Nat := #[]
  while lengths.size < literals + distances do
    match ← takeSymbol input header with
    | 16 =>
      let some last := lengths.back? | throw "a block repeats a length before it has one"
      lengths := lengths ++ Array.replicate ((← takeBits input 2) + 3) last
    | 17 => lengths := lengths ++ Array.replicate ((← takeBits input 3) + 3) 0
    | 18 => lengths := lengths ++ Array.replicate ((← takeBits input 7) + 11) 0
    | length => lengths := lengths.push length
  if lengths.size > literals + distances then throw "a block has too many lengths"
  MonadExcept.ofExcept do
    return (← Code.ofLengths (lengths.take literals) true, ← Code.ofLengths (lengths.drop literals) true)

/-- The first `2 * group` symbols stand for themselves. Each further group takes one more extra bit. -/
@[inline] private def takeRanged (group symbol : Nat) : Unpacking Nat := do
  if symbol < 2 * group then return symbol
  let extra := symbol / group - 1
  return (group + symbol % group) * 2 ^ extra + (← takeBits input extra)

/-- The copy is made byte by byte, since it may overlap its source. -/
private def copyBack (out : ByteArray) (distance : Nat) : Nat → ByteArray
  | 0 => out
  | length + 1 =>
    let byte := if h : out.size - distance < out.size then out[out.size - distance] else 0
    copyBack (out.push byte) distance length

private def compressedBlock (room : Nat) (out : ByteArray) (codes : Code × Code) : Unpacking ByteArray := do
  let mut out := out
  while out.size ≤ room do
    let symbol ← takeSymbol input codes.1
    if symbol < 256 then out := out.push symbol.toUInt8
    else if symbol == 256 then break
    else
      if symbol > 285 then throw "a length has no meaning"
      let length ← if symbol == 285 then pure 258 else (· + 3) <$> takeRanged input 4 (symbol - 257)
      let symbol ← takeSymbol input codes.2
      if symbol > 29 then throw "a distance has no meaning"
      let distance := (← takeRanged input 2 symbol) + 1
      if distance > out.size then throw "a distance reaches back past the start"
      out := copyBack out distance length
  return out

private def storedBlock (room : Nat) (out : ByteArray) : Unpacking ByteArray := do
  skipToByte
  let length ← takeBits input 16
  if length + (← takeBits input 16) != 0xffff then throw "a stored block has two different lengths"
  let length := min length (room + 1 - out.size)
  let start := (← get) / 8
  advance input (8 * length)
  return out ++ input.extract start (start + length)

/-- This gives the content of one stream. It stops early once that has more than `room` bytes. -/
def inflate (room : Nat) : Unpacking ByteArray := do
  let mut out := ByteArray.empty
  while out.size ≤ room do
    let last ← takeBits input 1
    out ← match ← takeBits input 2 with
      | 0 => storedBlock input room out
      | 1 => MonadExcept.ofExcept fixedCodes >>= compressedBlock input room out
      | 2 => dynamicCodes input >>= compressedBlock input room out
      | _ => throw "a block is of no known type"
    if last == 1 then break
  return out

end Nimcert.Run
