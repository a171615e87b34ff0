import Nimcert.Check.Shared.Complex.Listed
import Nimcert.Check.Shared.Complex.Subsets
import Nimcert.Theory.Reading.Corollaries

/-! # Reading's conditions (A), (B) and (C), tried on all sets

For (C) it is enough to find the member `B = (S − G) ∪ K`, since then `K = B ∩ F` and `G = F ∪ (S − B)`. By his
Lemma 2.3, only the `S` that do not meet `F` are tried. -/

namespace Nimcert.Basis
open Mask

variable {n : Nat} (L : Listed n) (members : List (Mask n))

def family (A : VertexSet n) : Prop := ofSet A ∈ members

def checkExceeds (faces : Lookup (Mask n)) : Result :=
  each members fun A => each members fun B =>
    require (!(B.within A && B != A && isIn (A ^^^ B) faces)) "basis.exceeds"
      s!"{A.text} exceeds {B.text} by the face {text (A ^^^ B)}"

def checkReaches (faces : Lookup (Mask n)) (F : Mask n) : Result :=
  each (subsets (~~~F)) fun S =>
    let both := F ||| S
    require (members.any fun B => B.within both && isIn (both ^^^ (S &&& B)) faces) "basis.reaches"
      s!"(C) fails for F = {F.text} and S = {S.text}"

/-- Each set of vertices is tested for being a face, and is kept. -/
private def facesCost : Nat := 2 ^ n * (L.faceCost + 32)

private def exceedsCost : Nat := members.length ^ 2

/-- The members are gone through for each face and each set that does not meet it. -/
private def reachesCost (faces : List (Mask n)) : Nat :=
  faces.foldl (fun sum F => sum + 2 ^ (n - F.members.length)) 0 * (members.length + 4)

def checkConditions : Work Unit := do
  require (members.contains 0#n) "basis.empty" "the empty set is not listed"
  spend (facesCost L)
  spend (exceedsCost members)
  let faces := (subsets (~~~0#n)).filter L.isFace
  let amongFaces := lookup faces
  checkExceeds members amongFaces
  spend (reachesCost members faces)
  each faces (checkReaches members amongFaces)

variable {L members} {Δ : Complex n}

theorem isNimBasis (same : L.Represents Δ) (passes : (checkConditions L members).Passes) :
    Δ.IsNimBasis (family members) := by
  have isFace (F : Mask n) : F ∈ (subsets (~~~0#n)).filter L.isFace ↔ Δ.IsFace F.toSet := by
    rw [List.mem_filter, same.isFace, and_iff_right (mem_subsets fun v => by grind)]
  simp only [checkConditions] at passes
  have passed := passes.lines
  simp only [checkExceeds, checkReaches, Bool.and_eq_true, passed_require, passed_each,
    List.any_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, isIn_lookup, isFace, within_iff, bne_iff_ne,
    List.contains_iff_mem] at passed
  obtain ⟨empty, -, -, exceeds, -, reaches⟩ := passed
  have member {A B} (mem : B ∈ members) (eq : ∀ v, B.toSet v = A v) : family members A := by
    rw [← funext eq]; simpa [family] using mem
  refine ⟨member empty (by simp), fun A B high low ⟨sub, ne, face⟩ => ?_, Complex.lemma_2_3 fun F S face apart => ?_⟩
  · exact exceeds _ high _ low ⟨⟨by simpa using sub, by simpa [← toSet_inj] using ne⟩,
      Δ.subset_face (fun v => by have := sub v; simp; grind) face⟩
  · obtain ⟨⟨F, rfl⟩, S, rfl⟩ := And.intro (exists_eq F) (exists_eq S)
    obtain ⟨B, mem, sub, faceG⟩ := reaches F face S (mem_subsets fun v => by grind)
    refine ⟨toSet (B &&& F), _, Δ.subset_face (fun v => by grind) face, faceG, fun v => ?_, fun v => ?_, fun v => ?_,
      member mem fun v => ?_⟩
    all_goals have := apart v; have := sub v; grind

end Nimcert.Basis
