/-! # The number that a state has been given, by its hash

The answer is only a guess, which `States.search` checks. So the table keeps no states: it is one array of machine
words, with open addressing, and a look-up seldom misses the processor's cache twice. -/

namespace Nimcert.Hints

/-- A slot is 0 if it is free. Otherwise its high bits are the tag of a hash, and its low bits are 1 more than a number.
The size is a power of 2, and at most half of the slots are taken. -/
structure Numbers where
  slots : Array Nat := .replicate 64 0

namespace Numbers

/-- The budget allows fewer than 2^27 states. A tag has 35 bits, so a slot fits in a machine word. -/
@[inline] private def numberBits : UInt64 := 27

@[inline] private def tagOf (hash : UInt64) : UInt64 := hash >>> (numberBits + 2)

/-- A search ends after so many slots, so hashes that collide never make a look-up slow. -/
@[inline] private def probeLimit : Nat := 64

private def probe (slots : @& Array Nat) (tag : UInt64) : (tries place : Nat) → Nat
  | 0, place => place
  | tries + 1, place =>
    let slot := (slots.getD place 0).toUInt64
    if slot == 0 || slot >>> numberBits == tag then place else probe slots tag tries ((place + 1) &&& (slots.size - 1))

/-- This is the slot that has the tag, or that should get it. -/
@[inline] private def placeOf (slots : Array Nat) (tag : UInt64) : Nat :=
  probe slots tag probeLimit (tag.toNat &&& (slots.size - 1))

@[inline] private def put (slots : Array Nat) (slot : UInt64) : Array Nat :=
  slots.setIfInBounds (placeOf slots (slot >>> numberBits)) slot.toNat

private def doubled (slots : Array Nat) : Array Nat :=
  slots.foldl (init := .replicate (2 * slots.size) 0) fun larger slot =>
    if slot == 0 then larger else put larger slot.toUInt64

def getD (numbers : Numbers) (hash : UInt64) (default : Nat) : Nat :=
  let slot := (numbers.slots.getD (placeOf numbers.slots (tagOf hash)) 0).toUInt64
  if slot == 0 then default else (slot &&& ((1 <<< numberBits) - 1)).toNat - 1

/-- The numbers must be given out in order, as they also count the slots that are taken. -/
def insert (numbers : Numbers) (hash : UInt64) (number : Nat) : Numbers :=
  let slots := if 2 * number < numbers.slots.size then numbers.slots else doubled numbers.slots
  ⟨put slots (tagOf hash <<< numberBits ||| (number + 1).toUInt64)⟩

end Numbers
end Nimcert.Hints
