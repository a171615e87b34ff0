import Nimcert.Read.Text

/-! # SHA-256, as FIPS 180-4 defines it -/

namespace Nimcert.Run.Sha256

private def primes : Array Nat := (Array.range' 2 310).filter fun n => (List.range' 2 (n - 2)).all (n % · != 0)

/-- This finds, bit by bit, the first 32 bits after the point of a root of a small number. -/
private def rootBits (degree number : Nat) : UInt32 :=
  Nat.toUInt32 <| (List.range 36).foldr (init := 0) fun bit root =>
    if (root + 2 ^ bit) ^ degree ≤ number <<< (32 * degree) then root + 2 ^ bit else root

private def roundConstants : Array UInt32 := primes.map (rootBits 3)

private def initial : Array UInt32 := (primes.take 8).map (rootBits 2)

@[inline] private def rotate (word count : UInt32) : UInt32 := word >>> count ||| word <<< (32 - count)

private def padded (message : ByteArray) : ByteArray :=
  let zeros : Array UInt8 := Array.replicate ((119 - message.size % 64) % 64) 0
  let length := (Array.range 8).map fun i => ((8 * message.size) >>> (56 - 8 * i)).toUInt8
  message ++ ⟨#[0x80] ++ zeros ++ length⟩

private def schedule (message : ByteArray) (start : Nat) : Array UInt32 := Id.run do
  let mut words : Array UInt32 := .emptyWithCapacity 64
  for t in [0:16] do
    words := words.push (message.foldl (· <<< 8 ||| ·.toUInt32) 0 (start + 4 * t) (start + 4 * t + 4))
  for t in [16:64] do
    let x := words.getD (t - 15) 0
    let y := words.getD (t - 2) 0
    let σ₀ := rotate x 7 ^^^ rotate x 18 ^^^ x >>> 3
    let σ₁ := rotate y 17 ^^^ rotate y 19 ^^^ y >>> 10
    words := words.push (words.getD (t - 16) 0 + σ₀ + words.getD (t - 7) 0 + σ₁)
  return words

private def rounds (words : Array UInt32) (t : Nat) (a b c d e f g h : UInt32) : Array UInt32 :=
  if t < 64 then
    let choice := (e &&& f) ^^^ (~~~e &&& g)
    let majority := (a &&& b) ^^^ (a &&& c) ^^^ (b &&& c)
    let t₁ := h + (rotate e 6 ^^^ rotate e 11 ^^^ rotate e 25) + choice + roundConstants.getD t 0 + words.getD t 0
    let t₂ := (rotate a 2 ^^^ rotate a 13 ^^^ rotate a 22) + majority
    rounds words (t + 1) (t₁ + t₂) a b c (d + t₁) e f g
  else #[a, b, c, d, e, f, g, h]

/-- The hash is written in lower-case hexadecimal. -/
def digest (message : ByteArray) : String := Id.run do
  let message := padded message
  let mut state := initial
  for block in [0:message.size / 64] do
    let h (i : Nat) := state.getD i 0
    state := state.zipWith (· + ·)
      (rounds (schedule message (64 * block)) 0 (h 0) (h 1) (h 2) (h 3) (h 4) (h 5) (h 6) (h 7))
  return state.foldl (· ++ Read.hex ·.toNat 8) ""

end Nimcert.Run.Sha256
