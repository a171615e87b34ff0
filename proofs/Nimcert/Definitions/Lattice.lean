import Nimcert.Definitions.Play
import Nimcert.Definitions.Vectors

/-! # Lattice games on `ℕᵈ` (Guo and Miller, as in Fink's Section 1)

A position is a vector of natural numbers, and a move subtracts one of finitely many integer vectors. No move may land
on a defeated position. -/

namespace Nimcert

structure Ruleset (d : Nat) where
  moves : List (Vec d)
  defeated : List (Vec d)

namespace Ruleset

variable {d : Nat} (Γ : Ruleset d)

def OnBoard (x : Vec d) : Prop := (∀ i, 0 ≤ x i) ∧ x ∉ Γ.defeated

/-- A move subtracts a vector of the ruleset, and must land on the board. -/
def Move (x y : Vec d) : Prop := Γ.OnBoard y ∧ ∃ γ ∈ Γ.moves, y = fun i => x i - γ i

def IsPPosition (x : Vec d) : Prop := Γ.OnBoard x ∧ IsP Γ.Move x

/-- Positivity: under some positive weights, every move makes a position lighter. So play ends. -/
def Positivity : Prop := ∃ w : Vec d, (∀ i, 0 < w i) ∧ ∀ γ ∈ Γ.moves, 0 < dot w γ

/-- The tangent cone axiom: for each coordinate, some move lowers it and no other. -/
def TangentCone : Prop := ∀ i, ∃ γ ∈ Γ.moves, ∀ j, 0 < γ j ↔ j = i

end Ruleset
end Nimcert
