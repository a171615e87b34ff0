import Nimcert.Run.Inflate

/-! # Gzip files (RFC 1952): one or more members, each a header, a DEFLATE stream and two checks -/

namespace Nimcert.Run

private def crcTable : Array UInt32 := (Array.range 256).map fun byte =>
  Nat.repeat (fun crc => if crc &&& 1 == 1 then crc >>> 1 ^^^ 0xedb88320 else crc >>> 1) 8 byte.toUInt32

private def crc32 (bytes : ByteArray) : Nat :=
  let step (crc : UInt32) (byte : UInt8) : UInt32 := crcTable.getD (crc.toUInt8 ^^^ byte).toNat 0 ^^^ crc >>> 8
  (~~~bytes.foldl step 0xffffffff).toNat

variable (input : ByteArray)

private def takeWord : Unpacking Nat := return (← takeBits input 16) + 2 ^ 16 * (← takeBits input 16)

/-- This passes over a name or a comment, whose length the Rust verifier bounds too. -/
private def skipText : Unpacking Unit := do
  for _ in [0:2 ^ 16] do
    if (← takeBits input 8) == 0 then return
  throw "a field of the header is too long"

private def skipHeader : Unpacking Unit := do
  let start := (← get) / 8
  let magic ← takeBits input 16
  let method ← takeBits input 8
  let flags ← takeBits input 8
  if magic != 0x8b1f || method != 8 || flags ≥ 32 then throw "invalid gzip header"
  advance input (8 * 6)
  if flags.testBit 2 then advance input (8 * (← takeBits input 16))
  if flags.testBit 3 then skipText input
  if flags.testBit 4 then skipText input
  if flags.testBit 1 then
    let crc := crc32 (input.extract start ((← get) / 8))
    if (← takeBits input 16) != crc % 2 ^ 16 then throw "the header does not match its checksum"

private def members (limit : Nat) : Unpacking ByteArray := do
  let mut out := ByteArray.empty
  while (← get) < 8 * input.size do
    skipHeader input
    let content ← inflate input (limit - out.size)
    out := out ++ content
    if out.size > limit then return out.extract 0 (limit + 1)
    skipToByte
    if (← takeWord input) != crc32 content then throw "the content does not match its checksum"
    if (← takeWord input) != content.size % 2 ^ 32 then throw "the content does not match its length"
  return out

/-- This gives the content, cut off one byte past the limit. -/
def gunzip (limit : Nat) : Except String ByteArray :=
  match (members input limit).run 0 with
  | .ok content _ => pure content
  | .error cause _ => throw cause

end Nimcert.Run
