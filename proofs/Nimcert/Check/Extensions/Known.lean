import Nimcert.Check.Extensions.Bits
import Nimcert.Check.Extensions.Target

/-! # What is known of a complex in one case of a proof

Some sets are known to be faces, and some not to be. A complex `Fits` the case if both are so. A subset of a face is a
face, so each addition brings all subsets or all supersets with it. -/

namespace Nimcert.Extensions
open Bits

structure Known where
  (faces nonFaces : Sets)

namespace Known

/-- What is known already is not copied, so even a very deep tree holds few different states. -/
def addFace (known : Known) (set : Nat) : Known :=
  if known.faces.has set then known else { known with faces := known.faces.addSubsets set }

def addNonFace (known : Known) (set : Nat) : Known :=
  if known.nonFaces.has set then known else { known with nonFaces := known.nonFaces.addSupersets set }

def triples (n : Nat) : List (List Nat) :=
  (List.finRange n).flatMap fun u => (List.finRange n).flatMap fun v =>
    ((List.finRange n).filter fun w => u < v ∧ v < w).map fun w => [u.val + 1, v.val + 1, w.val + 1]

/-- This is known of each extension of `base` by a vertex. -/
def start (graphs : Bool) (base : Target) : Known :=
  let n := base.vertices
  let old := image fun u => if u ≤ n then u else 0
  let faces := image id [n + 1] :: base.facets.map old
  let nonFaces := base.circuits.map old ++ if graphs then (triples (n + 1)).map (image id) else []
  nonFaces.foldl addNonFace (faces.foldl addFace ⟨.empty (n + 1), .empty (n + 1)⟩)

variable {k n : Nat} {Δ : Complex n} {known : Known} {set : Nat}

structure Fits (known : Known) (Δ : Complex n) : Prop where
  face : ∀ {set}, known.faces.has set → Δ.IsFace (toSet n set)
  nonFace : ∀ {set}, known.nonFaces.has set → ¬ Δ.IsFace (toSet n set)

theorem Fits.addFace (fits : known.Fits Δ) (face : Δ.IsFace (toSet n set)) : (known.addFace set).Fits Δ := by
  unfold Known.addFace
  split
  · exact fits
  · exact ⟨fun has => (has_addSubsets has).elim fits.face (Δ.subset_face · face), fits.nonFace⟩

theorem Fits.addNonFace (fits : known.Fits Δ) (nonFace : ¬ Δ.IsFace (toSet n set)) :
    (known.addNonFace set).Fits Δ := by
  unfold Known.addNonFace
  split
  · exact fits
  · exact ⟨fits.face, fun has => (has_addSupersets has).elim fits.nonFace fun sub => mt (Δ.subset_face sub) nonFace⟩

/-- `place` is `f` with vertices counted from 1, and 0 on the numbers that are no vertices. -/
theorem isFace_image {place : Nat → Nat} {f : Fin k → Fin n} (inside : ∀ u : Fin k, place (u.val + 1) = (f u).val + 1)
    (outside : ∀ u, u = 0 ∨ k < u → place u = 0) {list} :
    Δ.IsFace (toSet n (image place list)) ↔ (Δ.induced f).IsFace (setOf k list) := by
  refine iff_of_eq (congrArg Δ.IsFace (funext fun v => Bool.eq_iff_iff.2 ?_))
  simp only [toSet_image, setOf, decide_eq_true_eq]
  refine ⟨fun ⟨u, mem, eq⟩ => ?_, fun ⟨u, mem, eq⟩ => ⟨_, mem, eq ▸ inside u⟩⟩
  have := outside u
  obtain ⟨u, rfl⟩ : ∃ w : Fin k, w.val + 1 = u := ⟨⟨u - 1, by omega⟩, by simp; omega⟩
  exact ⟨u, mem, Fin.ext (by have := inside u; omega)⟩

theorem fits_start {graphs : Bool} {base : Facets} {Δ : Complex (base.vertices + 1)} (graph : graphs → Δ.IsGraph)
    (extension : (Given.facets base).Describes (Δ.induced Fin.castSucc)) : (start graphs (.of base)).Fits Δ := by
  have old {list} := isFace_image (Δ := Δ) (place := fun u => if u ≤ base.vertices then u else 0) (f := Fin.castSucc)
    (list := list) (by grind) (by grind)
  obtain ⟨facets, circuits⟩ := describes_iff.1 extension
  refine List.foldlRecOn (motive := (Fits · Δ)) _ _
    (List.foldlRecOn (motive := (Fits · Δ)) _ _ ⟨by simp, by simp⟩ fun _ fits set mem => fits.addFace ?_)
    fun _ fits set mem => fits.addNonFace ?_
  · obtain rfl | mem := List.mem_cons.1 mem
    · exact Δ.subset_face (fun v => by simp [toSet_image, Target.of, Fin.ext_iff]; omega) (Δ.vertex_face (.last _))
    · obtain ⟨list, listed, rfl⟩ := List.mem_map.1 mem
      exact old.2 (facets list listed)
  · obtain mem | mem := List.mem_append.1 mem
    · obtain ⟨list, listed, rfl⟩ := List.mem_map.1 mem
      exact mt old.1 (circuits list listed)
    · simp only [List.mem_ite_nil_right, triples, List.mem_map, List.mem_flatMap, List.mem_filter] at mem
      obtain ⟨yes, _, ⟨u, -, v, -, w, ⟨-, ordered⟩, rfl⟩, rfl⟩ := mem
      intro face
      have := graph yes _ face u v w (toSet_image.2 (by simp)) (toSet_image.2 (by simp)) (toSet_image.2 (by simp))
      grind

end Known
end Nimcert.Extensions
