import Nimcert.Check.Automaton.Evidence
import Nimcert.Check.Automaton.Lattice
import Std.Data.HashMap

/-! # The table of cases for the automaton of a lattice game

The search starts from the case of each class, and follows all digits. The carries shrink, so it reaches finitely many
cases. If one of them is false, it hands the checker that case alone, and the checker rejects it. -/

namespace Nimcert.Hints

private structure Exploration where
  numbers : Std.HashMap (Nat × List Blocker) Nat := {}
  found : Array (Nat × List Blocker) := #[]
  /-- The search may use so many more operations. -/
  left : Nat

private inductive Stop
  | exhausted
  | falseCase (case : Case) (left : Nat)

private abbrev Exploring := StateT Exploration (Except Stop)

private def charge (cost : Nat) : Exploring Unit := do
  if (← get).left < cost then throw .exhausted
  modify fun exploration => { exploration with left := exploration.left - cost }

/-- The blockers are sorted and hashed here, and the checker compares them with the `kept` ones. -/
private def lookupCost (A : Dfa) (blockers kept : List Blocker) : Nat :=
  let carries := blockers.foldl (fun sum b => b.carry.foldl (· + numberCost ·.natAbs) sum) 0
  (blockers.length + carries / 4 + 8) * (kept.length + 8 + A.base) / 4

/-- A new case is stored, and each of its blockers is tried on the zero vector. -/
private def newCaseCost (blockers : List Blocker) : Nat := blockers.foldl (· + Dfa.acceptsCost ·.carry) 64

/-- Blockers that hold nothing are dropped, and one that holds everything takes the place of all. -/
private def normalForm (A : Dfa) (blockers : List Blocker) : List Blocker :=
  let live := match blockers.find? (·.isFull A) with
    | some full => [full]
    | none => blockers.filter (!·.isEmpty A)
  (live.mergeSort fun a b => ((compare a.state b.state).then (compare a.carry b.carry)).isLE).eraseReps

private def numberOf (A : Dfa) (state : Nat) (blockers : List Blocker) : Exploring Nat := do
  let kept := normalForm A blockers
  let case := (state, kept)
  charge (lookupCost A blockers kept)
  if let some known := (← get).numbers[case]? then return known
  charge (newCaseCost kept)
  unless Cases.trueAtZero A state kept do throw (.falseCase ⟨state, kept, []⟩ (← get).left)
  modifyGet fun ⟨numbers, found, left⟩ => (found.size, ⟨numbers.insert case found.size, found.push case, left⟩)

private def sortedClasses (given : Evidence.LatticeAutomaton) : Array (List Int × Nat) :=
  (given.classes.mergeSort fun a b => (compare a.1 b.1).isLE).toArray

/-- This has the classes in a search tree, and no case yet. -/
def withoutCases (given : Evidence.LatticeAutomaton) (A : Dfa) : LatticeAutomaton where
  positivity := given.positivity
  dfa := A
  zero := given.next.length
  period := given.period
  classes := .ofSorted ((sortedClasses given).map fun (residue, start) => (residue, start, 0))
  cases := .leaf

private def explore {d : Nat} (Γ : Ruleset d) (given : Evidence.LatticeAutomaton) (a : LatticeAutomaton) :
    Exploring LatticeAutomaton := do
  let A := a.dfa
  let numbered ← (sortedClasses given).mapM fun (residue, start) =>
    return (residue, start, ← numberOf A start (a.blockers Γ residue))
  let mut cases : Array Case := #[]
  repeat
    let some (state, blockers) := (← get).found[cases.size]? | break
    let next ← (List.range A.base).mapM fun (digit : Nat) =>
      numberOf A (A.read state digit) (blockers.map (·.after A digit))
    cases := cases.push ⟨state, blockers, next⟩
  return { a with classes := .ofSorted numbered, cases := .ofArray cases }

/-- This adds the cases to `a`, and gives the operations that it has left. It gives up if `allowed` are too few. -/
def withCases {d : Nat} (Γ : Ruleset d) (given : Evidence.LatticeAutomaton) (a : LatticeAutomaton) (allowed : Nat) :
    Option (LatticeAutomaton × Nat) :=
  match (explore Γ given a).run { left := allowed } with
  | .ok (a, exploration) => some (a, exploration.left)
  | .error (.falseCase case left) => some ({ a with cases := .ofArray #[case] }, left)
  | .error .exhausted => none

end Nimcert.Hints
