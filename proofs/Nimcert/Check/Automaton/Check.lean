import Nimcert.Check.Automaton.Formula
import Nimcert.Check.Automaton.Same
import Nimcert.Check.Pump.Check

/-! # Which claims follow once an automaton is known to give the P-positions -/

namespace Nimcert

variable {d : Nat}

/-- Whatever proved the formula of a `solution`, this is all that `stratified` needs. -/
def Formula.checkLinear (φ : Formula) (d : Nat) : Result :=
  require (φ.names.length == d) "formula.variables" "there must be a variable for each coordinate" &>
  require φ.isLinear "solution.linear" "a formula with xor, & or columns need not give a stratified set"

theorem Formula.stratified {board : Board d} {φ : Formula} {defeated : List (Vec d)}
    (has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ defeated) (right : (Claim.formula φ none none).OfBoard board)
    (passed : (φ.checkLinear d).passed) : (Claim.stratified true).OfBoard board := by
  have ⟨count, linear⟩ : φ.names.length = d ∧ φ.isLinear := by simpa [checkLinear] using passed
  exact iff_of_true (Board.stratified_of_formula defeated has linear count (count ▸ right)) rfl

namespace PSet

/-- The evidence that an automaton is part of. -/
inductive Use
  | alone
  | pump (ray : Evidence.Ray)
  | solution (formula : Formula)

def checkClaim (S : PSet d) (defeated : List (Vec d)) (isMove : Vec d → Vec d → Bool) (claim : Claim) : Use → Result
  | .alone => match claim with
    | .formula φ family none => S.checkFormula defeated φ family
    | .pAutomaton A => S.checkSame A
    | claim => (S.answers defeated).checkClaim isMove claim
  | .pump ray => Pump.check S ray &> match claim with
    | .stratified false => .pass
    | _ => .fail wrongClaim
  | .solution φ => S.checkFormula defeated φ none &> match claim with
    | .stratified true => φ.checkLinear d
    | claim => (S.answers defeated).checkClaim isMove claim

theorem Solves.claim {S : PSet d} {board : Board d} (solves : S.Solves board) {defeated isMove claim use}
    (has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ defeated)
    (moves : ∀ x y, board.Has y → isMove x y = true → board.Move x y)
    (passed : (S.checkClaim defeated isMove claim use).passed) : claim.OfBoard board := by
  cases use <;> simp only [checkClaim, passed_andThen, Bool.and_eq_true] at passed
  case alone =>
    split at passed
    · exact solves.formula has passed
    · exact solves.same (fun x on => ((has x).1 on).1) passed
    · exact (solves.answers has).claim moves passed
  case pump =>
    obtain ⟨checked, follows⟩ := passed
    split at follows
    · exact iff_of_false (Pump.sound solves checked) nofun
    · contradiction
  case solution =>
    obtain ⟨checked, follows⟩ := passed
    split at follows
    · exact Formula.stratified has (solves.formula has checked) follows
    · exact (solves.answers has).claim moves follows

end PSet
end Nimcert
