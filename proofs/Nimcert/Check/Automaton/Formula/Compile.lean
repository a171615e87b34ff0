import Nimcert.Check.Automaton.Formula.Atoms
import Nimcert.Check.Automaton.Formula.Columns

/-! # The automaton of a formula

A term splits into cases, on which operand of each `min` and `max` is the least and on the value of each `mod`. In
each case it is a form. `track` says where each variable is read, which is how a symmetry is applied. -/

namespace Nimcert
open Recognizer

variable (T : Tracks) (track : Nat → Nat)

def notBinary : Fault := ⟨.rejected, "formula.base", "xor, & and columns need an automaton in base 2"⟩

/-- One `mod` may have so many cases, and one comparison so many terms, since their cases are nested calls. -/
def caseLimit : Nat := 2 ^ 12

/-- This is a way to make the automaton of any property of `f`, from those of that property of forms. -/
def ByCases (f : Values → Int) : Type :=
  (P : Values → Int → Prop) → ((form : Form T.base) → Work (Recognizer T fun x => P x (form.value x))) →
    Work (Recognizer T fun x => P x (f x))

namespace ByCases

variable {T} {f g : Values → Int}

def form (s : Form T.base) (same : ∀ x, s.value x = f x) : ByCases T f := fun _ next => do
  spend s.size .automaton
  return (← next s).cast (by simp [same])

def cast (cases : ByCases T f) (same : ∀ x, f x = g x) : ByCases T g := fun P next =>
  return (← cases P next).cast (by simp [same])

def map (cases : ByCases T f) (op : Int → Int) (each : (s : Form T.base) → ByCases T fun x => op (s.value x)) :
    ByCases T fun x => op (f x) := fun P next => cases (fun x z => P x (op z)) fun s => each s P next

/-- The value is `yes` where `s < t`, and `no` elsewhere. -/
def choose (s t yes no : Form T.base)
    (same : ∀ x, (if s.value x < t.value x then yes.value x else no.value x) = f x) : ByCases T f := fun _ next => do
  let guard ← less T s t
  let first ← guard.andThen (next yes)
  let second ← (← guard.not).andThen (next no)
  return (← first.or second).cast fun x => by have := same x; grind

def mod (s : Form T.base) (m : Nat) : ByCases T fun x => s.value x % m := fun P next =>
  if small : 0 < m ∧ m ≤ caseLimit then do
    let A ← any (List.range m) fun r : Nat => do (← next (.constant r)).andThen (congruent T s m r)
    return A.cast fun x => by
      have := Int.emod_nonneg (s.value x) (b := m) (by omega)
      have := Int.emod_lt_of_pos (s.value x) (b := m) (by omega)
      have reduced {r : Nat} (lt : r < m) : (r : Int) % m = r := Int.emod_eq_of_lt (by omega) (by omega)
      simp only [List.mem_range, Form.value]
      refine ⟨fun ⟨r, lt, holds, same⟩ => by rwa [same, reduced lt],
        fun holds => ⟨(s.value x % m).toNat, by omega, ?_⟩⟩
      rw [Int.toNat_of_nonneg ‹_›, Int.emod_emod]
      exact ⟨holds, rfl⟩
  else throw tooMuchWork

def bits (isAnd : Bool) (s t : Form T.base) : ByCases T fun x => bitwise isAnd (s.value x) (t.value x) :=
  if binary : T.base = 2 then form (.bits binary 1 isAnd s t (.constant 0)) (by simp [Form.value])
  else fun _ _ => throw notBinary

def operate (s t : Form T.base) : (op : Operator) → ByCases T fun x => op.apply (s.value x) (t.value x)
  | .add => form (.addTo s 1 t) (by simp [Operator.apply, Int.add_comm])
  | .sub => form (.addTo s (-1) t) (by simp [Operator.apply]; omega)
  | .min => choose s t s t (by simp only [Operator.apply]; omega)
  | .max => choose s t t s (by simp only [Operator.apply]; omega)
  | .xor => bits false s t
  | .and => bits true s t

def apply (op : Operator) (left : ByCases T f) (right : ByCases T g) :
    ByCases T fun x => op.apply (f x) (g x) := fun P next =>
  left (fun x a => P x (op.apply a (g x))) fun s =>
    right (fun x b => P x (op.apply (s.value x) b)) fun t => operate s t op P next

def fold {α : Type} {g : α → Values → Int} (op : Operator) (each : ∀ a, ByCases T (g a)) {f} (first : ByCases T f) :
    (rest : List α) → ByCases T fun x => (rest.map (g · x)).foldl op.apply (f x)
  | [] => first
  | a :: rest => fold op each (apply op first (each a)) rest

end ByCases

def Term.cases : (term : Term) → ByCases T fun x => term.value fun v => x (track v)
  | .constant c => .form (.constant c) (by simp [value, Form.value])
  | .var v => .form (.var 1 (track v) (.constant 0)) (by simp [value, Form.value])
  | .times k term =>
    (term.cases.map (k * ·) fun s => .form (.addTo (.constant 0) k s) (by simp [Form.value])).cast (by simp [value])
  | .mod term m => (term.cases.map (· % m) (.mod · m)).cast (by simp [value])
  | .apply op first rest =>
    (first.cases.fold op (fun term : {term // term ∈ rest} => term.1.cases) rest.attach).cast fun x => by
      rw [value, List.attach_map_val (f := fun term : Term => term.value fun v => x (track v))]
decreasing_by all_goals first | decreasing_tactic | (have := term.2; decreasing_tactic)

def Condition.recognizer : (p : Condition) → Work (Recognizer T fun x => p.Holds fun v => x (track v))
  | .constant truth => return (← Recognizer.constant T truth).cast (by simp [Holds])
  | .compare relation left right => do
    if caseLimit < left.size + right.size then throw tooMuchWork
    let A ← left.cases T track (fun x a => relation.Holds a (right.value fun v => x (track v))) fun s =>
      right.cases T track (fun x b => relation.Holds (s.value x) b) fun t => Recognizer.compare T s t relation
    return A.cast (by simp [Holds])
  | .not p => return (← (← p.recognizer).not).cast (by simp [Holds])
  | .all parts => return (← Recognizer.all parts.attach fun p => p.1.recognizer).cast (by simp [Holds])
  | .any parts => return (← Recognizer.any parts.attach fun p => p.1.recognizer).cast (by simp [Holds])
  | .implies p q => do combine (!· || ·) (← p.recognizer) (← q.recognizer) (by simp only [Holds]; grind)
  | .iff p q => return (← (← p.recognizer).iff (← q.recognizer)).cast (by simp [Holds])
  | .columns p =>
    if binary : T.base = 2 then return (← Columns.recognizer p track T binary).cast (by simp [Holds])
    else throw notBinary
decreasing_by all_goals first | decreasing_tactic | (have := p.2; decreasing_tactic)

/-- This is `Formula.Holds` of the values on the tracks. A variable that a symmetry leaves out reads past the last. -/
def Formula.HoldsOn (φ : Formula) (x : Values) : Prop :=
  match φ.symmetries with
  | none => φ.condition.Holds x
  | some list => ∃ σ ∈ list, φ.condition.Holds fun v => x (σ.getD v (T.count + 1) - 1)

theorem Formula.holdsOn_iff {T : Tracks} {φ : Formula} {t : List Nat} (length : t.length = T.count) :
    φ.HoldsOn T (t.getD · 0) ↔ φ.Holds t := by
  have (σ : List Nat) (v) : (σ.map fun u => t.getD (u - 1) 0).getD v 0 = t.getD (σ.getD v (T.count + 1) - 1) 0 := by
    cases found : σ[v]? <;> simp [found, length]
  unfold HoldsOn Holds
  cases φ.symmetries <;> simp only [this]

def Formula.recognizer : (φ : Formula) → Work (Recognizer T (φ.HoldsOn T))
  | ⟨_, p, none⟩ => p.recognizer T id
  | ⟨_, p, some list⟩ => any list fun σ => p.recognizer T fun v => σ.getD v (T.count + 1) - 1

end Nimcert
