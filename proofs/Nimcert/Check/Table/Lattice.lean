import Nimcert.Check.Shared.Positivity
import Nimcert.Check.Table.Outcomes

/-! # `table` for a lattice game: try every move from every position of the region -/

namespace Nimcert.Table.Lattice

variable {d : Nat} (Γ : Ruleset d) (T : Table d)

/-- A move that raises a coordinate cannot pass `top`, since the bound on weight is met first. -/
def checkClosed (R : Region d) : Result :=
  each (List.finRange d) fun i =>
    require (Γ.moves.all (0 ≤ · i) || R.bound < R.weights i * (R.top i + 1)) "table.closed"
      s!"a move can raise a position of the region past top[{i}]"

def check (weights : List Int) : Result :=
  let moves := Γ.moves.map fun γ => (γ, T.region.key γ)
  Γ.checkPositivity "table" weights &> checkClosed Γ T.region &>
  T.region.sweep fun x key =>
    checkKernelAt x (T.isListed x key) <|
      T.isDefeated x key || moves.any fun move => T.isListed (fun i => x i - move.1 i) (key - move.2)

def isMove (x y : Vec d) : Bool := Γ.moves.any fun γ => y.same fun i => x i - γ i

variable {Γ T}

theorem move_of_isMove (x y : Vec d) (has : Γ.board.Has y) (step : isMove Γ x y) : Γ.board.Move x y :=
  ⟨has, by simpa [isMove] using step⟩

private theorem stays {R : Region d} (positive : ∀ i, 0 < R.weights i) (closed : (checkClosed Γ R).passed) {x γ : Vec d}
    (inside : R.Has x) (mem : γ ∈ Γ.moves) (lowers : 0 < dot R.weights γ) (nonneg : ∀ i, 0 ≤ x i - γ i) :
    R.Has (fun i => x i - γ i) ∧ (dot R.weights fun i => x i - γ i).toNat < (dot R.weights x).toNat := by
  have terms (i) : 0 ≤ R.weights i * (x i - γ i) := Int.mul_nonneg (Int.le_of_lt (positive i)) (nonneg i)
  have weight : 0 ≤ dot R.weights fun i => x i - γ i := sum_nonneg _ terms
  have lighter := dot_sub R.weights x γ
  have light := inside.2.2
  refine ⟨⟨nonneg, fun i => ?_, by omega⟩, by omega⟩
  simp [checkClosed] at closed
  obtain falls | held := closed i
  · have := falls γ mem; have := inside.2.1 i; dsimp only; omega
  · have part : R.weights i * (x i - γ i) ≤ dot R.weights fun i => x i - γ i := le_sum _ terms (List.mem_finRange i)
    exact Int.le_of_lt_add_one (Int.lt_of_mul_lt_mul_left (b := x i - γ i) (by omega)
      (Int.le_of_lt (positive i)))

theorem sound {weights} (same : T.region.weights = vecOf d weights) (defeated : T.defeated = Γ.defeated)
    (passed : (check Γ T weights).passed) : Γ.Positivity ∧ T.Solves Γ.board := by
  simp only [check, passed_andThen, Bool.and_eq_true] at passed
  obtain ⟨weighs, closed, swept⟩ := passed
  obtain ⟨positive, lowers⟩ := same ▸ Ruleset.weights_of_check weighs
  have kernel (x) (inside : T.region.Has x) : T.K x ↔ x ∉ Γ.defeated ∧ ∀ γ ∈ Γ.moves, ¬ T.K fun i => x i - γ i := by
    have here := Region.passed_sweep positive swept inside
    have key (γ : Vec d) : T.region.key x - T.region.key γ = T.region.key fun i => x i - γ i := (dot_sub ..).symm
    rw [passed_checkKernelAt] at here
    simpa [key, isListed_iff, isDefeated_iff, inside, defeated] using here
  refine ⟨⟨_, positive, lowers⟩, positive, fun x => defeated ▸ Iff.rfl,
    Board.solved_of_kernel (fun x => (dot T.region.weights x).toNat) ?_ fun x inside => ?_⟩
  · rintro x _ inside ⟨has, γ, mem, rfl⟩
    exact ⟨has, stays positive closed inside mem (lowers γ mem) has.1⟩
  · rw [kernel x inside]
    refine and_congr (and_iff_right inside.1).symm ⟨?_, fun stuck γ mem k => ?_⟩
    · rintro stuck _ ⟨-, γ, mem, rfl⟩; exact stuck γ mem
    · exact stuck _ ⟨⟨k.2.1, ((kernel _ k.2).1 k).1⟩, γ, mem, rfl⟩ k

end Nimcert.Table.Lattice
