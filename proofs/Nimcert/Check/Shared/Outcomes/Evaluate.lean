import Nimcert.Definitions.Formula

/-! # Whether a formula holds at given values

Past the width of the values every column is zero, so `columns` need try only one more. All recursion here is
structural, which that of the definitions is not, so that a counterexample can be checked in the kernel. -/

namespace Nimcert

def Relation.test : Relation → Int → Int → Bool
  | .eq => (· = ·) | .ne => (· ≠ ·) | .lt => (· < ·) | .le => (· ≤ ·) | .gt => (· > ·) | .ge => (· ≥ ·)

namespace Term

mutual
  def size : Term → Nat
    | .constant _ | .var _ => 1
    | .times _ term | .mod term _ => term.size + 1
    | .apply _ first rest => sizeFrom (first.size + 1) rest

  def sizeFrom (sum : Nat) : List Term → Nat
    | [] => sum
    | term :: rest => sizeFrom (sum + term.size) rest
end

mutual
  def compute (t : Nat → Nat) : Term → Int
    | .constant c => c
    | .var v => t v
    | .times factor term => factor * term.compute t
    | .mod term m => term.compute t % m
    | .apply op first rest => computeFrom t op (first.compute t) rest

  def computeFrom (t : Nat → Nat) (op : Operator) (first : Int) : List Term → Int
    | [] => first
    | term :: rest => computeFrom t op (op.apply first (term.compute t)) rest
end

theorem compute_eq (t : Nat → Nat) (term : Term) : term.compute t = term.value t := by
  induction term using Term.rec
    (motive_2 := fun rest => ∀ op first, computeFrom t op first rest = (rest.map (value t)).foldl op.apply first) <;>
    simp [compute, computeFrom, value, *]

end Term

namespace Condition

mutual
  def test (width : Nat) (t : Nat → Nat) : Condition → Bool
    | .constant truth => truth
    | .compare relation left right => relation.test (left.compute t) (right.compute t)
    | .not p => !p.test width t
    | .all parts => !someIs false width t parts
    | .any parts => someIs true width t parts
    | .implies p q => !p.test width t || q.test width t
    | .iff p q => p.test width t == q.test width t
    | .columns p => (List.range (width + 1)).all fun i => p.test 1 fun v => (t v >>> i) % 2

  def someIs (truth : Bool) (width : Nat) (t : Nat → Nat) : List Condition → Bool
    | [] => false
    | p :: rest => p.test width t == truth || someIs truth width t rest
end

mutual
  /-- This counts the terms and conditions that `test` looks at. -/
  def cost (width : Nat) : Condition → Nat
    | .constant _ => 1
    | .compare _ left right => left.size + right.size + 1
    | .not p => p.cost width + 1
    | .all parts | .any parts => costFrom width 1 parts
    | .implies p q | .iff p q => p.cost width + q.cost width + 1
    | .columns p => (width + 1) * p.cost 1

  def costFrom (width sum : Nat) : List Condition → Nat
    | [] => sum
    | p :: rest => costFrom width (sum + p.cost width) rest
end

theorem test_iff {width t} (narrow : ∀ v, t v < 2 ^ width) (p : Condition) : p.test width t ↔ p.Holds t := by
  induction p using Condition.rec (motive_2 := fun parts => ∀ {width t}, (∀ v, t v < 2 ^ width) →
    ∀ truth, someIs truth width t parts ↔ ∃ p ∈ parts, (p.Holds t ↔ truth)) generalizing width t with
  | constant => simp [test, Holds]
  | compare relation => cases relation <;> simp [test, Holds, Relation.test, Relation.Holds, Term.compute_eq]
  | not _ ih => simp [test, Holds, ← ih narrow]
  | all _ ih => rw [test, Holds, Bool.not_eq_true', ← Bool.not_eq_true, ih narrow]; simp
  | any _ ih => simp [test, Holds, ih narrow]
  | implies _ _ p q | iff _ _ p q => rw [test, Holds, ← p narrow, ← q narrow]; grind
  | nil => simp [someIs]
  | cons _ _ p rest =>
    rename_i narrow _
    simp only [someIs, Bool.or_eq_true, rest narrow, List.mem_cons, exists_eq_or_imp, ← p narrow, beq_iff_eq,
      Bool.coe_iff_coe]
  | columns p ih =>
    simp only [test, Holds, List.all_eq_true, List.mem_range,
      fun i => @ih 1 (fun v => (t v >>> i) % 2) fun _ => Nat.mod_lt _ Nat.two_pos]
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

/-- The cost of `test` grows with the number of values, and with their size. -/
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
