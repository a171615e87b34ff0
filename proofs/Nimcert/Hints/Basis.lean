import Nimcert.Check.Shared.Complex.Mask
import Nimcert.Check.Shared.Result

/-! # The rules for `basis` evidence that soundness does not need

They can only refuse a certificate, so nothing is proved about them. -/

namespace Nimcert.Hints

def basis (n : Nat) (sets : List (List Nat)) : Except Fault Unit := do
  if 2 ^ n > cellLimit then throw (tooManyCells "sets of vertices would have to be tried")
  (each sets fun set => require (Mask.isSet n set) "basis.set" s!"{set} is not a set of vertices").toExcept

end Nimcert.Hints
