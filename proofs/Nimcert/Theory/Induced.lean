import Nimcert.Definitions.Induced
import Nimcert.Definitions.PropertyP
import Nimcert.Theory.Image

/-! # What passes to induced subcomplexes (Reading, Proposition 2.1 and Lemma 2.7) and along isomorphisms

An induced subcomplex has the circuits that lie inside it, and the members of a Nim-basis that lie inside it.
Isomorphic complexes are induced subcomplexes of each other. -/

namespace Nimcert.Complex

variable {k m n : Nat} {Δ : Complex n} {f : Fin m → Fin n}

@[ext] theorem ext {other : Complex n} (same : ∀ A, Δ.IsFace A ↔ other.IsFace A) : Δ = other := by
  cases Δ; cases other; congr; exact funext fun A => propext (same A)

theorem isFace_induced {A} : (Δ.induced f).IsFace A ↔ Δ.IsFace (image f A) := Iff.rfl

theorem induced_induced (Δ : Complex n) (f : Fin m → Fin n) (g : Fin k → Fin m) :
    (Δ.induced f).induced g = Δ.induced (f ∘ g) :=
  ext fun A => by simp only [isFace_induced, image_image]

@[simp] theorem induced_id (Δ : Complex n) : Δ.induced id = Δ := ext fun A => by rw [isFace_induced, image_id]

theorem isCircuit_induced (injective : f.Injective) {C} : (Δ.induced f).IsCircuit C ↔ Δ.IsCircuit (image f C) := by
  refine and_congr Iff.rfl ⟨fun minimal S inside ne => ?_, fun minimal A inside ne => ?_⟩
  · obtain ⟨A, rfl⟩ := exists_eq_image_of_subset inside
    exact minimal A ((image_subset_image injective).1 inside) (mt (congrArg _) ne)
  · exact minimal _ ((image_subset_image injective).2 inside) (mt (image_inj injective).1 ne)

theorem isDuoc_induced (injective : f.Injective) {D} : (Δ.induced f).IsDuoc D ↔ Δ.IsDuoc (image f D) := by
  constructor
  · intro duoc
    induction duoc with
    | empty => simpa using IsDuoc.empty
    | add _ circuit apart ih =>
      refine image_union ▸ ih.add ((isCircuit_induced injective).1 circuit) fun v ⟨first, second⟩ => ?_
      obtain ⟨u, member, rfl⟩ := mem_image.1 first
      exact apart u ⟨member, by rwa [image_apply injective] at second⟩
  · generalize same : image f D = S
    intro duoc
    induction duoc generalizing D with
    | empty => exact (image_inj injective).1 (same.trans image_empty.symm) ▸ .empty
    | @add A C _ circuit apart ih =>
      obtain ⟨A, rfl⟩ := exists_eq_image_of_subset (show A ⊆ image f D from same ▸ fun v => by grind)
      obtain ⟨C, rfl⟩ := exists_eq_image_of_subset (show C ⊆ image f D from same ▸ fun v => by grind)
      rw [(image_inj injective).1 (same.trans image_union.symm)]
      exact (ih rfl).add ((isCircuit_induced injective).2 circuit)
        fun u => by simpa only [image_apply injective] using apart (f u)

/-- Proposition 2.1: a set is a circuit, or a disjoint union of circuits, of an induced subcomplex exactly if it lies
inside the subcomplex and is one of the whole complex. -/
theorem proposition_2_1 (injective : f.Injective) (D : VertexSet n) :
    ((∃ A, D = image f A ∧ (Δ.induced f).IsCircuit A) ↔ (∀ v, D v → ∃ u, f u = v) ∧ Δ.IsCircuit D) ∧
    ((∃ A, D = image f A ∧ (Δ.induced f).IsDuoc A) ↔ (∀ v, D v → ∃ u, f u = v) ∧ Δ.IsDuoc D) := by
  have inside : (∀ v, D v → ∃ u, f u = v) ↔ ∃ A, D = image f A :=
    ⟨exists_eq_image, fun ⟨_, same⟩ v member => (mem_image.1 (same ▸ member)).imp fun _ => And.right⟩
  simp only [inside, isCircuit_induced injective, isDuoc_induced injective]
  grind

/-- Lemma 2.7: the members of a Nim-basis that lie inside an induced subcomplex are a Nim-basis of it. -/
theorem lemma_2_7 {basis} (is : Δ.IsNimBasis basis) (injective : f.Injective) :
    (Δ.induced f).IsNimBasis fun A => basis (image f A) where
  empty := by simpa using is.empty
  exceeds A B high low := fun ⟨inside, ne, face⟩ => is.exceeds _ _ high low
    ⟨(image_subset_image injective).2 inside, mt (image_inj injective).1 ne, image_sdiff injective ▸ face⟩
  reaches F S face := by
    obtain ⟨K, G, faceK, faceG, small, large, added, member⟩ := is.reaches (image f F) (image f S) face
    obtain ⟨K, rfl⟩ := exists_eq_image_of_subset small
    obtain ⟨G, rfl⟩ := exists_eq_image_of_subset <|
      show G ⊆ image f (F ∪ S) from image_union ▸ fun v => by have := added v; grind
    simp only [← image_sdiff injective, ← image_union, image_subset_image injective] at small large added member
    exact ⟨K, G, faceK, faceG, small, large, added, member⟩

theorem NimRegular.induced (regular : Δ.NimRegular) {f : Fin m → Fin n} (injective : f.Injective) :
    (Δ.induced f).NimRegular :=
  regular.elim fun _ is => ⟨_, lemma_2_7 is injective⟩

theorem IsGraph.induced (graph : Δ.IsGraph) {f : Fin m → Fin n} (injective : f.Injective) : (Δ.induced f).IsGraph :=
  fun F face u v w => by
    simpa only [image_apply injective, injective.eq_iff] using graph (image f F) face (f u) (f v) (f w)

/-- A combination of the circuits of an induced subcomplex, with zeros elsewhere, is one of the whole complex. -/
private theorem exists_combination (injective : f.Injective) {x : Vec m} (span : (Δ.induced f).IsCombination x) :
    ∃ y, Δ.IsCombination y ∧ (∀ u, y (f u) = x u) ∧ ∀ v, (∀ u, f u ≠ v) → y v = 0 := by
  induction span with
  | zero => exact ⟨_, InSpan.zero, by simp⟩
  | add k _ generator ih =>
    obtain ⟨C, circuit, rfl⟩ := generator
    obtain ⟨y, span, inside, elsewhere⟩ := ih
    exact ⟨_, InSpan.add k span ⟨_, (isCircuit_induced injective).1 circuit, rfl⟩,
      fun u => by simp only [e, inside, image_apply injective],
      fun v outside => by simp [e, elsewhere v outside, image_outside outside]⟩

theorem PropertyP.induced (has : Δ.PropertyP) {f : Fin m → Fin n} (injective : f.Injective) :
    (Δ.induced f).PropertyP := by
  rintro ⟨x, span, ⟨u, positive⟩, face⟩
  obtain ⟨y, span, inside, elsewhere⟩ := exists_combination injective span
  have same : (fun v => ((y v).toNat : Int)) = y := funext fun v => by have := elsewhere v; grind
  refine has ⟨fun v => (y v).toNat, same.symm ▸ span, ⟨f u, by grind⟩, Δ.subset_face (fun v => ?_) face⟩
  have := elsewhere v
  simp only [decide_eq_true_eq]
  grind

theorem isomorphic_iff {other : Complex m} :
    Δ.Isomorphic other ↔ m = n ∧ ∃ f : Fin m → Fin n, f.Injective ∧ other = Δ.induced f := by
  simp only [Isomorphic, Complex.ext_iff]

namespace Isomorphic

variable {other : Complex m} {third : Complex k}

theorem refl (Δ : Complex n) : Δ.Isomorphic Δ := isomorphic_iff.2 ⟨rfl, id, Function.injective_id, by simp⟩

theorem symm (same : Δ.Isomorphic other) : other.Isomorphic Δ := by
  obtain ⟨rfl, f, injective, rfl⟩ := isomorphic_iff.1 same
  obtain ⟨g, -, right⟩ := exists_inverse injective
  exact isomorphic_iff.2 ⟨rfl, g, Function.LeftInverse.injective right,
    by rw [induced_induced, show f ∘ g = id from funext right, induced_id]⟩

theorem trans (first : Δ.Isomorphic other) (second : other.Isomorphic third) : Δ.Isomorphic third := by
  obtain ⟨rfl, f, outer, rfl⟩ := isomorphic_iff.1 first
  obtain ⟨rfl, g, inner, rfl⟩ := isomorphic_iff.1 second
  exact isomorphic_iff.2 ⟨rfl, f ∘ g, outer.comp inner, induced_induced ..⟩

/-- What passes to induced subcomplexes holds of both of two isomorphic complexes, or of neither. -/
theorem iff_of_hereditary (same : Δ.Isomorphic other) (P : ∀ {n}, Complex n → Prop)
    (hereditary : ∀ {m n} {Δ : Complex n} {f : Fin m → Fin n}, P Δ → f.Injective → P (Δ.induced f)) :
    P Δ ↔ P other := by
  obtain ⟨-, f, forth, there⟩ := isomorphic_iff.1 same
  obtain ⟨-, g, back, here⟩ := isomorphic_iff.1 same.symm
  exact ⟨fun has => there ▸ hereditary has forth, fun has => here ▸ hereditary has back⟩

theorem propertyP_iff (same : Δ.Isomorphic other) : Δ.PropertyP ↔ other.PropertyP :=
  same.iff_of_hereditary PropertyP (·.induced)

theorem nimRegular_iff (same : Δ.Isomorphic other) : Δ.NimRegular ↔ other.NimRegular :=
  same.iff_of_hereditary NimRegular (·.induced)

theorem isGraph_iff (same : Δ.Isomorphic other) : Δ.IsGraph ↔ other.IsGraph :=
  same.iff_of_hereditary IsGraph (·.induced)

end Isomorphic
end Nimcert.Complex
