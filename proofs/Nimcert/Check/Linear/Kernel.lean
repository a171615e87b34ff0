import Nimcert.Check.Linear.Apart
import Nimcert.Check.Linear.Price
import Nimcert.Theory.Board

/-! # All trees of a linear proof, and the kernel lemma

`inside` and `apart` show that no move joins two members of the formula's set. `regions` and `cover` show that each
position is in it or has a move into it. -/

namespace Nimcert.Linear

variable {n : Nat}

private def masksCost (n : Nat) (faces : List (List Nat)) : Nat := faces.length * n * Mask.cost n

def checkFaces (L : Listed n) (faces : List (List Nat)) : Work Unit := do
  spend (masksCost n faces)
  each faces fun face => require (Mask.isSet n face) "linear.faces" s!"{face} is not a set of vertices"
  let facets ← L.facets
  let masks := faces.map (Mask.ofList n)
  spend (Mask.pairsCost facets masks)
  each facets fun facet =>
    require (masks.any facet.within) "linear.faces" s!"the facet {facet.text} is inside none of the faces"

def checkCellForms (n : Nat) (cell : Cell) : Result :=
  checkWidth (n + cell.extra) &> checkForms (n + cell.extra) cell.allForms

/-- Each tree of `apart` is for two pieces, a symmetry and a face. They come in this order. -/
def pairings (G : List (List Nat)) (proof : Proof) : List (Cell × Cell × List Nat × List Nat) :=
  proof.pieces.flatMap fun P => proof.pieces.flatMap fun Q => G.flatMap fun σ => proof.faces.map fun F => (P, Q, σ, F)

/-- Each pairing is made and kept. -/
private def pairingsCost (count : Nat) : Nat := 64 * count

def apartTrees (price : Price) (n : Nat) (G : List (List Nat)) (proof : Proof) : List (Work Unit) :=
  let trees := proof.apart.toArray
  (pairings G proof).zipIdx.map fun ((P, Q, σ, F), index) =>
    (checkApart price P Q (permutationOf n σ.toArray) (verticesOf n F) (trees.getD index [])).within s!"apart[{index}]"

def checkRegion (price : Price) (leaves : Leaves) (n : Nat) (region : Cell) (steps : List Step) : Work Unit := do
  checkCellForms n region
  checkTree price leaves (n + region.extra) region.forms region.xors steps

def coverTrees (price : Price) (S : Setting n) (proof : Proof) : List (Work Unit) :=
  let regions := (proof.regions.map (·.1)).toArray
  (proof.regions.zipIdx.map fun ((region, steps), index) =>
    (checkRegion price (coverLeaves S regions index) n region steps).within s!"regions[{index}]") ++
  [(checkTree price (coverLeaves S regions regions.size) n [] [] proof.cover).within "cover"]

/-- This gives the check of each tree: those of `apart`, then `inside`, those of `regions`, and `cover`. None depends on
another, so the kernel can run them apart. -/
def trees (price : Price) (L : Listed n) (φ : Formula) (proof : Proof) : List (Work Unit) :=
  let S := Setting.of L φ
  apartTrees price n (groupOf n φ) proof ++
    (checkTree price (insideLeaves S proof.pieces.toArray) n [] [] proof.inside).within "inside" :: coverTrees price S proof

/-- The frame of a proof is all of it but the trees. -/
def checkFrame (L : Listed n) (defeated : List (List Int)) (φ : Formula) (proof : Proof) : Work Unit := do
  require defeated.isEmpty "linear.game" "a linear proof is for a complex with no defeated position"
  require (φ.names.length == n) "formula.variables" "there must be a variable for each coordinate"
  let G := groupOf n φ
  spend (groupCost L G)
  checkGroup L G
  checkFaces L proof.faces
  let needed := proof.pieces.length ^ 2 * G.length * proof.faces.length
  require (proof.apart.length == needed) "linear.faces" s!"apart has {proof.apart.length} trees, not {needed}"
  spend (pairingsCost needed)
  each proof.pieces (checkCellForms n)

def checkProof (L : Listed n) (defeated : List (List Int)) (φ : Formula) (proof : Proof) : Work Unit := do
  checkFrame L defeated φ proof
  Work.each (trees (priceOf φ proof) L φ proof) fun tree => tree

variable {L : Listed n} {Δ : Complex n} {φ : Formula} {proof : Proof} {price : Price}

theorem checkFaces_sound (same : L.Represents Δ) {faces F} (passes : (checkFaces L faces).Passes) (face : Δ.IsFace F) :
    ∃ list ∈ faces, ∀ v, F v → v ∈ verticesOf n list := by
  simp only [checkFaces] at passes
  obtain ⟨-, -, facets, found, -, covered⟩ := passes.lines
  simp at covered
  obtain ⟨facet, mem, inside⟩ := same.facets found face
  obtain ⟨list, listed, within⟩ := covered facet mem
  exact ⟨list, listed, fun v inF => mem_verticesOf (by simpa [setOf] using within v (inside v inF))⟩

theorem apartTrees_sound {G P Q F} {σ : Fin n → Fin n} (pass : ∀ tree ∈ apartTrees price n G proof, tree.Passes)
    (first : P ∈ proof.pieces) (second : Q ∈ proof.pieces) (mem : IsMember G σ) (face : F ∈ proof.faces) :
    ∃ steps, (checkApart price P Q σ (verticesOf n F) steps).Passes := by
  have : (P, Q, entriesOf σ, F) ∈ pairings G proof := by
    simp only [pairings, List.mem_flatMap, List.mem_map]
    exact ⟨P, first, Q, second, _, mem, F, face, rfl⟩
  obtain ⟨index, found⟩ := List.getElem?_of_mem this
  simp only [apartTrees, List.forall_mem_map] at pass
  have := (pass (_, index) (List.mk_mem_zipIdx_iff_getElem?.2 found)).lines
  exact ⟨_, permutationOf_entriesOf σ ▸ this⟩

theorem coverTrees_sound (same : L.Represents Δ) (group : IsGroup Δ (groupOf n φ))
    (pass : ∀ tree ∈ coverTrees price (.of L φ) proof, tree.Passes) (x : Heaps n) :
    Δ.Covered (IsMember (groupOf n φ)) (Meets φ) x := by
  simp only [coverTrees, checkRegion, List.forall_mem_append, List.forall_mem_map, List.forall_mem_singleton] at pass
  obtain ⟨regions, cover⟩ := pass
  refine checkTree_sound (List.ofFn x) [] cover.lines (by simp) nofun nofun fun _ _ =>
    coverLeaves_sound same group fun index bound => ?_
  clear bound
  induction index using Nat.strongRecOn with
  | _ index ih =>
    simp only [List.getElem?_toArray, List.getElem?_map, Option.map_eq_some_iff]
    rintro _ ⟨⟨region, steps⟩, found, rfl⟩ x ⟨extras, count, inside, xors⟩
    have tree := (regions (_, index) (List.mk_mem_zipIdx_iff_getElem?.2 found)).lines.2
    exact checkTree_sound (List.ofFn x) extras tree (by simpa using count) inside xors fun _ _ =>
      coverLeaves_sound same group ih

/-- If the frame and each tree pass, at any price, then the formula gives the P-positions. -/
theorem trees_sound (same : L.Represents Δ) {defeated} (frame : (checkFrame L defeated φ proof).Passes)
    (pass : ∀ tree ∈ trees price L φ proof, tree.Passes) :
    defeated = [] ∧ φ.names.length = n ∧ ∀ x : Heaps n, Δ.IsPPosition x ↔ φ.Holds (List.ofFn x) := by
  simp only [checkFrame] at frame
  obtain ⟨plain, count, -, group, faces, -⟩ := frame.lines
  simp only [trees, List.forall_mem_append, List.forall_mem_cons] at pass
  obtain ⟨apart, inside, cover⟩ := pass
  simp only [passed_require, List.isEmpty_iff, beq_iff_eq] at plain count
  have group := checkGroup_sound same group
  have piece {x : Heaps n} (meets : Meets φ x) : ∃ piece ∈ proof.pieces.toArray, piece.Holds (List.ofFn x) :=
    checkTree_sound (List.ofFn x) [] inside.lines (by simp) nofun nofun fun _ _ => insideLeaves_sound meets
  refine ⟨plain, count, fun x => ?_⟩
  rw [group.holds_iff]
  refine group.symmetries.isPPosition_iff (fun x y from_ ⟨σ, mem, to⟩ step => ?_) (coverTrees_sound same group cover) x
  obtain ⟨P, first, inP⟩ := piece from_
  obtain ⟨Q, second, inQ⟩ := piece to
  obtain ⟨F, face, within⟩ := checkFaces_sound same faces step.2.2
  obtain ⟨steps, tree⟩ := apartTrees_sound apart (List.mem_toArray.1 first) (List.mem_toArray.1 second) mem face
  exact step.1 (checkApart_sound tree inP inQ step.2.1 fun v lower => within v (by simpa))

theorem checkProof_sound (same : L.Represents Δ) {defeated} (passes : (checkProof L defeated φ proof).Passes) :
    defeated = [] ∧ φ.names.length = n ∧ ∀ x : Heaps n, Δ.IsPPosition x ↔ φ.Holds (List.ofFn x) := by
  rw [checkProof] at passes
  exact trees_sound same passes.lines.1 passes.lines.2

end Nimcert.Linear
