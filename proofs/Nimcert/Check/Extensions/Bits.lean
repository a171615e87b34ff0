import Nimcert.Check.Shared.Complex.Mask

/-! # Families of sets of a few vertices, with one bit for each set

A set is a number here, and a family is an array of 32-bit words. Neither a test nor a small set allocates, as a
`Mask` or one long number would. -/

namespace Nimcert.Bits

variable {n : Nat}

def toSet (n set : Nat) : VertexSet n := fun v => set.testBit v

/-- This is `2 ^ k`. The runtime makes a big number for a power or a left shift, but not for a right shift. -/
@[inline] def power (k : Nat) : Nat := if k ≤ 30 then 1073741824 >>> (30 - k) else 2 ^ k

@[simp] theorem power_eq {k} : power k = 2 ^ k := by
  have : ∀ k ≤ 30, 1073741824 >>> (30 - k) = 2 ^ k := by decide
  grind [power]

/-- This is the set of the places of the list's entries. Places count from 1, and 0 is no place. -/
@[inline] def image (place : Nat → Nat) (list : List Nat) : Nat :=
  list.foldl (fun set u => set ||| power (place u)) 0 >>> 1

theorem toSet_image {place list} {v : Fin n} : toSet n (image place list) v ↔ ∃ u ∈ list, place u = v.val + 1 := by
  have (start k : Nat) : (list.foldl (fun set u => set ||| 2 ^ place u) start).testBit k ↔
      start.testBit k ∨ ∃ u ∈ list, place u = k := by
    induction list generalizing start <;> simp_all [Nat.testBit_two_pow, or_assoc]
  simp [toSet, image, this, Nat.add_comm]

abbrev Sets := Array Nat

def Sets.empty (n : Nat) : Sets := .replicate (2 ^ n / 32 + 1) 0

@[inline] def Sets.has (sets : Sets) (set : Nat) : Bool := sets.getD (set / 32) 0 >>> (set % 32) % 2 == 1

@[inline] def within (a b : Nat) : Bool := a &&& b == a

/-- For each set of the first five vertices, this has the word of the sets that are related to it. -/
def words (related : Nat → Nat → Bool) : Array Nat :=
  ((List.range 32).map fun set => (BitVec.ofBoolListLE ((List.range 32).map (related · set))).toNat).toArray

def subsetWords : Array Nat := words within

def supersetWords : Array Nat := words fun a b => within b a

/-- This adds the sets that are related to `set` both on the first five vertices and on the others. -/
@[inline] def Sets.add (sets : Sets) (related : Nat → Nat → Bool) (table : Array Nat) (set : Nat) : Sets :=
  let low := table.getD (set % 32) 0
  sets.mapIdx fun high word => if related high (set / 32) then word ||| low else word

def Sets.addSubsets (sets : Sets) (set : Nat) : Sets := sets.add within subsetWords set

def Sets.addSupersets (sets : Sets) (set : Nat) : Sets := sets.add (fun a b => within b a) supersetWords set

variable {sets : Sets} {a b : Nat}

private theorem has_iff : sets.has a ↔ (sets.getD (a / 32) 0).testBit (a % 32) := by
  simp [Sets.has, Nat.testBit]

@[simp] theorem has_empty : (Sets.empty n).has a = false := by
  simp only [Sets.has, Sets.empty, Array.getD_eq_getD_getElem?, Array.getElem?_replicate]
  split <;> simp

private theorem has_add {related} (has : (sets.add related (words related) b).has a) :
    sets.has a ∨ related (a / 32) (b / 32) ∧ related (a % 32) (b % 32) := by
  have low : ((words related).getD (b % 32) 0).testBit (a % 32) = related (a % 32) (b % 32) := by
    have range (x : Nat) : (List.range 32)[x % 32]? = some (x % 32) := List.getElem?_range (by omega)
    simp only [words, Array.getD_eq_getD_getElem?, List.getElem?_toArray, List.getElem?_map, range, Option.map_some,
      Option.getD_some, BitVec.testBit_toNat, BitVec.getLsbD_ofBoolListLE, List.getD_eq_getElem?_getD]
  simp only [has_iff, Sets.add] at has ⊢
  generalize (words related).getD (b % 32) 0 = word at has low
  simp only [Array.getD_eq_getD_getElem?, Array.getElem?_mapIdx] at has ⊢
  cases found : sets[a / 32]? <;> grind

private theorem subset_of_within (high : within (a / 32) (b / 32)) (low : within (a % 32) (b % 32)) :
    toSet n a ⊆ toSet n b := by
  have : a &&& b = a := by
    have : (a &&& b) / 32 = a / 32 &&& b / 32 := Nat.and_div_two_pow (n := 5)
    have : (a &&& b) % 32 = a % 32 &&& b % 32 := Nat.and_mod_two_pow (n := 5)
    simp only [within, beq_iff_eq] at high low
    omega
  intro v
  rw [← this]
  simp [toSet]

theorem has_addSubsets (has : (sets.addSubsets b).has a) : sets.has a ∨ toSet n a ⊆ toSet n b :=
  (has_add has).imp_right fun ⟨high, low⟩ => subset_of_within high low

theorem has_addSupersets (has : (sets.addSupersets b).has a) : sets.has a ∨ toSet n b ⊆ toSet n a :=
  (has_add has).imp_right fun ⟨high, low⟩ => subset_of_within high low

end Nimcert.Bits
