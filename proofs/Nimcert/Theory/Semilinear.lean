import Nimcert.Theory.Semilinear.Piecewise

/-! # A game that a linear formula solves is stratified

Without `xor`, `&` and `columns`, each term is piecewise affine, so each condition cuts out a semilinear set. -/

namespace Nimcert

def Operator.isLinear : Operator → Bool
  | .add | .sub | .min | .max => true
  | .xor | .and => false

-- Lists get functions of their own, to keep the recursion structural for the kernel.
mutual
  def Term.isLinear : Term → Bool
    | .constant _ | .var _ => true
    | .times _ term | .mod term _ => term.isLinear
    | .apply operator first rest => operator.isLinear && first.isLinear && Term.allLinear rest

  def Term.allLinear : List Term → Bool
    | [] => true
    | term :: rest => term.isLinear && Term.allLinear rest
end

mutual
  def Condition.isLinear : Condition → Bool
    | .constant _ => true
    | .compare _ left right => left.isLinear && right.isLinear
    | .not p => p.isLinear
    | .all parts | .any parts => Condition.allLinear parts
    | .implies p q | .iff p q => p.isLinear && q.isLinear
    | .columns _ => false

  def Condition.allLinear : List Condition → Bool
    | [] => true
    | p :: rest => p.isLinear && Condition.allLinear rest
end

/-- The formula has no `xor`, `&` or `columns`. -/
def Formula.isLinear (φ : Formula) : Bool := φ.condition.isLinear

theorem Term.allLinear_iff {terms : List Term} : allLinear terms ↔ ∀ term ∈ terms, term.isLinear := by
  induction terms <;> simp [allLinear, *]

theorem Condition.allLinear_iff {parts : List Condition} : allLinear parts ↔ ∀ p ∈ parts, p.isLinear := by
  induction parts <;> simp [allLinear, *]

variable {d : Nat}

private theorem Operator.piecewiseAffine {f g : Vec d → Int} (first : PiecewiseAffine f) (second : PiecewiseAffine g) :
    ∀ {operator : Operator}, operator.isLinear → PiecewiseAffine fun x => operator.apply (f x) (g x)
  | .add, _ => first.add second
  | .sub, _ => first.sub second
  | .min, _ => first.min second
  | .max, _ => first.max second

private theorem Operator.piecewiseAffine_foldl {α : Type} {operator : Operator} (linear : operator.isLinear)
    {f : Vec d → Int} {g : α → Vec d → Int} (rest : List α) (first : PiecewiseAffine f)
    (each : ∀ a ∈ rest, PiecewiseAffine (g a)) :
    PiecewiseAffine fun x => (rest.map (g · x)).foldl operator.apply (f x) := by
  induction rest generalizing f with
  | nil => exact first
  | cons a rest ih =>
    have ⟨head, tail⟩ := List.forall_mem_cons.1 each
    exact ih (piecewiseAffine first head linear) tail

section
variable {t : Vec d → Nat → Nat} (values : ∀ v, PiecewiseAffine fun x => t x v)
include values

theorem Term.piecewiseAffine (term : Term) (linear : term.isLinear) : PiecewiseAffine fun x => term.value (t x) := by
  cases term <;> simp only [value] <;> simp only [isLinear, Bool.and_eq_true, allLinear_iff] at linear
  case constant c => exact .constant c
  case var v => exact values v
  case times k term => exact (piecewiseAffine term linear).times k
  case mod term m => exact (piecewiseAffine term linear).mod m
  case apply operator first rest =>
    exact Operator.piecewiseAffine_foldl linear.1.1 rest (piecewiseAffine first linear.1.2)
      fun term mem => piecewiseAffine term (linear.2 term mem)
termination_by term

theorem Condition.semilinear (p : Condition) (linear : p.isLinear) : Semilinear fun x => p.Holds (t x) := by
  cases p <;> simp only [Holds, exists_prop] <;> simp only [isLinear, Bool.and_eq_true, allLinear_iff] at linear
  case constant => exact .constant _
  case compare relation left right =>
    exact (left.piecewiseAffine values linear.1).compare (right.piecewiseAffine values linear.2) relation
  case not p => exact (semilinear p linear).not
  case all parts => exact .forall_mem parts fun p mem => semilinear p (linear p mem)
  case any parts => exact .exists_mem parts fun p mem => semilinear p (linear p mem)
  case implies p q => exact (semilinear p linear.1).imp (semilinear q linear.2)
  case iff p q => exact (semilinear p linear.1).iff (semilinear q linear.2)
  case columns => contradiction
termination_by p

end

private theorem piecewiseAffine_getD {α : Type} {f : α → Vec d → Nat} (each : ∀ a, PiecewiseAffine fun x => f a x)
    (l : List α) (v : Nat) : PiecewiseAffine fun x => ((l.map (f · x)).getD v 0 : Nat) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases l[v]? with
  | none => exact .constant 0
  | some a => exact each a

theorem Formula.semilinear {φ : Formula} (linear : φ.isLinear) :
    Semilinear fun x : Vec d => φ.Holds ((List.finRange d).map fun i => (x i).toNat) := by
  have entries := piecewiseAffine_getD (f := fun i (x : Vec d) => (x i).toNat)
    (fun i => by simpa only [Int.ofNat_toNat] using (PiecewiseAffine.coordinate i).max (.constant 0)) (List.finRange d)
  unfold Holds
  cases φ.symmetries with
  | none => exact φ.condition.semilinear entries linear
  | some list =>
    exact .exists_mem list fun σ _ => φ.condition.semilinear (piecewiseAffine_getD (fun u => entries (u - 1)) σ) linear

/-- The board is `ℕᵈ` less finitely many positions, and on it the formula says which are P. -/
theorem Board.stratified_of_formula {board : Board d} {φ : Formula} (defeated : List (Vec d))
    (has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ defeated) (linear : φ.isLinear) (count : φ.names.length = d)
    (right : ∀ t, t.length = d → φ.IsRightAt board (positionOf d none t) t) : Stratified board.IsPPosition := by
  have nonneg : Semilinear fun x : Vec d => ∀ i, 0 ≤ x i :=
    .forall_fin fun i => (PiecewiseAffine.constant 0).le (.coordinate i)
  have listed : Semilinear (· ∈ defeated) :=
    (Semilinear.exists_mem defeated fun y _ => .forall_fin fun i =>
      (PiecewiseAffine.coordinate i).compare (.constant (y i)) .eq).of_iff (by simp [Relation.Holds, ← funext_iff])
  refine Semilinear.stratified <| ((nonneg.and listed.not).and (φ.semilinear linear)).of_iff fun x => ?_
  have agrees (on : board.Has x) : board.IsPPosition x ↔ φ.Holds ((List.finRange d).map fun i => (x i).toNat) := by
    have position : positionOf d none ((List.finRange φ.names.length).map fun i => (x (i.cast count)).toNat) = x := by
      subst count
      exact funext fun i => by simpa [positionOf] using Int.max_eq_left (((has x).1 on).1 i)
    subst count
    exact (position ▸ right _ (by simp)) on
  rw [← has]
  exact ⟨fun ⟨on, holds⟩ => (agrees on).2 holds, fun p => ⟨p.1, (agrees p.1).1 p⟩⟩

end Nimcert
