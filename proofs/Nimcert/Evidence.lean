/-! # Evidence as a certificate gives it

The fields are the keys of the format page. Nothing about them is trusted. -/

namespace Nimcert.Evidence

structure Automaton where
  positivity : List Int
  base : Nat
  next : List (List Nat)
  accepting : List Nat
  period : List Nat
  /-- Residues, with their start states. -/
  classes : List (List Int × Nat)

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
  | automaton (pSet : Evidence.Automaton)
  | pump (pSet : Evidence.Automaton) (ray : Evidence.Ray)

end Nimcert
