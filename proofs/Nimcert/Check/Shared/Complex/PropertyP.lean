import Nimcert.Check.Shared.Games
import Nimcert.Theory.Horrocks.Stratified

/-! # The claims that follow from property P

`weights`, `pointed` and `two-partitions` each show property P. Its P-positions are then the natural vectors of a
lattice, so by `PropertyP.stratified` they are stratified too. -/

namespace Nimcert

def followsFromPropertyP (defeated : List (List Int)) : Claim → Result
  | .propertyP true => .pass
  | .stratified true => requireOr defeated.isEmpty wrongClaim
  | _ => .fail wrongClaim

theorem Complex.PropertyP.claim {n : Nat} {Δ : Complex n} (has : Δ.PropertyP) {defeated} {claim : Claim}
    (plain : claim.needsPlain → defeated = []) (follows : (followsFromPropertyP defeated claim).passed) :
    claim.OfComplex Δ defeated := by
  unfold followsFromPropertyP at follows
  split at follows
  · exact ⟨plain rfl, iff_of_true has rfl⟩
  · obtain rfl : defeated = [] := by simpa using follows
    exact iff_of_true has.stratified rfl
  · contradiction

end Nimcert
