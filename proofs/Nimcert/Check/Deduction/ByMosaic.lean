import Nimcert.Check.Deduction.Lower
import Nimcert.Check.Mosaic.Formula

/-! # No values pass the test, where a mosaic gives the P-positions

The values are cut into cases, as for a formula. On each, the test's own conditions have one truth, and each of its
positions stays in one piece. What is left of the test depends only on the letters of those pieces. -/

namespace Nimcert.Deduction
open Mosaic

/-- This is what is left of a test on a case: a rule about whether some positions are P. -/
structure Residual where
  positions : List (List Mosaic.Form)
  rule : List Bool → Bool

namespace Residual

def is (R : Residual) (truth : Bool) : Bool := R.positions.isEmpty && R.rule [] == truth

/-- The whole has the truth `deciding` if one part has, so the second part may not be needed. -/
def join (deciding : Bool) (first : Residual) (second : Unit → Settled Residual) : Settled Residual :=
  if first.is deciding then .ok first else (second ()).map fun second =>
    if first.is (!deciding) || second.is deciding then second else if second.is (!deciding) then first else
    let count := first.positions.length
    ⟨first.positions ++ second.positions, fun marks =>
      if first.rule (marks.take count) == deciding then deciding else second.rule (marks.drop count)⟩

def truth (R : Residual) (isP : List Mosaic.Form → Bool) : Bool := R.rule (R.positions.map isP)

theorem truth_of_is {R : Residual} {truth} (is : R.is truth) (isP) : R.truth isP = truth := by
  simp_all [Residual.is, Residual.truth]

theorem truth_join {deciding first second R} (joined : join deciding first second = .ok R) (isP) :
    first.truth isP = deciding ∧ R.truth isP = deciding ∨
    ∃ other, second () = .ok other ∧ R.truth isP = if first.truth isP = deciding then deciding else other.truth isP := by
  unfold join at joined
  split at joined
  next is => cases joined; simp [truth_of_is is]
  cases found : second () with
  | error => rw [found] at joined; cases joined
  | ok other =>
    rw [found] at joined
    cases joined
    refine .inr ⟨other, rfl, ?_⟩
    have := @truth_of_is first (!deciding)
    have := @truth_of_is other deciding
    have := @truth_of_is other (!deciding)
    dsimp only
    split
    · cases deciding <;> grind
    split
    · cases deciding <;> grind
    · simp [truth]; rfl

end Residual

section
variable (c : Constraints) (var : Nat → Mosaic.Form)

private def forms : List Term → Settled (List Mosaic.Form)
  | [] => .ok []
  | entry :: rest => do return (← c.form var entry) :: (← forms rest)

def Test.residual : Test → Settled Residual
  | .plain p => do
    let truth ← c.satisfies var ⟨[], p, none⟩
    return ⟨[], fun _ => truth⟩
  | .outcome isP position => do return ⟨[← forms c var position], fun marks => marks.headD false == isP⟩
  | .and first second => do (← first.residual).join false fun _ => second.residual
  | .or first second => do (← first.residual).join true fun _ => second.residual

end

def Test.height : Test → Nat
  | .plain p => conditionHeight p
  | .outcome _ position => position.foldl (max · <| termHeight ·) 1
  | .and first second | .or first second => max first.height second.height

private def viewOf (d : Nat) (pieces : List Piece) (position : List Mosaic.Form) : View :=
  .of pieces fun i : Fin d => nth position i

private def locateAll (c : Constraints) : List View → Except Mosaic.Form (List Tile)
  | [] => .ok []
  | view :: rest => (c.locate view).bind fun tile => (locateAll c rest).map (tile :: ·)

private def letters : List Tile → (digits : List Int) → List Bool
  | [], _ => []
  | tile :: rest, digits => tile.letter digits :: letters rest (tile.skip digits)

/-- The rule of a residual takes time that grows as the square of its positions, so it may have only so many. -/
private def positionLimit : Nat := 64

private def refuteOn (d k : Nat) (pieces : List Piece) (c : Constraints) (R : Residual) : Work Unit := do
  requireOr (R.positions.length ≤ positionLimit) tooMuchWork
  payForViews (R.positions.length * numberCost (R.positions.flatten.foldl (max · ·.height) 1)) d k pieces
  let views := R.positions.map (viewOf d pieces)
  c.settle k (views.length * viewSize d pieces) (locateAll · views) fun part tiles =>
    part.checkRule (d := 0) k (.of (d := 0) []) Fin.elim0 tiles (fun _ digits => !R.rule (letters tiles digits))
      ⟨.rejected, "deduction.holds", "the sentence is false at some values"⟩ (extra := tiles.length ^ 2)

/-- `size` bounds that of the test, and a position has `d` entries. -/
def byMosaic (d : Nat) (pieces : List Piece) (size k : Nat) (test : Test) : Work Unit := do
  requireOr test.isLinear notLinear
  let height := test.height
  explore (Values.all 0 k none) fun case => do
    spend (size * (16 * (k + 1) * numberCost (height * case.vars.foldl (max · ·.height) 1) + case.constraints.signCost k))
    match test.residual case.constraints (nth case.vars) with
    | .error cut => case.parts k cut
    | .ok R => refuteOn d k pieces case.constraints R; return []

section
variable {d : Nat} {pieces : List Piece} {c : Constraints} {x : Point} (meet : c.Meet x)
include meet

private theorem letters_located {views tiles} (found : locateAll c views = .ok tiles) :
    letters tiles (digitsOf tiles x) = views.map (·.marks x) := by
  induction views generalizing tiles with
  | nil => cases found; rfl
  | cons view rest ih =>
    rw [locateAll] at found
    cases first : c.locate view <;> cases later : locateAll c rest <;> rw [first, later] at found <;> cases found
    rw [letters, Tile.letter_digitsOf, Tile.skip_digitsOf, ih later, List.map_cons, meet.locate first]

private theorem refuteOn_sound {k R} (passes : (refuteOn d k pieces c R).Passes) :
    R.truth (fun position => (viewOf d pieces position).marks x) = false := by
  obtain ⟨_, -, passes⟩ := passes.bind
  obtain ⟨_, -, passes⟩ := passes.bind
  obtain ⟨_, tiles, inside, located, passes⟩ := meet.settle passes
  obtain ⟨_, -, rule⟩ := inside.checkRule passes (·.elim0)
  simpa [letters_located inside located, Residual.truth, Function.comp_def] using rule

variable {var : Nat → Mosaic.Form} {u : List Nat} (values : ∀ v, (var v).at_ x = u.getD v 0)
include values

private theorem at_forms {position found} (settled : forms c var position = .ok found) :
    found.map (·.at_ x) = position.map (·.value (u.getD · 0)) := by
  induction position generalizing found with
  | nil => cases settled; rfl
  | cons entry rest ih =>
    obtain ⟨_, first, settled⟩ := ok_of_bind settled
    obtain ⟨_, later, ⟨⟩⟩ := ok_of_bind settled
    rw [List.map_cons, List.map_cons, ih later, meet.form values first]

private theorem residual_sound {test : Test} {R} (settled : test.residual c var = .ok R) :
    R.truth (fun position => (viewOf d pieces position).marks x) ↔
      test.Holds (fun y isP => InK pieces (vecOf d y) ↔ isP) (u.getD · 0) := by
  induction test generalizing R with
  | plain p =>
    obtain ⟨_, truth, ⟨⟩⟩ := ok_of_bind settled
    exact (meet.satisfies values truth).symm
  | outcome isP position =>
    obtain ⟨found, entries, ⟨⟩⟩ := ok_of_bind settled
    have same : vecOf d (found.map (·.at_ x)) = fun i : Fin d => (nth found i).at_ x := by
      funext i; cases entry : found[i.val]? <;> simp [vecOf, nth, entry]
    rw [Test.Holds, ← at_forms meet values entries, same, ← View.marks_of]
    simp [Residual.truth, viewOf]
  | and _ _ first second | or _ _ first second =>
    obtain ⟨_, one, joined⟩ := ok_of_bind settled
    rw [Test.Holds, ← first one]
    obtain ⟨decided, same⟩ | ⟨_, other, same⟩ := Residual.truth_join joined fun position => (viewOf d pieces position).marks x
    · simp [decided, same]
    · rw [same, ← second other]; grind

end

theorem byMosaic_sound {d pieces size} {test : Test} {u : List Nat} (passes : (byMosaic d pieces size u.length test).Passes) :
    ¬ test.Holds (fun y isP => InK pieces (vecOf d y) ↔ isP) (u.getD · 0) := by
  obtain ⟨_, -, passes⟩ := passes.bind
  refine explore_sound passes (fun case => case.Has u (positionOf 0 none u) → _)
    (fun case parts gives ih has => ?_) (Values.has_all u)
  obtain ⟨_, -, gives⟩ := gives.bind
  split at gives
  next => have ⟨part, mem, has⟩ := has.parts gives; exact ih part mem has
  next settled =>
    obtain ⟨x, meet, values, -⟩ := has
    obtain ⟨_, refuted, -⟩ := gives.bind
    rw [← residual_sound meet values settled, refuteOn_sound meet refuted]; nofun

end Nimcert.Deduction
