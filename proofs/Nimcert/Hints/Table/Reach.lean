import Nimcert.Check.Table.Lattice
import Nimcert.Check.Table.Simplicial

/-! # Hints for `table` evidence

This applies the rules of the format that soundness does not need, declines a region that is too large, and fills
in a complex's `reach`. It is not proved: it can only refuse, or hand the checker something to check. -/

namespace Nimcert.Hints
open Table

private def checkTop (d : Nat) (top : List Int) : Result :=
  require (top.length == d) "table.top" s!"top needs {d} entries"

private def checkInside {d : Nat} (R : Region d) (listed : List (List Int)) : Result :=
  each listed fun x =>
    require (x.length == d && R.has (.ofArray d x.toArray)) "table.inside" s!"{x} is listed, but is outside the region"

def simplicialTable {n : Nat} (L : Listed n) (top : List Int) (listed : List (List Int)) :
    Except Fault (Array Nat) := do
  (checkTop n top).toExcept
  let R := Simplicial.box n top
  (checkInside R listed).toExcept
  let cells := top.foldl (fun cells most => cells * (most.toNat + 1)) 1
  if cells > cellLimit then throw (tooManyCells "positions lie under top")
  let some facets := L.facetsAmong (Simplicial.support R) | throw tooMuchWork
  (afford (cells * (R.axes.length + 3) * (facets.length / 64 + 1))).toExcept
  let axes := (Simplicial.axes R facets).map fun axis => (axis.stride.toNat, (R.top axis.vertex).toNat + 1, axis.facets)
  let all := 2 ^ facets.length - 1
  let mut reach := (vecsOf n listed).foldl (fun reach x => reach.setIfInBounds (R.key x).toNat all) (.replicate cells 0)
  for key in [0:cells] do
    let found := axes.foldl (init := reach.getD key 0) fun found (stride, size, facets) =>
      if key / stride % size > 0 then found ||| reach.getD (key - stride) 0 &&& facets else found
    reach := reach.setIfInBounds key found
  return reach

/-- What is left of `steps` after paying `cost` for each position, and one for each choice on the way to it. -/
private def stepsLeft {d : Nat} (R : Region d) (cost : Nat) : List (Fin d) → (room : Int) → (steps : Nat) → Option Nat
  | [], _, steps => if cost ≤ steps then some (steps - cost) else none
  | v :: rest, room, steps => do
    let mut steps := steps
    for k in [0:(min (R.top v) (room / R.weights v) + 1).toNat] do
      steps ← stepsLeft R cost rest (room - k * R.weights v) (steps - 1)
    return steps

def latticeTable {d : Nat} (Γ : Ruleset d) (top weights : List Int) (bound : Int) (listed : List (List Int)) :
    Except Fault Unit := do
  (checkTop d top &> Γ.checkPositivity "table" weights).toExcept
  let R := Region.of d top weights bound
  (Lattice.checkClosed Γ R &> checkInside R listed).toExcept
  let lastKey := (R.key fun i => min (R.top i) (bound / R.weights i)).natAbs
  let cost := Γ.moves.foldl (init := 4 * stepsFor (lastKey + bound.natAbs)) fun sum γ =>
    sum + stepsFor (lastKey + (R.key γ).natAbs)
  if (stepsLeft R cost R.axes bound workLimit).isNone then throw tooMuchWork

end Nimcert.Hints
