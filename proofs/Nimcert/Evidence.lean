import Nimcert.Check.Classification.Evidence
import Nimcert.Check.Linear.Evidence

/-! # Evidence as a certificate gives it

The fields are the keys of the format page. Nothing about them is trusted. -/

namespace Nimcert.Evidence

/-- `automaton` evidence for a lattice game. -/
structure Automaton where
  positivity : List Int
  base : Nat
  next : List (List Nat)
  accepting : List Nat
  period : List Nat
  /-- Residues, with their start states. -/
  classes : List (List Int × Nat)

/-- `automaton` evidence for a complex. -/
structure ComplexAutomaton where
  base : Nat
  next : List (List Nat)
  accepting : List Nat
  /-- Vertices, counted from 1, with the most that their heaps may hold. -/
  caps : List (Nat × Nat)

inductive PSet
  | lattice (a : Automaton)
  | complex (a : ComplexAutomaton)

structure Ray where
  (start step : List Int)
  (u alpha v beta w : List Nat)

end Evidence

inductive Evidence
  /-- Coefficients, with their circuits. -/
  | combination (terms : List (Int × List Nat))
  /-- Each vector has been multiplied by its common denominator. -/
  | weights (vectors : List (List Int))
  /-- Vertices, with their circuits. -/
  | pointed (points : List (Nat × List Nat))
  | twoPartitions (first second : List (List Nat))
  | basis (sets : List (List Nat))
  | circuits
  | difference (set : List Nat)
  /-- `weight` is `positivity` and `bound`, which only a lattice game's table has. -/
  | table (top : List Int) (weight : Option (List Int × Nat)) (pPositions : List (List Int))
  | automaton (pSet : Evidence.PSet)
  | pump (pSet : Evidence.PSet) (ray : Evidence.Ray)
  | solution (formula : Formula) (proof : Evidence.PSet)
  /-- `solution` is the formula of the `solution` whose proof this is, if there is one. -/
  | linear (solution : Option Formula) (proof : Linear.Proof)
  | extensions (tree : List Evidence.Step)
  | classification (proof : Evidence.Classification Evidence)

end Nimcert
