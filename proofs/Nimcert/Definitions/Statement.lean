import Nimcert.Definitions.Automatic
import Nimcert.Definitions.Formula
import Nimcert.Definitions.Induced
import Nimcert.Definitions.NimBasis
import Nimcert.Definitions.Outcomes
import Nimcert.Definitions.PropertyP
import Nimcert.Definitions.Recurrence
import Nimcert.Definitions.Stratified

/-! # What a certificate's `game` and `claim` mean -/

namespace Nimcert

inductive Given
  | facets (lists : List (List Nat))
  | circuits (lists : List (List Nat))

inductive Game
  | simplicial (vertices : Nat) (given : Given) (defeated : List (List Int))
  | lattice (dimension : Nat) (moves defeated : List (List Int))
  /-- All complexes, or only the graphs. -/
  | family (graphs : Bool)

inductive Property | propertyP | nimRegular

/-- A complex by its facets. Its vertices are 1 to the largest that they name. -/
abbrev Facets := List (List Nat)

inductive Claim
  | propertyP (holds : Bool)
  /-- `nim-regular`, without `basis_is_duocs`. -/
  | nimRegular (holds : Bool)
  /-- `nim-regular`, with `basis_is_duocs`. -/
  | nimBasis (isDuocs : Bool)
  | circuits (holds : Bool) (lists : List (List Nat))
  | stratified (holds : Bool)
  | outcome (claim : OutcomeClaim)
  /-- `formula`. It has a counterexample exactly if `holds` is false. -/
  | formula (formula : Formula) (family : Option Family) (counterexample : Option (List Nat))
  | pAutomaton (automaton : DigitAutomaton)
  | recurrence (recurrence : Recurrence) (layout : Layout)
  | classification (property : Property) (vertices : Option Nat) (members : List Facets) (notDuocs : Option (List Facets))
  | extensions (base : Facets) (targets : List Facets)

structure Statement where
  game : Game
  claim : Claim

/-- The set that a list of vertices, counted from 1, stands for. -/
def setOf (n : Nat) (list : List Nat) : VertexSet n := fun v => v.val + 1 ∈ list

/-- At most one complex fits. -/
def Given.Describes {n : Nat} (Δ : Complex n) : Given → Prop
  | .facets lists => ∀ F, Δ.IsFace F ↔ ∃ list ∈ lists, F ⊆ setOf n list
  | .circuits lists => ∀ F, Δ.IsFace F ↔ ∀ list ∈ lists, ¬ setOf n list ⊆ F

def rulesetOf (d : Nat) (moves defeated : List (List Int)) : Ruleset d :=
  ⟨moves.map (vecOf d), defeated.map (vecOf d)⟩

/-- The claims that make sense for every game. -/
def Claim.OfBoard {d : Nat} (board : Board d) : Claim → Prop
  | .stratified holds => Stratified board.IsPPosition ↔ holds
  | .outcome claim => claim.Of board
  | .formula φ family none => ∀ t, t.length = φ.names.length → φ.IsRightAt board (positionOf d family t) t
  | .formula φ family (some t) => t.length = φ.names.length ∧ ¬ φ.IsRightAt board (positionOf d family t) t
  | .pAutomaton A => ∀ x, board.IsPPosition x ↔ A.Accepts 0 ((List.finRange d).map x)
  | .recurrence R layout => layout.Shows R board
  | _ => False

def Claim.OfComplex {n : Nat} (Δ : Complex n) (defeated : List (List Int)) : Claim → Prop
  | .propertyP holds => defeated = [] ∧ (Δ.PropertyP ↔ holds)
  | .nimRegular holds => defeated = [] ∧ (Δ.NimRegular ↔ holds)
  | .nimBasis isDuocs => defeated = [] ∧ ∃ basis, Δ.IsNimBasis basis ∧ ((∀ A, basis A ↔ Δ.IsDuoc A) ↔ isDuocs)
  | .circuits holds lists => defeated = [] ∧ ((∀ C, Δ.IsCircuit C ↔ ∃ list ∈ lists, setOf n list = C) ↔ holds)
  | claim => claim.OfBoard (Δ.board (defeated.map (vecOf n)))

def Property.Of {n : Nat} (Δ : Complex n) : Property → Prop
  | .propertyP => Δ.PropertyP
  | .nimRegular => Δ.NimRegular

def Facets.vertices (facets : Facets) : Nat := facets.flatten.foldl max 0

/-- The complex is the listed one, with its vertices renamed. -/
def Facets.IsLike {n : Nat} (facets : Facets) (Δ : Complex n) : Prop :=
  ∃ listed : Complex facets.vertices, (Given.facets facets).Describes listed ∧ Δ.Isomorphic listed

def Claim.OfFamily (graphs : Bool) : Claim → Prop
  | .classification property vertices members notDuocs =>
    -- Each member is a complex, and they are exactly the complexes in question, each once.
    (∀ facets ∈ members, ∃ Δ : Complex facets.vertices, 0 < facets.vertices ∧ (Given.facets facets).Describes Δ) ∧
    (∀ n (Δ : Complex n), 0 < n →
      ((graphs → Δ.IsGraph) ∧ (∀ most ∈ vertices, n ≤ most) ∧ property.Of Δ ↔ ∃ facets ∈ members, facets.IsLike Δ)) ∧
    members.Pairwise (fun one other => ∀ n (Δ : Complex n), ¬ (one.IsLike Δ ∧ other.IsLike Δ)) ∧
    ∀ listed ∈ notDuocs, ∀ facets ∈ members, ∀ Δ : Complex facets.vertices, (Given.facets facets).Describes Δ →
      (Δ.IsNimBasis Δ.IsDuoc ↔ facets ∉ listed)
  | .extensions base targets =>
    ∀ Δ : Complex (base.vertices + 1), (graphs → Δ.IsGraph) → (Given.facets base).Describes (Δ.induced Fin.castSucc) →
      ∃ facets ∈ targets, ∃ f : Fin facets.vertices → Fin (base.vertices + 1),
        f.Injective ∧ (Given.facets facets).Describes (Δ.induced f)
  | _ => False

/-- The game is a proper one, and the claim is true of it. -/
def Statement.Holds : Statement → Prop
  | ⟨.simplicial n given defeated, claim⟩ => ∃ Δ : Complex n, given.Describes Δ ∧ claim.OfComplex Δ defeated
  | ⟨.lattice d moves defeated, claim⟩ =>
    (rulesetOf d moves defeated).Positivity ∧ claim.OfBoard (rulesetOf d moves defeated).board
  | ⟨.family graphs, claim⟩ => claim.OfFamily graphs

end Nimcert
