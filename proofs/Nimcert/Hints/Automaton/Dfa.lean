import Nimcert.Check.Automaton.Dfa
import Nimcert.Definitions.Automatic
import Std.Data.HashSet

/-! # The evidence's automaton as a search tree, with two more states

The first of them accepts only the zero vector, which is how a defeated position becomes a blocker. The second accepts
nothing. Whatever comes out is the automaton that gets checked, so nothing need be proved about it. -/

namespace Nimcert.Hints

def dfa (given : DigitAutomaton) : Dfa :=
  let size := given.next.length
  let accepting := Std.HashSet.ofList given.accepting
  let rows := given.next.toArray.mapIdx fun state row => (accepting.contains state, row)
  let nothing := List.replicate given.base (size + 1)
  ⟨given.base, .ofArray (rows ++ #[(true, nothing.set 0 size), (false, nothing)])⟩

end Nimcert.Hints
