import Nimcert.Check.Shared.Complex.Listed
import Nimcert.Check.Shared.Complex.Subsets

/-! # A small complex with its circuits

A complex in which its facets are faces and its circuits are not is that very complex. -/

namespace Nimcert.Extensions
open Mask

structure Target where
  vertices : Nat
  (facets circuits : List (List Nat))
  /-- It has so many facets and circuits together. -/
  size : Nat

/-- The test is `Listed.isCircuit`, with the masks that it needs made only once. -/
def circuitsOf (n : Nat) (facets : Facets) : List (List Nat) :=
  let L := (Given.facets facets).listed n
  let drops : List (Fin n × Mask n) := (List.finRange n).map fun v => (v, ~~~single v)
  let isCircuit (C : Mask n) := !L.isFace C && drops.all fun drop => !C.toSet drop.1 || L.isFace (C &&& drop.2)
  ((subsets (~~~0#n)).filter isCircuit).map (·.members.map (·.val + 1))

def Target.of (facets : Facets) : Target :=
  let circuits := circuitsOf facets.vertices facets
  ⟨facets.vertices, facets, circuits, facets.length + circuits.length⟩

/-- `Target.of` tests each set of vertices against the facets. -/
def Target.cost (facets : Facets) : Nat := 2 ^ facets.vertices * (facets.length + 64)

variable {n : Nat} {facets : Facets}

private theorem face_iff {F : VertexSet n} :
    ((Given.facets facets).listed n).Face F ↔ ∃ list ∈ facets, F ⊆ setOf n list := by
  simp [Given.listed, Listed.Face]
  grind [toSet_ofList]

private theorem setOf_members (mask : Mask n) : setOf n (mask.members.map (·.val + 1)) = mask.toSet := by
  funext v; simp [setOf, Fin.val_inj]

theorem describes_iff {Δ : Complex n} : (Given.facets facets).Describes Δ ↔
    (∀ list ∈ facets, Δ.IsFace (setOf n list)) ∧ ∀ list ∈ circuitsOf n facets, ¬ Δ.IsFace (setOf n list) := by
  simp only [circuitsOf, List.forall_mem_map, setOf_members, List.mem_filter, Bool.and_eq_true, Bool.or_eq_true,
    Bool.not_eq_true', ← Bool.not_eq_true, List.all_eq_true, Listed.isFace_iff_face, face_iff,
    ← Decidable.imp_iff_not_or]
  refine ⟨fun describes => ⟨fun list mem => (describes _).2 ⟨list, mem, fun _ => id⟩,
    fun C circuit => mt (describes _).1 circuit.2.1⟩, fun ⟨faces, others⟩ F => ⟨fun face => ?_, ?_⟩⟩
  · refine Classical.byContradiction fun outside => ?_
    obtain ⟨C, sub, nonFace, minimal⟩ := exists_minimal (fun F => ¬ ∃ list ∈ facets, F ⊆ setOf n list) F outside
    obtain ⟨C, rfl⟩ := exists_eq C
    refine others C ⟨mem_subsets fun v => by grind, nonFace, fun v _ mem => Classical.not_not.1 ?_⟩
      (Δ.subset_face sub face)
    exact minimal _ (fun u => by grind) fun eq => by have := congrFun eq v; grind
  · exact fun ⟨list, mem, sub⟩ => Δ.subset_face sub (faces list mem)

end Nimcert.Extensions
