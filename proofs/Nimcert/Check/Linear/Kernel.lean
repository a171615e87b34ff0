import Nimcert.Check.Linear.Apart
import Nimcert.Check.Linear.Price
import Nimcert.Theory.Board

/-! # `linear`: a formula for the P-positions of a complex, by the kernel lemma in linear arithmetic

`inside` and `apart` show that no move joins two members of the formula's set. `regions` and `cover` show that each
position is in it or has a move into it. -/

namespace Nimcert.Linear

variable {n : Nat}

def checkFaces (L : Listed n) (faces : List (List Nat)) : Result :=
  afford (faces.length * n * Mask.steps n) &>
  each faces (fun face => require (Mask.isSet n face) "linear.faces" s!"{face} is not a set of vertices") &>
  obtain L.facets tooMuchWork fun facets =>
    let masks := faces.map (Mask.ofList n)
    afford (facets.length * masks.length * Mask.steps n) &>
    each facets fun facet =>
      require (masks.any facet.within) "linear.faces" s!"the facet {facet.text} is inside none of the faces"

def checkCellForms (n : Nat) (cell : Cell) : Result :=
  checkWidth (n + cell.extra) &> checkForms (n + cell.extra) cell.forms

/-- What the trees of `apart` are for, in their order. -/
def pairings (G : List (List Nat)) (proof : Proof) : List (Cell × Cell × List Nat × List Nat) :=
  proof.pieces.flatMap fun P => proof.pieces.flatMap fun Q => G.flatMap fun σ => proof.faces.map fun F => (P, Q, σ, F)

def checkAllApart (n : Nat) (G : List (List Nat)) (proof : Proof) : Work Unit :=
  let trees := proof.apart.toArray
  Work.each (pairings G proof).zipIdx fun ((P, Q, σ, F), index) =>
    (checkApart P Q (permutationOf n σ.toArray) (verticesOf n F) (trees.getD index [])).within s!"apart[{index}]"

def checkCover (S : Setting n) (proof : Proof) : Work Unit :=
  let regions := (proof.regions.map (·.1)).toArray
  (Work.each proof.regions.zipIdx fun ((region, steps), index) =>
    (.ofResult (checkCellForms n region) &>>
      checkTree (coverLeaves S regions index) (n + region.extra) region.forms steps).within s!"regions[{index}]") &>>
  (checkTree (coverLeaves S regions regions.size) n [] proof.cover).within "cover"

def check (L : Listed n) (defeated : List (List Int)) (φ : Formula) (proof : Proof) : Result :=
  require defeated.isEmpty "linear.game" "a linear proof is for a complex with no defeated position" &>
  require (φ.names.length == n) "formula.variables" "there must be a variable for each coordinate" &>
  let G := groupOf n φ
  checkGroup L G &> checkFaces L proof.faces &>
  let needed := proof.pieces.length ^ 2 * G.length * proof.faces.length
  require (proof.apart.length == needed) "linear.faces" s!"apart has {proof.apart.length} trees, not {needed}" &>
  afford (needed * 64) &> each proof.pieces (checkCellForms n) &>
  let S := Setting.of L φ
  Work.result (budget := budget φ proof) <|
    checkAllApart n G proof &>>
    (checkTree (insideLeaves S proof.pieces.toArray) n [] proof.inside).within "inside" &>> checkCover S proof

variable {L : Listed n} {Δ : Complex n} {φ : Formula} {proof : Proof}

theorem checkFaces_sound (same : L.Represents Δ) {faces F} (passed : (checkFaces L faces).passed) (face : Δ.IsFace F) :
    ∃ list ∈ faces, ∀ v, F v → v ∈ verticesOf n list := by
  simp [checkFaces] at passed
  obtain ⟨-, -, facets, found, -, covered⟩ := passed
  obtain ⟨facet, mem, inside⟩ := same.facets found face
  obtain ⟨list, listed, within⟩ := covered facet mem
  exact ⟨list, listed, fun v own => mem_verticesOf (by simpa [setOf] using within v (inside v own))⟩

theorem checkAllApart_sound {G P Q F} {σ : Fin n → Fin n} (passes : (checkAllApart n G proof).Passes)
    (first : P ∈ proof.pieces) (second : Q ∈ proof.pieces) (mem : IsMember G σ) (face : F ∈ proof.faces) :
    ∃ steps, (checkApart P Q σ (verticesOf n F) steps).Passes := by
  have : (P, Q, entriesOf σ, F) ∈ pairings G proof := by
    simp only [pairings, List.mem_flatMap, List.mem_map]
    exact ⟨P, first, Q, second, _, mem, F, face, rfl⟩
  obtain ⟨index, found⟩ := List.getElem?_of_mem this
  have := (Work.Passes.each passes (_, index) (List.mk_mem_zipIdx_iff_getElem?.2 found)).of_within
  exact ⟨_, permutationOf_entriesOf σ ▸ this⟩

theorem checkCover_sound (same : L.Represents Δ) (group : IsGroup Δ (groupOf n φ))
    (passes : (checkCover (.of L φ) proof).Passes) (x : Heaps n) : Δ.Covered (IsMember (groupOf n φ)) (Meets φ) x := by
  obtain ⟨regions, cover⟩ := Work.Passes.both passes
  refine checkTree_sound (List.ofFn x) [] cover.of_within (by simp) nofun fun _ _ =>
    coverLeaves_sound same group fun index bound => ?_
  clear bound
  induction index using Nat.strongRecOn with
  | _ index ih =>
    simp only [List.getElem?_toArray, List.getElem?_map, Option.map_eq_some_iff]
    rintro _ ⟨⟨region, steps⟩, found, rfl⟩ x ⟨extras, count, inside⟩
    have tree := (regions.each (_, index) (List.mk_mem_zipIdx_iff_getElem?.2 found)).of_within.both.2
    exact checkTree_sound (List.ofFn x) extras tree (by simpa using count) inside fun _ _ =>
      coverLeaves_sound same group ih

theorem sound (same : L.Represents Δ) {defeated} (passed : (check L defeated φ proof).passed) :
    defeated = [] ∧ φ.names.length = n ∧ ∀ x : Heaps n, Δ.IsPPosition x ↔ φ.Holds (List.ofFn x) := by
  simp only [check, passed_andThen, passed_require, Bool.and_eq_true, List.isEmpty_iff, beq_iff_eq] at passed
  obtain ⟨plain, count, group, faces, -, -, -, trees⟩ := passed
  have group := checkGroup_sound same group
  obtain ⟨apart, trees⟩ := (Work.passes_of_result trees).both
  obtain ⟨inside, cover⟩ := trees.both
  have piece {x : Heaps n} (meets : Meets φ x) : ∃ piece ∈ proof.pieces.toArray, piece.Holds (List.ofFn x) :=
    checkTree_sound (List.ofFn x) [] inside.of_within (by simp) nofun fun _ _ => insideLeaves_sound meets
  refine ⟨plain, count, fun x => ?_⟩
  rw [group.holds_iff]
  refine group.symmetries.isPPosition_iff (fun x y from_ ⟨σ, mem, to⟩ step => ?_) (checkCover_sound same group cover) x
  obtain ⟨P, first, inP⟩ := piece from_
  obtain ⟨Q, second, inQ⟩ := piece to
  obtain ⟨F, face, within⟩ := checkFaces_sound same faces step.2.2
  obtain ⟨steps, tree⟩ := checkAllApart_sound apart (List.mem_toArray.1 first) (List.mem_toArray.1 second) mem face
  exact step.1 (checkApart_sound tree inP inQ step.2.1 fun v lower => within v (by simpa))

end Nimcert.Linear
