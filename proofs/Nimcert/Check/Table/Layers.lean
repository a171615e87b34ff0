import Nimcert.Check.Table.Outcomes
import Nimcert.Theory.Reading.Corollaries

/-! # A table refutes Nim-regularity if its top has another outcome than its layers give

By `nimRegular_iff`, a position of a Nim-regular complex is P exactly if the 0/1 vectors of all its binary
layers are. -/

namespace Nimcert.Table

variable {n : Nat} (T : Table n)

def checkLayers : Result :=
  let top := heapsOf T.region.top
  let layers : List (Vec n) := (List.range ((total top).log2 + 2)).map fun i v => e (layer i top) v
  T.checkCovers (fun v => top v) &> each layers T.checkCovers &>
  require (T.isListed (fun v => top v) != layers.all (T.isListed ·)) "table.layers"
    s!"the outcome of {T.region.top.text} is the one that its layers give"

theorem Solves.not_nimRegular {T : Table n} {Δ : Complex n} (solves : T.Solves (Δ.board []))
    (passed : T.checkLayers.passed) : ¬ Δ.NimRegular := by
  have isP {x : Heaps n} (covers : (T.checkCovers fun v => x v).passed) :
      T.isListed (fun v => x v) ↔ Δ.IsPPosition x := by
    rw [isListed_iff, ← Δ.board_isPPosition, (solves.solved _ (by simpa [checkCovers] using covers)).1]
  simp only [checkLayers, passed_andThen, Bool.and_eq_true, passed_each, List.forall_mem_map,
    List.mem_range, passed_require, bne_iff_ne] at passed
  obtain ⟨top, layers, differs⟩ := passed
  refine fun regular => differs (Bool.eq_iff_iff.2 ?_)
  rw [isP top, Complex.nimRegular_iff.1 regular, forall_layer_iff_le fun A => Δ.IsPPosition (e A)]
  simp only [List.all_eq_true, List.forall_mem_map, List.mem_range]
  exact forall_congr' fun i => forall_congr' fun low => (isP (layers i low)).symm

end Nimcert.Table
