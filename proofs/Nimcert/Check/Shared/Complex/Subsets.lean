import Nimcert.Check.Shared.Complex.Mask
import Nimcert.Check.Shared.Lookup

/-! # Families of sets of vertices

`subsets` lists all subsets of a set, and `isIn` is a quick test for being a member of a family. -/

namespace Nimcert.Mask

variable {n : Nat}

def subsetsOf : List (Fin n) → List (Mask n)
  | [] => [0#n]
  | v :: rest => let (vertex, others) := (single v, subsetsOf rest); others ++ others.map (· ||| vertex)

def subsets (mask : Mask n) : List (Mask n) := subsetsOf mask.members

def lookup (family : List (Mask n)) : Lookup (Mask n) := .ofList BitVec.toNat family

def isIn (mask : Mask n) (family : Lookup (Mask n)) : Bool := family.any mask.toNat fun _ => true

theorem mem_subsetsOf {vertices} {mask : Mask n} (sub : ∀ v, mask.toSet v → v ∈ vertices) :
    mask ∈ subsetsOf vertices := by
  induction vertices generalizing mask with
  | nil => simpa [subsetsOf, eq_iff] using sub
  | cons v rest ih =>
    simp only [subsetsOf, List.mem_append, List.mem_map]
    by_cases mem : mask.toSet v
    · exact .inr ⟨mask &&& ~~~single v, ih fun u => by have := sub u; grind, eq_iff.2 fun u => by grind⟩
    · exact .inl (ih fun u => by have := sub u; grind)

theorem mem_subsets {part mask : Mask n} (sub : part.toSet ⊆ mask.toSet) : part ∈ mask.subsets :=
  mem_subsetsOf fun v mem => mem_members.2 (sub v mem)

@[simp] theorem isIn_lookup {mask : Mask n} {family} : mask.isIn (lookup family) ↔ mask ∈ family := by
  simp [isIn, lookup, Lookup.any_ofList, BitVec.toNat_inj]

end Nimcert.Mask
