import Nimcert.Check.Automaton.Lattice
import Nimcert.Check.Automaton.Simplicial
import Nimcert.Evidence
import Std.Data.HashMap
import Std.Data.HashSet

/-! # Hints for `automaton` evidence

This finds the table of cases, and applies the rules of the format that soundness does not need. It is not
proved, and need not be: it can only refuse a certificate, or hand the checker something to check. -/

namespace Nimcert

namespace Hints

/-- A row is a list, so reading a digit takes up to so many steps. -/
def baseLimit : Nat := 64

/-- The automaton, with two more states: one for the zero vector, and one for nothing. -/
def dfa (given : DigitAutomaton) : Except Fault Dfa := do
  let size := given.next.length
  Result.toExcept <|
    require (2 ≤ given.base) "automaton.base" s!"the base is {given.base}; it must be at least 2" &>
    require (given.next.all fun row => row.length == given.base && row.all (· < size)) "automaton.table"
      s!"each row of next must list {given.base} states, each below {size}" &>
    require (given.accepting.all (· < size)) "automaton.accepting" s!"an accepting state is not below {size}" &>
    if given.base ≤ baseLimit then .pass else .fail tooMuchWork
  let accepting := Std.HashSet.ofList given.accepting
  let rows := given.next.toArray.mapIdx fun state row => (accepting.contains state, row)
  let nothing := List.replicate given.base (size + 1)
  return ⟨given.base, .ofArray (rows ++ #[(true, nothing.set 0 size), (false, nothing)])⟩

/-- The classes, sorted by residue. -/
def classes (d : Nat) (given : Evidence.Automaton) : Except Fault (Array (List Int × Nat)) := do
  let m : Period d := fun i => given.period.getD i 0
  let sorted := given.classes.mergeSort fun a b => (compare a.1 b.1).isLE
  Result.toExcept <|
    require (given.period.length == d && m.axes != []) "automaton.period"
      s!"the period needs {d} entries, not all zero" &>
    each given.classes (fun (residue, start) =>
      require (m.residue (vecOf d residue) == residue) "automaton.residue" s!"{residue} is not a residue" &>
      require (start < given.next.length) "automaton.start" s!"the start {start} is not a state") &>
    each (sorted.zip sorted.tail) fun (a, b) =>
      require (a.1 != b.1) "automaton.repeat" s!"the residue {a.1} is listed twice"
  return sorted.toArray

structure Exploration where
  numbers : Std.HashMap (Nat × List Blocker) Nat := {}
  found : Array (Nat × List Blocker) := #[]
  steps : Nat := 0

def charge (steps : Nat) : StateT Exploration (Except Fault) Unit := do
  modify fun own => { own with steps := own.steps + steps }
  (afford (← get).steps).toExcept

/-- The number of a case, once its blockers are in a normal form. -/
def number (A : Dfa) (state : Nat) (blockers : List Blocker) : StateT Exploration (Except Fault) Nat := do
  let live := match blockers.find? (·.isFull A) with
    | some full => [full]
    | none => blockers.filter (!·.isEmpty A)
  let inOrder (a b : Blocker) : Bool := ((compare a.state b.state).then (compare a.carry b.carry)).isLE
  let case := (state, (live.mergeSort inOrder).eraseReps)
  let carries := blockers.foldl (fun sum b => b.carry.foldl (· + stepsFor ·.natAbs) sum) 0
  charge ((blockers.length + carries / 4 + 8) * (case.2.length + 8 + A.base) / 4)
  if let some known := (← get).numbers[case]? then return known
  charge (case.2.foldl (· + Dfa.cost ·.carry) 64)
  (require (Cases.trueAtZero A state case.2) "automaton.kernel"
    "the set is not the undefeated positions with no move into the set").toExcept
  modifyGet fun ⟨numbers, found, steps⟩ => (found.size, ⟨numbers.insert case found.size, found.push case, steps⟩)

def automaton {d : Nat} (Γ : Ruleset d) (given : Evidence.Automaton) : Except Fault Automaton := do
  (Γ.checkPositivity "automaton" given.positivity).toExcept
  let A ← dfa ⟨given.base, given.next, given.accepting⟩
  A.check.toExcept
  let classes ← classes d given
  let a : Automaton :=
    ⟨given.positivity, A, given.next.length, given.period, .ofSorted (classes.map fun (r, q) => (r, q, 0)), .leaf⟩
  (afford (classes.size * (Γ.moves.length + Γ.defeated.length) * d * d / 2) &> a.checkClosed Γ).toExcept
  StateT.run' (s := ({} : Exploration)) do
    let numbered ← classes.mapM fun (residue, start) => return (residue, start, ← number A start (a.blockers Γ residue))
    let mut cases : Array Case := #[]
    repeat
      let some (state, blockers) := (← get).found[cases.size]? | break
      let next ← (List.range A.base).mapM fun (digit : Nat) =>
        number A (A.read state digit) (blockers.map (·.after A digit))
      cases := cases.push ⟨state, blockers, next⟩
    return { a with classes := .ofSorted numbered, cases := .ofArray cases }

def complexAutomaton (n : Nat) (given : Evidence.ComplexAutomaton) : Except Fault ComplexAutomaton := do
  let A ← dfa ⟨given.base, given.next, given.accepting⟩
  Result.toExcept <|
    A.check &> require (given.next != []) "automaton.start" "there is no state 0" &>
    each given.caps fun (v, _) => require (1 ≤ v && v ≤ n) "automaton.caps" s!"{v} is capped, but is not a vertex"
  return ⟨A, given.next.length, given.caps⟩

end Hints
end Nimcert
