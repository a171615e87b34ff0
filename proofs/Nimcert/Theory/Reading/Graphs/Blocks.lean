import Nimcert.Theory.Reading.Graphs.Conditions

/-! # The shape of a graph without the shriek or K₅ less an edge

Without the shriek, non-adjacency is an equivalence relation. If one class has two vertices, then these and a vertex
from each of three other classes would be K₅ less an edge. -/

namespace Nimcert.Complex

variable {m n : Nat} {Δ : Complex n}

/-- Non-adjacency is transitive: of the two ends of an edge, each vertex is adjacent to one. -/
def IsMultipartite (Δ : Complex n) : Prop := ∀ u v, Δ.Adjacent u v → ∀ w, Δ.Adjacent u w ∨ Δ.Adjacent v w

private theorem IsGraph.containsInduced (graph : Δ.IsGraph) {edge : Fin m → Fin m → Prop} (f : Fin m → Fin n)
    (fits : ∀ u v, u < v → f u ≠ f v ∧ (Δ.Adjacent (f u) (f v) ↔ edge u v ∧ edge v u)) :
    Δ.ContainsInduced (ofGraph edge) := by
  have injective : f.Injective := fun u v same => by have := fits u v; have := fits v u; grind
  refine ⟨f, injective, (graph.induced injective).ext (isGraph_ofGraph _) fun u v => ?_⟩
  rw [adjacent_induced injective, adjacent_ofGraph]
  have := fits u v; have := fits v u; have := Δ.not_adjacent_self (f u); have := @adjacent_comm _ Δ (f u) (f v)
  grind

theorem IsGraph.isMultipartite (graph : Δ.IsGraph) (shriekless : ¬ Δ.ContainsInduced shriek) : Δ.IsMultipartite := by
  refine fun u v edge w => Classical.byContradiction fun apart => shriekless ?_
  refine graph.containsInduced (fun i => [u, v, w][i]) ?_
  have := edge.1; have := edge.symm
  simp [Fin.forall_fin_succ, Fin.lt_def]
  grind

theorem linked_of_not_adjacent {u v} (apart : ¬ Δ.Adjacent u v) : Δ.Linked u v :=
  if same : u = v then same ▸ .refl else .step .refl same apart

theorem IsMultipartite.not_adjacent (parts : Δ.IsMultipartite) {u v} (linked : Δ.Linked u v) : ¬ Δ.Adjacent u v := by
  induction linked with
  | refl => exact not_adjacent_self u
  | step _ _ apart ih => exact fun edge => (parts _ _ edge _).elim ih (apart ·.symm)

theorem IsGraph.complete_or_cliques (graph : Δ.IsGraph) (shriekless : ¬ Δ.ContainsInduced shriek)
    (without : ¬ Δ.ContainsInduced k5Minus) : Δ.IsComplete ∨ Δ.ComplementIsThreeCliques := by
  have parts := graph.isMultipartite shriekless
  refine Classical.or_iff_not_imp_left.2 fun incomplete => ⟨?_, fun _ _ => parts.not_adjacent⟩
  obtain ⟨a, twin, ne, apart⟩ : ∃ u v, u ≠ v ∧ ¬ Δ.Adjacent u v := by simpa [IsComplete] using incomplete
  refine Classical.byContradiction fun many => without ?_
  have further (a b c) : ∃ v, Δ.Adjacent a v ∧ Δ.Adjacent b v ∧ Δ.Adjacent c v :=
    Classical.byContradiction fun none => many ⟨a, b, c, fun v => by grind [linked_of_not_adjacent]⟩
  obtain ⟨b, ab, -⟩ := further a a a
  obtain ⟨c, ac, bc, -⟩ := further a b b
  obtain ⟨d, ad, bd, cd⟩ := further a b c
  have alike {v} (edge : Δ.Adjacent a v) : Δ.Adjacent twin v := ((parts _ _ edge twin).resolve_left apart).symm
  have distinct {u v} (edge : Δ.Adjacent u v) : u ≠ v := edge.1
  refine graph.containsInduced (fun i => [a, twin, b, c, d][i]) ?_
  simp [Fin.forall_fin_succ, Fin.lt_def, ne, apart, ab, ac, ad, bc, bd, cd, alike, distinct]

theorem ComplementIsThreeCliques.isCompleteTripartite (shape : Δ.ComplementIsThreeCliques) :
    Δ.IsCompleteTripartite := by
  classical
  obtain ⟨⟨a, b, c, three⟩, cliques⟩ := shape
  have alike {r u v} (first : ¬ Δ.Adjacent r u) (second : ¬ Δ.Adjacent u v) : ¬ Δ.Adjacent r v :=
    if same : u = v then same ▸ first else cliques _ _ ((linked_of_not_adjacent first).step same second)
  refine ⟨fun v => if ¬ Δ.Adjacent a v then 0 else if ¬ Δ.Adjacent b v then 1 else 2, fun u v => ?_⟩
  have near (v) := (three v).imp (cliques _ _) (Or.imp (cliques _ _) (cliques _ _))
  have both (r) : (¬ Δ.Adjacent u v → (Δ.Adjacent r u ↔ Δ.Adjacent r v)) ∧
      (Δ.Adjacent u v → Δ.Adjacent r u ∨ Δ.Adjacent r v) := by
    have := @alike r u v; have := @alike r v u; have := @alike u r v
    have := @adjacent_comm _ Δ u v; have := @adjacent_comm _ Δ u r
    clear alike near three cliques; grind
  have := near u; have := near v; have := both a; have := both b; have := both c
  clear alike near both three cliques; grind

theorem IsComplete.isMultipartite (complete : Δ.IsComplete) : Δ.IsMultipartite := fun u _ edge w =>
  if same : u = w then .inr (same ▸ edge.symm) else .inl (complete u w same)

theorem IsCompleteTripartite.isMultipartite (shape : Δ.IsCompleteTripartite) : Δ.IsMultipartite := by
  obtain ⟨block, edges⟩ := shape
  simp only [IsMultipartite, edges]; grind

end Nimcert.Complex
