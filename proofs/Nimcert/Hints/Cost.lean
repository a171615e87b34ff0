import Nimcert.Check.Shared.Result
import Nimcert.Evidence

/-! # What the check of one complex of a classification is charged

Each such check has limits of its own, but thousands of them together need one. Nothing is proved about the charge. -/

namespace Nimcert.Hints

def cost : Game → Evidence → Nat
  | .simplicial n (.facets facets) _, evidence =>
    let size := facets.length + 16
    let derivation := 4 * 2 ^ n * size
    match evidence with
    | .combination terms => (terms.length + 1) * n * size
    | .weights vectors => derivation + vectors.length * 2 ^ n * n
    | .pointed points => derivation + points.length * n * size
    | .twoPartitions first second => derivation + (first.length + second.length) * n * size
    | .basis sets => derivation + 3 ^ n * (sets.length + 16) + sets.length ^ 2
    | .table top _ listed =>
      size ^ 2 + 8 * (n + 3) * ((top.take n).foldl (fun cells most => cells * (most.toNat + 1)) 1 + 8 * listed.length)
    | _ => workLimit
  | _, _ => workLimit

end Nimcert.Hints
