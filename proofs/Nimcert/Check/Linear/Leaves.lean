import Nimcert.Check.Linear.Group
import Nimcert.Check.Linear.Tree
import Nimcert.Check.Linear.Truth

/-! # The leaves that speak of the position

They are `false` and `piece` in the tree `inside`, and `move` and `region` in a cover. Each is checked by asking what the
case knows, and each proves the tree's goal for all positions that the case allows. -/

namespace Nimcert.Linear

variable {n : Nat}

mutual
  /-- This counts the forms that evaluating a term makes, where a `mod` makes `tries`. -/
  def termCost (tries : Nat) : Term → Nat
    | .constant _ | .var _ => 0
    | .times _ term => termCost tries term + 1
    | .mod term _ => termCost tries term + tries
    | .apply _ first rest => termsCost tries (termCost tries first) rest

  def termsCost (tries sum : Nat) : List Term → Nat
    | [] => sum
    | term :: rest => termsCost tries (sum + termCost tries term + 1) rest
end

mutual
  def conditionCost (tries : Nat) : Condition → Nat
    | .constant _ | .columns _ => 1
    | .compare _ left right => termCost tries left + termCost tries right + 2
    | .not p => conditionCost tries p + 1
    | .all parts | .any parts => conditionsCost tries 0 parts
    | .implies p q | .iff p q => conditionCost tries p + conditionCost tries q

  def conditionsCost (tries sum : Nat) : List Condition → Nat
    | [] => sum
    | p :: rest => conditionsCost tries (sum + conditionCost tries p) rest
end

/-- All trees of a proof share this. -/
structure Setting (n : Nat) where
  L : Listed n
  φ : Formula
  G : Lookup (List Nat)
  /-- Evaluating the condition makes `fixed` forms, and `perVariable` more for each variable of the case. -/
  (fixed perVariable : Nat)
  faceCost : Nat

def Setting.of (L : Listed n) (φ : Formula) : Setting n :=
  let fixed := conditionCost 0 φ.condition
  ⟨L, φ, .ofList keyOf (groupOf n φ), fixed, conditionCost 2 φ.condition - fixed, L.faceCost⟩

/-- An xor is looked for among the triples. -/
def Setting.truthCost (S : Setting n) (case : Case) : Nat :=
  (S.fixed + S.perVariable * case.width) * case.formCost * (1 + case.triples.length)

def cellCost (n : Nat) (case : Case) (cell : Option Cell) : Nat :=
  cell.elim 0 fun cell => case.formCost *
    ((cell.forms.length + 3 * cell.xors.length + 1) * (n + cell.extra + 1) + cell.xors.length * case.triples.length)

def checkCell (case : Case) (cell : Option Cell) (position extras : List Form) : Result :=
  obtain cell ⟨.rejected, "linear.cell", "it names a cell that may not be named here"⟩ fun cell =>
    require (extras.length == cell.extra) "linear.cell" s!"the cell needs {cell.extra} extra values" &>
    checkForms case.width extras &>
    require (extras.all case.knows) "linear.cell" "an extra value is not known to be at least 0" &>
    let arguments := position ++ extras
    (each cell.forms fun f =>
      require (case.knows (substitute arguments f)) "linear.cell" s!"the cell's form {f} is not known to be at least 0") &>
    each cell.xors fun triple =>
      require (case.has (triple.map (substitute arguments))) "linear.cell" s!"the case lacks the cell's triple {triple}"

def permuted (σ : Fin n → Fin n) : List Form := List.ofFn fun v => var (σ v)

def checkMove (S : Setting n) (case : Case) (target : List Form) : Result :=
  require (target.length == n) "linear.move" s!"it has {target.length} forms, not {n}" &>
  checkForms case.width target &>
  require (target.all case.knows && (List.finRange n).all fun v => case.knowsLe (target.getD v []) (var v))
    "linear.move" "a heap is not known to stay between 0 and its size" &>
  require (S.L.isFace (.ofSet fun v => !same (target.getD v []) (var v))) "linear.move"
    "the heaps that it changes are not a face" &>
  require (case.truth target S.φ.condition == some true) "linear.lands" "the case does not make the formula true there"

def insideLeaves (S : Setting n) (pieces : Array Cell) : Leaves :=
  let position := permuted (n := n) id
  { check case
      | .isFalse =>
        require (case.truth position S.φ.condition == some false) "linear.false"
          "the case does not make the formula false"
      | .piece index extras => checkCell case pieces[index]? position extras
      | _ => .fail misplaced
    cost case
      | .piece index _ => cellCost n case pieces[index]?
      | _ => S.truthCost case }

/-- Only the first `earlier` regions may be named. -/
def coverLeaves (S : Setting n) (regions : Array Cell) (earlier : Nat) : Leaves where
  check case
    | .move target => checkMove S case target
    | .region index σ extras =>
      require (isAmong S.G σ) "linear.cell" "its permutation is not one of the symmetries" &>
      checkCell case (if index < earlier then regions[index]? else none) (permuted (permutationOf n σ.toArray)) extras
    | _ => .fail misplaced
  cost case
    | .region index .. => cellCost n case regions[index]?
    | _ => S.truthCost case + 4 * n * case.formCost + S.faceCost

variable {case : Case} {x : Heaps n} {rest : List Nat} {L : Listed n} {Δ : Complex n} {φ : Formula}

theorem value_position (v : Fin n) : value (var v) (List.ofFn x ++ rest) = x v := by
  simp [List.getElem?_append_left]

theorem give_permuted (σ : Fin n → Fin n) : Give (permuted σ) (List.ofFn x ++ rest) (List.ofFn (x ∘ σ)) :=
  give_ofFn fun v => value_position (σ v)

theorem checkCell_sound {z t found position extras} (holds : case.Holds z) (give : Give position z t)
    (passed : (checkCell case found position extras).passed) : ∃ cell, found = some cell ∧ cell.Holds t := by
  simp only [checkCell, passed_obtain, passed_andThen, passed_require, passed_each, Bool.and_eq_true, beq_iff_eq,
    List.all_eq_true] at passed
  obtain ⟨cell, named, count, -, nonneg, known, has⟩ := passed
  have give := give.append (give_toNat fun f mem => holds.knows (nonneg f mem))
  exact ⟨cell, named, _, by simpa using count, fun f mem => give.substitute ▸ holds.knows (known f mem),
    fun triple mem => give.triple.1 (holds.has (has triple mem))⟩

theorem checkMove_sound (same : L.Represents Δ) {target} (holds : case.Holds (List.ofFn x ++ rest))
    (passed : (checkMove (.of L φ) case target).passed) : ∃ y, Meets φ y ∧ (y = x ∨ Δ.Move x y) := by
  simp only [checkMove, Setting.of, passed_andThen, passed_require, Bool.and_eq_true, List.all_eq_true, beq_iff_eq,
    same.isFace, Mask.toSet_ofSet] at passed
  obtain ⟨count, -, ⟨nonneg, below⟩, face, lands⟩ := passed
  obtain ⟨y, give⟩ : ∃ y : Heaps n, Give target (List.ofFn x ++ rest) (List.ofFn y) := by
    subst count
    refine ⟨fun v => (value target[v] (List.ofFn x ++ rest)).toNat, ?_⟩
    refine (give_toNat fun f mem => holds.knows (nonneg f mem)).trans (congrArg _ ?_)
    exact List.ext_getElem (by simp) (by simp)
  have heap (v : Fin n) : value (target.getD v []) (List.ofFn x ++ rest) = y v := by simpa using give.getD v
  refine ⟨y, (holds.truth give.getD _ _ lands).2 rfl, Classical.or_iff_not_imp_left.2 fun ne => ⟨ne, fun v => ?_, ?_⟩⟩
  · have := holds.knows (below v (List.mem_finRange v))
    rw [value_addTimes, heap, value_position] at this; omega
  · refine Δ.subset_face (fun v lower => ?_) face
    rw [Bool.not_eq_true', ← Bool.not_eq_true]
    intro equal
    have : value _ (List.ofFn x ++ rest) = value _ _ := inner_of_same equal
    rw [heap, value_position] at this
    simp at lower; omega

theorem insideLeaves_sound {pieces step} (meets : Meets φ x)
    (passed : ((insideLeaves (.of L φ) pieces).check case step).passed) (allows : case.Allows (List.ofFn x)) :
    ∃ piece ∈ pieces, piece.Holds (List.ofFn x) := by
  obtain ⟨rest, holds⟩ := allows
  cases step <;> simp only [insideLeaves, passed_require, beq_iff_eq] at passed <;> try contradiction
  · cases (holds.truth (give_permuted id).getD _ _ passed).1 meets
  · obtain ⟨piece, found, inside⟩ := checkCell_sound holds (give_permuted id) passed
    exact ⟨piece, Array.mem_of_getElem? found, inside⟩

theorem coverLeaves_sound (same : L.Represents Δ) (group : IsGroup Δ (groupOf n φ)) {regions : Array Cell}
    {earlier step} (covered : ∀ index < earlier, ∀ region, regions[index]? = some region →
      ∀ x, region.Holds (List.ofFn x) → Δ.Covered (IsMember (groupOf n φ)) (Meets φ) x)
    (passed : ((coverLeaves (.of L φ) regions earlier).check case step).passed) (allows : case.Allows (List.ofFn x)) :
    Δ.Covered (IsMember (groupOf n φ)) (Meets φ) x := by
  obtain ⟨rest, holds⟩ := allows
  cases step <;> simp only [coverLeaves, passed_andThen, passed_require, Bool.and_eq_true] at passed <;>
    try contradiction
  case move =>
    obtain ⟨y, meets, reach⟩ := checkMove_sound same holds passed
    exact ⟨y, ⟨id, group.symmetries.id, meets⟩, reach⟩
  case region index σ _ =>
    obtain ⟨region, found, inside⟩ := checkCell_sound holds (give_permuted _) passed.2
    obtain ⟨early, found⟩ := Option.ite_none_right_eq_some.1 found
    have mem : σ ∈ groupOf n φ := by simpa [Setting.of] using passed.1
    exact group.symmetries.covered (by rwa [IsMember, group.member σ mem]) (covered index early region found _ inside)

end Nimcert.Linear
