import Nimcert.Theory.Reading.Layers

/-! # Maps of vertices, and the images of sets under them

An injective map keeps inclusions, unions and differences, which is what carries facts to an induced subcomplex. -/

namespace Nimcert

variable {k m n : Nat} {f : Fin m → Fin n} {A B : VertexSet m}

/-- An injection of a finite set into itself has a two-sided inverse. -/
theorem exists_inverse {f : Fin n → Fin n} (injective : f.Injective) :
    ∃ g : Fin n → Fin n, (∀ v, g (f v) = v) ∧ ∀ v, f (g v) = v := by
  have onto (v) : ∃ u, f u = v := Classical.byContradiction fun missed => by
    have distinct : (v :: (List.finRange n).map f).Nodup :=
      List.nodup_cons.2 ⟨by simpa using missed, (List.nodup_finRange n).map f fun _ _ ne same => ne (injective same)⟩
    have := distinct.length_le_of_subset fun u _ => List.mem_finRange u
    simp at this; omega
  obtain ⟨g, right⟩ := Classical.axiomOfChoice onto
  exact ⟨g, fun v => injective (right _), right⟩

def image (f : Fin m → Fin n) (A : VertexSet m) : VertexSet n := fun v => ∃ u, A u ∧ f u = v

@[simp] theorem mem_image {v} : image f A v ↔ ∃ u, A u ∧ f u = v := by simp [image]

theorem image_apply (injective : f.Injective) (u) : image f A (f u) = A u :=
  Bool.eq_iff_iff.2 (by simp [injective.eq_iff])

theorem image_outside {v} (outside : ∀ u, f u ≠ v) : image f A v = false := by simp [image, outside]

theorem image_inj (injective : f.Injective) : image f A = image f B ↔ A = B :=
  ⟨fun same => funext fun u => by simpa [image_apply injective] using congrFun same (f u), congrArg _⟩

theorem image_subset_image (injective : f.Injective) : image f A ⊆ image f B ↔ A ⊆ B :=
  ⟨fun inside u => by simpa only [image_apply injective] using inside (f u),
   fun inside v => by simp only [mem_image]; exact fun ⟨u, member, same⟩ => ⟨u, inside u member, same⟩⟩

@[simp] theorem image_empty : (image f fun _ => false) = fun _ => false := by funext v; simp [image]

@[simp] theorem image_id : image id A = A := funext (image_apply Function.injective_id)

theorem image_image {g : Fin n → Fin k} : image g (image f A) = image (g ∘ f) A :=
  funext fun v => Bool.eq_iff_iff.2 (by simp only [mem_image]; grind)

theorem image_union : image f (A ∪ B) = image f A ∪ image f B :=
  funext fun v => Bool.eq_iff_iff.2 (by simp only [union_apply, Bool.or_eq_true, mem_image]; grind)

theorem image_sdiff (injective : f.Injective) : image f (A \ B) = image f A \ image f B := by
  funext v
  by_cases reached : ∃ u, f u = v
  · obtain ⟨u, rfl⟩ := reached; simp [image_apply injective]
  · simp [image_outside (not_exists.1 reached)]

/-- A set inside the range of `f` is an image. -/
theorem exists_eq_image {S : VertexSet n} (inside : ∀ v, S v → ∃ u, f u = v) : ∃ A, S = image f A :=
  ⟨S ∘ f, funext fun v => Bool.eq_iff_iff.2 (by have := inside v; simp only [mem_image]; grind)⟩

theorem exists_eq_image_of_subset {S : VertexSet n} (inside : S ⊆ image f A) : ∃ B, S = image f B :=
  exists_eq_image fun v member => (mem_image.1 (inside v member)).imp fun _ => And.right

end Nimcert
