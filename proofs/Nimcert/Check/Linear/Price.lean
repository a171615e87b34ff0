import Nimcert.Check.Linear.Form
import Nimcert.Check.Shared.Budget
import Nimcert.Definitions.Formula

/-! # The price that a linear proof pays for each entry of a form

It is higher if the products of the proof's numbers may outgrow a machine word. No proof depends on it. -/

namespace Nimcert.Linear

/-- This bounds the entries of a term's form, where those of each variable are at most 1. -/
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
  | .xor first second => largestEntry [first, second]
  | .sum terms => terms.foldl (max · ·.2) 1
  | .isFalse | .law .. => 1
  | .piece _ forms | .move forms | .region _ _ forms => largestEntry forms

def Proof.largest (proof : Proof) : Nat :=
  let inCells := largestEntry ((proof.pieces ++ proof.regions.map (·.1)).flatMap Cell.allForms)
  (proof.inside :: proof.cover :: proof.apart ++ proof.regions.map (·.2)).foldl (List.foldl (max · ·.largest)) inCells

def priceOf (φ : Formula) (proof : Proof) : Price :=
  if proof.largest * max proof.largest (conditionSize φ.condition) < 2 ^ 24 then .formEntry else .largeFormEntry

end Nimcert.Linear
