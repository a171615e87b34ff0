import Nimcert.Check.Shared.Complex.Transversals

/-! # A complex as a certificate lists it

A game lists its facets or its circuits. Either list gives a test for faces and one for circuits, and the other list
can be derived. If `L.Represents Δ`, the lemmas at the end say what each answer means for the complex `Δ`. -/

namespace Nimcert
open Mask

structure Listed (n : Nat) where
  byFacets : Bool
  sets : List (Mask n)

def Given.listed (n : Nat) : Given → Listed n
  | .facets lists => ⟨true, lists.map (ofList n)⟩
  | .circuits lists => ⟨false, lists.map (ofList n)⟩

namespace Listed

variable {n : Nat} (L : Listed n)

def Face (F : VertexSet n) : Prop :=
  if L.byFacets then ∃ facet ∈ L.sets, F ⊆ facet.toSet else ∀ circuit ∈ L.sets, ¬ circuit.toSet ⊆ F

def isFace (mask : Mask n) : Bool :=
  if L.byFacets then L.sets.any mask.within else L.sets.all fun circuit => !circuit.within mask

def isCircuit (mask : Mask n) : Bool := !L.isFace mask && mask.members.all fun v => L.isFace (mask &&& ~~~single v)

def faceCost : Nat := (L.sets.length + 1) * Mask.cost n

/-- A test for a circuit tries the set, and the set without each of its vertices. -/
def circuitCost (vertices : Nat) : Nat := (vertices + 1) * L.faceCost

/-- Each vertex is tested for being a face, and such a test seldom goes through the whole list. -/
private def properCost : Nat := n * L.faceCost / 4

private def circuitListCost (lists : List (List Nat)) : Nat :=
  (lists.map fun list => L.circuitCost list.length + n * Mask.cost n).sum

/-- Each set that is kept is compared with all that were found, and is tested for being a face. -/
private def restrictionCost (among : Mask n) (found : List (Mask n)) : Nat :=
  min found.length (2 ^ among.members.length) * (found.length + L.faceCost)

def checkProper : Work Unit := do
  spend L.properCost
  require (L.isFace 0#n && (List.finRange n).all fun v => L.isFace (single v)) "complex.cover" "a vertex is no face"

/-- Each list must be a circuit, with no repeat and nothing out of range. -/
def checkCircuits (rule : String) (lists : List (List Nat)) : Work Unit := do
  spend (L.circuitListCost lists)
  each lists fun list => require (isSet n list && L.isCircuit (ofList n list)) rule s!"{list} is not a circuit"

/-- This gives a list that holds every circuit. -/
def circuits : Work (List (Mask n)) := if L.byFacets then Transversals.all (L.sets.map (~~~·)) else pure L.sets

/-- This gives a list of sets, one of which holds any given face. -/
def facets : Work (List (Mask n)) :=
  if L.byFacets then pure L.sets else Transversals.all L.sets >>= fun found => pure (found.map (~~~·))

/-- This gives faces inside `among` that hold all the others there. Circuits that leave `among` are not looked at, so
it is quick even where the whole complex has too many facets. -/
def facetsAmong (among : Mask n) : Work (List (Mask n)) := do
  let found ← facets ⟨L.byFacets, L.sets.filter fun set => L.byFacets || set.within among⟩
  spend (L.restrictionCost among found)
  Work.need (Option.guard (·.all L.isFace) (found.map (· &&& among)).eraseDups) tooMuchWork

theorem isFace_iff_face {mask : Mask n} : L.isFace mask ↔ L.Face mask.toSet := by
  cases by_facets : L.byFacets <;> simp [isFace, Face, by_facets, ← within_iff]

theorem facets_complete {result} (run : L.facets.Gives result) {F} (face : L.Face F) :
    ∃ mask ∈ result, F ⊆ mask.toSet := by
  simp only [Face] at face
  cases by_facets : L.byFacets <;>
    simp only [Listed.facets, by_facets, if_true, Bool.false_eq_true, if_false] at run face
  · obtain ⟨found, searched, same⟩ := run.bind
    obtain rfl := Work.gives_pure.1 same
    obtain ⟨T, sub, minimal⟩ := exists_minimal (Transversals.Meets L.sets) (fun v => !F v)
      (fun member mem => by have := face member mem; simp [subset_def] at this; grind)
    obtain ⟨mask, mem, rfl⟩ := Transversals.all_complete searched minimal
    exact ⟨~~~mask, List.mem_map_of_mem mem, fun v => by have := sub v; grind⟩
  · exact Work.gives_pure.1 run ▸ face

/-- The faces of `Δ` are those of the list. -/
def Represents (Δ : Complex n) : Prop := Δ.IsFace = L.Face

theorem exists_complex (passes : L.checkProper.Passes) : ∃ Δ, L.Represents Δ := by
  rw [checkProper] at passes
  have proper := passes.lines
  simp only [passed_require, Bool.and_eq_true, List.all_eq_true, isFace_iff_face] at proper
  have down {A B : VertexSet n} (sub : A ⊆ B) : L.Face B → L.Face A := by
    simp only [Face, subset_def] at *; grind
  exact ⟨⟨L.Face, down (by simp [subset_def]) proper.2.1,
    fun v => down (by simp [subset_def]) (proper.2.2 v (List.mem_finRange v)), down⟩, rfl⟩

variable {L} {Δ : Complex n} (same : L.Represents Δ)
include same

theorem Represents.isFace {mask : Mask n} : L.isFace mask ↔ Δ.IsFace mask.toSet := same ▸ L.isFace_iff_face

theorem Represents.isCircuit {mask : Mask n} (circuit : L.isCircuit mask) : Δ.IsCircuit mask.toSet := by
  simp only [Listed.isCircuit, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, List.all_eq_true,
    same.isFace, mem_members] at circuit
  refine ⟨circuit.1, fun A sub ne => ?_⟩
  obtain ⟨v, differs⟩ : ∃ v, A v ≠ mask.toSet v := by simpa [funext_iff] using ne
  exact Δ.subset_face (fun u => by have := sub u; have := sub v; grind) (circuit.2 v (by have := sub v; grind))

theorem Represents.isCircuit_iff {mask : Mask n} : L.isCircuit mask ↔ Δ.IsCircuit mask.toSet := by
  refine ⟨same.isCircuit, fun circuit => ?_⟩
  simp only [Listed.isCircuit, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, List.all_eq_true,
    same.isFace, mem_members]
  exact ⟨circuit.1, fun v mem => circuit.2 _ (fun u => by grind) fun eq => by have := congrFun eq v; grind⟩

theorem Represents.checkCircuits {rule lists} (passes : (L.checkCircuits rule lists).Passes) :
    ∀ list ∈ lists, Δ.IsCircuit (setOf n list) := by
  rw [Listed.checkCircuits] at passes
  have passed := passes.lines
  simp only [Bool.and_eq_true, passed_each, passed_require] at passed
  exact fun list mem => toSet_ofList ▸ same.isCircuit (passed.2 list mem).2

theorem Represents.circuits {result} (run : L.circuits.Gives result) {C} (circuit : Δ.IsCircuit C) :
    ∃ mask ∈ result, mask.toSet = C := by
  simp only [Complex.IsCircuit, show Δ.IsFace = L.Face from same, Face] at circuit
  cases by_facets : L.byFacets <;> simp only [Listed.circuits, by_facets] at run circuit
  · have (A : VertexSet n) : A ⊆ A := fun _ => id
    obtain rfl : L.sets = result := Work.gives_pure.1 run
    grind
  · have meets (A : VertexSet n) : Transversals.Meets (L.sets.map (~~~·)) A ↔ ¬ ∃ f ∈ L.sets, A ⊆ f.toSet := by
      simp [Transversals.Meets, subset_def]
    exact Transversals.all_complete run
      (by simpa only [Transversals.Minimal, meets, Classical.not_not, if_true] using circuit)

theorem Represents.facets {result} (run : L.facets.Gives result) {F} (face : Δ.IsFace F) :
    ∃ mask ∈ result, F ⊆ mask.toSet :=
  L.facets_complete run (same ▸ face)

theorem Represents.facetsAmong {among result} (run : (L.facetsAmong among).Gives result) {F}
    (sub : F ⊆ among.toSet) : Δ.IsFace F ↔ ∃ mask ∈ result, F ⊆ mask.toSet := by
  obtain ⟨found, derived, rest⟩ := run.bind
  obtain ⟨_, -, kept⟩ := rest.bind
  simp only [Work.gives_need, Option.guard_eq_some_iff, List.all_eq_true, same.isFace] at kept
  obtain ⟨rfl, faces⟩ := kept
  refine ⟨fun face => ?_, fun ⟨mask, mem, inside⟩ => Δ.subset_face inside (faces mask mem)⟩
  obtain ⟨mask, mem, inside⟩ := facets_complete _ derived (F := F) (by
    simp only [show Δ.IsFace = L.Face from same, Face] at face ⊢
    cases by_facets : L.byFacets <;> simp_all)
  exact ⟨mask &&& among, List.mem_eraseDups.2 (List.mem_map_of_mem mem), fun v inF => by simp [inside v inF, sub v inF]⟩

end Listed

theorem Given.describes {n : Nat} {given : Given} {Δ : Complex n} (same : (given.listed n).Represents Δ) :
    given.Describes Δ := by
  cases given <;> simp [Describes, show Δ.IsFace = _ from same, listed, Listed.Face]
  grind [toSet_ofList]

end Nimcert
