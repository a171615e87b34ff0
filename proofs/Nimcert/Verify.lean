import Nimcert.Check
import Nimcert.Hints.Automaton.Cases
import Nimcert.Hints.Basis
import Nimcert.Hints.Cost
import Nimcert.Hints.Table.Reach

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
  | _, .linear solution proof => return .linear solution proof
  | _, .extensions tree => return .extensions tree
  | _, _ => throw wrongGame

/-- For all evidence but a classification. -/
def verifySingle (statement : Statement) (evidence : Evidence) : Result :=
  match witness statement.game evidence with
  | .ok witness => check statement witness
  | .error fault => .fail fault

def verifyInner (statement : Statement) (evidence : Evidence) : Work Unit :=
  spend (Hints.cost statement.game evidence) &>> .ofResult (verifySingle statement evidence)

/-- If it accepts, it gives the statements that the proof assumes: the parts of a classification. -/
def verifyAssuming (statement : Statement) : Evidence → Except Fault (List Statement)
  | .classification proof =>
    (Classification.check verifyInner proof statement).toExcept.map fun _ => Classification.parts proof statement
  | evidence => (verifySingle statement evidence).toExcept.map fun _ => []

/-- It accepts only a proof that assumes nothing. -/
def verify (statement : Statement) (evidence : Evidence) : Result :=
  match verifyAssuming statement evidence with
  | .ok parts => Classification.checkNoPart parts
  | .error fault => .fail fault

variable {statement : Statement} {evidence : Evidence}

theorem verifySingle_sound (passed : (verifySingle statement evidence).passed) : statement.Holds := by
  unfold verifySingle at passed
  split at passed
  · exact check_sound _ passed
  · contradiction

/-- Whatever the evidence: if it is accepted and what it assumes holds, the statement holds. -/
theorem verifyAssuming_sound {parts : List Statement} (accepted : verifyAssuming statement evidence = .ok parts)
    (assumed : ∀ part ∈ parts, part.Holds) : statement.Holds := by
  have passes {result : Result} {given} (ok : result.toExcept.map (fun _ => given) = .ok parts) :
      result.passed ∧ given = parts := by
    cases result <;> simp_all [Result.toExcept, Except.map]
  unfold verifyAssuming at accepted
  split at accepted <;> obtain ⟨passed, rfl⟩ := passes accepted
  · exact Classification.sound (fun _ _ inner => verifySingle_sound inner.both.2.passed) passed assumed
  · exact verifySingle_sound passed

/-- Whatever the evidence: if it is accepted, the statement holds. -/
theorem verify_sound (accepted : verify statement evidence = .pass) : statement.Holds := by
  unfold verify at accepted
  split at accepted
  next run =>
    obtain rfl := Classification.passed_checkNoPart.1 (congrArg Result.passed accepted)
    exact verifyAssuming_sound run nofun
  next => contradiction

end Nimcert
