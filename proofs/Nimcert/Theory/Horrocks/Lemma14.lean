import Nimcert.Theory.Graph

/-! # The circuits of a graph (Horrocks, Lemma 14)

Non-edges and triangles are circuits, and a set that is not a face holds one of them. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {u v w : Fin n}

private theorem exists_missing {A C : VertexSet n} (inside : A ⊆ C) (ne : A ≠ C) : ∃ v, C v ∧ ¬ A v := by
  obtain ⟨v, differs⟩ := Classical.not_forall.1 (mt funext ne)
  exact ⟨v, by have := inside v; grind⟩

theorem isCircuit_nonEdge (ne : u ≠ v) (apart : ¬ Δ.Adjacent u v) : Δ.IsCircuit (.of [u, v]) := by
  refine ⟨fun face => apart ⟨ne, face⟩, fun A inside proper => ?_⟩
  obtain ⟨x, member, missing⟩ := exists_missing inside proper
  obtain rfl | rfl : x = u ∨ x = v := by simpa using member
  · exact Δ.subset_face (fun y => by have := inside y; grind) (Δ.vertex_face v)
  · exact Δ.subset_face (fun y => by have := inside y; grind) (Δ.vertex_face u)

theorem IsGraph.isCircuit_triangle (graph : Δ.IsGraph) (uv : Δ.Adjacent u v) (uw : Δ.Adjacent u w)
    (vw : Δ.Adjacent v w) : Δ.IsCircuit (.of [u, v, w]) := by
  refine ⟨fun face => by simpa [uv.1, uw.1, vw.1] using graph _ face u v w, fun A inside proper => ?_⟩
  obtain ⟨x, member, missing⟩ := exists_missing inside proper
  obtain rfl | rfl | rfl : x = u ∨ x = v ∨ x = w := by simpa using member
  · exact Δ.subset_face (fun y => by have := inside y; grind) vw.2
  · exact Δ.subset_face (fun y => by have := inside y; grind) uw.2
  · exact Δ.subset_face (fun y => by have := inside y; grind) uv.2

/-- Lemma 14: the circuits of a graph are its non-edges and its triangles. -/
theorem lemma_14 (graph : Δ.IsGraph) (C : VertexSet n) : Δ.IsCircuit C ↔
    (∃ u v, u ≠ v ∧ ¬ Δ.Adjacent u v ∧ C = .of [u, v]) ∨
    ∃ u v w, Δ.Adjacent u v ∧ Δ.Adjacent u w ∧ Δ.Adjacent v w ∧ C = .of [u, v, w] := by
  refine ⟨fun circuit => ?_, ?_⟩
  · have only {A} (smaller : Δ.IsCircuit A) (inside : A ⊆ C) : C = A :=
      Classical.byContradiction fun ne => smaller.1 (circuit.2 A inside (Ne.symm ne))
    refine Classical.byContradiction fun neither => ?_
    have edges (u v) (first : C u) (second : C v) (ne : u ≠ v) : Δ.Adjacent u v :=
      Classical.byContradiction fun apart =>
        neither (.inl ⟨u, v, ne, apart, only (isCircuit_nonEdge ne apart) (by simp [subset_def, first, second])⟩)
    refine circuit.1 (graph.isFace_iff.2 ⟨edges, fun u v w first second third => ?_⟩)
    refine Classical.or_iff_not_imp_left.2 fun uv => Classical.or_iff_not_imp_left.2 fun uw => ?_
    refine Classical.byContradiction fun vw => neither (.inr ⟨u, v, w, ?_⟩)
    have uv := edges u v first second uv; have uw := edges u w first third uw; have vw := edges v w second third vw
    exact ⟨uv, uw, vw, only (graph.isCircuit_triangle uv uw vw) (by simp [subset_def, first, second, third])⟩
  · rintro (⟨u, v, ne, apart, rfl⟩ | ⟨u, v, w, uv, uw, vw, rfl⟩)
    · exact isCircuit_nonEdge ne apart
    · exact graph.isCircuit_triangle uv uw vw

end Nimcert.Complex
