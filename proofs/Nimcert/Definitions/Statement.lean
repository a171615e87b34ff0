import Nimcert.Definitions.Lattice
import Nimcert.Definitions.PropertyP
import Nimcert.Definitions.Stratified

/-! # What a certificate's `game` and `claim` mean -/

namespace Nimcert

inductive Given
  | facets (lists : List (List Nat))
  | circuits (lists : List (List Nat))

inductive Game
  | simplicial (vertices : Nat) (given : Given)
  | lattice (dimension : Nat) (moves defeated : List (List Int))

inductive Claim
  | propertyP (holds : Bool)
  | stratified (holds : Bool)

structure Statement where
  game : Game
  claim : Claim

/-- The set that a list of vertices, counted from 1, stands for. -/
def setOf (n : Nat) (list : List Nat) : VertexSet n := fun v => v.val + 1 ∈ list

def vecOf (d : Nat) (list : List Int) : Vec d := fun i => list.getD i 0

/-- At most one complex fits. -/
def Given.Describes {n : Nat} (Δ : Complex n) : Given → Prop
  | .facets lists => ∀ F, Δ.IsFace F ↔ ∃ list ∈ lists, F ⊆ setOf n list
  | .circuits lists => ∀ F, Δ.IsFace F ↔ ∀ list ∈ lists, ¬ setOf n list ⊆ F

def rulesetOf (d : Nat) (moves defeated : List (List Int)) : Ruleset d :=
  ⟨moves.map (vecOf d), defeated.map (vecOf d)⟩

def Claim.OfComplex {n : Nat} (Δ : Complex n) : Claim → Prop
  | .propertyP holds => Δ.PropertyP ↔ holds
  | .stratified holds => Stratified (fun x => ∃ p, Δ.IsPPosition p ∧ x = fun v => (p v : Int)) ↔ holds

def Claim.OfRuleset {d : Nat} (Γ : Ruleset d) : Claim → Prop
  | .propertyP _ => False
  | .stratified holds => Stratified Γ.IsPPosition ↔ holds

/-- The game is a proper one, and the claim is true of it. -/
def Statement.Holds : Statement → Prop
  | ⟨.simplicial n given, claim⟩ => ∃ Δ : Complex n, given.Describes Δ ∧ claim.OfComplex Δ
  | ⟨.lattice d moves defeated, claim⟩ =>
    (rulesetOf d moves defeated).Positivity ∧ claim.OfRuleset (rulesetOf d moves defeated)

end Nimcert
