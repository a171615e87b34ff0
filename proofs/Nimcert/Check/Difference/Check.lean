import Nimcert.Check.Shared.Complex.Listed

/-! # `difference`: one set on which a list of circuits is wrong -/

namespace Nimcert.Difference
open Mask

variable {n : Nat} (L : Listed n)

def checkSet (n : Nat) (set : List Nat) : Result :=
  require (isSet n set) "difference.set" "set is not a set of vertices"

def check (set : List Nat) (lists : List (List Nat)) : Result :=
  let mask := ofList n set
  afford ((set.length + 1) * L.cost) &>
  require (lists.any (ofList n · == mask) != L.isCircuit mask) "difference.listed"
    s!"the claim's list is right about {mask.text}"

theorem sound {L : Listed n} {Δ} (same : L.Represents Δ) {set lists} (passed : (check L set lists).passed) :
    ¬ ∀ C, Δ.IsCircuit C ↔ ∃ list ∈ lists, setOf n list = C := by
  simp only [check, passed_andThen, Bool.and_eq_true, passed_require, bne_iff_ne] at passed
  exact fun right => passed.2 (Bool.eq_iff_iff.2 (by simp [same.isCircuit_iff, right, ← toSet_inj]))

end Nimcert.Difference
