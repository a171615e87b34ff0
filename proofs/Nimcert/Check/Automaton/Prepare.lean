import Nimcert.Check.Automaton.Check
import Nimcert.Hints.Automaton.Cases
import Nimcert.Hints.Automaton.Dfa
import Std.Data.TreeSet

/-! # From `automaton` evidence as it is given to evidence with hints

These are the rules on the shape of the evidence. Soundness does not need them, but the hints do, so they come first.
They fire in the order of the Rust verifier. -/

namespace Nimcert.Automaton

/-- A row is a list, so reading a digit takes up to so many operations. -/
def baseLimit : Nat := 64

def prepareDfa (given : DigitAutomaton) : Work Dfa := do
  let size := given.next.length
  require (2 ≤ given.base) "automaton.base" s!"the base is {given.base}; it must be at least 2"
  require (given.next.all fun row => row.length == given.base && row.all (· < size)) "automaton.table"
    s!"each row of next must list {given.base} states, each below {size}"
  require (given.accepting.all (· < size)) "automaton.accepting" s!"an accepting state is not below {size}"
  requireOr (given.base ≤ baseLimit) tooMuchWork
  let A := Hints.dfa given
  A.check
  return A

/-- `earlier` has the residues of the classes that have passed. -/
private def checkClasses {d : Nat} (m : Period d) (states : Nat) (earlier : Std.TreeSet (List Int)) :
    List (List Int × Nat) → Result
  | [] => .pass
  | (residue, start) :: rest =>
    require (m.residue (vecOf d residue) == residue) "automaton.residue" s!"{residue} is not a residue" &>
    require (start < states) "automaton.start" s!"the start {start} is not a state" &>
    require (!earlier.contains residue) "automaton.repeat" s!"the residue {residue} is listed twice" &>
    checkClasses m states (earlier.insert residue) rest

/-- For each class, the residue of each move and of each defeated position is worked out from lists. -/
private def blockersCost {d : Nat} (Γ : Ruleset d) (classes : Nat) : Nat :=
  classes * (Γ.moves.length + Γ.defeated.length) * d * d / 2

/-- What the search for the cases pays also covers `LatticeAutomaton.check`, which goes through them once more. -/
private def prepareLattice {d : Nat} (Γ : Ruleset d) (given : Evidence.LatticeAutomaton) : Work LatticeAutomaton := do
  Γ.checkPositivity "automaton" given.positivity
  let A ← prepareDfa given.toDigitAutomaton
  let m : Period d := fun i => given.period.getD i 0
  require (given.period.length == d && m.axes != []) "automaton.period" s!"the period needs {d} entries, not all zero"
  checkClasses m given.next.length {} given.classes
  spend (blockersCost Γ given.classes.length)
  let a := Hints.withoutCases given A
  a.checkClosed Γ
  metered (Hints.withCases Γ given a)

private def prepareComplex (n : Nat) (given : Evidence.ComplexAutomaton) : Work ComplexAutomaton := do
  let A ← prepareDfa given.toDigitAutomaton
  require (given.next != []) "automaton.start" "there is no state 0"
  each given.caps fun (v, _) => require (1 ≤ v && v ≤ n) "automaton.caps" s!"{v} is capped, but is not a vertex"
  return ⟨A, given.next.length, given.caps⟩

def prepare : Game → Evidence.Automaton → Work Hinted
  | .simplicial n .., .complex a => .complex <$> prepareComplex n a
  | .lattice d moves defeated, .lattice a => .lattice <$> prepareLattice (rulesetOf d moves defeated) a
  | .simplicial .., .lattice _ | .lattice .., .complex _ | .misereLattice .., _ | .family _, _ =>
    throw wrongGame

end Nimcert.Automaton
