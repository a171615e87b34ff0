import Nimcert.Definitions.Stratified
import Nimcert.Theory.Board
import Nimcert.Theory.Coordinates
import Nimcert.Theory.Finite
import Nimcert.Theory.Horrocks.Theorem12

/-! # A complex with property P is stratified

By Theorem 12 the P-positions are the natural vectors in the span of the circuits, and these are one stratum. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n}

theorem PropertyP.board_isPPosition (has : Δ.PropertyP) (x : Vec n) :
    (Δ.board []).IsPPosition x ↔ (∀ v, 0 ≤ x v) ∧ Δ.IsCombination x := by
  by_cases nonneg : ∀ v, 0 ≤ x v
  · obtain ⟨y, rfl⟩ : ∃ y : Heaps n, x = fun v => (y v : Int) :=
      ⟨heapsOf x, funext fun v => (Int.toNat_of_nonneg (nonneg v)).symm⟩
    rw [Δ.board_isPPosition, Δ.propertyP_iff_isPPosition.1 has, and_iff_right nonneg]
    exact ⟨(·.isCombination), Δ.proposition_11.1 has y⟩
  · exact iff_of_false (nonneg ·.1.1) (nonneg ·.1)

theorem PropertyP.stratified (has : Δ.PropertyP) : Stratified (Δ.board []).IsPPosition := by
  obtain ⟨circuits, listed⟩ : ∃ circuits : List (Vec n),
      ∀ g, g ∈ circuits ↔ ∃ C, Δ.IsCircuit C ∧ g = fun v => (e C v : Int) := by
    classical
    obtain ⟨sets, complete⟩ := exists_list_of_vectors [false, true] n
    refine ⟨(sets.filter (Δ.IsCircuit ·)).map fun C v => e C v, fun g => ?_⟩
    simp [complete _, eq_comm (a := g)]
  refine ⟨[⟨(List.finRange n).map (onAxis · (-1), 0), fun _ => 0, circuits⟩], fun x => ?_⟩
  simp only [has.board_isPPosition, List.mem_singleton, exists_eq_left, Stratum.Contains, List.forall_mem_map]
  simp [dot_onAxis, listed, IsCombination]

end Nimcert.Complex
