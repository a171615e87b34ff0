import Nimcert.Theory.Horrocks.Lemma14
import Nimcert.Theory.Reading.Duocs
import Nimcert.Theory.Reading.Graphs.Blocks

/-! # Condition (C) in a graph without the shriek (Reading, Proposition 3.1)

By Lemma 2.4, `F` and `S` are disjoint faces, so there are at most four vertices to look at. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {a b c d : Fin n}

/-- Condition (C) in terms of lists, with `D` for the set that it asks for. -/
private theorem reaches_of_lists {F S G D : List (Fin n)} (K : List (Fin n)) (face : Δ.IsFace (.of G))
    (duoc : Δ.IsDuoc (.of D))
    (fits : ∀ v, (v ∈ K → v ∈ F) ∧ (v ∈ F → v ∈ G) ∧ (v ∈ G → v ∈ F ∨ v ∈ S) ∧ (v ∈ D ↔ v ∈ S ∧ v ∉ G ∨ v ∈ K) := by
      simp only [List.mem_cons, List.not_mem_nil]; grind) :
    Δ.Reaches Δ.IsDuoc (.of F) (.of S) := by
  refine ⟨.of K, _, Δ.subset_face (fun v => ?_) face, face, fun v => ?_, fun v => ?_, fun v => ?_,
    duoc.of_eq fun v => ?_⟩
  all_goals have := fits v; grind

private theorem isDuoc_nil : Δ.IsDuoc (.of []) := IsDuoc.empty.of_eq (by simp)

private theorem isDuoc_nonEdge (ne : a ≠ b) (apart : ¬ Δ.Adjacent a b) : Δ.IsDuoc (.of [a, b]) :=
  (isCircuit_nonEdge ne apart).isDuoc

private theorem reaches_vertex_vertex (face : Δ.IsFace (.of [a])) (ne : a ≠ c) :
    Δ.Reaches Δ.IsDuoc (.of [a]) (.of [c]) :=
  Classical.byCases (fun ac : Δ.Adjacent a c => reaches_of_lists [] ac.2 isDuoc_nil)
    fun apart => reaches_of_lists [a] face (isDuoc_nonEdge ne apart)

private theorem reaches_vertex_edge (graph : Δ.IsGraph) (parts : Δ.IsMultipartite) (face : Δ.IsFace (.of [a]))
    (cd : Δ.Adjacent c d) (distinct : a ≠ c ∧ a ≠ d) : Δ.Reaches Δ.IsDuoc (.of [a]) (.of [c, d]) := by
  have := cd.1
  by_cases ac : Δ.Adjacent a c <;> by_cases ad : Δ.Adjacent a d
  · exact reaches_of_lists [a] face (graph.isCircuit_triangle ac ad cd).isDuoc
  · exact reaches_of_lists [a] ac.2 (isDuoc_nonEdge distinct.2 ad)
  · exact reaches_of_lists [a] ad.2 (isDuoc_nonEdge distinct.1 ac)
  · exact ((parts c d cd a).elim (ac ·.symm) (ad ·.symm)).elim

private theorem reaches_edge_vertex (graph : Δ.IsGraph) (ab : Δ.Adjacent a b) (distinct : a ≠ c ∧ b ≠ c) :
    Δ.Reaches Δ.IsDuoc (.of [a, b]) (.of [c]) := by
  by_cases ac : Δ.Adjacent a c
  · by_cases bc : Δ.Adjacent b c
    · exact reaches_of_lists [a, b] ab.2 (graph.isCircuit_triangle ab ac bc).isDuoc
    · exact reaches_of_lists [b] ab.2 (isDuoc_nonEdge distinct.2 bc)
  · exact reaches_of_lists [a] ab.2 (isDuoc_nonEdge distinct.1 ac)

private theorem reaches_edge_edge (graph : Δ.IsGraph) (parts : Δ.IsMultipartite) (ab : Δ.Adjacent a b)
    (cd : Δ.Adjacent c d) (distinct : a ≠ c ∧ a ≠ d ∧ b ≠ c ∧ b ≠ d) :
    Δ.Reaches Δ.IsDuoc (.of [a, b]) (.of [c, d]) := by
  have := ab.1; have := cd.1
  have square {c d} (distinct : c ≠ d ∧ a ≠ c ∧ a ≠ d ∧ b ≠ c ∧ b ≠ d) (ac : ¬ Δ.Adjacent a c) (bd : ¬ Δ.Adjacent b d) :
      Δ.IsDuoc (.of [a, c, b, d]) :=
    ((isDuoc_nonEdge (by grind) ac).union (isDuoc_nonEdge (by grind) bd) (by grind)).of_eq (by grind)
  obtain ⟨ac, ad⟩ | ⟨bc, bd⟩ | ⟨ac, bd⟩ | ⟨ad, bc⟩ :
      Δ.Adjacent a c ∧ Δ.Adjacent a d ∨ Δ.Adjacent b c ∧ Δ.Adjacent b d ∨
      ¬ Δ.Adjacent a c ∧ ¬ Δ.Adjacent b d ∨ ¬ Δ.Adjacent a d ∧ ¬ Δ.Adjacent b c := by
    have := parts a b ab c; have := parts a b ab d; clear square; grind
  · exact reaches_of_lists [a] ab.2 (graph.isCircuit_triangle ac ad cd).isDuoc
  · exact reaches_of_lists [b] ab.2 (graph.isCircuit_triangle bc bd cd).isDuoc
  · exact reaches_of_lists [a, b] ab.2 (square (by grind) ac bd)
  · exact reaches_of_lists [a, b] ab.2 (square (by grind) ad bc)

theorem IsMultipartite.conditionC (parts : Δ.IsMultipartite) (graph : Δ.IsGraph) : Δ.ConditionC Δ.IsDuoc := by
  refine lemma_2_4 fun F S faceF faceS apart => ?_
  obtain rfl | ⟨a, rfl⟩ | ⟨a, b, ab, rfl⟩ := graph.face_cases faceF <;>
    obtain rfl | ⟨c, rfl⟩ | ⟨c, d, cd, rfl⟩ := graph.face_cases faceS
  · exact reaches_of_lists [] faceS isDuoc_nil
  · exact reaches_of_lists [] faceS isDuoc_nil
  · exact reaches_of_lists [] faceS isDuoc_nil
  · exact reaches_of_lists [] faceF isDuoc_nil
  · exact reaches_vertex_vertex faceF (by simpa using apart)
  · exact reaches_vertex_edge graph parts faceF cd (by simpa using apart)
  · exact reaches_of_lists [] faceF isDuoc_nil
  · exact reaches_edge_vertex graph ab (by simpa using apart)
  · exact reaches_edge_edge graph parts ab cd (by simpa [and_assoc] using apart)

/-- Proposition 3.1: in a graph without the shriek, the disjoint unions of circuits meet (C). -/
theorem proposition_3_1 (graph : Δ.IsGraph) (shriekless : ¬ Δ.ContainsInduced shriek) : Δ.ConditionC Δ.IsDuoc :=
  (graph.isMultipartite shriekless).conditionC graph

end Nimcert.Complex
