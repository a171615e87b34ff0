import Nimcert.Check.Classification.Colours

/-! # No two of a list of complexes are isomorphic

Where two have the same key, a search maps one vertex after another to a vertex of its colour. It gives a map up as
soon as a set and its image differ on being a face, so an isomorphism would be followed to the end. -/

namespace Nimcert.Classification
open Mask

variable {n : Nat}

/-- Each set of the vertices mapped so far is extended by the new vertex, and is compared with its image. -/
private def extensionCost (pairs : List (Mask n × Mask n)) : Nat := 4 * pairs.length + 64

/-- `pairs` has each set of the vertices mapped so far, with its image. `found` is the fault for an isomorphism. -/
def refute (one other : Shape) (found : Unit → Fault) : (unmapped free : List (Fin n)) →
    (pairs : List (Mask n × Mask n)) → Work Unit
  | [], _, _ => throw (found ())
  | u :: unmapped, free, pairs => Work.each free fun v =>
    if one.colours.getD u 0 != other.colours.getD v 0 then pure () else do
    spend (extensionCost pairs)
    let vertex := single u
    let image := single v
    let added := pairs.map fun (A, B) => (A ||| vertex, B ||| image)
    if added.all fun (A, B) => one.isFace.getD A.toNat false == other.isFace.getD B.toNat false then
      refute one other found unmapped (free.filter (· != v)) (added ++ pairs)
    else pure ()

def checkPair (one other : Shape × Nat) : Work Unit :=
  let all := List.finRange one.1.vertices
  refute one.1 other.1 (fun _ => ⟨.rejected, "classification.distinct",
    s!"the members {one.2} and {other.2} are isomorphic"⟩) all all [(0, 0)]

def checkPairs : List (Shape × Nat) → Work Unit
  | [] => pure ()
  | one :: rest => do
    spend rest.length
    Work.each (rest.filter fun other => one.1.key == other.1.key && one.1.vertices == other.1.vertices) (checkPair one)
    checkPairs rest

def checkDistinct (members : List Facets) : Work Unit := do
  Work.each members fun facets => spend (Shape.cost facets)
  checkPairs (members.map Shape.of).zipIdx

theorem not_passes_refute {Δ : Complex n} {f : Fin n → Fin n} (injective : f.Injective) {one other : Shape}
    (first : one.Shows (Δ.induced f)) (second : other.Shows Δ) {found} {unmapped free : List (Fin n)} {pairs}
    (nodup : unmapped.Nodup) (available : ∀ u ∈ unmapped, f u ∈ free)
    (images : ∀ pair ∈ pairs, pair.1.toSet = pair.2.toSet ∘ f) :
    ¬ (refute one other found unmapped free pairs).Passes := by
  induction unmapped generalizing free pairs with
  | nil => exact Work.not_passes_throw
  | cons u rest ih =>
    intro passes
    rw [refute] at passes
    have passes := passes.lines (f u) (available u List.mem_cons_self)
    rw [if_neg (by simp only [(first.agree injective second).2 u, bne_self_eq_false]; nofun)] at passes
    have added : ∀ pair ∈ pairs.map fun (A, B) => (A ||| single u, B ||| single (f u)),
        pair.1.toSet = pair.2.toSet ∘ f := List.forall_mem_map.2 fun pair mem => funext fun v => by
      simp [images pair mem, Fin.val_inj, injective.eq_iff]
    have passes := passes.lines.2
    simp only at passes
    rw [if_pos (List.all_eq_true.2 fun pair mem => ?_)] at passes
    · refine ih (List.nodup_cons.1 nodup).2 (fun v mem => ?_) (List.forall_mem_append.2 ⟨added, images⟩) passes
      have := injective.eq_iff (a := v) (b := u); grind
    · rw [beq_iff_eq, Bool.eq_iff_iff, first.isFace, second.isFace, added pair mem, isFace_comp injective]

theorem shows_of_isLike {facets : Facets} {Δ : Complex n} (like : facets.IsLike Δ) :
    ∃ listed : Complex n, (Shape.of facets).Shows listed ∧ Δ.Isomorphic listed := by
  obtain ⟨listed, describes, same⟩ := like
  obtain rfl := same.1
  exact ⟨listed, Shape.shows describes, same⟩

theorem checkDistinct_sound {members : List Facets} (passes : (checkDistinct members).Passes) :
    members.Pairwise fun one other => ∀ n (Δ : Complex n), ¬ (one.IsLike Δ ∧ other.IsLike Δ) := by
  rw [checkDistinct] at passes
  replace passes := passes.lines.2
  generalize 0 = start at passes
  induction members generalizing start with
  | nil => exact .nil
  | cons one rest ih =>
    rw [List.map_cons, List.zipIdx_cons, checkPairs] at passes
    obtain ⟨-, here, later⟩ := passes.lines
    refine .cons (fun other mem n Δ ⟨isOne, isOther⟩ => ?_) (ih _ later)
    obtain ⟨⟨ours, first, like⟩, theirs, second, same⟩ := And.intro (shows_of_isLike isOne) (shows_of_isLike isOther)
    obtain ⟨-, f, injective, rfl⟩ := Complex.isomorphic_iff.1 (same.symm.trans like)
    obtain ⟨entry, listed, eq⟩ : ∃ entry ∈ (rest.map Shape.of).zipIdx (start + 1), entry.1 = .of other :=
      List.mem_map.1 (by rw [List.zipIdx_map_fst]; exact List.mem_map_of_mem mem)
    have searched := here entry (List.mem_filter.2 ⟨listed,
      by simp [eq, (first.agree injective second).1, first.vertices, second.vertices]⟩)
    obtain rfl := first.vertices
    exact not_passes_refute injective first (eq ▸ second) (List.nodup_finRange _) (by simp)
      (by simp [funext_iff]) searched

end Nimcert.Classification
