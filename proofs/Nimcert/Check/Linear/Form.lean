import Nimcert.Check.Linear.Evidence

/-! # Affine forms in natural variables

A form is a list of integers, and `value` is what it comes to at given values. Each operation on forms has a lemma about
its value, and the other files use only those. -/

namespace Nimcert.Linear

def inner : List Int → List Nat → Int
  | c :: f, a :: z => c * a + inner f z
  | _, _ => 0

def value (f : Form) (z : List Nat) : Int := inner f (1 :: z)

/-- This is `f + k * g`. -/
def addTimes (k : Int) : Form → Form → Form
  | f, [] => f
  | [], b :: g => k * b :: addTimes k [] g
  | a :: f, b :: g => (a + k * b) :: addTimes k f g

/-- This is `k - f`. -/
def subFrom (k : Int) (f : Form) : Form := addTimes (-1) [k] f

/-- This is the form of one variable. Variables count from 0. -/
def var (index : Nat) : Form := List.replicate (index + 1) 0 ++ [1]

def vars (start count : Nat) : List Form := (List.range' start count).map var

def combine : List Int → List Form → Form
  | c :: f, g :: rest => if c = 0 then combine f rest else addTimes c (combine f rest) g
  | _, _ => []

/-- This is `f`, with forms in place of its variables. -/
def substitute (arguments : List Form) (f : Form) : Form := combine f ([1] :: arguments)

def isZero (f : List Int) : Bool := f.all (· == 0)

/-- Two lists are the same if they differ only by zeros at the end. -/
def same : List Int → List Int → Bool
  | [], g => isZero g
  | f, [] => isZero f
  | a :: f, b :: g => a == b && same f g

/-- This tells whether `f - g` is a constant that is at least 0. -/
def exceeds (f g : Form) : Bool := g.headD 0 ≤ f.headD 0 && same f.tail g.tail

/-- At `z`, the forms have the values `t`. -/
def Give (forms : List Form) (z t : List Nat) : Prop := forms.map (value · z) = t.map Int.ofNat

/-- If all three are natural numbers, the third is the xor of the others. -/
def IsXor (p q r : Int) : Prop := ∀ a b c : Nat, p = a → q = b → r = c → a ^^^ b = c

def Triple.Holds (triple : Triple) (z : List Nat) : Prop :=
  IsXor (value triple.1 z) (value triple.2.1 z) (value triple.2.2 z)

def Triple.map (change : Form → Form) : Triple → Triple
  | (p, q, r) => (change p, change q, change r)

def Triple.forms : Triple → List Form
  | (p, q, r) => [p, q, r]

def Cell.allForms (cell : Cell) : List Form := cell.forms ++ cell.xors.flatMap Triple.forms

def Cell.Holds (cell : Cell) (x : List Nat) : Prop :=
  ∃ extras : List Nat, extras.length = cell.extra ∧ (∀ f ∈ cell.forms, 0 ≤ value f (x ++ extras)) ∧
    ∀ triple ∈ cell.xors, triple.Holds (x ++ extras)

variable {f g : Form} {z t : List Nat} {k : Int} {forms : List Form}

@[simp] theorem inner_nil : inner [] z = 0 := by simp [inner]

@[simp] theorem inner_nil_right : inner f [] = 0 := by simp [inner]

theorem inner_addTimes : inner (addTimes k f g) z = inner f z + k * inner g z := by
  fun_induction addTimes k f g generalizing z <;> cases z <;> simp [inner, *] <;> grind

@[simp] theorem value_nil : value [] z = 0 := inner_nil

@[simp] theorem value_constant : value [k] z = k := by simp [value, inner]

@[simp] theorem value_addTimes : value (addTimes k f g) z = value f z + k * value g z := inner_addTimes

@[simp] theorem value_subFrom : value (subFrom k f) z = k - value f z := by simp [subFrom]; omega

theorem value_eq : value f z = f.headD 0 + inner f.tail z := by cases f <;> simp [value, inner]

@[simp] theorem value_var {index} : value (var index) z = (z[index]?.getD 0 : Nat) := by
  simp only [var, List.replicate_succ, List.cons_append, value, inner, Int.zero_mul, Int.zero_add]
  induction index generalizing z <;> cases z <;> simp [List.replicate_succ, inner, *]

theorem inner_of_isZero (zero : isZero f) : inner f z = 0 := by
  fun_induction inner f z <;> simp_all [isZero]

theorem inner_of_same (equal : same f g) : inner f z = inner g z := by
  fun_induction same f g generalizing z
  · simp [inner_of_isZero equal]
  · simp [inner_of_isZero equal]
  next ih => simp at equal; cases z <;> simp [inner, equal.1, ih equal.2]

theorem value_of_same (equal : same f g) : value f z = value g z := inner_of_same equal

theorem le_of_exceeds (more : exceeds f g) : value g z ≤ value f z := by
  simp only [exceeds, Bool.and_eq_true, decide_eq_true_eq] at more
  simp only [value_eq, inner_of_same more.2]; omega

theorem inner_nonneg (nonneg : ∀ c ∈ f, 0 ≤ c) : 0 ≤ inner f z := by
  fun_induction inner f z
  next ih =>
    simp at nonneg
    exact Int.add_nonneg (Int.mul_nonneg nonneg.1 (by omega)) (ih nonneg.2)
  next => omega

theorem inner_append (short : f.length ≤ z.length) : inner f (z ++ t) = inner f z := by
  induction f generalizing z <;> cases z <;> simp_all [inner]

theorem inner_take : inner (f.take z.length) z = inner f z := by
  induction f generalizing z <;> cases z <;> simp_all [inner]

/-- A form that is cut to the variables of `z` keeps its value, whatever comes after them. -/
theorem value_take : value (f.take (z.length + 1)) (z ++ t) = value f z :=
  (inner_append (z := 1 :: z) (List.length_take_le ..)).trans (inner_take (z := 1 :: z))

theorem inner_reduced (m : Int) : ∃ q, inner f z = inner (f.map (· % m)) z + m * q := by
  induction f generalizing z with
  | nil => exact ⟨0, by simp⟩
  | cons c f ih => cases z with
    | nil => exact ⟨0, by simp⟩
    | cons a z =>
      obtain ⟨q, eq⟩ := @ih z
      exact ⟨q + c / m * a, by simp only [List.map_cons, inner, Int.emod_def] at *; grind⟩

theorem Give.combine (give : Give forms z t) : value (combine f forms) z = inner f t := by
  induction f generalizing forms t with
  | nil => simp [Linear.combine]
  | cons c f ih =>
    cases forms <;> cases t <;> simp [Give] at give
    · simp [Linear.combine]
    · simp only [Linear.combine, inner]
      split <;> simp [ih give.2, Int.add_comm, *]

theorem Give.substitute (give : Give forms z t) : value (substitute forms f) z = value f t :=
  Give.combine (by simpa [Give] using give)

theorem Give.triple (give : Give forms z t) {triple : Triple} :
    (triple.map (Linear.substitute forms)).Holds z ↔ triple.Holds t := by
  simp only [Triple.Holds, Triple.map, give.substitute]

theorem Give.append {more u} (first : Give forms z t) (second : Give more z u) : Give (forms ++ more) z (t ++ u) := by
  simp_all [Give]

theorem Give.getD (give : Give forms z t) (v : Nat) : value (forms.getD v []) z = (t.getD v 0 : Nat) := by
  have := congrArg (·[v]?) give
  cases first : forms[v]? <;> cases second : t[v]? <;> simp_all

theorem give_vars (before t after : List Nat) : Give (vars before.length t.length) (before ++ (t ++ after)) t := by
  refine List.ext_getElem (by simp [vars]) fun i _ lt => ?_
  have lt : i < t.length := by simpa using lt
  simp [vars, List.getElem?_append_right, List.getElem?_append_left, lt]

theorem give_ofFn {n} {forms : Fin n → Form} {x : Fin n → Nat} (each : ∀ v, value (forms v) z = x v) :
    Give (List.ofFn forms) z (List.ofFn x) :=
  List.ext_getElem (by simp) (by simp [each])

theorem give_toNat (nonneg : ∀ f ∈ forms, 0 ≤ value f z) : Give forms z (forms.map fun f => (value f z).toNat) := by
  simp only [Give, List.map_map, List.map_inj_left]
  exact fun f mem => (Int.toNat_of_nonneg (nonneg f mem)).symm

end Nimcert.Linear
