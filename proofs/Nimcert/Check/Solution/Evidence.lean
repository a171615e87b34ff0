import Nimcert.Check.Linear.Evidence

/-! # The proof inside `solution` evidence

It is evidence of one of the two kinds that prove a formula. -/

namespace Nimcert.Solution

/-- `Automaton` is the type of `automaton` evidence: as the certificate gives it, or with its hints. -/
inductive Proof (Automaton : Type)
  | automaton (pSet : Automaton)
  | linear (proof : Linear.Proof)

end Nimcert.Solution
