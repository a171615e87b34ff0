import Nimcert.Check.Shared.Result

/-! # Search trees that the kernel can look things up in

A tree is data that comes with the evidence. If it is not sorted, a look-up may fail, but never gives a wrong entry. -/

namespace Nimcert

inductive Tree (κ β : Type)
  | leaf
  | node (left : Tree κ β) (key : κ) (value : β) (right : Tree κ β)
  deriving Inhabited

namespace Tree

variable {κ β : Type}

@[specialize] def find [Ord κ] (tree : Tree κ β) (wanted : κ) : Option β :=
  match tree with
  | leaf => none
  | node left key value right =>
    match compare wanted key with
    | .lt => left.find wanted
    | .eq => some value
    | .gt => right.find wanted

@[specialize] def each (tree : Tree κ β) (check : κ → β → Result) : Result :=
  match tree with
  | leaf => .pass
  | node left key value right => left.each check &> check key value &> right.each check

theorem passed_of_find [Ord κ] [Std.LawfulEqOrd κ] {tree : Tree κ β} {check key value}
    (passed : (tree.each check).passed) (found : tree.find key = some value) : (check key value).passed := by
  fun_induction find <;> simp_all [each]

/-- This makes a balanced tree of entries that are sorted by key. -/
partial def ofSorted (entries : Array (κ × β)) (start : Nat := 0) (stop : Nat := entries.size) : Tree κ β :=
  let middle := (start + stop) / 2
  match entries[middle]?.filter fun _ => start < stop with
  | some (key, value) => node (ofSorted entries start middle) key value (ofSorted entries (middle + 1) stop)
  | none => leaf

def ofArray (values : Array β) : Tree Nat β := ofSorted (values.mapIdx Prod.mk)

end Tree
end Nimcert
