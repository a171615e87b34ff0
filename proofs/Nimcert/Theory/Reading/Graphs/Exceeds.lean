import Nimcert.Theory.Horrocks.Lemma14
import Nimcert.Theory.Reading.Duocs
import Nimcert.Theory.Reading.Graphs.Blocks

/-! # Condition (B) in a graph without the shriek or K₅ less an edge (Reading, Proposition 3.2)

A number that divides the weight of each circuit divides that of the difference of two nested disjoint unions of
circuits. In a complete graph, circuits have 3 vertices and nonempty faces 1 or 2. With three blocks, each circuit has
an even number of vertices outside any block, and each nonempty face has just one outside some block. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {A B : VertexSet n}

private def weight (w : Fin n → Nat) (A : VertexSet n) : Nat := (((List.finRange n).filter A).map w).sum

private theorem weight_union (w : Fin n → Nat) (apart : ∀ v, ¬ (A v ∧ B v)) :
    weight w (A ∪ B) = weight w A + weight w B := by
  unfold weight
  induction List.finRange n with
  | nil => rfl
  | cons v _ ih => have := apart v; grind

private theorem weight_of (w : Fin n → Nat) {list : List (Fin n)} (distinct : list.Nodup) :
    weight w (.of list) = (list.map w).sum :=
  (((List.perm_ext_iff_of_nodup ((List.nodup_finRange n).filter _) distinct).2 (by simp)).map w).sum_nat

/-- `k` divides the weight of each non-edge and each triangle. -/
private def Balanced (Δ : Complex n) (w : Fin n → Nat) (k : Nat) : Prop :=
  (∀ a b, a ≠ b → ¬ Δ.Adjacent a b → k ∣ w a + w b) ∧
  ∀ a b c, Δ.Adjacent a b → Δ.Adjacent a c → Δ.Adjacent b c → k ∣ w a + w b + w c

private theorem dvd_weight (graph : Δ.IsGraph) {w k} (balanced : Balanced Δ w k) (duoc : Δ.IsDuoc A) :
    k ∣ weight w A := by
  induction duoc with
  | empty => exact ⟨0, weight_of w (list := []) .nil⟩
  | add _ circuit disjoint ih =>
    refine weight_union w disjoint ▸ Nat.dvd_add ih ?_
    obtain ⟨a, b, ne, apart, rfl⟩ | ⟨a, b, c, ab, ac, bc, rfl⟩ := (lemma_14 graph _).1 circuit
    · simpa [weight_of, ne] using balanced.1 a b ne apart
    · simpa [weight_of, ab.1, ac.1, bc.1, Nat.add_assoc] using balanced.2 a b c ab ac bc

private theorem conditionB_of_weights (graph : Δ.IsGraph) (vertices : ∀ a, ∃ w k, Balanced Δ w k ∧ ¬ k ∣ w a)
    (edges : ∀ a b, Δ.Adjacent a b → ∃ w k, Balanced Δ w k ∧ ¬ k ∣ w a + w b) : Δ.ConditionB Δ.IsDuoc := by
  intro A B high low ⟨inside, ne, face⟩
  have divides {w k} (balanced : Balanced Δ w k) : k ∣ weight w (A \ B) := by
    have whole := dvd_weight graph balanced (high.of_eq (B := B ∪ A \ B) fun v => by have := inside v; grind)
    rwa [weight_union w (by grind), Nat.dvd_add_right (dvd_weight graph balanced low)] at whole
  obtain same | ⟨a, same⟩ | ⟨a, b, ab, same⟩ := graph.face_cases face
  · exact ne (funext fun v => by have := congrFun same v; have := inside v; grind)
  · obtain ⟨w, k, balanced, off⟩ := vertices a
    exact off (by simpa [same, weight_of] using divides balanced)
  · obtain ⟨w, k, balanced, off⟩ := edges a b ab
    exact off (by simpa [same, weight_of, ab.1] using divides balanced)

theorem IsComplete.conditionB (complete : Δ.IsComplete) (graph : Δ.IsGraph) : Δ.ConditionB Δ.IsDuoc :=
  have balanced : Balanced Δ (fun _ => 1) 3 := ⟨fun a b ne apart => (apart (complete a b ne)).elim, by simp⟩
  conditionB_of_weights graph (fun _ => ⟨_, _, balanced, by decide⟩) fun _ _ _ => ⟨_, _, balanced, by decide⟩

theorem IsCompleteTripartite.conditionB (shape : Δ.IsCompleteTripartite) (graph : Δ.IsGraph) :
    Δ.ConditionB Δ.IsDuoc := by
  obtain ⟨block, edges⟩ := shape
  have balanced (i) : Balanced Δ (fun v => if block v = i then 0 else 1) 2 := by
    simp only [Balanced, edges]; grind
  exact conditionB_of_weights graph (fun a => ⟨_, _, balanced (block a + 1), by grind⟩)
    fun a b ab => ⟨_, _, balanced (block b), by simp [(edges a b).1 ab]⟩

/-- Proposition 3.2: in a graph without the shriek or K₅ less an edge, the disjoint unions of circuits meet (B). -/
theorem proposition_3_2 (graph : Δ.IsGraph) (shriekless : ¬ Δ.ContainsInduced shriek)
    (without : ¬ Δ.ContainsInduced k5Minus) : Δ.ConditionB Δ.IsDuoc :=
  (graph.complete_or_cliques shriekless without).elim (·.conditionB graph) (·.isCompleteTripartite.conditionB graph)

end Nimcert.Complex
