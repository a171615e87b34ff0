import Nimcert.TreeByTree
import Nimcert.Verify

/-! # A certificate as Lean source, whose theorem the kernel checks by itself

Nothing here is trusted: a reader of the theorem sees its statement, and the kernel runs the proved checker. -/

namespace Nimcert

deriving instance Repr for Operator, Term, Relation, Condition, Formula, Family, DigitAutomaton, Recurrence, Layout
deriving instance Repr for HeapMonoid, HeapSolution
deriving instance Repr for Cones, Cones.Proof
deriving instance Repr for Quantity, Sentence, Conjecture
deriving instance Repr for Mosaic.Piece, Given, Game, Property, OutcomeClaim, Claim, Statement, Remark
deriving instance Repr for Evidence.Step, Evidence.Entry, Evidence.Classification
deriving instance Repr for Linear.Cell, Linear.Law, Linear.Step, Linear.Proof, Deduction.Lemma
deriving instance Repr for Tree, Dfa, Blocker, Case, LatticeAutomaton, ComplexAutomaton, Automaton.Hinted
deriving instance Repr for Join.Proof, Join.Part
deriving instance Repr for Tiles.Label, Tiles.Proof
deriving instance Repr for Table.Hinted, Solution.Proof, Evidence.Ray, FormulaPump.Proof, Witness

/-- This names the part of a claim's check that does not reduce in the kernel, as `Witness.compiledOnly` does. -/
private def Claim.compiledOnly (witness : Witness) : Claim → Option String
  | .formula _ _ none => if witness matches .automaton _ then some "a formula against an automaton" else none
  | .recurrence _ layout => if layout.bound.isSome then some "a recurrence in a window" else none
  | .formula _ _ (some _) | .propertyP _ | .nimRegular _ | .nimBasis _ | .circuits .. | .stratified _ | .outcome _
  | .pAutomaton _ | .pCones _ | .pMosaic _ | .heapSolution _ | .classification .. | .extensions ..
  | .conjecture .. => none

/-- What a theorem file has besides its statement. -/
private structure Source where
  /-- The module that has the checker. -/
  module : String := "Nimcert.Check"
  witness : Std.Format
  type : String := "Nimcert.Witness"
  /-- These lines come before the theorem. -/
  lemmas : List String := []
  /-- This proves the theorem, once it is given a run of the kernel. -/
  sound : String

/-- One theorem has trees of about so many steps in all, unless a single tree has more. -/
private def stepsAtOnce : Nat := 100

/-- A tree takes the kernel about as long to start as so many steps. -/
private def stepsToStart : Nat := 4

/-- This gives the number of trees that are done after each theorem. They come in the order of `Linear.trees`. -/
private def batchEnds (proof : Linear.Proof) : List Nat := Id.run do
  let trees := proof.apart ++ proof.inside :: proof.regions.map (·.2) ++ [proof.cover]
  let mut ends := #[]
  let mut steps := 0
  for (tree, done) in trees.zipIdx do
    if 0 < steps && stepsAtOnce < steps + stepsToStart + tree.length then
      (ends, steps) := (ends.push done, 0)
    steps := steps + stepsToStart + tree.length
  return (ends.push trees.length).toList

private def treeByTree (name : String) (witness : Witness) (proof : Linear.Proof) : Source :=
  let ends := batchEnds proof
  let proofs := "Nimcert.TreesPass.zero" :: ends.map (s!"{name}.trees{·}")
  { module := "Nimcert.TreeByTree", witness := repr witness
    lemmas := (ends.zip proofs).flatMap fun (count, early) =>
      [s!"theorem {name}.trees{count} : Nimcert.TreesPass {name}.statement {name}.witness {count} :=",
        s!"  {early}.upTo {count} (by decide +kernel)", ""]
    sound := s!"Nimcert.checkFrame_sound {proofs.getLastD ""}" }

private def sourceOf (name : String) (statement : Statement) (evidence : Evidence) : Except Fault Source := do
  if let (.classification _ _ members _, .classification proof) := (statement.claim, evidence) then
    let hinted (facets : Facets) (inner : Evidence) :=
      (inner.prepare (.simplicial facets.vertices (.facets facets) [])).onBudget
    let proof : Evidence.Classification Witness := {
      members := ← (members.zip proof.members).mapM fun (facets, inner) => hinted facets inner
      forbidden := ← proof.forbidden.mapM fun (facets, inner) => (facets, ·) <$> hinted facets inner
      extensions := proof.extensions }
    return { witness := repr proof, type := "Nimcert.Evidence.Classification Nimcert.Witness",
             sound := s!"Nimcert.checkClassification_sound {name}.witness" }
  let witness ← (evidence.prepare statement.game).onBudget
  if let some part := witness.compiledOnly <|> statement.claim.compiledOnly witness then
    throw ⟨.declined, "limit.work",
      s!"the certificate is verified, but has no kernel theorem: only the compiled checker can check {part}"⟩
  if let some (_, proof) := witness.linearProof? statement.claim then return treeByTree name witness proof
  return { witness := repr witness, sound := s!"Nimcert.check_sound {name}.witness" }

private def indented (term : Std.Format) : String := (Std.Format.nest 2 ("  " ++ term)).pretty 120

/-- `Statement.Holds` says that the remarks on a lattice game are true. This theorem spells them out. -/
private def remarkLines (name : String) : Game → List String
  | .lattice d moves defeated =>
    [s!"theorem {name}.remarksAre : {name}.statement.game.remarks =",
      s!"  {indented (repr (remarksOn d moves defeated))} := by decide +kernel", ""]
  | .simplicial .. | .misereLattice .. | .family _ => []

def theoremSource (name words digest : String) (statement : Statement) (evidence : Evidence) : Except Fault String := do
  let file ← sourceOf name statement evidence
  return "\n".intercalate <| [
    s!"import {file.module}", "",
    "set_option maxRecDepth 1000000", "set_option maxHeartbeats 0", "",
    s!"noncomputable def {name}.witness : {file.type} :=", indented file.witness, "",
    s!"def {name}.statement : Nimcert.Statement :=", indented (repr statement), ""]
    ++ file.lemmas ++ remarkLines name statement.game ++ [
    s!"/-- {words}", s!"Digest: {digest} -/",
    s!"theorem {name} : {name}.statement.Holds :=", s!"  {file.sound} (by decide +kernel)", "",
    s!"#print axioms {name}", ""]

end Nimcert
