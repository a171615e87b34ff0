import Nimcert.Check.Linear.Evidence
import Nimcert.Check.Pump.Evidence
import Nimcert.Definitions.Automatic
import Nimcert.Definitions.Formula

/-! # `formula-pump` evidence as a certificate gives it

The fields are the keys of the format. Nothing about them is trusted. -/

namespace Nimcert.FormulaPump

structure Proof where
  /-- These vertices of the game, counted from 1, are those of the subcomplex in turn. -/
  vertices : List Nat
  facets : List (List Nat)
  formula : Formula
  linear : Linear.Proof
  /-- It reads the digits of `t`. -/
  digits : DigitAutomaton
  ray : Evidence.Ray

end Nimcert.FormulaPump
