import Nimcert.Definitions.Outcomes

/-! # Formulas for the P-positions

A term has an integer value, and a condition compares terms. Both speak of variables that range over the natural
numbers. A formula is a condition, perhaps with a list of permutations under any one of which it may hold. -/

namespace Nimcert

/-- Exclusive or in two's complement, where `-[n+1]` has the bits that `n` lacks. -/
def bitXor : Int → Int → Int
  | .ofNat m, .ofNat n | .negSucc m, .negSucc n => .ofNat (m ^^^ n)
  | .ofNat m, .negSucc n | .negSucc m, .ofNat n => .negSucc (m ^^^ n)

inductive Operator | add | sub | min | max | xor | and

def Operator.apply : Operator → Int → Int → Int
  | .add, a, b => a + b
  | .sub, a, b => a - b
  | .min, a, b => Min.min a b
  | .max, a, b => Max.max a b
  | .xor, a, b => bitXor a b
  -- A sum is the exclusive or, and twice the carries.
  | .and, a, b => (a + b - bitXor a b) / 2

inductive Term
  | constant (value : Int)
  /-- Variables count from 0. -/
  | var (index : Nat)
  | times (factor : Int) (term : Term)
  | mod (term : Term) (modulus : Nat)
  /-- The operator is applied to `first` and the terms of `rest` in turn, from the left. -/
  | apply (operator : Operator) (first : Term) (rest : List Term)

def Term.value (t : Nat → Nat) : Term → Int
  | .constant value => value
  | .var index => t index
  | .times factor term => factor * term.value t
  | .mod term modulus => term.value t % modulus
  | .apply operator first rest => (rest.map (·.value t)).foldl operator.apply (first.value t)

inductive Relation | eq | ne | lt | le | gt | ge

def Relation.Holds : Relation → Int → Int → Prop
  | .eq => (· = ·) | .ne => (· ≠ ·) | .lt => (· < ·) | .le => (· ≤ ·) | .gt => (· > ·) | .ge => (· ≥ ·)

inductive Condition
  | constant (truth : Bool)
  | compare (relation : Relation) (left right : Term)
  | not (p : Condition)
  | all (parts : List Condition)
  | any (parts : List Condition)
  | implies (p q : Condition)
  | iff (p q : Condition)
  | columns (p : Condition)

def Condition.Holds (t : Nat → Nat) : Condition → Prop
  | .constant truth => truth
  | .compare relation left right => relation.Holds (left.value t) (right.value t)
  | .not p => ¬ p.Holds t
  | .all parts => ∀ p ∈ parts, p.Holds t
  | .any parts => ∃ p, ∃ _ : p ∈ parts, p.Holds t
  | .implies p q => p.Holds t → q.Holds t
  | .iff p q => p.Holds t ↔ q.Holds t
  | .columns p => ∀ i, p.Holds fun v => t v / 2 ^ i % 2

structure Formula where
  /-- Only the number of the variables' names has a meaning. -/
  names : List String
  condition : Condition
  /-- Each is a permutation of the variables, whose entries count from 1. -/
  symmetries : Option (List (List Nat))

def Formula.Holds (φ : Formula) (t : List Nat) : Prop :=
  match φ.symmetries with
  | none => φ.condition.Holds fun v => t.getD v 0
  | some list => ∃ σ ∈ list, φ.condition.Holds fun v => (σ.map fun u => t.getD (u - 1) 0).getD v 0

/-- The positions `start + t₁ * steps₁ + t₂ * steps₂ + …`. -/
structure Family where
  start : List Nat
  steps : List (List Nat)

/-- The position that values of the variables stand for. -/
def positionOf (d : Nat) (family : Option Family) (t : List Nat) : Vec d := fun i =>
  match family with
  | none => (t.getD i 0 : Nat)
  | some ⟨start, steps⟩ => (start.getD i 0 + (List.zipWith (fun tⱼ step => tⱼ * step.getD i 0) t steps).sum : Nat)

/-- The position is defeated, or is P exactly if the formula holds at `t`. -/
def Formula.IsRightAt {d : Nat} (φ : Formula) (board : Board d) (x : Vec d) (t : List Nat) : Prop :=
  board.Has x → (board.IsPPosition x ↔ φ.Holds t)

end Nimcert
