import Nimcert.Check.Pointed.Check
import Nimcert.Theory.Horrocks.Theorem21

/-! # `two-partitions`: the hypotheses of Horrocks' Theorem 21 -/

namespace Nimcert.TwoPartitions
open Mask

variable {n : Nat}

def checkPartition (n : Nat) (key : String) (blocks : List (List Nat)) : Result :=
  afford (n * (blocks.map List.length).sum) &>
  each (List.finRange n) fun v =>
    require (blocks.countP (setOf n · v) == 1) "two-partitions.partition"
      s!"the vertex {v.val + 1} is not in exactly one block of {key}"

def check (L : Listed n) (first second : List (List Nat)) : Result :=
  L.checkAllCircuits (first ++ second) &> checkPartition n "first" first &> checkPartition n "second" second &>
  let columns := second.map (ofList n)
  each (first.map (ofList n)) fun row => each columns fun column =>
    require (row &&& column != 0#n) "two-partitions.crossing" s!"{row.text} and {column.text} share no vertex"

theorem isPartition {key blocks} (passed : (checkPartition n key blocks).passed) :
    IsPartition fun C => ∃ list ∈ blocks, setOf n list = C := by
  simp only [checkPartition, passed_andThen, Bool.and_eq_true, passed_each, passed_require, beq_iff_eq] at passed
  intro v
  obtain ⟨list, mem, holds, only⟩ := eq_of_countP_eq_one (passed.2 v (List.mem_finRange v))
  exact ⟨_, ⟨list, mem, rfl⟩, holds, by rintro _ ⟨other, mem, rfl⟩ holds; rw [only other mem holds]⟩

theorem sound {L : Listed n} {Δ} (same : L.Represents Δ) {first second} (passed : (check L first second).passed) :
    Δ.PropertyP := by
  simp only [check, passed_andThen, Bool.and_eq_true, passed_each, List.forall_mem_map, passed_require] at passed
  obtain ⟨all, rows, columns, crossing⟩ := passed
  have circuits := same.checkAllCircuits all
  simp only [List.mem_append, or_and_right, exists_or] at circuits
  refine Δ.proposition_11.2 <| Δ.theorem_21 _ _ circuits (isPartition rows) (isPartition columns) ?_
  rintro _ _ ⟨row, isRow, rfl⟩ ⟨column, isColumn, rfl⟩
  obtain ⟨v, inRow, inColumn⟩ : ∃ v, setOf n row v ∧ setOf n column v := by
    simpa [eq_iff] using crossing row isRow column isColumn
  obtain ⟨_, -, -, onlyRow⟩ := isPartition rows v
  obtain ⟨_, -, -, onlyColumn⟩ := isPartition columns v
  refine ⟨v, inRow, inColumn, fun E circuit holds => ((circuits E).1 circuit).imp (fun own => ?_) fun own => ?_⟩
  · rw [onlyRow E own holds, onlyRow _ ⟨row, isRow, rfl⟩ inRow]
  · rw [onlyColumn E own holds, onlyColumn _ ⟨column, isColumn, rfl⟩ inColumn]

end Nimcert.TwoPartitions
