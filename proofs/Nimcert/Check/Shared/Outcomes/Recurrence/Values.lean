import Nimcert.Check.Shared.Outcomes.Recurrence.Window
import Std.Data.HashMap

/-! # The values of a recurrence

A cell gets a value only from values that are there already, so no proof needs the order of the cells. -/

namespace Nimcert.Recurrence

variable (R : Recurrence)

abbrev Values := Std.HashMap Cell Nat

def valueAt (rule : Array Nat) (values : Values) (ℓ : Cell) : Option Nat :=
  match R.inputs.find? (·.1 == ℓ) with
  | some input => some input.2
  | none =>
    let sources := R.sources ℓ
    let value (s : Cell) := if R.isCell s then values[s]? else some R.default
    if !R.isOpen && !sources.all R.isCell then some R.default
    else if sources.all (value · |>.isSome) then
      some (rule.getD (sources.foldl (fun number s => number * R.symbols + (value s).getD 0) 0) 0)
    else none

def evaluate (cells : List Cell) : Values :=
  let rule := R.rule.toArray
  cells.foldl (init := ∅) fun values ℓ =>
    match R.valueAt rule values ℓ with
    | some σ => values.insert ℓ σ
    | none => values

def Agrees (values : Values) : Prop := ∀ ℓ σ, values[ℓ]? = some σ → R.Takes ℓ σ

variable {R}

theorem Agrees.valueAt {values ℓ σ} (agrees : R.Agrees values) (found : R.valueAt R.rule.toArray values ℓ = some σ) :
    R.Takes ℓ σ := by
  unfold Recurrence.valueAt at found
  split at found
  next input listed =>
    cases found
    obtain rfl : input.1 = ℓ := by simpa using List.find?_some listed
    exact .input (List.mem_of_find?_eq_some listed)
  next unlisted =>
    have other : ℓ ∉ R.inputs.map (·.1) := fun mem =>
      have ⟨input, mem, eq⟩ := List.mem_map.1 mem
      List.find?_eq_none.1 unlisted input mem (beq_iff_eq.2 eq)
    dsimp only at found
    split at found
    next edge =>
      simp only [Bool.and_eq_true, Bool.not_eq_true', List.all_eq_false, isCell_iff] at edge
      cases found
      exact .edge other (by simp [edge.1]) edge.2
    next inner =>
      obtain ⟨known, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
      rw [Array.getD_eq_getD_getElem?, List.getElem?_toArray, ← List.getD_eq_getElem?_getD]
      refine .rule _ other (fun s mem cell => agrees _ _ ?_) fun s mem outside => ?_
      · have := List.all_eq_true.1 known s mem
        simp only [isCell_iff.2 cell, if_true] at this ⊢
        cases entry : values[s]? <;> simp only [entry] at this ⊢ <;> trivial
      · have outside : R.isCell s = false := Bool.eq_false_iff.2 (mt isCell_iff.1 outside)
        have missing : (R.sources ℓ).all R.isCell = false := List.all_eq_false.2 ⟨s, mem, by simp [outside]⟩
        exact ⟨by simpa [missing] using inner, by simp [outside]⟩

theorem agrees_evaluate (cells : List Cell) : R.Agrees (R.evaluate cells) := by
  refine List.foldlRecOn (motive := R.Agrees) cells _ (by simp [Agrees]) fun values agrees ℓ _ => ?_
  split
  next found => have := agrees.valueAt found; unfold Agrees at *; grind
  next => exact agrees

end Nimcert.Recurrence
