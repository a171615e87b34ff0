import Nimcert.Check.Shared.Complex.Transversals
import Nimcert.Check.Shared.Result

/-! # A complex as a certificate lists it: tests for faces and circuits, and the list that is not given -/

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

/-- The steps of one test for a face. -/
def cost : Nat := (L.sets.length + 1) * Mask.steps n

def checkProper : Result :=
  afford (n * L.cost / 4) &>
  require (L.isFace 0#n && (List.finRange n).all fun v => L.isFace (single v)) "complex.cover" "a vertex is no face"

/-- Each list must be a circuit, with no repeat and nothing out of range. -/
def checkCircuits (rule : String) (lists : List (List Nat)) : Result :=
  afford ((lists.map fun list => (list.length + 1) * L.cost + n * Mask.steps n).sum) &>
  each lists fun list =>
    require (isSet n list && L.isCircuit (ofList n list)) rule s!"{list} is not a circuit"

def circuits : Option (List (Mask n)) := if L.byFacets then Transversals.all (L.sets.map (~~~·)) else some L.sets

def facets : Option (List (Mask n)) :=
  if L.byFacets then some L.sets else (Transversals.all L.sets).map (·.map (~~~·))

/-- Faces inside `among` that hold all the others there. Circuits that leave `among` are not looked at, so this is
quick even where the whole complex has too many facets. -/
def facetsAmong (among : Mask n) : Option (List (Mask n)) :=
  (facets ⟨L.byFacets, L.sets.filter fun set => L.byFacets || set.within among⟩).bind fun found =>
    if min found.length (2 ^ among.members.length) * (found.length + L.cost) ≤ workLimit then
      Option.guard (·.all L.isFace) (found.map (· &&& among)).eraseDups
    else none

/-- The lists must be all of the circuits, and nothing else. -/
def checkAllCircuits (lists : List (List Nat)) : Result :=
  L.checkCircuits "circuits.member" lists &>
  obtain L.circuits tooMuchWork fun circuits =>
    let listed := lists.map (ofList n)
    afford (listed.length * min listed.length circuits.length) &>
    each circuits fun circuit =>
      require (listed.contains circuit) "circuits.complete" s!"the circuit {circuit.text} is not listed"

theorem isFace_iff_face {mask : Mask n} : L.isFace mask ↔ L.Face mask.toSet := by
  cases by_facets : L.byFacets <;> simp [isFace, Face, by_facets, ← within_iff]

theorem facets_complete {result} (run : L.facets = some result) {F} (face : L.Face F) :
    ∃ mask ∈ result, F ⊆ mask.toSet := by
  simp only [Face] at face
  cases by_facets : L.byFacets <;> simp [Listed.facets, by_facets] at run face
  · obtain ⟨found, run, rfl⟩ := run
    obtain ⟨T, sub, minimal⟩ := exists_minimal (Transversals.Meets L.sets) (fun v => !F v)
      (fun member mem => by have := face member mem; simp [subset_def] at this; grind)
    obtain ⟨mask, mem, rfl⟩ := Transversals.all_complete run minimal
    exact ⟨~~~mask, List.mem_map_of_mem mem, fun v => by have := sub v; grind⟩
  · exact run ▸ face

def Represents (Δ : Complex n) : Prop := Δ.IsFace = L.Face

theorem exists_complex (proper : L.checkProper.passed) : ∃ Δ, L.Represents Δ := by
  simp only [checkProper, passed_andThen, passed_require, Bool.and_eq_true, List.all_eq_true, isFace_iff_face] at proper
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

theorem Represents.checkCircuits {rule lists} (passed : (L.checkCircuits rule lists).passed) :
    ∀ list ∈ lists, Δ.IsCircuit (setOf n list) := by
  simp only [Listed.checkCircuits, passed_andThen, Bool.and_eq_true, passed_each, passed_require] at passed
  exact fun list mem => toSet_ofList ▸ same.isCircuit (passed.2 list mem).2

theorem Represents.circuits {result} (run : L.circuits = some result) {C} (circuit : Δ.IsCircuit C) :
    ∃ mask ∈ result, mask.toSet = C := by
  simp only [Complex.IsCircuit, show Δ.IsFace = L.Face from same, Face] at circuit
  cases by_facets : L.byFacets <;> simp only [Listed.circuits, by_facets] at run circuit
  · have (A : VertexSet n) : A ⊆ A := fun _ => id
    grind
  · have meets (A : VertexSet n) : Transversals.Meets (L.sets.map (~~~·)) A ↔ ¬ ∃ f ∈ L.sets, A ⊆ f.toSet := by
      simp [Transversals.Meets, subset_def]
    exact Transversals.all_complete run
      (by simpa only [Transversals.Minimal, meets, Classical.not_not, if_true] using circuit)

theorem Represents.facets {result} (run : L.facets = some result) {F} (face : Δ.IsFace F) :
    ∃ mask ∈ result, F ⊆ mask.toSet :=
  L.facets_complete run (same ▸ face)

theorem Represents.facetsAmong {among result} (run : L.facetsAmong among = some result) {F} (sub : F ⊆ among.toSet) :
    Δ.IsFace F ↔ ∃ mask ∈ result, F ⊆ mask.toSet := by
  simp only [Listed.facetsAmong, Option.bind_eq_some_iff, Option.ite_none_right_eq_some,
    Option.guard_eq_some_iff, List.all_eq_true, same.isFace] at run
  obtain ⟨found, run, -, rfl, faces⟩ := run
  refine ⟨fun face => ?_, fun ⟨mask, mem, inside⟩ => Δ.subset_face inside (faces mask mem)⟩
  obtain ⟨mask, mem, inside⟩ := facets_complete _ run (F := F) (by
    simp only [show Δ.IsFace = L.Face from same, Face] at face ⊢
    cases by_facets : L.byFacets <;> simp_all)
  exact ⟨mask &&& among, List.mem_eraseDups.2 (List.mem_map_of_mem mem), fun v own => by simp [inside v own, sub v own]⟩

theorem Represents.checkAllCircuits {lists} (passed : (L.checkAllCircuits lists).passed) (C) :
    Δ.IsCircuit C ↔ ∃ list ∈ lists, setOf n list = C := by
  simp [Listed.checkAllCircuits] at passed
  obtain ⟨members, found, run, -, listed⟩ := passed
  refine ⟨fun circuit => ?_, fun ⟨list, mem, eq⟩ => eq ▸ same.checkCircuits members list mem⟩
  obtain ⟨mask, mem, rfl⟩ := same.circuits run circuit
  obtain ⟨list, own, rfl⟩ := listed mask mem
  exact ⟨list, own, toSet_ofList.symm⟩

end Listed

theorem Given.describes {n : Nat} {given : Given} {Δ : Complex n} (same : (given.listed n).Represents Δ) :
    given.Describes Δ := by
  cases given <;> simp [Describes, show Δ.IsFace = _ from same, listed, Listed.Face]
  grind [toSet_ofList]

end Nimcert
