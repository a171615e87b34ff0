import Nimcert.Check.Shared.Complex.Listed
import Nimcert.Theory.Induced

/-! # A number for each vertex, and one for the complex, that no isomorphism changes

The colour of a vertex counts the faces of each size that hold it, and the key is a hash of all colours. By
`Shape.Shows.agree`, a search for an isomorphism need only try equal keys and equal colours. -/

namespace Nimcert.Classification
open Mask

variable {n : Nat}

def allSets (n : Nat) : List (Mask n) := (List.finRange (2 ^ n)).map BitVec.ofFin

/-- No vertex of a complex on 9 vertices is in 71 faces of one size, so a colour tells how many there are of each. -/
def weight (F : Mask n) : Nat := ((List.finRange n).map fun v => if F.toSet v then 1 else 0).sum |> (71 ^ ·)

def coloursOf (faces : List (Mask n)) : List Nat :=
  let weighed := faces.map fun F => (F, weight F)
  (List.finRange n).map fun v => (weighed.map fun (F, weight) => if F.toSet v then weight else 0).sum

/-- The key is a hash of the colours that ignores their order. The prime is 2^31 − 1, so that products stay small. -/
def keyOf (colours : List Nat) : Nat :=
  (colours.map fun colour => let c := colour % 2147483647; c * c % 2147483647 * c % 2147483647).sum

/-- A shape is a complex that has been made ready for comparisons. -/
structure Shape where
  (vertices key : Nat)
  colours : Array Nat
  /-- This tells of each set, as a number, whether it is a face. -/
  isFace : Array Bool

def Shape.of (facets : Facets) : Shape :=
  let n := facets.vertices
  let L := (Given.facets facets).listed n
  let colours := coloursOf ((allSets n).filter L.isFace)
  ⟨n, keyOf colours, colours.toArray, ((allSets n).map L.isFace).toArray⟩

/-- `Shape.of` tests each set of vertices against the facets. -/
def Shape.cost (facets : Facets) : Nat := 2 ^ facets.vertices * (facets.length + 64)

structure Shape.Shows (shape : Shape) (Δ : Complex n) : Prop where
  vertices : shape.vertices = n
  isFace : ∀ F : Mask n, shape.isFace.getD F.toNat false ↔ Δ.IsFace F.toSet
  colours : ∃ faces : List (Mask n), faces.Nodup ∧ (∀ F, F ∈ faces ↔ Δ.IsFace F.toSet) ∧
    shape.colours = (coloursOf faces).toArray ∧ shape.key = keyOf (coloursOf faces)

theorem Shape.shows {facets : Facets} {Δ : Complex facets.vertices} (describes : (Given.facets facets).Describes Δ) :
    (Shape.of facets).Shows Δ := by
  have isFace (F : Mask facets.vertices) : ((Given.facets facets).listed _).isFace F ↔ Δ.IsFace F.toSet := by
    rw [describes F.toSet]; simp [Given.listed, Listed.isFace]
  refine ⟨rfl, fun F => ?_, _, .filter _ ?_, fun F => ?_, rfl, rfl⟩
  · simpa [Shape.of, allSets, F.isLt] using isFace F
  · exact (List.nodup_finRange _).map _ fun _ _ ne same => ne (BitVec.ofFin.inj same)
  · rw [List.mem_filter, isFace]
    exact and_iff_right (List.mem_map.2 ⟨F.toFin, List.mem_finRange _, rfl⟩)

variable {f : Fin n → Fin n} (injective : f.Injective) {Δ : Complex n}
include injective

private theorem sum_comp (term : Fin n → Nat) :
    ((List.finRange n).map fun v => term (f v)).sum = ((List.finRange n).map term).sum := by
  obtain ⟨g, -, right⟩ := exists_inverse injective
  have : ((List.finRange n).map f).Perm (List.finRange n) :=
    (List.perm_ext_iff_of_nodup ((List.nodup_finRange n).map f fun _ _ ne same => ne (injective same))
      (List.nodup_finRange n)).2 fun v => by simpa using ⟨g v, right v⟩
  simpa [Function.comp_def] using (this.map term).sum_nat

theorem isFace_comp (F : VertexSet n) : (Δ.induced f).IsFace (F ∘ f) ↔ Δ.IsFace F := by
  obtain ⟨g, -, right⟩ := exists_inverse injective
  rw [Complex.isFace_induced, show image f (F ∘ f) = F from funext fun v => right v ▸ image_apply injective _]

theorem Shape.Shows.agree {one other : Shape} (first : one.Shows (Δ.induced f)) (second : other.Shows Δ) :
    one.key = other.key ∧ ∀ v : Fin n, one.colours.getD v 0 = other.colours.getD (f v) 0 := by
  obtain ⟨g, left, right⟩ := exists_inverse injective
  obtain ⟨ours, ourNodup, isOurs, ourColours, ourKey⟩ := first.colours
  obtain ⟨theirs, theirNodup, isTheirs, theirColours, theirKey⟩ := second.colours
  let back (F : Mask n) : Mask n := ofSet (F.toSet ∘ f)
  have faces : (theirs.map back).Perm ours := by
    have apart (A B) (ne : A ≠ B) : back A ≠ back B := fun same =>
      ne (eq_iff.2 fun v => by simpa [back, right] using eq_iff.1 same (g v))
    refine (List.perm_ext_iff_of_nodup (theirNodup.map back apart) ourNodup).2 fun A => ?_
    simp only [List.mem_map, isOurs, isTheirs, ← isFace_comp (Δ := Δ) injective]
    exact ⟨fun ⟨B, face, eq⟩ => by simpa [← eq, back] using face, fun face => ⟨ofSet (A.toSet ∘ g),
      by simpa [Function.comp_def, left] using face, eq_iff.2 (by simp [back, left])⟩⟩
  have weights (F) : weight (back F) = weight F := by
    simp only [weight, back, toSet_ofSet, Function.comp_apply]
    exact congrArg _ (sum_comp injective fun v => if F.toSet v then 1 else 0)
  let colour (faces : List (Mask n)) (v : Fin n) := (faces.map fun F => if F.toSet v then weight F else 0).sum
  have listed (faces) : coloursOf faces = (List.finRange n).map (colour faces) := by
    simp [coloursOf, colour, Function.comp_def]
  have same (v) : colour ours v = colour theirs (f v) := by
    simp only [colour, ← (faces.map _).sum_nat, List.map_map, Function.comp_def, weights]
    simp [back]
  refine ⟨?_, fun v => by simpa [ourColours, theirColours, listed] using same v⟩
  simp only [ourKey, theirKey, keyOf, listed, List.map_map, Function.comp_def, same]
  exact sum_comp injective fun v => let c := colour theirs v % 2147483647; c * c % 2147483647 * c % 2147483647

end Nimcert.Classification
