/-! # `extensions` evidence as a certificate gives it

The evidence is a tree of cases, written as a list of steps in prefix order. -/

namespace Nimcert.Evidence

/-- A step of a `tree`. There may be millions, so its vertices stay one decimal number: 531 for 5, 3 and 1. -/
inductive Step
  | branch (digits : Nat)
  | close (target digits : Nat)

end Nimcert.Evidence
