import Nimcert.Check.Automaton.Dfa
import Nimcert.Check.Automaton.Residues
import Nimcert.Check.Shared.Outcomes.Answers
import Nimcert.Theory.Board

/-! # The region and the set that `automaton` evidence describes, for either kind of game

A complex has one class, with period 1. A lattice game has no caps. Every claim is drawn from this one shape. -/

namespace Nimcert

structure PSet (d : Nat) where
  dfa : Dfa
  /-- The evidence itself has so many states. The hints add more. -/
  size : Nat
  period : Period d
  /-- This gives the start state for each residue of the region. -/
  classes : List Int → Option Nat
  caps : List (Fin d × Nat)

namespace PSet

variable {d : Nat} (S : PSet d)

/-- This is the start state of the class of `x`, if `x` is in the region. -/
def start (x : Vec d) : Option Nat :=
  if S.caps.all fun cap => x cap.1 ≤ cap.2 then S.classes (S.period.residue x) else none

def Has (x : Vec d) : Prop := (∀ i, 0 ≤ x i) ∧ (S.start x).isSome

def K (x : Vec d) : Prop := ∃ q, S.start x = some q ∧ S.dfa.Accepts q (S.period.quotient x)

/-- Adding a direction to a position of the region keeps it in the region, and in its class. -/
def isDirection (y : Vec d) : Bool := (List.finRange d).all (fun i => y i % S.period i == 0) && S.caps.all (y ·.1 == 0)

def IsDirection (y : Vec d) : Prop := (∀ i, y i % S.period i = 0) ∧ ∀ cap ∈ S.caps, y cap.1 = 0

/-- This is the start state, if each unit vector is a direction and the zero vector is in the region. -/
def whole : Option Nat := if S.caps.isEmpty && (List.finRange d).all (S.period · == 1) then S.start fun _ => 0 else none

def answers (defeated : List (Vec d)) : Answers d where
  defeated
  covers x := Vec.under (fun _ => 0) x && (S.start x).isSome
  isDefeated x := defeated.any x.same
  inK x := (S.start x).bind (S.dfa.accepts? · (S.period.quotient x))
  cost x := Dfa.acceptsCost (S.period.quotient x) + S.caps.length + defeated.length * d

/-- The check of the evidence establishes this: on the region, `K` is the P-positions. -/
structure Solves (board : Board d) : Prop where
  proper : S.dfa.Proper
  solved : board.Solved S.Has S.K

variable {S} {board : Board d} {x y : Vec d} {q : Nat}

@[simp] theorem isDirection_iff : S.isDirection y ↔ S.IsDirection y := by simp [isDirection, IsDirection]

theorem IsDirection.whole (direction : S.IsDirection y) : ∀ i, y i % S.period i = 0 := direction.1

theorem IsDirection.start_ray (direction : S.IsDirection y) (x : Vec d) (t : Int) :
    S.start (fun i => x i + t * y i) = S.start x := by
  simp +contextual only [start, Period.residue_ray _ direction.whole, List.all_eq_true, direction.2, Int.mul_zero,
    Int.add_zero]

theorem Solves.isP (solves : S.Solves board) (nonneg : ∀ i, 0 ≤ x i) (start : S.start x = some q) :
    board.IsPPosition x ↔ S.dfa.Accepts q (S.period.quotient x) := by
  simpa [K, start] using (solves.solved x ⟨nonneg, by simp [start]⟩).1

theorem Solves.isP_of_whole (solves : S.Solves board) (whole : S.whole = some q) (nonneg : ∀ i, 0 ≤ x i) :
    board.IsPPosition x ↔ S.dfa.Accepts q ((List.finRange d).map x) := by
  simp [PSet.whole] at whole
  obtain ⟨⟨caps, period⟩, zero⟩ := whole
  rw [solves.isP nonneg (q := q) (by simpa [start, caps, Period.residue, period] using zero)]
  simp [Period.quotient, Period.axes, period, List.filter_eq_self.2]

theorem Solves.answers (solves : S.Solves board) {defeated}
    (has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ defeated) : (S.answers defeated).AreRight board := by
  refine ⟨has, fun x covers => ?_, fun x b covers answer => ?_⟩ <;>
    have inside : S.Has x := by simpa [PSet.answers, Has] using covers
  · simp [PSet.answers, has, inside.1]
  · obtain ⟨q, start, run⟩ := Option.bind_eq_some_iff.1 answer
    have : S.K x ↔ b := by simp [K, start, solves.proper.accepts_iff run]
    simpa only [this] using solves.solved x inside

end PSet
end Nimcert
