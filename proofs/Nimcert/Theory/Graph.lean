import Nimcert.Theory.Induced

/-! # Graphs as complexes

The faces of a graph are the empty set, the vertices and the edges, so adjacency determines it. -/

namespace Nimcert

variable {m n : Nat}

/-- The set of the listed vertices. -/
def VertexSet.of (list : List (Fin n)) : VertexSet n := fun v => v ∈ list

@[simp, grind =] theorem VertexSet.of_apply {list : List (Fin n)} {v} : VertexSet.of list v = decide (v ∈ list) := rfl

namespace Complex

/-- An edge joins `u` and `v`. -/
def Adjacent (Δ : Complex n) (u v : Fin n) : Prop := u ≠ v ∧ Δ.IsFace (.of [u, v])

/-- The complex of the simple graph with a symmetric relation as its edges (Horrocks, Definition 13). -/
def ofGraph (edge : Fin n → Fin n → Prop) : Complex n where
  IsFace F := (∀ u v, F u → F v → u ≠ v → edge u v) ∧ ∀ u v w, F u → F v → F w → u = v ∨ u = w ∨ v = w
  empty_face := by simp
  vertex_face := by grind
  subset_face := by simp only [subset_def]; grind

variable {Δ : Complex n} {u v w : Fin n} {F : VertexSet n}

theorem Adjacent.symm (edge : Δ.Adjacent u v) : Δ.Adjacent v u :=
  ⟨edge.1.symm, Δ.subset_face (fun _ => by grind) edge.2⟩

theorem adjacent_comm : Δ.Adjacent u v ↔ Δ.Adjacent v u := ⟨.symm, .symm⟩

theorem not_adjacent_self (v : Fin n) : ¬ Δ.Adjacent v v := fun loop => loop.1 rfl

theorem adjacent_of_face (face : Δ.IsFace F) (first : F u) (second : F v) (ne : u ≠ v) : Δ.Adjacent u v :=
  ⟨ne, Δ.subset_face (fun _ => by grind) face⟩

theorem adjacent_induced {f : Fin m → Fin n} (injective : f.Injective) {u v} :
    (Δ.induced f).Adjacent u v ↔ Δ.Adjacent (f u) (f v) := by
  have : image f (.of [u, v]) = .of [f u, f v] := funext fun w => Bool.eq_iff_iff.2 (by simp; grind)
  simp only [Adjacent, isFace_induced, this, ne_eq, injective.eq_iff]

theorem isGraph_ofGraph (edge : Fin n → Fin n → Prop) : (ofGraph edge).IsGraph := fun _ => And.right

theorem adjacent_ofGraph {edge : Fin n → Fin n → Prop} :
    (ofGraph edge).Adjacent u v ↔ u ≠ v ∧ edge u v ∧ edge v u := by
  refine and_congr_right fun ne => ⟨fun face => ?_, fun both => ⟨by grind, by grind⟩⟩
  exact ⟨face.1 u v (by simp) (by simp) ne, face.1 v u (by simp) (by simp) ne.symm⟩

private theorem small_cases (small : ∀ u v w, F u → F v → F w → u = v ∨ u = w ∨ v = w) :
    F = .of [] ∨ (∃ u, F = .of [u]) ∨ ∃ u v, u ≠ v ∧ F = .of [u, v] := by
  by_cases one : ∃ u, F u
  · obtain ⟨u, first⟩ := one
    by_cases two : ∃ v, F v ∧ u ≠ v
    · obtain ⟨v, second, ne⟩ := two
      exact .inr (.inr ⟨u, v, ne, funext fun w => by have := small u v w; grind⟩)
    · exact .inr (.inl ⟨u, funext fun w => by grind⟩)
  · exact .inl (funext fun w => by grind)

theorem IsGraph.face_cases (graph : Δ.IsGraph) (face : Δ.IsFace F) :
    F = .of [] ∨ (∃ u, F = .of [u]) ∨ ∃ u v, Δ.Adjacent u v ∧ F = .of [u, v] :=
  (small_cases (graph F face)).imp_right <| .imp_right fun ⟨u, v, ne, same⟩ => ⟨u, v, ⟨ne, same ▸ face⟩, same⟩

/-- A graph is the complex of its own adjacency. -/
theorem IsGraph.eq_ofGraph (graph : Δ.IsGraph) : Δ = ofGraph Δ.Adjacent := by
  refine ext fun F => ⟨fun face => ⟨fun _ _ => adjacent_of_face face, graph F face⟩, fun ⟨edges, small⟩ => ?_⟩
  obtain rfl | ⟨u, rfl⟩ | ⟨u, v, ne, rfl⟩ := small_cases small
  · exact Δ.subset_face (fun _ => by simp) Δ.empty_face
  · exact Δ.subset_face (fun _ => by simp) (Δ.vertex_face u)
  · exact (edges u v (by simp) (by simp) ne).2

theorem IsGraph.isFace_iff (graph : Δ.IsGraph) : Δ.IsFace F ↔
    (∀ u v, F u → F v → u ≠ v → Δ.Adjacent u v) ∧ ∀ u v w, F u → F v → F w → u = v ∨ u = w ∨ v = w :=
  Complex.ext_iff.1 graph.eq_ofGraph F

theorem IsGraph.ext {other : Complex n} (first : Δ.IsGraph) (second : other.IsGraph)
    (same : ∀ u v, Δ.Adjacent u v ↔ other.Adjacent u v) : Δ = other :=
  Complex.ext fun F => by simp only [first.isFace_iff, second.isFace_iff, same]

end Complex
end Nimcert
