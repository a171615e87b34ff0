import Nimcert.Check.Result
import Nimcert.Definitions.Formula

/-! # Whether a formula holds at given values

Past the width of the values every column is zero, so `columns` need try only one more. -/

namespace Nimcert

def Relation.test : Relation → Int → Int → Bool
  | .eq => (· = ·) | .ne => (· ≠ ·) | .lt => (· < ·) | .le => (· ≤ ·) | .gt => (· > ·) | .ge => (· ≥ ·)

def Term.size : Term → Nat
  | .constant _ | .var _ => 1
  | .times _ term | .mod term _ => term.size + 1
  | .apply _ first rest => first.size + (rest.map size).sum + 1

namespace Condition

def test (width : Nat) (t : Nat → Nat) : Condition → Bool
  | .constant truth => truth
  | .compare relation left right => relation.test (left.value t) (right.value t)
  | .not p => !p.test width t
  | .all parts => parts.attach.all fun ⟨p, _⟩ => p.test width t
  | .any parts => parts.attach.any fun ⟨p, _⟩ => p.test width t
  | .implies p q => !p.test width t || q.test width t
  | .iff p q => p.test width t == q.test width t
  | .columns p => (List.range (width + 1)).all fun i => p.test 1 fun v => (t v >>> i) % 2

/-- The terms and conditions that `test` looks at. -/
def cost (width : Nat) : Condition → Nat
  | .constant _ => 1
  | .compare _ left right => left.size + right.size + 1
  | .not p => p.cost width + 1
  | .all parts | .any parts => (parts.map (cost width)).sum + 1
  | .implies p q | .iff p q => p.cost width + q.cost width + 1
  | .columns p => (width + 1) * p.cost 1

theorem test_iff {width t} (narrow : ∀ v, t v < 2 ^ width) (p : Condition) : p.test width t ↔ p.Holds t := by
  fun_induction test width t p with
  | case1 => simp [Holds]
  | case2 _ _ relation => cases relation <;> simp [Holds, Relation.test, Relation.Holds]
  | case3 _ _ _ ih => simp [Holds, ← ih narrow]
  | case4 _ _ _ ih => simp only [Holds, List.all_eq_true, List.mem_attach, Subtype.forall]; grind
  | case5 _ _ _ ih => simp only [Holds, List.any_eq_true, List.mem_attach, Subtype.exists]; grind
  | case6 _ _ _ _ p q | case7 _ _ _ _ p q => rw [Holds, ← p narrow, ← q narrow]; grind
  | case8 width t p ih =>
    simp only [Holds, List.all_eq_true, List.mem_range, fun i => ih i fun _ => Nat.mod_lt _ Nat.two_pos]
    simp only [Nat.shiftRight_eq_div_pow]
    refine ⟨fun all i => ?_, fun all i _ => all i⟩
    by_cases low : i < width + 1
    · exact all i low
    have zero {i} (high : width ≤ i) (v) : t v / 2 ^ i = 0 :=
      Nat.div_eq_of_lt (Nat.lt_of_lt_of_le (narrow v) (Nat.pow_le_pow_right Nat.two_pos high))
    simpa only [zero (Nat.le_refl _), zero (i := i) (by omega)] using all width (by omega)

end Condition

namespace Formula

variable (φ : Formula) (t : List Nat)

def width : Nat := t.sum.log2 + 1

def test : Bool :=
  let at_ (values : List Nat) := φ.condition.test (width values) (values.getD · 0)
  match φ.symmetries with
  | none => at_ t
  | some list => list.any fun σ => at_ (σ.map fun u => t.getD (u - 1) 0)

def cost : Nat :=
  (φ.symmetries.getD [[]]).length * (φ.condition.cost (width t) + t.length) * (4 + t.length / 8 + width t / 512)

theorem test_iff : φ.test t ↔ φ.Holds t := by
  have narrow (values : List Nat) (v) : values.getD v 0 < 2 ^ width values := by
    refine Nat.lt_of_le_of_lt ?_ Nat.lt_log2_self
    induction values generalizing v with
    | nil => simp
    | cons a values ih => cases v with
      | zero => simp
      | succ v => exact Nat.le_trans (ih v) (by simp)
  unfold test Holds
  cases φ.symmetries <;> simp only [List.any_eq_true, fun values => Condition.test_iff (narrow values)]

end Formula
end Nimcert
