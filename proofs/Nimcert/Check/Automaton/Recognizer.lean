import Nimcert.Hints.Automaton.Minimize

/-! # Automata that come with the set that they recognize, and Boolean operations on them

The set is part of the type, so a construction that type-checks is right. Each result is minimized. -/

namespace Nimcert

structure Recognizer (T : Tracks) (S : Values → Prop) where
  machine : Machine
  right : ∀ w, T.IsWord w → (machine.accepts T.base 0 w ↔ S (T.values 0 w))

namespace Machine

/-- Whether `image` takes the states of `A` to states of `B` that behave in the same way. -/
def mapsTo (A B : Machine) (base : Nat) (image : Array Nat) : Bool :=
  0 < A.size && image.getD 0 0 == 0 && A.size.all fun q _ =>
    B.isFinal (image.getD q 0) == A.isFinal q && base.all fun a _ =>
      A.step base q a < A.size && B.step base (image.getD q 0) a == image.getD (A.step base q a) 0

theorem accepts_of_mapsTo {T : Tracks} {A B : Machine} {image} (maps : A.mapsTo B T.base image) {w}
    (word : T.IsWord w) : B.accepts T.base 0 w = A.accepts T.base 0 w := by
  simp only [mapsTo, Nat.all_eq_finRange_all, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq, List.all_eq_true,
    List.mem_finRange, forall_const] at maps
  suffices ∀ q < A.size, B.accepts T.base (image.getD q 0) w = A.accepts T.base q w by
    simpa only [maps.1.2] using this 0 maps.1.1
  induction w with
  | nil => exact fun q state => (maps.2 ⟨q, state⟩).1
  | cons a w ih =>
    intro q state
    obtain ⟨digit, word⟩ := Tracks.isWord_cons.1 word
    have ⟨next, same⟩ := (maps.2 ⟨q, state⟩).2 ⟨a, digit⟩
    rw [accepts, same]
    exact ih word _ next

end Machine

namespace Recognizer

variable {T : Tracks} {S S' : Values → Prop}

@[inline] def cast (A : Recognizer T S) (same : ∀ x, S x ↔ S' x) : Recognizer T S' :=
  ⟨A.machine, fun w word => (A.right w word).trans (same _)⟩

def minimize (A : Recognizer T S) : Recognizer T S :=
  let (B, image) := Hints.minimize A.machine T.base
  if maps : A.machine.mapsTo B T.base image then
    ⟨B, fun w word => Machine.accepts_of_mapsTo maps word ▸ A.right w word⟩
  else A

@[inline] def ofStates {σ : Type} [DecidableEq σ] [Hashable σ] (M : States σ)
    (right : ∀ w, T.IsWord w → ∀ b, M.final (w.foldl M.step M.start) = some b → (b ↔ S (T.values 0 w))) :
    Work (Recognizer T S) := do
  spend 512
  let ⟨A, same⟩ ← M.explore T
  return minimize ⟨A, fun w word => right w word _ (same w word)⟩

def constant (T : Tracks) (truth : Bool) : Work (Recognizer T fun _ => truth) :=
  ofStates ⟨0, fun _ _ => 0, fun _ : Nat => truth, fun _ => 0⟩ (by simp)

def combine {R : Values → Prop} (op : Bool → Bool → Bool) (A : Recognizer T S) (B : Recognizer T S')
    (means : ∀ x (a b : Bool), (a ↔ S x) → (b ↔ S' x) → (op a b ↔ R x)) : Work (Recognizer T R) :=
  ofStates (σ := Nat × Nat)
    { start := (0, 0)
      step := fun s a => (A.machine.step T.base s.1 a, B.machine.step T.base s.2 a)
      final := fun s => op (A.machine.isFinal s.1) (B.machine.isFinal s.2)
      cost := fun _ => 0 }
    fun w word b final => by
      rw [← means _ _ _ (A.right w word) (B.right w word), ← Option.some.inj final]
      clear final word
      suffices ∀ p q, let s := w.foldl (fun s a => (A.machine.step T.base s.1 a, B.machine.step T.base s.2 a)) (p, q)
          A.machine.isFinal s.1 = A.machine.accepts T.base p w ∧ B.machine.isFinal s.2 = B.machine.accepts T.base q w by
        rw [(this 0 0).1, (this 0 0).2]
      induction w with
      | nil => exact fun _ _ => ⟨rfl, rfl⟩
      | cons a w ih => exact fun _ _ => ih _ _

def and (A : Recognizer T S) (B : Recognizer T S') : Work (Recognizer T fun x => S x ∧ S' x) :=
  combine (· && ·) A B (by grind)

def or (A : Recognizer T S) (B : Recognizer T S') : Work (Recognizer T fun x => S x ∨ S' x) :=
  combine (· || ·) A B (by grind)

def not (A : Recognizer T S) : Work (Recognizer T fun x => ¬ S x) := combine (fun a _ => !a) A A (by grind)

def iff (A : Recognizer T S) (B : Recognizer T S') : Work (Recognizer T fun x => S x ↔ S' x) :=
  combine (· == ·) A B (by grind)

def isEmpty (A : Recognizer T S) : Bool := !A.machine.final.contains true

theorem not_of_isEmpty {A : Recognizer T S} (empty : A.isEmpty) {w} (word : T.IsWord w) : ¬ S (T.values 0 w) := by
  rw [← A.right w word]
  clear word
  generalize 0 = q
  induction w generalizing q with
  | nil =>
    have : true ∉ A.machine.final := by simpa [isEmpty] using empty
    cases found : A.machine.final[q]? <;> simp [Machine.accepts, Machine.isFinal, found]
    grind
  | cons a w ih => exact ih _

/-- The second set is not worked out if the first is empty. -/
@[inline] def andThen (A : Recognizer T S) (B : Work (Recognizer T S')) : Work (Recognizer T fun x => S x ∧ S' x) :=
  if empty : A.isEmpty then
    return ⟨A.machine, fun w word => by simp [A.right w word, not_of_isEmpty empty word]⟩
  else do A.and (← B)

variable {α : Type} {P : α → Values → Prop}

private def anyFrom (each : ∀ a, Work (Recognizer T (P a))) {S R : Values → Prop} (A : Recognizer T S) :
    (list : List α) → (∀ x, (S x ∨ ∃ a ∈ list, P a x) ↔ R x) → Work (Recognizer T R)
  | [], same => return A.cast (by simpa using same)
  | a :: rest, same => do anyFrom each (← A.or (← each a)) rest (by simpa [or_assoc] using same)

private def allFrom (each : ∀ a, Work (Recognizer T (P a))) {S R : Values → Prop} (A : Recognizer T S) :
    (list : List α) → (∀ x, (S x ∧ ∀ a ∈ list, P a x) ↔ R x) → Work (Recognizer T R)
  | [], same => return A.cast (by simpa using same)
  | a :: rest, same => do spend 16; allFrom each (← A.andThen (each a)) rest (by simpa [and_assoc] using same)

def any (list : List α) (each : ∀ a, Work (Recognizer T (P a))) : Work (Recognizer T fun x => ∃ a ∈ list, P a x) :=
  match list with
  | [] => return (← constant T false).cast (by simp)
  | a :: rest => do anyFrom each (← each a) rest (by simp)

def all (list : List α) (each : ∀ a, Work (Recognizer T (P a))) : Work (Recognizer T fun x => ∀ a ∈ list, P a x) :=
  match list with
  | [] => return (← constant T true).cast (by simp)
  | a :: rest => do allFrom each (← each a) rest (by simp)

/-- Rejects under `rule` unless the set is empty. -/
def refute (A : Recognizer T S) (rule : String) (reason : List Nat → String) :
    Work (PLift (∀ list : List Nat, list.length = T.count → ¬ S fun i => list.getD i 0)) :=
  if empty : A.isEmpty then
    return ⟨fun list length => have ⟨_, word, same⟩ := T.exists_word list length; same ▸ not_of_isEmpty empty word⟩
  else throw ⟨.rejected, rule, reason (Hints.acceptedValues A.machine T)⟩

end Recognizer
end Nimcert
