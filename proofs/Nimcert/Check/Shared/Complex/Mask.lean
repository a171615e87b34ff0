import Nimcert.Definitions.Statement
import Nimcert.Theory.Sets

/-! # Sets of vertices as bit vectors

`toSet` gives the set that a mask stands for, and the lemmas turn each operation on masks into one on sets. -/

namespace Nimcert

abbrev Mask (n : Nat) := BitVec n

namespace Mask

variable {n : Nat}

/-- One operation on masks has this cost. Past 62 bits, each result is allocated. -/
def cost (n : Nat) : Nat := if n < 63 then 1 else 4 + n / 256

/-- This is the cost of comparing each mask of one list with each of another. -/
def pairsCost (these those : List (Mask n)) : Nat := these.length * those.length * cost n

def toSet (mask : Mask n) : VertexSet n := fun v => mask.getLsbD v

def single (v : Nat) : Mask n := BitVec.twoPow n v

def within (a b : Mask n) : Bool := a &&& b == a

def members (mask : Mask n) : List (Fin n) := (List.finRange n).filter mask.toSet

/-- This makes a mask from vertices that count from 1. Any that are out of range are dropped. -/
def ofList (n : Nat) (list : List Nat) : Mask n :=
  list.foldr (fun v mask => if 1 ≤ v ∧ v ≤ n then single (v - 1) ||| mask else mask) 0#n

/-- A list is a set if it has no repeat, and nothing out of range. -/
def isSet (n : Nat) (list : List Nat) : Bool := (ofList n list).members.length == list.length

def ofSet (S : VertexSet n) : Mask n := ofList n (((List.finRange n).filter S).map (·.val + 1))

def text (mask : Mask n) : String := "{" ++ ",".intercalate (mask.members.map fun v => toString (v.val + 1)) ++ "}"

variable {a b : Mask n} {v : Fin n}

@[simp, grind =] theorem toSet_zero : toSet 0#n v = false := by simp [toSet]
@[simp, grind =] theorem toSet_or : toSet (a ||| b) v = (a.toSet v || b.toSet v) := by simp [toSet]
@[simp, grind =] theorem toSet_and : toSet (a &&& b) v = (a.toSet v && b.toSet v) := by simp [toSet]
@[simp, grind =] theorem toSet_xor : toSet (a ^^^ b) v = (a.toSet v != b.toSet v) := by simp [toSet]
@[simp, grind =] theorem toSet_not : toSet (~~~a) v = !a.toSet v := by simp [toSet]

@[simp, grind =] theorem toSet_single {u : Nat} : toSet (single u) v = decide (v.val = u) := by
  simp [toSet, single]

theorem eq_iff : a = b ↔ ∀ v, a.toSet v = b.toSet v :=
  ⟨by rintro rfl _; rfl, fun same => BitVec.eq_of_getLsbD_eq fun i lt => same ⟨i, lt⟩⟩

theorem toSet_inj : a.toSet = b.toSet ↔ a = b := by simp [eq_iff, funext_iff]

@[simp] theorem within_iff : a.within b ↔ a.toSet ⊆ b.toSet := by simp [within, eq_iff, subset_def]

@[simp] theorem mem_members : v ∈ a.members ↔ a.toSet v := by simp [members]

@[simp] theorem toSet_ofList {list : List Nat} : (ofList n list).toSet = setOf n list := by
  funext v
  induction list with
  | nil => simp [ofList, setOf]
  | cons u rest ih => have := v.isLt; simp only [ofList, setOf, List.foldr_cons] at *; grind

@[simp] theorem toSet_ofSet {S : VertexSet n} : (ofSet S).toSet = S := by
  funext v; simp [ofSet, setOf, Fin.val_inj]

@[simp] theorem ofSet_toSet : ofSet a.toSet = a := toSet_inj.1 toSet_ofSet

theorem exists_eq (S : VertexSet n) : ∃ mask : Mask n, mask.toSet = S := ⟨ofSet S, toSet_ofSet⟩

end Mask
end Nimcert
