import Nimcert.Check.Shared.Complex.Mask
import Nimcert.Check.Shared.Work

/-! # Minimal transversals

A transversal of a family is a set that meets each member. The circuits of a complex are the minimal transversals of
the complements of its facets, and the other way round. The search branches on the vertices of a member that is not
yet met. Soundness needs only `all_complete`: that it misses no minimal transversal. -/

namespace Nimcert.Transversals
open Mask

variable {n : Nat}

def Meets (family : List (Mask n)) (T : VertexSet n) : Prop := ∀ member ∈ family, ∃ v, T v ∧ member.toSet v

def Minimal (family : List (Mask n)) (T : VertexSet n) : Prop :=
  Meets family T ∧ ∀ A, A ⊆ T → A ≠ T → ¬ Meets family A

/-- A branch stands for the sets that hold `chosen`, and otherwise only `allowed` vertices. -/
structure Branch (n : Nat) where
  (chosen allowed : Mask n)

def Branch.Has (branch : Branch n) (T : VertexSet n) : Prop :=
  ∀ v, (branch.chosen.toSet v → T v) ∧ (T v → branch.chosen.toSet v ∨ branch.allowed.toSet v)

/-- A chosen vertex is needed if it is the only chosen one in some member. -/
def needed (family : List (Mask n)) (chosen : Mask n) : Mask n :=
  family.foldr (init := 0#n) fun member needed =>
    let common := member &&& chosen
    if common != 0#n && common == single common.toNat.log2 then common ||| needed else needed

def split (chosen allowed : Mask n) : List (Fin n) → List (Branch n)
  | [] => []
  | v :: rest => ⟨chosen ||| single v, allowed &&& ~~~single v⟩ :: split chosen (allowed &&& ~~~single v) rest

/-- This tells whether `a` has fewer bits set than `b`, and than `fuel`. It only steers the search. -/
def fewerBits : (fuel a b : Nat) → Bool
  | 0, _, _ => false
  | fuel + 1, a, b => b != 0 && (a == 0 || fewerBits fuel (a &&& (a - 1)) (b &&& (b - 1)))

def tightest (allowed best : Mask n) : List (Mask n) → Mask n
  | [] => best
  | member :: rest =>
    if fewerBits (if n < 64 then n else 8) (member &&& allowed).toNat (best &&& allowed).toNat then
      tightest allowed member rest
    else tightest allowed best rest

/-- The search may try `fuel` branches. It gives what it has found, and the fuel that is left. -/
def search (family : List (Mask n)) : (fuel : Nat) → List (Branch n) → List (Mask n) → Option (List (Mask n) × Nat)
  | 0, _, _ => none
  | fuel + 1, [], found => some (found, fuel)
  | fuel + 1, ⟨chosen, allowed⟩ :: pending, found =>
    if chosen.within (needed family chosen) then
      match family.filter (· &&& chosen == 0#n) with
      | [] => search family fuel pending (chosen :: found)
      | first :: rest =>
        search family fuel (split chosen allowed (members (tightest allowed first rest &&& allowed)) ++ pending) found
    else search family fuel pending found

/-- A branch goes through the family a few times, and splits on up to `n` vertices. -/
def branchCost (family : List (Mask n)) : Nat := 4 * (family.length * (n / 64 + 1) + n * (n / 256 + 1) + 32)

def all (family : List (Mask n)) : Work (List (Mask n)) := metered fun allowed =>
  (search family (allowed / branchCost family) [⟨0#n, ~~~0#n⟩] []).map fun (found, fuel) =>
    (found, fuel * branchCost family)

variable {family : List (Mask n)} {T : VertexSet n}

theorem tightest_mem (allowed best : Mask n) (rest) : tightest allowed best rest ∈ best :: rest := by
  fun_induction tightest <;> grind

theorem split_has {chosen allowed : Mask n} {vertices} (has : Branch.Has ⟨chosen, allowed⟩ T)
    (some : ∃ v ∈ vertices, T v) : ∃ branch ∈ split chosen allowed vertices, branch.Has T := by
  induction vertices generalizing allowed with
  | nil => simp at some
  | cons v rest ih =>
    simp only [split, List.mem_cons, exists_eq_or_imp]
    by_cases mem : T v
    · left; intro u; have := has u; grind
    · right; exact ih (fun u => by have := has u; grind) (by grind)

theorem needed_of_private {chosen member : Mask n} {v : Fin n} (mem : member ∈ family)
    (alone : member &&& chosen = single v) : (needed family chosen).toSet v := by
  have log : (single v : Mask n).toNat.log2 = v := by
    simp [single, Nat.mod_eq_of_lt (Nat.pow_lt_pow_right (by decide : 1 < 2) v.isLt)]
  have nonzero : (single v : Mask n) ≠ 0#n := fun zero => by simpa using eq_iff.1 zero v
  induction family with
  | nil => contradiction
  | cons head rest ih => simp only [needed, List.foldr_cons] at *; grind

/-- Each vertex of a minimal transversal is its only one in some member, so no part of it is given up. -/
theorem Minimal.within_needed (minimal : Minimal family T) {chosen : Mask n} (sub : chosen.toSet ⊆ T) :
    chosen.within (needed family chosen) := by
  refine within_iff.2 fun v mem => ?_
  have misses := minimal.2 (fun u => T u && u != v) (by grind [subset_def])
    (fun same => by simpa [sub v mem] using congrFun same v)
  obtain ⟨member, listed, only⟩ : ∃ member ∈ family, ∀ u, T u → member.toSet u → u = v := by grind [Meets]
  have met := minimal.1 member listed
  exact needed_of_private listed (eq_iff.2 fun u => by have := sub u; grind)

theorem search_complete (minimal : Minimal family T) {fuel pending found result}
    (run : search family fuel pending found = some result)
    (somewhere : (∃ branch ∈ pending, branch.Has T) ∨ ∃ mask ∈ found, mask.toSet = T) :
    ∃ mask ∈ result.1, mask.toSet = T := by
  fun_induction search with
  | case1 => contradiction
  | case2 => grind
  | case3 fuel chosen allowed pending found _ none ih =>
    refine ih run ?_
    suffices Branch.Has ⟨chosen, allowed⟩ T → chosen.toSet = T by grind
    refine fun has => Classical.byContradiction fun ne => minimal.2 _ (fun v => (has v).1) ne fun member mem => ?_
    have := List.filter_eq_nil_iff.1 none member mem
    simp [eq_iff] at this; grind
  | case4 fuel chosen allowed pending found _ first rest unmet ih =>
    refine ih run ?_
    have picked := unmet ▸ tightest_mem allowed first rest
    simp only [List.mem_filter, beq_iff_eq, eq_iff] at picked
    obtain ⟨v, inT, inMember⟩ := minimal.1 _ picked.1
    have (has : Branch.Has ⟨chosen, allowed⟩ T) :=
      split_has (vertices := members (tightest allowed first rest &&& allowed)) has
        ⟨v, by have := has v; have := picked.2 v; simp; grind, inT⟩
    grind
  | case5 fuel chosen allowed pending found dead ih =>
    have : ¬ Branch.Has ⟨chosen, allowed⟩ T := fun has => dead (minimal.within_needed fun v => (has v).1)
    exact ih run (by grind)

theorem all_complete {result} (run : (all family).Gives result) (minimal : Minimal family T) :
    ∃ mask ∈ result, mask.toSet = T := by
  obtain ⟨_, _, run⟩ := run.metered
  obtain ⟨_, searched, ⟨⟩⟩ := Option.map_eq_some_iff.1 run
  exact search_complete minimal searched (by simp [Branch.Has, toSet])

end Nimcert.Transversals
