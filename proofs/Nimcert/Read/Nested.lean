import Nimcert.Read.Flaw
import Nimcert.Read.Sorted
import Nimcert.Read.Text

/-! # The rule that no listed set lies inside another

Sets of one size can only be equal, which sorting shows. Each other pair is paid for, and compared as bits. -/

namespace Nimcert.Read

/-- A set is kept as words of 32 bits, which an array holds without boxing. -/
private def bitsOf (vertices : Nat) (set : List Nat) : Array UInt32 :=
  set.foldl (init := .replicate (vertices / 32 + 1) 0) fun bits vertex =>
    bits.modify (vertex / 32) (· ||| 1 <<< (vertex % 32).toUInt32)

private def isSubset (inner outer : @& Array UInt32) : Nat → Bool
  | 0 => true
  | word + 1 => inner.getD word 0 &&& ~~~outer.getD word 0 == 0 && isSubset inner outer word

/-- The sets are sorted, and so is their list. -/
def refuseNested (key : String) (vertices : Nat) (sets : List (List Nat)) : Reading Unit := do
  if let some set := repeated? sets then throw (malformed "complex.nested" s!"{key} lists {setText set} twice")
  let sized := (sets.map fun set => (set.length, set)).mergeSort (·.1 ≤ ·.1)
  let groups := (sized.splitBy (·.1 == ·.1)).map (·.map (·.2))
  if groups.length ≤ 1 then return
  let (pairs, _) : Nat × Nat := groups.foldl (init := (0, 0)) fun (pairs, smaller) group =>
    (pairs + smaller * group.length, smaller + group.length)
  ensureWork (pairs * (vertices / 32 + 4))
  let mut smaller : Array (Array UInt32 × List Nat) := #[]
  for group in groups do
    let group := group.map fun set => (bitsOf vertices set, set)
    for (bits, outer) in group do
      if let some (_, inner) := smaller.find? (isSubset ·.1 bits bits.size) then
        throw (malformed "complex.nested" s!"among the {key}, {setText inner} lies inside {setText outer}")
    smaller := smaller ++ group

end Nimcert.Read
