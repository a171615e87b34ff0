import Nimcert.Check.Shared.Complex.Listed
import Nimcert.Theory.Horrocks.Theorem12
import Nimcert.Theory.Horrocks.Theorem20

/-! # `pointed`: the hypothesis of Horrocks' Theorem 20 -/

namespace Nimcert

theorem eq_of_countP_eq_one {α : Type} {p : α → Bool} {l : List α} (one : l.countP p = 1) :
    ∃ a ∈ l, p a ∧ ∀ b ∈ l, p b → b = a := by
  obtain ⟨a, only⟩ := List.length_eq_one_iff.1 (List.countP_eq_length_filter ▸ one)
  have member (b) : b ∈ l ∧ p b ↔ b = a := by rw [← List.mem_filter, only, List.mem_singleton]
  exact ⟨a, ((member a).2 rfl).1, ((member a).2 rfl).2, fun b mem holds => (member b).1 ⟨mem, holds⟩⟩

namespace Pointed

variable {n : Nat}

def check (L : Listed n) (points : List (Nat × List Nat)) : Result :=
  let lists := points.map (·.2)
  L.checkAllCircuits lists &>
  each points fun (v, list) =>
    require (1 ≤ v && v ≤ n && list.contains v) "pointed.member" s!"the vertex {v} is not in its circuit {list}" &>
    require (lists.countP (·.contains v) == 1) "pointed.private" s!"the vertex {v} is in more than one listed circuit"

theorem sound {L : Listed n} {Δ} (same : L.Represents Δ) {points} (passed : (check L points).passed) :
    Δ.PropertyP := by
  simp only [check, passed_andThen, Bool.and_eq_true, passed_each, passed_require, beq_iff_eq] at passed
  have circuits := same.checkAllCircuits passed.1
  refine Δ.proposition_11.2 <| Δ.theorem_20 fun C circuit => ?_
  obtain ⟨_, mem, rfl⟩ := (circuits C).1 circuit
  obtain ⟨⟨v, list⟩, point, rfl⟩ := List.mem_map.1 mem
  obtain ⟨own, one⟩ := passed.2 _ point
  obtain ⟨_, -, -, only⟩ := eq_of_countP_eq_one one
  refine ⟨⟨v - 1, by grind⟩, by grind [setOf], fun D other holds => ?_⟩
  obtain ⟨theirs, listed, rfl⟩ := (circuits D).1 other
  rw [only theirs listed (by grind [setOf]), only list mem own.2]

end Pointed
end Nimcert
