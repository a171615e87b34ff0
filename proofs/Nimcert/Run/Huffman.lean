/-! # Bits and prefix codes, as RFC 1951 packs them -/

namespace Nimcert.Run

/-- This reads up to 16 bits from a bit offset, the first one lowest. Zeros follow the end of the input. -/
def bitsAt (input : @& ByteArray) (offset count : Nat) : Nat :=
  let byte (i : Nat) : UInt32 := if h : offset / 8 + i < input.size then input[offset / 8 + i].toUInt32 else 0
  let window := (byte 0 ||| byte 1 <<< 8 ||| byte 2 <<< 16) >>> (offset % 8).toUInt32
  (window &&& (1 <<< count.toUInt32 - 1)).toNat

/-- For each length from 1 up, a code has its symbols in the order of their code words. -/
structure Code where
  byLength : List (Array Nat)

/-- The lengths must use up all bit strings. If `sparse`, a code of one bit or of no word at all may fall short. -/
def Code.ofLengths (lengths : Array Nat) (sparse : Bool) : Except String Code :=
  let groups := lengths.zipIdx.foldl (init := Array.replicate 16 #[]) fun groups (length, symbol) =>
    groups.modify length (·.push symbol)
  let byLength := groups.toList.tail
  let used := byLength.foldl (2 * · + ·.size) 0
  if used == 2 ^ 15 || sparse && used < 2 ^ 15 && lengths.all (· ≤ 1) then pure ⟨byLength⟩
  else throw "the lengths of a prefix code do not fit"

/-- This gives the symbol at a bit offset, and the offset after it. -/
def Code.symbolAt (code : Code) (input : ByteArray) (offset : Nat) : Except String (Nat × Nat) :=
  search code.byLength (bitsAt input offset 15) 0 offset
where
  /-- `rank` counts the bit strings of the length so far that come before this one and start with no code word. -/
  search : List (Array Nat) → (bits rank offset : Nat) → Except String (Nat × Nat)
    | [], _, _, _ => throw "a code word stands for nothing"
    | symbols :: longer, bits, rank, offset =>
      let rank := 2 * rank + bits % 2
      if h : rank < symbols.size then pure (symbols[rank], offset + 1)
      else search longer (bits / 2) (rank - symbols.size) (offset + 1)

end Nimcert.Run
