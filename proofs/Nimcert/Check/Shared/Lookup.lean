/-! # Lists made quick to search, by halving the range of a numeric key

The checker builds a look-up itself, so by `any_ofList` it also shows that something is not in the list. Unlike a hash
table, it reduces in Lean's kernel. -/

namespace Nimcert

inductive Lookup (α : Type)
  | bucket (entries : List (Nat × α))
  /-- However many entries share a key, no other key has to go through them. -/
  | only (key : Nat) (entries : List (Nat × α))
  | node (pivot : Nat) (low high : Lookup α)

namespace Lookup

variable {α : Type}

def build : (fuel : Nat) → List (Nat × α) → Lookup α
  | fuel + 1, first :: second :: rest =>
    let entries := first :: second :: rest
    if entries.all (·.1 == first.1) then only first.1 entries else
    let pivot := (entries.foldl (min · ·.1) first.1 + entries.foldl (max · ·.1) first.1) / 2
    node pivot (build fuel (entries.filter (·.1 ≤ pivot))) (build fuel (entries.filter (pivot < ·.1)))
  | _, entries => bucket entries

def ofList (key : α → Nat) (list : List α) : Lookup α := build 256 (list.map fun a => (key a, a))

def find (key : Nat) : Lookup α → List (Nat × α)
  | bucket entries => entries
  | only shared entries => if key = shared then entries else []
  | node pivot low high => if key ≤ pivot then low.find key else high.find key

/-- This tells whether some item with this key passes the test. -/
@[inline] def any (lookup : Lookup α) (key : Nat) (test : α → Bool) : Bool :=
  (lookup.find key).any fun entry => entry.1 == key && test entry.2

theorem mem_find {fuel key} {a : α} {entries} : (key, a) ∈ (build fuel entries).find key ↔ (key, a) ∈ entries := by
  fun_induction build with
  | case1 fuel first second rest entries same =>
    show _ ↔ _ ∈ entries
    have := List.all_eq_true.1 same (key, a)
    rw [find]; grind
  | case2 fuel first second rest entries _ pivot low high =>
    show _ ↔ _ ∈ entries
    rw [find]; split
    · rw [low, List.mem_filter]; simp [*]
    · rw [high, List.mem_filter]; simp; omega
  | case3 => rfl

theorem any_ofList {key : α → Nat} {list wanted test} :
    (ofList key list).any wanted test ↔ ∃ a ∈ list, key a = wanted ∧ test a := by
  have (a : α) := mem_find (fuel := 256) (key := wanted) (a := a) (entries := list.map fun a => (key a, a))
  simp only [any, ofList, List.any_eq_true, Prod.exists, Bool.and_eq_true, beq_iff_eq]
  simp only [List.mem_map, Prod.mk.injEq] at this
  grind

end Lookup
end Nimcert
