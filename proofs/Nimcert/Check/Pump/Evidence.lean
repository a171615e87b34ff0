/-! # The ray and the words of `pump` evidence, as a certificate gives them

The fields are the keys of the format. Nothing about them is trusted. -/

namespace Nimcert.Evidence

/-- The ray is `t ↦ start + t * step`. The words are digits of `t`, least significant first. -/
structure Ray where
  (start step : List Int)
  (u alpha v beta w : List Nat)

end Nimcert.Evidence
