import Nimcert.Theory.Reading.Graphs.Exceeds
import Nimcert.Theory.Reading.Graphs.Forbidden
import Nimcert.Theory.Reading.Graphs.Reaches

/-! # The Nim-regular graphs (Reading, Theorem 1.2)

The terms are defined in `Graphs/Conditions.lean`. The proof goes round (i), (iii), (iv), (ii). -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n}

private theorem isNimBasis_of_blocks (graph : Δ.IsGraph) : Δ.IsComplete ∨ Δ.IsCompleteTripartite → Δ.IsNimBasis Δ.IsDuoc
  | .inl shape | .inr shape => ⟨.empty, shape.conditionB graph, shape.isMultipartite.conditionC graph⟩

/-- Theorem 1.2: the four conditions are equivalent, each to the next. -/
theorem theorem_1_2 (graph : Δ.IsGraph) :
    (Δ.NimRegular ↔ Δ.IsNimBasis Δ.IsDuoc) ∧
    (Δ.IsNimBasis Δ.IsDuoc ↔ ¬ Δ.ContainsInduced shriek ∧ ¬ Δ.ContainsInduced k5Minus) ∧
    (¬ Δ.ContainsInduced shriek ∧ ¬ Δ.ContainsInduced k5Minus ↔ Δ.IsComplete ∨ Δ.ComplementIsThreeCliques) := by
  have first (is : Δ.IsNimBasis Δ.IsDuoc) : Δ.NimRegular := ⟨_, is⟩
  have third (regular : Δ.NimRegular) :=
    And.intro (regular.not_containsInduced shriek_not_nimRegular) (regular.not_containsInduced k5Minus_not_nimRegular)
  have fourth := and_imp.2 graph.complete_or_cliques
  have second := isNimBasis_of_blocks graph ∘ Or.imp_right ComplementIsThreeCliques.isCompleteTripartite
  exact ⟨⟨second ∘ fourth ∘ third, first⟩, ⟨third ∘ first, second ∘ fourth⟩, fourth, third ∘ first ∘ second⟩

/-- The remark after Theorem 1.2: the Nim-regular graphs are the partitions into singletons, or into at most three
blocks. -/
theorem IsGraph.nimRegular_iff (graph : Δ.IsGraph) : Δ.NimRegular ↔ Δ.IsComplete ∨ Δ.IsCompleteTripartite := by
  obtain ⟨second, third, fourth⟩ := theorem_1_2 graph
  exact ⟨fun regular => (fourth.1 (third.1 (second.1 regular))).imp_right (·.isCompleteTripartite),
    fun shape => ⟨_, isNimBasis_of_blocks graph shape⟩⟩

end Nimcert.Complex
