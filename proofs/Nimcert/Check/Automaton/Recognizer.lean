import Nimcert.Check.Automaton.Recognizer.Product
import Nimcert.Check.Automaton.Recognizer.Shortest
import Nimcert.Hints.Automaton.Minimize

/-! # Automata that come with the set that they recognize, and Boolean operations on them

The set is part of the type, so a construction that type-checks is right. Each result is minimized by an unproved
hint, whose answer is checked. -/

namespace Nimcert

structure Recognizer (T : Tracks) (S : Values → Prop) where
  machine : Machine
  right : ∀ w, T.IsWord w → (machine.accepts T.base 0 w ↔ S (T.values 0 w))

namespace Machine

/-- This tells whether `image` takes the states of `A` to states of `B` that behave in the same way. -/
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

/-- Even the smallest automaton needs its tables set up. -/
def setupCost : Nat := 512

@[inline] def ofStates {σ : Type} [DecidableEq σ] [Hashable σ] (M : States σ)
    (right : ∀ w, T.IsWord w → ∀ b, M.final (w.foldl M.step M.start) = some b → (b ↔ S (T.values 0 w))) :
    Work (Recognizer T S) := do
  spend setupCost .automaton
  let ⟨A, same⟩ ← M.explore T
  return minimize ⟨A, fun w word => right w word _ (same w word)⟩

def constant (T : Tracks) (truth : Bool) : Work (Recognizer T fun _ => truth) :=
  ofStates ⟨0, fun _ _ => 0, fun _ : Nat => truth, fun _ => 0⟩ (by simp)

def combine {R : Values → Prop} (op : Bool → Bool → Bool) (A : Recognizer T S) (B : Recognizer T S')
    (means : ∀ x (a b : Bool), (a ↔ S x) → (b ↔ S' x) → (op a b ↔ R x)) : Work (Recognizer T R) :=
  ofStates (σ := Nat)
    { start := Product.pair B.machine 0 0
      step := Product.step T.base A.machine B.machine
      final := Product.final op A.machine B.machine
      cost := fun _ => 0 }
    fun w word _ final => Product.final_foldl final ▸ means _ _ _ (A.right w word) (B.right w word)

/-- The least automaton of the empty set, or of the full one, has a single state. -/
def isConstant (A : Recognizer T S) (truth : Bool) : Bool :=
  A.machine.size == 1 && A.machine.next.all (· == 0) && A.machine.isFinal 0 == truth

theorem iff_of_isConstant {A : Recognizer T S} {truth} (constant : A.isConstant truth) {w} (word : T.IsWord w) :
    S (T.values 0 w) ↔ truth := by
  simp only [isConstant, Bool.and_eq_true, beq_iff_eq, Array.all_eq_true_iff_forall_mem] at constant
  have stays (a) : A.machine.step T.base 0 a = 0 := by
    rw [Machine.step, Array.getD_eq_getD_getElem?]
    cases found : A.machine.next[0 * T.base + a]? with
    | none => rfl
    | some q => exact constant.1.2 q (Array.mem_of_getElem? found)
  rw [← A.right w word]
  clear word
  induction w with
  | nil => rw [Machine.accepts, constant.2]
  | cons a w ih => rwa [Machine.accepts, stays]

/-- A region with no cap is the full set, and no large automaton is gone through again for its sake. -/
def and (A : Recognizer T S) (B : Recognizer T S') : Work (Recognizer T fun x => S x ∧ S' x) :=
  if full : A.isConstant true then
    return ⟨B.machine, fun w word => by simp [B.right w word, iff_of_isConstant full word]⟩
  else combine (· && ·) A B (by grind)

/-- Most games have no defeated position, and no large automaton is gone through again to add the empty set. -/
def or (A : Recognizer T S) (B : Recognizer T S') : Work (Recognizer T fun x => S x ∨ S' x) :=
  if empty : A.isConstant false then
    return ⟨B.machine, fun w word => by simp [B.right w word, iff_of_isConstant empty word]⟩
  else combine (· || ·) A B (by grind)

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

/-- An item is passed over at this cost once the intersection is empty. -/
private def skipCost : Nat := 16

private def allFrom (each : ∀ a, Work (Recognizer T (P a))) {S R : Values → Prop} (A : Recognizer T S) :
    (list : List α) → (∀ x, (S x ∧ ∀ a ∈ list, P a x) ↔ R x) → Work (Recognizer T R)
  | [], same => return A.cast (by simpa using same)
  | a :: rest, same => do
    spend skipCost .automaton
    allFrom each (← A.andThen (each a)) rest (by simpa [and_assoc] using same)

def any (list : List α) (each : ∀ a, Work (Recognizer T (P a))) : Work (Recognizer T fun x => ∃ a ∈ list, P a x) :=
  match list with
  | [] => return (← constant T false).cast (by simp)
  | a :: rest => do anyFrom each (← each a) rest (by simp)

def all (list : List α) (each : ∀ a, Work (Recognizer T (P a))) : Work (Recognizer T fun x => ∀ a ∈ list, P a x) :=
  match list with
  | [] => return (← constant T true).cast (by simp)
  | a :: rest => do allFrom each (← each a) rest (by simp)

/-- This proves that the set is empty, or rejects under `rule` with a member of it. -/
def refute (A : Recognizer T S) (rule : String) (reason : List Nat → String) :
    Work (PLift (∀ list : List Nat, list.length = T.count → ¬ S fun i => list.getD i 0)) :=
  if empty : A.isEmpty then
    return ⟨fun list length => have ⟨_, word, same⟩ := T.exists_word list length; same ▸ not_of_isEmpty empty word⟩
  else throw ⟨.rejected, rule, reason (A.machine.shortestValues T)⟩

end Recognizer
end Nimcert
