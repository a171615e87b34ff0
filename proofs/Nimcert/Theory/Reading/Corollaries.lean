import Nimcert.Theory.Reading.NimBasis

/-! # Reading's Lemmas 2.3 and 2.8, and Corollaries 2.9 and 2.10

By `nimBasis_iff`, a Nim-basis is the 0/1 P-positions. So it holds every circuit, and is unique. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {basis : VertexSet n → Prop}

/-- Lemma 2.3: condition (C) need only be tried where `S` does not meet `F`. -/
theorem lemma_2_3 (disjoint : ∀ F S : VertexSet n, Δ.IsFace F → (∀ v, ¬ (F v ∧ S v)) →
      ∃ K G, Δ.IsFace K ∧ Δ.IsFace G ∧ K ⊆ F ∧ F ⊆ G ∧ G \ F ⊆ S ∧ basis (S \ G ∪ K))
    (F S : VertexSet n) (face : Δ.IsFace F) :
    ∃ K G, Δ.IsFace K ∧ Δ.IsFace G ∧ K ⊆ F ∧ F ⊆ G ∧ G \ F ⊆ S ∧ basis (S \ G ∪ K) := by
  obtain ⟨K, G, faceK, faceG, small, large, added, member⟩ := disjoint F (S \ F) face (by grind)
  exact ⟨K, G, faceK, faceG, small, large, fun v => by have := added v; grind,
    cast (congrArg basis (funext fun v => by have := large v; grind)) member⟩

/-- Lemma 2.8: a set that exceeds no member of a Nim-basis by a face is a member. -/
theorem lemma_2_8 (is : Δ.IsNimBasis basis) {B : VertexSet n} (low : ∀ A, basis A → ¬ Δ.Exceeds B A) : basis B := by
  obtain ⟨K, G, -, face, small, -, -, member⟩ := is.reaches _ B Δ.empty_face
  refine Classical.byContradiction fun outside => low _ member
    ⟨fun v => ?_, fun same => outside (same ▸ member), Δ.subset_face (fun v => by grind) face⟩
  have := small v; grind

/-- A Nim-basis is the 0/1 P-positions. -/
theorem IsNimBasis.mem_iff (is : Δ.IsNimBasis basis) (A : VertexSet n) : basis A ↔ Δ.IsPPosition (e A) := by
  rw [is.isPPosition_iff, forall_layer_e is.empty]

/-- Corollary 2.9: a Nim-basis holds every circuit. -/
theorem corollary_2_9 (is : Δ.IsNimBasis basis) {C : VertexSet n} (circuit : Δ.IsCircuit C) : basis C := by
  simpa [is.mem_iff] using Δ.lemma_3 circuit 1

/-- Corollary 2.10: a complex has at most one Nim-basis. -/
theorem corollary_2_10 {other} (first : Δ.IsNimBasis basis) (second : Δ.IsNimBasis other) : basis = other :=
  funext fun A => propext ((first.mem_iff A).trans (second.mem_iff A).symm)

/-- Nim-regularity, with no mention of a family. -/
theorem nimRegular_iff : Δ.NimRegular ↔ ∀ x, Δ.IsPPosition x ↔ ∀ i, Δ.IsPPosition (e (layer i x)) :=
  ⟨fun ⟨_, is⟩ x => by simp only [← is.mem_iff]; exact is.isPPosition_iff x,
   fun rule => ⟨fun A => Δ.IsPPosition (e A), nimBasis_iff.2 rule⟩⟩

end Nimcert.Complex
