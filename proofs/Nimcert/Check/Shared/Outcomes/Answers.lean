import Nimcert.Check.Shared.Games
import Nimcert.Check.Shared.Outcomes.Evaluate
import Nimcert.Check.Shared.Outcomes.Moves
import Nimcert.Check.Shared.Outcomes.Recurrence

/-! # Claims about a few positions

`table`, `automaton` and `solution` each give the P-positions `K` on a region. Each hands over `Answers` about single
positions, and proves that they `AreRight`. The claims `p-position`, `outcomes` and `recurrence`, and a counterexample
to a formula, are then checked here, in one way for all. -/

namespace Nimcert

structure Answers (d : Nat) where
  defeated : List (Vec d)
  covers : Vec d → Bool
  /-- This and `inK` are asked only about a position that is covered. -/
  isDefeated : Vec d → Bool
  inK : Vec d → Option Bool
  /-- The answers about a position have this cost, where that can be more than reading the position. -/
  cost : Vec d → Nat

namespace Answers

variable {d : Nat} (K : Answers d)

def checkCovers (x : Vec d) : Result :=
  require (K.covers x) "claim.covers" s!"{x.text} is outside the region of the evidence"

def checkOutcome (isP : Bool) (x : Vec d) : Result :=
  K.checkCovers x &>
  obtain (K.inK x) tooMuchWork fun found =>
    require (!K.isDefeated x) "claim.outcome" s!"{x.text} is defeated" &>
    require (found == isP) "claim.outcome" s!"by the evidence, {x.text} is {if found then "P" else "N"}"

/-- Here a defeated position counts as not P. -/
def checkLetter (isP : Bool) (x : Vec d) : Result :=
  obtain (K.inK x) tooMuchWork fun found =>
    require (found == isP) "claim.outcome" s!"by the evidence, {x.text} is {if found then "P" else "not P"}"

def checkOutcomes (p n : List (Vec d)) : Work Unit := do
  spend ((p ++ n).foldl (· + K.cost ·) 0)
  each p (K.checkOutcome true)
  each n (K.checkOutcome false)

/-- The formula is evaluated at `t`, and the position of `t` is worked out from lists. -/
private def counterexampleCost (d : Nat) (φ : Formula) (t : List Nat) : Nat := φ.cost t + t.length * d * d / 16

def checkCounterexample (φ : Formula) (family : Option Family) (t : List Nat) : Work Unit := do
  require (t.length == φ.names.length) "formula.at" "the counterexample needs an entry for each variable"
  spend (counterexampleCost d φ t)
  let x := Vec.ofArray d ((List.finRange d).map (positionOf d family t)).toArray
  spend (K.cost x)
  K.checkOutcome (!φ.test t) x

/-- `isMove` need not look at whether its two positions are on the board. -/
def checkClaim (isMove : Vec d → Vec d → Bool) : Claim → Work Unit
  | .outcome (.pPosition true x) => K.checkOutcomes (vecsOf d [x]) []
  | .outcome (.pPosition false x) => K.checkOutcomes [] (vecsOf d [x])
  | .outcome (.winningMove x y) => do
    let x := Vec.ofArray d x.toArray
    let y := Vec.ofArray d y.toArray
    require (Vec.under (fun _ => 0) x && !K.defeated.any x.same && isMove x y) "claim.move"
      s!"no move leads from {x.text} to {y.text}"
    K.checkOutcomes [y] []
  | .outcome (.outcomes p n) => K.checkOutcomes (vecsOf d p) (vecsOf d n)
  | .formula φ family (some t) => K.checkCounterexample φ family t
  | .recurrence R L => R.check L K.cost K.checkCovers K.checkLetter
  | _ => throw wrongClaim

structure AreRight (board : Board d) : Prop where
  has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ K.defeated
  isDefeated : ∀ x, K.covers x → (board.Has x ↔ ¬ K.isDefeated x)
  inK : ∀ x b, K.covers x → K.inK x = some b →
    (board.IsPPosition x ↔ b) ∧ (board.Has x → ¬ b → board.IsNPosition x)

variable {K} {board : Board d} (right : K.AreRight board)
include right

theorem AreRight.outcome {isP x} (passed : (K.checkOutcome isP x).passed) :
    board.Has x ∧ (board.IsPPosition x ↔ isP) ∧ (¬ isP → board.IsNPosition x) := by
  simp only [checkOutcome, checkCovers, passed_andThen, passed_require, passed_obtain, Bool.and_eq_true,
    beq_iff_eq] at passed
  obtain ⟨covers, _, answer, undefeated, rfl⟩ := passed
  have has := (right.isDefeated x covers).2 (by simpa using undefeated)
  exact ⟨has, (right.inK x _ covers answer).imp_right (· has)⟩

theorem AreRight.letter {isP x} (covers : (K.checkCovers x).passed) (passed : (K.checkLetter isP x).passed) :
    board.IsPPosition x ↔ isP :=
  (right.inK x isP (by simpa [checkCovers] using covers) (by simpa [checkLetter] using passed)).1

theorem AreRight.outcomes {p n} (passes : (K.checkOutcomes p n).Passes) :
    (∀ x ∈ p, board.IsPPosition x) ∧ ∀ x ∈ n, board.IsNPosition x := by
  simp only [checkOutcomes] at passes
  have passed := passes.lines
  simp only [passed_each] at passed
  exact ⟨fun x mem => (right.outcome (passed.2.1 x mem)).2.1.2 rfl,
    fun x mem => (right.outcome (passed.2.2 x mem)).2.2 nofun⟩

theorem AreRight.counterexample {φ family t} (passes : (K.checkCounterexample φ family t).Passes) :
    (Claim.formula φ family (some t)).OfBoard board := by
  have same (x : Vec d) : Vec.ofArray d ((List.finRange d).map x).toArray = x := by funext i; simp [Vec.ofArray]
  simp only [checkCounterexample, same] at passes
  have passed := passes.lines
  simp only [passed_require, beq_iff_eq] at passed
  have ⟨has, isP, _⟩ := right.outcome passed.2.2.2
  exact ⟨passed.1, fun agrees => by have := agrees has; have := φ.test_iff t; grind⟩

theorem AreRight.claim {isMove claim} (moves : ∀ x y, board.Has y → isMove x y = true → board.Move x y)
    (passes : (K.checkClaim isMove claim).Passes) : claim.OfBoard board := by
  unfold checkClaim at passes
  split at passes
  case h_3 x y =>
    have passed := passes.lines
    simp only [passed_require, Bool.and_eq_true, Vec.under_iff, Bool.not_eq_true',
      List.any_eq_false, Vec.same_iff, Vec.ofArray_toArray] at passed
    obtain ⟨⟨⟨nonneg, undefeated⟩, step⟩, won⟩ := passed
    have p := (right.outcomes won).1 _ (List.mem_singleton_self _)
    have step := moves _ _ p.1 step
    exact ⟨⟨(right.has _).2 ⟨nonneg, fun mem => undefeated _ mem rfl⟩, step, p.2⟩, step, p⟩
  case h_5 => exact right.counterexample passes
  case h_6 => exact Recurrence.sound (fun _ _ => right.letter) passes
  case h_7 => simp at passes
  all_goals simpa [Claim.OfBoard, OutcomeClaim.Of] using right.outcomes passes

end Answers
end Nimcert
