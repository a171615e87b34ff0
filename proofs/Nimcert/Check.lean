import Nimcert.Check.Basis.Check
import Nimcert.Check.Circuits.Check
import Nimcert.Check.Classification.Check
import Nimcert.Check.Combination.Check
import Nimcert.Check.Cones.Check
import Nimcert.Check.Deduction.Check
import Nimcert.Check.Difference.Check
import Nimcert.Check.Extensions.Check
import Nimcert.Check.FormulaPump.Check
import Nimcert.Check.Join.Check
import Nimcert.Check.Linear.Check
import Nimcert.Check.Mosaic.Check
import Nimcert.Check.Pointed.Check
import Nimcert.Check.Pump.Check
import Nimcert.Check.Quotient.Check
import Nimcert.Check.Solution.Check
import Nimcert.Check.Statement.Check
import Nimcert.Check.Tiles.Check
import Nimcert.Check.TwoPartitions.Check
import Nimcert.Check.Weights.Check
import Nimcert.Witness

/-! # The proved checker

Each kind of evidence has a folder under `Check/`. Its file `Check.lean` has a function `check`, and a theorem `sound`
which says that the claim is true if that passes. This file hands each witness to its kind, and then has the statement
checked to be well formed. The compiled program and the kernel theorems run the same checker. -/

namespace Nimcert

def Witness.check (statement : Statement) : Witness → Work Unit
  | .combination terms => Combination.check statement terms
  | .weights vectors => Weights.check statement vectors
  | .pointed points => Pointed.check statement points
  | .twoPartitions first second => TwoPartitions.check statement first second
  | .join parts => Join.check statement parts
  | .basis sets => Basis.check statement sets
  | .circuits => Circuits.check statement
  | .difference set => Difference.check statement set
  | .table hinted => Table.check statement hinted
  | .automaton pSet => Automaton.check statement pSet
  | .linear proof => Linear.check statement proof
  | .solution φ proof => Solution.check statement φ proof
  | .pump pSet ray => Pump.check statement pSet ray
  | .formulaPump proof => FormulaPump.check statement proof
  | .cones proof => Cones.check statement proof
  | .mosaic positivity pieces => Mosaic.check statement positivity pieces
  | .quotient positivity solved => Quotient.check statement positivity solved
  | .tiles proof => Tiles.check statement proof
  | .deduction heap lemma proof => Deduction.check statement heap lemma (proof.check ·)
  | .extensions tree => Extensions.check statement tree

theorem Witness.sound {statement : Statement} :
    (witness : Witness) → (witness.check statement).Passes → statement.ClaimHolds
  | .combination _ => Combination.sound
  | .weights _ => Weights.sound
  | .pointed _ => Pointed.sound
  | .twoPartitions .. => TwoPartitions.sound
  | .join _ => Join.sound
  | .basis _ => Basis.sound
  | .circuits => Circuits.sound
  | .difference _ => Difference.sound
  | .table _ => Table.sound
  | .automaton _ => Automaton.sound
  | .linear _ => Linear.sound
  | .solution .. => Solution.sound
  | .pump .. => Pump.sound
  | .formulaPump _ => FormulaPump.sound
  | .cones _ => Cones.sound
  | .mosaic .. => Mosaic.sound
  | .quotient .. => Quotient.sound
  | .tiles _ => Tiles.sound
  | .deduction _ _ proof => Deduction.sound proof.sound
  | .extensions _ => Extensions.sound

/-- The kernel runs this for a theorem. -/
def check (statement : Statement) (witness : Witness) : Result :=
  (witness.check statement).result &> statement.checkWellFormed

/-- The kernel runs this for a classification, which must have no part, and has a witness for each complex. -/
def checkClassification (statement : Statement) (proof : Evidence.Classification Witness) : Result :=
  (Classification.check Witness.check proof statement).result &>
  Classification.checkNoPart (Classification.parts proof statement) &> statement.checkWellFormed

/-- If the checker accepts, the statement holds. -/
theorem check_sound {statement : Statement} (witness : Witness) (passed : (check statement witness).passed) :
    statement.Holds := by
  simp only [check, passed_andThen, Bool.and_eq_true] at passed
  exact (witness.sound (Work.passes_of_result passed.1)).holds passed.2

theorem checkClassification_sound {statement : Statement} (proof : Evidence.Classification Witness)
    (passed : (checkClassification statement proof).passed) : statement.Holds := by
  simp only [checkClassification, passed_andThen, Bool.and_eq_true, Classification.passed_checkNoPart] at passed
  exact (Classification.sound (fun _ => Witness.sound) (Work.passes_of_result passed.1) (by simp [passed.2.1])).holds
    passed.2.2

end Nimcert
