import Nimcert.Check.Automaton.Recognizer.Machine

/-! # The values of a shortest word that a machine accepts

They only go into the reason for a rejection, so nothing is proved about them. -/

namespace Nimcert.Machine

/-- States are numbered breadth first, so the first transition into a state is on a shortest path to it. -/
def shortestValues (A : Machine) (T : Tracks) : List Nat := Id.run do
  let parent := A.next.size.foldRev (fun t _ parent => parent.setIfInBounds (A.next.getD t 0) t) (.replicate A.size 0)
  let mut q := A.final.idxOf true
  let mut word := []
  for _ in [0:A.size] do
    if q == 0 then break
    word := Array.getD parent q 0 % T.base :: word
    q := parent.getD q 0 / T.base
  return Array.toList <| word.zipIdx.foldr (init := .replicate T.count 0) fun (a, i) values =>
    values.modify (i % T.count) (a + T.base * ·)

end Nimcert.Machine
