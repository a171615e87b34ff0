import Nimcert.Check.Automaton.Evidence
import Nimcert.Check.Classification.Evidence
import Nimcert.Check.Cones.Evidence
import Nimcert.Check.Deduction.Evidence
import Nimcert.Check.FormulaPump.Evidence
import Nimcert.Check.Join.Evidence
import Nimcert.Check.Pump.Evidence
import Nimcert.Check.Solution.Evidence
import Nimcert.Check.Tiles.Evidence

/-! # Evidence as a certificate gives it

There is one constructor for each kind, and its fields are the keys of the format. Nothing about them is trusted. -/

namespace Nimcert

inductive Evidence
  /-- Each term is a coefficient, with its circuit. -/
  | combination (terms : List (Int × List Nat))
  /-- Each vector has been multiplied by its common denominator. -/
  | weights (vectors : List (List Int))
  /-- Each point is a vertex, with its circuit. -/
  | pointed (points : List (Nat × List Nat))
  | twoPartitions (first second : List (List Nat))
  | join (parts : List Join.Part)
  | basis (sets : List (List Nat))
  | circuits
  | difference (set : List Nat)
  /-- `weight` is `positivity` and `bound`, which only a lattice game's table has. -/
  | table (top : List Int) (weight : Option (List Int × Nat)) (pPositions : List (List Int))
  | automaton (pSet : Evidence.Automaton)
  | linear (proof : Linear.Proof)
  | solution (formula : Formula) (proof : Solution.Proof Evidence.Automaton)
  | pump (pSet : Evidence.Automaton) (ray : Evidence.Ray)
  | formulaPump (proof : FormulaPump.Proof)
  | cones (proof : Cones.Proof)
  | mosaic (positivity : List Int) (pieces : List Mosaic.Piece)
  | quotient (positivity : List Int) (solution : HeapSolution)
  | tiles (proof : Tiles.Proof)
  | deduction (heap : Bool) (lemma : Deduction.Lemma) (proof : Evidence)
  | extensions (tree : List Evidence.Step)
  | classification (proof : Evidence.Classification Evidence)

end Nimcert
