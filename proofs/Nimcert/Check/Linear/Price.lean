import Nimcert.Check.Linear.Evidence
import Nimcert.Definitions.Formula

/-! # The work that a linear proof is allowed, which is less if its numbers outgrow a machine word -/

namespace Nimcert.Linear

/-- A bound on the entries of a term's form, where each variable's are at most 1. -/
def termSize : Term → Nat
  | .constant c => c.natAbs
  | .var _ => 1
  | .times factor term => max factor.natAbs 1 * termSize term
  | .mod term modulus => termSize term + modulus
  | .apply _ first rest => termSize first + (rest.map termSize).sum

def conditionSize : Condition → Nat
  | .constant _ | .columns _ => 1
  | .compare _ left right => termSize left + termSize right
  | .not p => conditionSize p
  | .all parts | .any parts => (parts.map conditionSize).foldl max 1
  | .implies p q | .iff p q => max (conditionSize p) (conditionSize q)

def largestEntry (forms : List Form) : Nat := forms.foldl (List.foldl (max · ·.natAbs)) 1

def Step.largest : Step → Nat
  | .split form => largestEntry [form]
  | .floor form modulus => max (largestEntry [form]) modulus
  | .sum terms => terms.foldl (max · ·.2) 1
  | .isFalse => 1
  | .piece _ forms | .move forms | .region _ _ forms => largestEntry forms

def Proof.largest (proof : Proof) : Nat :=
  let inCells := largestEntry ((proof.pieces ++ proof.regions.map (·.1)).flatMap (·.forms))
  (proof.inside :: proof.cover :: proof.apart ++ proof.regions.map (·.2)).foldl (List.foldl (max · ·.largest)) inCells

/-- The entries of forms that all trees together may look at. Each evaluation is charged as if it had no short cut. -/
def budget (φ : Formula) (proof : Proof) : Nat :=
  if proof.largest * max proof.largest (conditionSize φ.condition) < 2 ^ 24 then 2 ^ 31 else 2 ^ 26

end Nimcert.Linear
