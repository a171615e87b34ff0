import Nimcert.Theory.Reading.Corollaries

/-! # When the disjoint unions of circuits are a Nim-basis (Reading, Lemmas 2.4 and 2.6)

Every set is a disjoint union of circuits and a face. So (C) need only be tried on faces, and a failure of (B) leads
to a smaller one unless it shows on a minimal cover. -/

namespace Nimcert.Complex

variable {n : Nat}

section
variable (Δ : Complex n) (family : VertexSet n → Prop)

/-- Condition (B) of Definition 2.2. -/
def ConditionB : Prop := ∀ A B, family A → family B → ¬ Δ.Exceeds A B

/-- Condition (C) of Definition 2.2, for one face `F` and one set `S`. -/
def Reaches (F S : VertexSet n) : Prop :=
  ∃ K G, Δ.IsFace K ∧ Δ.IsFace G ∧ K ⊆ F ∧ F ⊆ G ∧ G \ F ⊆ S ∧ family (S \ G ∪ K)

/-- Condition (C) of Definition 2.2. -/
def ConditionC : Prop := ∀ F S, Δ.IsFace F → Δ.Reaches family F S

def unionOf (sets : List (VertexSet n)) : VertexSet n := fun v => sets.any (· v)

/-- Definition 2.5: disjoint circuits that cover `F`, none of which can be left out. -/
structure IsMinimalCover (F : VertexSet n) (cover : List (VertexSet n)) : Prop where
  circuits : ∀ C ∈ cover, Δ.IsCircuit C
  disjoint : cover.Pairwise fun C D => ∀ v, ¬ (C v ∧ D v)
  covers : F ⊆ unionOf cover
  minimal : ∀ C ∈ cover, ¬ F ⊆ unionOf cover \ C

end

variable {Δ : Complex n} {A B : VertexSet n}

theorem IsDuoc.of_eq (duoc : Δ.IsDuoc A) (same : ∀ v, A v = B v) : Δ.IsDuoc B := funext same ▸ duoc

theorem IsCircuit.isDuoc (circuit : Δ.IsCircuit A) : Δ.IsDuoc A :=
  (IsDuoc.empty.add circuit (by simp)).of_eq (by simp)

theorem IsDuoc.union (first : Δ.IsDuoc A) (second : Δ.IsDuoc B) (apart : ∀ v, ¬ (A v ∧ B v)) : Δ.IsDuoc (A ∪ B) := by
  induction second with
  | empty => exact first.of_eq (by simp)
  | add _ circuit disjoint ih =>
    exact ((ih fun v => by have := apart v; grind).add circuit fun v => by have := apart v; grind).of_eq (by grind)

/-- Taking circuits off a set, for as long as one fits, leaves a face. -/
theorem exists_duoc_below (Δ : Complex n) (S : VertexSet n) : ∃ D, Δ.IsDuoc D ∧ D ⊆ S ∧ Δ.IsFace (S \ D) := by
  obtain ⟨T, inside, duoc, least⟩ := exists_minimal (fun T => Δ.IsDuoc (S \ T)) S (IsDuoc.empty.of_eq (by simp))
  refine ⟨_, duoc, fun v => by grind, Δ.subset_face (B := T) (fun v => by grind) ?_⟩
  refine Classical.byContradiction fun nonface => ?_
  obtain ⟨C, fits, circuit⟩ := Δ.exists_circuit nonface
  obtain ⟨u, member, -⟩ := Δ.exists_outside_face circuit Δ.empty_face
  rw [subset_def] at inside fits
  exact least (T \ C) (fun v => by grind) (fun same => by have := congrFun same u; grind)
    ((duoc.add circuit (by grind)).of_eq (by grind))

/-- Lemma 2.4: for the disjoint unions of circuits, (C) need only be tried where `F` and `S` are disjoint faces. -/
theorem lemma_2_4 (faces : ∀ F S, Δ.IsFace F → Δ.IsFace S → (∀ v, ¬ (F v ∧ S v)) → Δ.Reaches Δ.IsDuoc F S) :
    Δ.ConditionC Δ.IsDuoc := by
  refine lemma_2_3 fun F S face apart => ?_
  obtain ⟨D, duoc, inside, rest⟩ := Δ.exists_duoc_below S
  obtain ⟨K, G, faceK, faceG, small, large, added, member⟩ := faces F _ face rest (by grind)
  refine ⟨K, G, faceK, faceG, small, large, fun v => ?_, (member.union duoc fun v => ?_).of_eq fun v => ?_⟩
  all_goals have := added v; have := small v; have := inside v; have := apart v; grind

/-- The circuits of a disjoint union that meet `F`, and the union `R` of the others. -/
private theorem IsDuoc.split (duoc : Δ.IsDuoc A) (F : VertexSet n) : ∃ (cover : List (VertexSet n)) (R : VertexSet n),
    (∀ C ∈ cover, Δ.IsCircuit C ∧ ∃ v, C v ∧ F v) ∧ cover.Pairwise (fun C D => ∀ v, ¬ (C v ∧ D v)) ∧ Δ.IsDuoc R ∧
    ∀ v, A v = (unionOf cover v || R v) ∧ (R v → ¬ unionOf cover v ∧ ¬ F v) := by
  induction duoc with
  | empty => exact ⟨[], _, by simp, .nil, .empty, by simp [unionOf]⟩
  | @add A C _ circuit apart ih =>
    obtain ⟨cover, R, meet, disjoint, rest, parts⟩ := ih
    by_cases meets : ∃ v, C v ∧ F v
    · refine ⟨C :: cover, R, List.forall_mem_cons.2 ⟨⟨circuit, meets⟩, meet⟩,
        .cons (fun D listed v both => ?_) disjoint, rest, fun v => ?_⟩
      · have : unionOf cover v := List.any_eq_true.2 ⟨D, listed, both.2⟩
        grind
      · have : unionOf (C :: cover) v = (C v || unionOf cover v) := rfl
        grind
    · exact ⟨cover, R ∪ C, meet, disjoint, rest.add circuit (by grind), by grind⟩

/-- Lemma 2.6: for the disjoint unions of circuits, (B) need only be tried on minimal covers of nonempty faces. -/
theorem lemma_2_6
    (covers : ∀ F cover, Δ.IsFace F → (∃ v, F v) → Δ.IsMinimalCover F cover → ¬ Δ.IsDuoc (unionOf cover \ F)) :
    Δ.ConditionB Δ.IsDuoc := by
  intro top below high low exceeds
  obtain ⟨A, -, ⟨high, B, low, inside, ne, face⟩, least⟩ :=
    exists_minimal (fun A => Δ.IsDuoc A ∧ ∃ B, Δ.IsDuoc B ∧ Δ.Exceeds A B) top ⟨high, below, low, exceeds⟩
  obtain ⟨cover, R, meet, disjoint, rest, parts⟩ := high.split (A \ B)
  obtain ⟨u, differs⟩ := Classical.not_forall.1 (mt funext ne)
  have nonDuoc : ¬ Δ.IsDuoc (unionOf cover \ (A \ B)) := by
    refine covers _ _ face ⟨u, by have := inside u; grind⟩
      ⟨fun C listed => (meet C listed).1, disjoint, fun v => by have := parts v; grind, fun C listed spare => ?_⟩
    obtain ⟨v, both⟩ := (meet C listed).2
    simpa [both.1] using spare v both.2
  obtain ⟨E, duoc, fits, left⟩ := Δ.exists_duoc_below (unionOf cover \ (A \ B))
  refine least B inside ne ⟨low, E ∪ R, duoc.union rest fun v => ?_, fun v => ?_,
    fun same => nonDuoc (duoc.of_eq fun v => ?_), Δ.subset_face (fun v => ?_) left⟩
  all_goals have := parts v; have := fits v; have := inside v
  · grind
  · grind
  · have := congrFun same v; grind
  · grind

end Nimcert.Complex
