import Nimcert.Check.Cones.Rows
import Nimcert.Check.Shared.Outcomes.Answers
import Nimcert.Hints.Cones.Terms
import Nimcert.Theory.Affine
import Nimcert.Theory.Board

/-! # Outcomes from a reduction tree

What the tree sets aside from a position is a sum of generators of one cone, and so is P. The position is that sum, or
has a move to it. -/

namespace Nimcert.Cones

variable {n C : Nat}

def sumOf : List (Nat × Mask n) → Vec n
  | [] => fun _ => 0
  | (times, set) :: rest => fun v => sumOf rest v + times * vectorOf set v

/-- There is at most a term for each heap, and each is looked for among the generators. -/
private def positionCost (L : Listed n) (generators C : Nat) (x : Vec n) : Nat :=
  L.faceCost + n *
    (generators * Mask.cost n + 4 * (setPrice C).steps + 8 * ((List.finRange n).map fun v => numberCost (x v).natAbs).sum)

def answers (L : Listed n) (rows : Rows n C) (steps : List Step) : Answers n :=
  let (array, start, generators) := (steps.toArray, root steps, rows.length)
  { defeated := []
    covers := Vec.under fun _ => 0
    isDefeated := fun _ => false
    inK := fun x =>
      let terms := (Hints.terms array (2 * n) start ((List.finRange n).map (heapsOf x)).toArray).map
        fun (times, set) => (times, Mask.ofList n set)
      if havingAll rows (terms.map (·.2)) == 0#C then none
      else if (sumOf terms).same x then some true
      else if L.isMove x (sumOf terms) then some false
      else none
    cost := positionCost L generators C }

theorem inSemigroup_sumOf {generators : List (Vec n)} {terms : List (Nat × Mask n)}
    (has : ∀ term ∈ terms, vectorOf term.2 ∈ generators) : InSemigroup generators (sumOf terms) := by
  induction terms with
  | nil => exact .zero
  | cons term rest ih =>
    obtain ⟨times, set⟩ := term
    obtain ⟨mem, later⟩ := List.forall_mem_cons.1 has
    clear has
    dsimp only at mem
    induction times with
    | zero => exact (ih later).of_eq (by simp [sumOf])
    | succ times sum => exact (sum.add mem).of_eq (by simp only [sumOf]; grind)

theorem answers_areRight {L : Listed n} {Δ} (same : L.Represents Δ) {rows : Rows n C} {steps}
    (isP : ∀ x, InK rows x → (Δ.board []).IsPPosition x) : (answers L rows steps).AreRight (Δ.board []) := by
  refine ⟨fun _ => Iff.rfl, fun x covers => ?_, fun x b covers answer => ?_⟩
  · simpa [answers, Complex.board] using Vec.under_iff.1 covers
  dsimp only [answers] at answer
  generalize List.map _ (Hints.terms ..) = terms at answer
  split at answer
  · contradiction
  next some =>
  obtain ⟨c, holds⟩ := exists_of_ne_zero (mt beq_iff_eq.2 some)
  have p := isP _ ⟨c, inSemigroup_sumOf fun _ mem => of_havingAll holds _ (List.mem_map_of_mem mem)⟩
  split at answer
  next equal => cases answer; simp [Vec.same_iff.1 equal ▸ p]
  split at answer <;> cases answer
  next step =>
  have wins : IsN (Δ.board []).Move x := .intro (same.move_of_isMove _ _ p.1 step) p.2
  exact ⟨iff_of_false (·.2.not_isN wins) nofun, fun has _ => ⟨has, wins⟩⟩

end Nimcert.Cones
