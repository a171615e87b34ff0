import Nimcert.Check.Linear.Case
import Nimcert.Definitions.Formula

/-! # The forms of terms and the truth of conditions, where a case settles them

Certificates depend on exactly what is settled, so this follows the format to the letter. -/

namespace Nimcert.Linear.Case

variable (case : Case) (arguments : List Form)

def knowsLe (s t : Form) : Bool := case.knows (addTimes (-1) t s)

def xor (s t : Form) : Option Form :=
  if same s t then some [] else if same s [] then t else if same t [] then s
  else if case.knows s && case.knows t then
    (case.triples.find? fun (p, q, r) => same p s && same q t && case.knows r).map (·.2.2)
  else none

def operate : Operator → Form → Form → Option Form
  | .add, s, t => addTimes 1 s t
  | .sub, s, t => addTimes (-1) s t
  | .min, s, t => if case.knowsLe s t then s else if case.knowsLe t s then t else none
  | .max, s, t => if case.knowsLe t s then s else if case.knowsLe s t then t else none
  | .xor, s, t => case.xor s t
  | .and, _, _ => none

def remainder (m : Int) (t : Form) : Option Form :=
  let f := t.map (· % m)
  (List.range case.width).findSome? fun q =>
    let rest := addTimes (-m) f (var q)
    if case.knows rest && case.knows (subFrom (m - 1) rest) then rest else none

mutual
  def form : Term → Option Form
    | .constant c => some [c]
    | .var v => some (arguments.getD v [])
    | .times factor term => (form term).map (addTimes factor [])
    | .mod term m => (form term).bind (case.remainder m)
    | .apply op first rest => (form first).bind (formFrom op · rest)

  def formFrom (op : Operator) (first : Form) : List Term → Option Form
    | [] => some first
    | term :: rest =>
      match (form term).bind (case.operate op first) with
      | some next => formFrom op next rest
      | none => none
end

/-- This tells whether the relation holds where the difference is negative, zero and positive. -/
def signs : Relation → Bool × Bool × Bool
  | .eq => (false, true, false) | .ne => (true, false, true)
  | .lt => (true, false, false) | .le => (true, true, false)
  | .gt => (false, false, true) | .ge => (false, true, true)

def comparison (relation : Relation) (f : Form) : Option Bool :=
  let notNegative := case.knows f
  let notPositive := case.knows (subFrom 0 f)
  -- Where `f - 1` is known, so is `f`.
  let notZero := notNegative && case.knows (addTimes (-1) f [1]) || notPositive && case.knows (subFrom (-1) f)
  let (negative, zero, positive) := signs relation
  let always (truth : Bool) :=
    (notNegative || negative == truth) && (notZero || zero == truth) && (notPositive || positive == truth)
  if always true then some true else if always false then some false else none

mutual
  def truth : Condition → Option Bool
    | .constant truth => some truth
    | .compare relation left right =>
      (case.form arguments left).bind fun s => (case.form arguments right).bind fun t =>
        case.comparison relation (addTimes (-1) s t)
    | .not p => (truth p).map (!·)
    | .all parts => (someIs false true parts).map (!·)
    | .any parts => someIs true true parts
    | .implies p q =>
      match truth p with
      | some false => some true
      | some true => truth q
      | none => (truth q).filter id
    | .iff p q => (truth p).bind fun first => (truth q).map (first == ·)
    | .columns _ => none

  /-- This tells whether some part has the wanted truth. `settled` says that all earlier parts are known to lack it. -/
  def someIs (wanted settled : Bool) : List Condition → Option Bool
    | [] => if settled then some false else none
    | p :: rest =>
      match truth p with
      | some found => if found = wanted then some true else someIs wanted settled rest
      | none => someIs wanted false rest
end

variable {case arguments} {z : List Nat} {t : Nat → Nat} (holds : case.Holds z)
include holds

theorem Holds.xor {s u f} (found : case.xor s u = some f) : value f z = bitXor (value s z) (value u z) := by
  have plain (a : Int) : bitXor a a = 0 ∧ bitXor 0 a = a ∧ bitXor a 0 = a := by
    cases a <;> refine ⟨?_, (?_ : bitXor (.ofNat 0) _ = _), (?_ : bitXor _ (.ofNat 0) = _)⟩ <;>
      simp only [bitXor, Nat.xor_self, Nat.zero_xor, Nat.xor_zero] <;> rfl
  unfold Case.xor at found
  repeat' split at found
  iterate 3 next equal => cases found; simp [value_of_same equal, plain]
  next known =>
    obtain ⟨⟨p, q, r⟩, listed, rfl⟩ := Option.map_eq_some_iff.1 found
    have fits := List.find?_some listed
    have is := holds.triple (List.mem_of_find?_eq_some listed)
    simp only [Bool.and_eq_true] at fits known
    simp only [Triple.Holds, value_of_same fits.1.1, value_of_same fits.1.2] at is
    obtain ⟨a, b, first, second, third⟩ := is.naturals (holds.knows known.1) (holds.knows known.2) (holds.knows fits.2)
    rw [first, second]; exact third
  next => contradiction

theorem Holds.operate {op s u f} (found : case.operate op s u = some f) :
    value f z = op.apply (value s z) (value u z) := by
  have le {s u} (known : case.knowsLe s u) : value s z ≤ value u z := by
    have := holds.knows known; simp at this; omega
  cases op
  case xor => exact holds.xor found
  all_goals simp only [Case.operate, Operator.apply] at found ⊢ <;> grind [value_addTimes]

theorem Holds.remainder {m s f} (found : case.remainder m s = some f) : value f z = value s z % m := by
  obtain ⟨q, -, found⟩ := List.exists_of_findSome?_eq_some found
  simp only [Option.ite_none_right_eq_some, Bool.and_eq_true, Option.some.injEq] at found
  obtain ⟨⟨low, high⟩, rfl⟩ := found
  have high := holds.knows high
  rw [value_subFrom] at high
  obtain ⟨k, (eq : value s z = value _ z + _)⟩ := inner_reduced (f := s) (z := 1 :: z) m
  rw [← Int.emod_eq_of_lt (b := m) (holds.knows low) (by omega), eq, value_addTimes, Int.neg_mul, ← Int.mul_neg]
  simp only [Int.add_mul_emod_self_left]

theorem Holds.comparison {relation s u b} (found : case.comparison relation (addTimes (-1) s u) = some b) :
    relation.Holds (value s z) (value u z) ↔ b := by
  have difference : value (addTimes (-1) s u) z = value s z - value u z := by simp; omega
  generalize addTimes (-1) s u = f at found difference
  have notNegative := holds.knows (f := f)
  have notPositive := holds.knows (f := subFrom 0 f)
  have positive := holds.knows (f := addTimes (-1) f [1])
  have negative := holds.knows (f := subFrom (-1) f)
  simp only [value_subFrom, value_addTimes, value_constant] at notPositive positive negative
  cases relation <;> simp [Case.comparison, signs, Relation.Holds] at found ⊢ <;> grind

variable (give : ∀ v, value (arguments.getD v []) z = t v)
include give

theorem Holds.form (term : Term) : ∀ f, case.form arguments term = some f → value f z = term.value t := by
  induction term using Term.rec (motive_2 := fun rest => ∀ op first f, case.formFrom arguments op first rest = some f →
    value f z = (rest.map (Term.value t)).foldl op.apply (value first z)) with
  | constant => simp [Case.form, Term.value]
  | var v => simpa [Case.form, Term.value] using give v
  | times _ _ ih => simp +contextual [Case.form, Term.value, ih]
  | mod _ _ ih =>
    simp only [Case.form, Term.value, Option.bind_eq_some_iff]
    exact fun f ⟨s, inner, outer⟩ => ih s inner ▸ holds.remainder outer
  | apply _ _ _ first rest =>
    simp only [Case.form, Term.value, Option.bind_eq_some_iff]
    exact fun f ⟨s, inner, outer⟩ => first s inner ▸ rest _ _ _ outer
  | nil => simp_all [formFrom]
  | cons _ _ term rest =>
    rename_i found
    rw [formFrom] at found
    split at found
    next step =>
      obtain ⟨s, inner, outer⟩ := Option.bind_eq_some_iff.1 step
      rw [rest _ _ _ found, holds.operate outer, term s inner]; rfl
    next => contradiction

theorem Holds.truth (p : Condition) : ∀ b, case.truth arguments p = some b → (p.Holds t ↔ b) := by
  induction p using Condition.rec (motive_2 := fun parts => ∀ wanted settled b,
    case.someIs arguments wanted settled parts = some b →
      (b ∨ settled) ∧ ((∃ p ∈ parts, (p.Holds t ↔ wanted)) ↔ b)) with
  | constant => simp [Case.truth, Condition.Holds]
  | compare _ left right =>
    simp only [Case.truth, Condition.Holds, Option.bind_eq_some_iff]
    exact fun b ⟨s, first, u, second, found⟩ =>
      holds.form give left s first ▸ holds.form give right u second ▸ holds.comparison found
  | not _ ih => simp only [Case.truth, Condition.Holds, Option.map_eq_some_iff]; grind
  | all _ ih =>
    simp only [Case.truth, Condition.Holds, Option.map_eq_some_iff]
    rintro _ ⟨b, found, rfl⟩
    rw [Bool.not_eq_true', ← Bool.not_eq_true, ← (ih _ _ _ found).2]; simp
  | any _ ih => exact fun b found => by simpa [Condition.Holds] using (ih true true b found).2
  | implies _ _ p q => simp only [Case.truth, Condition.Holds]; grind [Option.filter_eq_some_iff]
  | iff _ _ p q => simp only [Case.truth, Condition.Holds, Option.bind_eq_some_iff, Option.map_eq_some_iff]; grind
  | columns => simp [Case.truth]
  | nil => simp_all [someIs]
  | cons _ _ p rest =>
    rename_i wanted settled b found
    have := rest wanted settled b
    have := rest wanted false b
    rw [someIs] at found
    simp only [List.mem_cons, exists_eq_or_imp]
    split at found
    next truth known => have := p truth known; split at found <;> cases truth <;> cases wanted <;> simp_all
    next => simp_all

end Nimcert.Linear.Case
