import Nimcert.Check.Automaton.Prepare
import Nimcert.Check.Table.Check
import Nimcert.Evidence

/-! # Evidence with its hints

A witness is what the proved checker takes. For most kinds it is the evidence itself. For `table` and `automaton`,
unproved code adds what is easier to check than to find. A kernel theorem spells out a witness, so the kernel never runs
that code. Soundness holds for every witness, so nothing is proved about how one is made. -/

namespace Nimcert

/-- A classification is no single witness: it holds one for each of its complexes. -/
inductive Witness
  | combination (terms : List (Int × List Nat))
  | weights (vectors : List (List Int))
  | pointed (points : List (Nat × List Nat))
  | twoPartitions (first second : List (List Nat))
  | join (parts : List Join.Part)
  | basis (sets : List (List Nat))
  | circuits
  | difference (set : List Nat)
  | table (table : Table.Hinted)
  | automaton (pSet : Automaton.Hinted)
  | linear (proof : Linear.Proof)
  | solution (formula : Formula) (proof : Solution.Proof Automaton.Hinted)
  | pump (pSet : Automaton.Hinted) (ray : Evidence.Ray)
  | formulaPump (proof : FormulaPump.Proof)
  | cones (proof : Cones.Proof)
  | mosaic (positivity : List Int) (pieces : List Mosaic.Piece)
  | quotient (positivity : List Int) (solution : HeapSolution)
  | tiles (proof : Tiles.Proof)
  | deduction (heap : Bool) (lemma : Deduction.Lemma) (proof : Witness)
  | extensions (tree : List Evidence.Step)

def Evidence.prepare (game : Game) : Evidence → Work Witness
  | .combination terms => return .combination terms
  | .weights vectors => return .weights vectors
  | .pointed points => return .pointed points
  | .twoPartitions first second => return .twoPartitions first second
  | .join parts => return .join parts
  | .basis sets => return .basis sets
  | .circuits => return .circuits
  | .difference set => return .difference set
  | .table top weight listed => .table <$> Table.prepare game top weight listed
  | .automaton pSet => .automaton <$> Automaton.prepare game pSet
  | .linear proof => return .linear proof
  | .solution φ (.automaton pSet) => return .solution φ (.automaton (← Automaton.prepare game pSet))
  | .solution φ (.linear proof) => return .solution φ (.linear proof)
  | .pump pSet ray => return .pump (← Automaton.prepare game pSet) ray
  | .formulaPump proof => return .formulaPump proof
  | .cones proof => return .cones proof
  | .mosaic positivity pieces => return .mosaic positivity pieces
  | .quotient positivity solved => return .quotient positivity solved
  | .tiles proof => return .tiles proof
  | .deduction heap lemma proof => do
    .deduction heap lemma <$> proof.prepare (← Work.need (game.ofLemma heap) Deduction.noHeap)
  | .extensions tree => return .extensions tree
  | .classification _ => throw wrongGame

/-- A check that needs hash tables does not reduce in Lean's kernel. This names such a part, if the witness has one. -/
def Witness.compiledOnly : Witness → Option String
  | .automaton (.complex _) | .solution _ (.automaton (.complex _)) | .pump (.complex _) _ =>
    some "an automaton for a complex"
  | .solution _ (.automaton (.lattice _)) | .formulaPump _ => some "a formula against an automaton"
  | .quotient _ (.monoid _) => some "a misere quotient"
  | .deduction _ (.outcomes ..) proof => proof.compiledOnly
  | .deduction .. => some "a conjecture for all values"
  | .combination _ | .weights _ | .pointed _ | .twoPartitions .. | .basis _ | .circuits | .difference _ | .table _
  | .automaton (.lattice _) | .linear _ | .solution _ (.linear _) | .pump (.lattice _) _ | .mosaic ..
  | .quotient _ (.values _) | .cones _ | .join _ | .tiles _ | .extensions _ => none

/-! ## Other spellings, which published theorem files use -/

def Witness.simplicialTable (top : List Int) (listed : List (List Int)) (reach : Array Nat) : Witness :=
  .table (.simplicial top listed reach)

def Witness.latticeTable (top weights : List Int) (bound : Int) (listed : List (List Int)) : Witness :=
  .table (.lattice top weights bound listed)

inductive PSet.Use
  | alone
  | pump (ray : Evidence.Ray)

def Witness.latticeAutomaton (pSet : LatticeAutomaton) : PSet.Use → Witness
  | .alone => .automaton (.lattice pSet)
  | .pump ray => .pump (.lattice pSet) ray

end Nimcert
