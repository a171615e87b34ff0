import Nimcert.Check
import Nimcert.Hints.Automaton
import Nimcert.Hints.Basis
import Nimcert.Hints.Table

/-! # What `nimcert-lean` runs on a certificate that it has read, and the theorem about that -/

namespace Nimcert

def automatonWitness (use : PSet.Use) : Game → Evidence.PSet → Except Fault Witness
  | .simplicial n .., .complex a => (.simplicialAutomaton · use) <$> Hints.complexAutomaton n a
  | .lattice d moves defeated, .lattice a =>
    (.latticeAutomaton · use) <$> Hints.automaton (rulesetOf d moves defeated) a
  | _, _ => throw wrongGame

/-- Adds the hints. Nothing is assumed about what it returns. -/
def witness : Game → Evidence → Except Fault Witness
  | _, .combination terms => return .combination terms
  | _, .weights vectors => return .weights vectors
  | _, .pointed points => return .pointed points
  | _, .twoPartitions first second => return .twoPartitions first second
  | .simplicial n .., .basis sets => Hints.basis n sets *> return .basis sets
  | _, .circuits => return .circuits
  | _, .difference set => return .difference set
  | .simplicial n given _, .table top none listed =>
    .simplicialTable top listed <$> Hints.simplicialTable (given.listed n) top listed
  | .lattice d moves defeated, .table top (some (weights, bound)) listed => do
    Hints.latticeTable (rulesetOf d moves defeated) top weights bound listed
    return .latticeTable top weights bound listed
  | game, .automaton pSet => automatonWitness .alone game pSet
  | game, .pump pSet ray => automatonWitness (.pump ray) game pSet
  | game, .solution formula proof => automatonWitness (.solution formula) game proof
  | _, _ => throw wrongGame

def verify (statement : Statement) (evidence : Evidence) : Result :=
  match witness statement.game evidence with
  | .ok witness => check statement witness
  | .error fault => .fail fault

/-- Whatever the evidence: if it is accepted, the statement holds. -/
theorem verify_sound {statement : Statement} {evidence : Evidence} (accepted : verify statement evidence = .pass) :
    statement.Holds := by
  unfold verify at accepted
  split at accepted
  · exact check_sound _ (congrArg Result.passed accepted)
  · contradiction

end Nimcert
