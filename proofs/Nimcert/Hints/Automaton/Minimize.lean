import Nimcert.Check.Automaton.Recognizer.Machine

/-! # Hopcroft's minimization

The states start in two blocks, accepting and not. A block is split whenever some digit takes only part of it into
another. `Recognizer.minimize` checks the quotient before it uses it. -/

namespace Nimcert.Hints

/-- Block `b` is `members[first[b]:past[b]]`, with its marked states before `unmarked[b]`. -/
private structure Partition where
  (members place block first unmarked past touched pending : Array Nat)

private def Partition.mark : Partition → Nat → Partition
  | ⟨members, place, block, first, unmarked, past, touched, pending⟩, q =>
    let b := block.getD q 0
    let (here, there) := (place.getD q 0, unmarked.getD b 0)
    let other := members.getD there 0
    let touched := if there == first.getD b 0 then touched.push b else touched
    ⟨(members.setIfInBounds here other).setIfInBounds there q, (place.setIfInBounds other here).setIfInBounds q there,
      block, first, unmarked.setIfInBounds b (there + 1), past, touched, pending⟩

/-- The smaller part becomes the new block, so a state changes its block at most log n times. -/
private def Partition.split : Partition → Nat → Partition
  | ⟨members, place, block, first, unmarked, past, touched, pending⟩, b =>
    let (low, middle, high) := (first.getD b 0, unmarked.getD b 0, past.getD b 0)
    if middle == high then ⟨members, place, block, first, unmarked.setIfInBounds b low, past, touched, pending⟩ else
    let fresh := first.size
    let (start, stop, keptStart, keptStop) :=
      if middle - low ≤ high - middle then (low, middle, middle, high) else (middle, high, low, middle)
    ⟨members, place, members.foldl (·.setIfInBounds · fresh) block start stop,
      (first.setIfInBounds b keptStart).push start, (unmarked.setIfInBounds b keptStart).push start,
      (past.setIfInBounds b keptStop).push stop, touched, pending.push fresh⟩

private def Partition.splitTouched (p : Partition) : Partition :=
  let touched := p.touched
  touched.foldl split { p with touched := #[] }

/-- The states that lead to `q` on the digit `a` are `sources[starts[i]:starts[i + 1]]`, for `i = q * base + a`. -/
private def inverse (A : Machine) (base : Nat) : Array Nat × Array Nat :=
  let count := A.next.size
  let slot (t : Nat) := A.next.getD t 0 * base + t % base
  let counts := count.fold (fun t _ counts => counts.modify (slot t) (· + 1)) (Array.replicate (count + 1) 0)
  let ends := count.fold (fun i _ ends => let sum := ends.getD i 0; ends.modify (i + 1) (· + sum)) counts
  count.fold (init := (ends, Array.replicate count 0)) fun t _ (starts, sources) =>
    let place := starts.getD (slot t) 0 - 1
    (starts.setIfInBounds (slot t) place, sources.setIfInBounds place (t / base))

private def blocks (A : Machine) (base : Nat) : Array Nat := Id.run do
  let (starts, sources) := inverse A base
  let whole : Partition := ⟨.range A.size, .range A.size, .replicate A.size 0, #[0], #[0], #[A.size], #[], #[]⟩
  let mut p := (A.size.fold (fun q _ p => if A.isFinal q then p.mark q else p) whole).splitTouched
  repeat
    let some b := p.pending.back? | break
    let splitter := p.members.extract (p.first.getD b 0) (p.past.getD b 0)
    p := base.fold (init := { p with pending := p.pending.pop }) fun a _ p =>
      Partition.splitTouched <| splitter.foldl (init := p) fun p q =>
        sources.foldl Partition.mark p (starts.getD (q * base + a) 0) (starts.getD (q * base + a + 1) 0)
  return p.block

/-- This gives the least automaton, and the state of it that each state becomes. The order of the states is kept. -/
def minimize (A : Machine) (base : Nat) : Machine × Array Nat := Id.run do
  let block := blocks A base
  let mut number := Array.replicate A.size A.size
  let mut kept : Array Nat := #[]
  for q in [0:A.size] do
    if number.getD (block.getD q 0) 0 == A.size then
      number := number.setIfInBounds (block.getD q 0) kept.size
      kept := kept.push q
  let image := block.map (number.getD · 0)
  let next := kept.foldl (fun next q => base.fold (fun a _ next => next.push (image.getD (A.step base q a) 0)) next) #[]
  return (⟨next, kept.map A.isFinal⟩, image)

end Nimcert.Hints
