import Nimcert.Check.Table.Region

/-! # A table, and the claims about outcomes that follow once it is known to be right -/

namespace Nimcert

structure Table (d : Nat) where
  region : Region d
  (listed defeated : List (Vec d))
  (amongListed amongDefeated : Lookup (Vec d))
  built : amongListed = region.lookup listed ∧ amongDefeated = region.lookup defeated

namespace Table

variable {d : Nat} (T : Table d)

def of (region : Region d) (listed defeated : List (Vec d)) : Table d :=
  ⟨region, listed, defeated, region.lookup listed, region.lookup defeated, rfl, rfl⟩

def K (x : Vec d) : Prop := x ∈ T.listed ∧ T.region.Has x

def isListed (x : Vec d) (key : Int := T.region.key x) : Bool := Region.finds T.amongListed x key

def isDefeated (x : Vec d) (key : Int := T.region.key x) : Bool := Region.finds T.amongDefeated x key

@[inline] def checkKernelAt (x : Vec d) (listed blocked : Bool) : Result :=
  require (listed != blocked) "table.kernel" <|
    if listed then s!"{x.text} is listed, yet is defeated or has a move to a listed position"
    else s!"{x.text} is not listed, yet has no move to a listed position"

def checkCovers (x : Vec d) : Result :=
  require (T.region.has x) "claim.covers" s!"{x.text} is outside the table's region"

def checkOutcome (isP : Bool) (x : Vec d) : Result :=
  T.checkCovers x &>
  require (T.isListed x == isP && !T.isDefeated x) "claim.outcome"
    s!"by the table, {x.text} is not {if isP then "P" else "N"}"

def checkAllUnder (top : Vec d) (positions : List (Vec d)) : Result :=
  let claimed := T.region.lookup positions
  let wrong (x : Vec d) := s!"the claim's list is wrong about {x.text}"
  T.checkCovers top &>
  (each T.listed fun x =>
    require (!x.under top || Region.finds claimed x (T.region.key x)) "claim.outcome" (wrong x)) &>
  each positions fun x => require (x.under top && T.isListed x) "claim.outcome" (wrong x)

/-- `isMove` need not look at whether its two positions are on the board. -/
def checkClaim (isMove : Vec d → Vec d → Bool) : OutcomeClaim → Result
  | .pPosition holds x => T.checkOutcome holds (vecOf d x)
  | .winningMove x y =>
    let (x, y) := (vecOf d x, vecOf d y)
    require (Vec.under (fun _ => 0) x && !T.defeated.any x.same && isMove x y) "claim.move"
      s!"no move leads from {x.text} to {y.text}" &>
    T.checkOutcome true y
  | .outcomes p n => each (vecsOf d p) (T.checkOutcome true) &> each (vecsOf d n) (T.checkOutcome false)
  | .pPositions top positions => T.checkAllUnder (.ofArray d top.toArray) (vecsOf d positions)

/-- What the check of either kind of table establishes. -/
structure Solves (board : Board d) : Prop where
  positive : ∀ i, 0 < T.region.weights i
  has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ T.defeated
  solved : board.Solved T.region.Has T.K

variable {T} {board : Board d} {x : Vec d}

theorem passed_checkKernelAt {listed blocked} : (checkKernelAt x listed blocked).passed ↔ (listed ↔ ¬ blocked) := by
  cases listed <;> cases blocked <;> simp [checkKernelAt]

theorem isListed_iff : T.isListed x ↔ T.K x := by simp [isListed, T.built.1, K]

theorem isDefeated_iff : T.isDefeated x ↔ x ∈ T.defeated ∧ T.region.Has x := by simp [isDefeated, T.built.2]

theorem Solves.isP (solves : T.Solves board) (passed : (T.checkOutcome true x).passed) : board.IsPPosition x := by
  simp [checkOutcome, checkCovers, isListed_iff] at passed
  exact (solves.solved x passed.1).1.2 passed.2.1

theorem Solves.isN (solves : T.Solves board) (passed : (T.checkOutcome false x).passed) : board.IsNPosition x := by
  simp [checkOutcome, checkCovers] at passed
  obtain ⟨inside, unlisted, undefeated⟩ := passed
  exact (solves.solved x inside).2
    ((solves.has x).2 ⟨inside.1, fun mem => by simp [isDefeated_iff.2 ⟨mem, inside⟩] at undefeated⟩)
    fun k => by simp [isListed_iff.2 k] at unlisted

theorem Solves.allUnder (solves : T.Solves board) {top positions} (passed : (T.checkAllUnder top positions).passed) :
    x ∈ positions ↔ board.IsPPosition x ∧ ∀ i, x i ≤ top i := by
  simp [checkAllUnder, checkCovers, isListed_iff] at passed
  obtain ⟨covers, complete, right⟩ := passed
  refine ⟨fun mem => ?_, fun ⟨p, under⟩ => ?_⟩
  · have ⟨under, k⟩ := right x mem
    exact ⟨(solves.solved x k.2).1.2 k, under⟩
  · have k := (solves.solved x (covers.below solves.positive ((solves.has x).1 p.1).1 under)).1.1 p
    exact ((complete x k.1).resolve_left (by simp [Vec.under_iff.2 under])).1

theorem Solves.claim (solves : T.Solves board) {isMove claim}
    (moves : ∀ x y, board.Has y → isMove x y = true → board.Move x y) (passed : (T.checkClaim isMove claim).passed) :
    claim.Of board := by
  match claim with
  | .pPosition true x => exact solves.isP passed
  | .pPosition false x => exact solves.isN passed
  | .winningMove x y =>
    simp only [checkClaim, passed_andThen, passed_require, Bool.and_eq_true, Vec.under_iff, Bool.not_eq_true',
      List.any_eq_false, Vec.same_iff] at passed
    obtain ⟨⟨⟨nonneg, undefeated⟩, step⟩, won⟩ := passed
    have p := solves.isP won
    have step := moves _ _ p.1 step
    exact ⟨⟨(solves.has _).2 ⟨nonneg, fun mem => undefeated _ mem rfl⟩, step, p.2⟩, step, p⟩
  | .outcomes p n =>
    simp [checkClaim] at passed
    exact ⟨fun x mem => solves.isP (passed.1 x mem), fun x mem => solves.isN (passed.2 x mem)⟩
  | .pPositions top positions => exact fun x => solves.allUnder (by simpa [checkClaim] using passed)

end Table
end Nimcert
