import Nimcert.Check.Shared.Result
import Nimcert.Definitions.Statement
import Nimcert.Theory.Lattice

/-! # Positivity weights

Evidence about a lattice game gives positive weights under which each move makes a position lighter, so that
play ends. -/

namespace Nimcert.Ruleset

variable {d : Nat} (Γ : Ruleset d)

/-- `kind` names the evidence, and is the first part of the ids of the two rules. -/
def checkPositivity (kind : String) (weights : List Int) : Result :=
  require (weights.length == d && (List.finRange d).all (0 < vecOf d weights ·)) (kind ++ ".weights")
    s!"positivity needs {d} positive entries" &>
  each Γ.moves fun γ =>
    require (0 < dot (vecOf d weights) γ) (kind ++ ".positivity") s!"the move {List.ofFn γ} has no positive weight"

theorem weights_of_check {Γ : Ruleset d} {kind weights} (passed : (Γ.checkPositivity kind weights).passed) :
    (∀ i, 0 < vecOf d weights i) ∧ ∀ γ ∈ Γ.moves, 0 < dot (vecOf d weights) γ := by
  simp_all [checkPositivity]

end Nimcert.Ruleset
