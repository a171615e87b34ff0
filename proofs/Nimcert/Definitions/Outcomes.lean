import Nimcert.Definitions.Lattice
import Nimcert.Definitions.Simplicial

/-! # Outcomes of single positions, in both kinds of game, with or without defeated positions

A `Board` is what a complex and a lattice game have in common, so a claim about outcomes is defined only once. -/

namespace Nimcert

variable {d : Nat}

/-- The positions that a game has, and its moves. -/
structure Board (d : Nat) where
  Has : Vec d → Prop
  Move : Vec d → Vec d → Prop

def Ruleset.board (Γ : Ruleset d) : Board d := ⟨Γ.OnBoard, Γ.Move⟩

/-- Simplicial Nim in which no move may land on a defeated position. -/
def Complex.board (Δ : Complex d) (defeated : List (Vec d)) : Board d where
  Has x := (∀ v, 0 ≤ x v) ∧ x ∉ defeated
  Move x y := ((∀ v, 0 ≤ y v) ∧ y ∉ defeated) ∧ y ≠ x ∧ (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v

def Board.IsPPosition (board : Board d) (x : Vec d) : Prop := board.Has x ∧ IsP board.Move x

def Board.IsNPosition (board : Board d) (x : Vec d) : Prop := board.Has x ∧ IsN board.Move x

def vecOf (d : Nat) (list : List Int) : Vec d := fun i => list.getD i 0

inductive OutcomeClaim
  /-- This is the claim `p-position` without the key `move_to`. -/
  | pPosition (holds : Bool) (position : List Int)
  /-- This is the claim `p-position` with the key `move_to`. -/
  | winningMove (position moveTo : List Int)
  | outcomes (p n : List (List Int))
  | pPositions (top : List Int) (positions : List (List Int))

def OutcomeClaim.Of (board : Board d) : OutcomeClaim → Prop
  | .pPosition true x => board.IsPPosition (vecOf d x)
  | .pPosition false x => board.IsNPosition (vecOf d x)
  | .winningMove x y =>
    board.IsNPosition (vecOf d x) ∧ board.Move (vecOf d x) (vecOf d y) ∧ board.IsPPosition (vecOf d y)
  | .outcomes p n => (∀ x ∈ p, board.IsPPosition (vecOf d x)) ∧ ∀ x ∈ n, board.IsNPosition (vecOf d x)
  | .pPositions top positions =>
    ∀ x, x ∈ positions.map (vecOf d) ↔ board.IsPPosition x ∧ ∀ i, x i ≤ vecOf d top i

end Nimcert
