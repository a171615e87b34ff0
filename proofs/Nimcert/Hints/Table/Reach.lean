import Nimcert.Check.Table.Simplicial

/-! # The hint `reach` for the table of a complex

For each position, it has the facets within which that position is listed or has a move to a listed one. It is filled in
by the rule that `Table.Simplicial.checkKernel` tests, from the smallest position up. -/

namespace Nimcert.Hints
open Table

def reach {n : Nat} (R : Region n) (facets : List (Mask n)) (listed : List (Vec n)) : Array Nat := Id.run do
  let cells := Simplicial.cells R
  let axes := (Simplicial.axes R facets).map fun axis => (axis.stride.toNat, (R.top axis.vertex).toNat + 1, axis.facets)
  let all := 2 ^ facets.length - 1
  let mut reach := listed.foldl (fun reach x => reach.setIfInBounds (R.key x).toNat all) (.replicate cells 0)
  for key in [0:cells] do
    let found := axes.foldl (init := reach.getD key 0) fun found (stride, size, facets) =>
      if key / stride % size > 0 then found ||| reach.getD (key - stride) 0 &&& facets else found
    reach := reach.setIfInBounds key found
  return reach

end Nimcert.Hints
