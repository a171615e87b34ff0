import Nimcert.Check.Automaton.Recognizer

/-! # The values from which lowering one track leads into a set

This is the subset construction. A *guess* `2 * q + less` says that some digits for the lowered track lead to the
state `q`, and whether they are less than the digits that were read. -/

namespace Nimcert

def Values.set (x : Values) (v y : Nat) : Values := fun i => if i = v then y else x i

namespace Lower

variable (T : Tracks) (A : Machine) (v : Nat)

@[inline] def guess (q : Nat) (less : Bool) : Nat := 2 * q + less.toNat

/-- Some way to go on from the guess ends in the set, with a smaller number on the lowered track. -/
def Succeeds : (phase q : Nat) → (less : Bool) → List Nat → Prop
  | _, q, less, [] => less ∧ A.isFinal q
  | phase, q, less, a :: w =>
    if phase = v then ∃ b < T.base, Succeeds (T.after phase) (A.step T.base q b) (b < a || b == a && less) w
    else Succeeds (T.after phase) (A.step T.base q a) less w

/-- This keeps the guesses in decreasing order, and only the better of two with the same state. -/
def insert (g : Nat) : List Nat → List Nat
  | [] => [g]
  | h :: rest => if h / 2 < g / 2 then g :: h :: rest else if h / 2 = g / 2 then max g h :: rest else h :: insert g rest

def isDead (q : Nat) : Bool := !A.isFinal q && T.base.all fun a _ => A.step T.base q a == q

@[inline] def keep (dead : List Nat) (q : Nat) (less : Bool) (guesses : List Nat) : List Nat :=
  if dead.any (· == q) then guesses else insert (guess q less) guesses

def step (digits dead : List Nat) (s : Nat × Array Nat) (a : Nat) : Nat × Array Nat :=
  (T.after s.1, List.toArray <| s.2.foldr (init := []) fun g found =>
    if s.1 = v then
      digits.foldl (fun found b => keep dead (A.step T.base (g / 2) b) (b < a || b == a && g % 2 == 1) found) found
    else keep dead (A.step T.base (g / 2) a) (g % 2 == 1) found)

/-- Each guess is tried with each digit that it allows, and is inserted into a sorted list. -/
def stepCost (s : Nat × Array Nat) : Nat :=
  let tries := if s.1 = v then s.2.size * T.base else s.2.size
  4 + tries + tries * min tries A.size / 32

def Any (phase : Nat) (guesses w : List Nat) : Prop := ∃ g ∈ guesses, Succeeds T A v phase (g / 2) (g % 2 == 1) w

variable {T A v}

theorem Succeeds.mono {phase q less more w} (succeeds : Succeeds T A v phase q less w) (le : less → more = true) :
    Succeeds T A v phase q more w := by
  induction w generalizing phase q less more with
  | nil => exact ⟨le succeeds.1, succeeds.2⟩
  | cons a w ih =>
    rw [Succeeds] at succeeds ⊢
    by_cases lowered : phase = v
    · rw [if_pos lowered] at succeeds ⊢
      obtain ⟨b, digit, rest⟩ := succeeds
      exact ⟨b, digit, ih rest (by grind)⟩
    · rw [if_neg lowered] at succeeds ⊢
      exact ih succeeds le

theorem not_succeeds {q} (dead : isDead T A q) {w} (word : T.IsWord w) (phase less) :
    ¬ Succeeds T A v phase q less w := by
  simp [isDead, Nat.all_eq_finRange_all, Fin.forall_iff] at dead
  induction w generalizing phase less <;> grind [Succeeds, Tracks.isWord_cons]

theorem any_insert {phase g guesses w} : Any T A v phase (insert g guesses) w ↔
    Succeeds T A v phase (g / 2) (g % 2 == 1) w ∨ Any T A v phase guesses w := by
  have better {g h} (same : g / 2 = h / 2) (le : g ≤ h) (succeeds : Succeeds T A v phase (g / 2) (g % 2 == 1) w) :
      Succeeds T A v phase (h / 2) (h % 2 == 1) w := same ▸ succeeds.mono (by simp; omega)
  unfold Any
  fun_induction insert with
  | case3 h rest _ same =>
    simp only [List.mem_cons, exists_eq_or_imp, ← or_assoc]
    rcases Nat.le_total g h with le | le
    · rw [Nat.max_eq_right le, or_iff_right_of_imp (better same.symm le)]
    · rw [Nat.max_eq_left le, or_iff_left_of_imp (better same le)]
  | _ => simp only [List.mem_cons, exists_eq_or_imp, *] <;> grind

theorem any_keep {dead : List Nat} (are : ∀ q ∈ dead, isDead T A q) {w} (word : T.IsWord w) {phase q less guesses} :
    Any T A v phase (keep dead q less guesses) w ↔ Succeeds T A v phase q less w ∨ Any T A v phase guesses w := by
  unfold keep
  split
  next mem => simp [not_succeeds (are q (by simpa using mem)) word]
  next =>
    rw [any_insert, show guess q less / 2 = q by cases less <;> simp [guess] <;> omega,
      show (guess q less % 2 == 1) = less by cases less <;> simp [guess]]

theorem any_step {dead : List Nat} (are : ∀ q ∈ dead, isDead T A q) {w} (word : T.IsWord w) {s a} :
    Any T A v (T.after s.1) (step T A v (.range T.base) dead s a).2.toList w ↔ Any T A v s.1 s.2.toList (a :: w) := by
  have each (next : Nat → Nat) (less : Nat → Bool) (digits found : List Nat) :
      Any T A v (T.after s.1) (digits.foldl (fun found b => keep dead (next b) (less b) found) found) w ↔
        (∃ b ∈ digits, Succeeds T A v (T.after s.1) (next b) (less b) w) ∨ Any T A v (T.after s.1) found w := by
    induction digits generalizing found with
    | nil => simp
    | cons b digits ih => rw [List.foldl_cons, ih, any_keep are word]; grind
  simp only [step, ← Array.foldr_toList]
  induction s.2.toList with
  | nil => simp [Any]
  | cons g rest ih =>
    rw [List.foldr_cons]
    by_cases lowered : s.1 = v
    · rw [if_pos lowered, each]; refine (or_congr_right ih).trans ?_; simp [Any, Succeeds, lowered]
    · rw [if_neg lowered, any_keep are word]; refine (or_congr_right ih).trans ?_; simp [Any, Succeeds, lowered]

/-- Two numbers compare as their high digits do, and as their last digits do if those are the same. -/
theorem lt_digits {k a b x y : Nat} (less : Bool) (ha : a < k) (hb : b < k) :
    (b + k * y < a + k * x ∨ b + k * y = a + k * x ∧ less) ↔ y < x ∨ y = x ∧ (b < a || b == a && less) := by
  rcases Nat.lt_trichotomy y x with lt | rfl | gt
  · have := Nat.mul_le_mul_left k (Nat.succ_le_of_lt lt); rw [Nat.mul_succ] at this; omega
  · simp
  · have := Nat.mul_le_mul_left k (Nat.succ_le_of_lt gt); rw [Nat.mul_succ] at this; omega

theorem succeeds_iff {w} (word : T.IsWord w) {phase q less} {S : Values → Prop}
    (right : ∀ w, T.IsWord w → (A.accepts T.base q w ↔ S (T.values phase w))) : Succeeds T A v phase q less w ↔
      ∃ y, (y < T.values phase w v ∨ y = T.values phase w v ∧ less) ∧ S ((T.values phase w).set v y) := by
  induction w generalizing phase q less S with
  | nil =>
    have : Values.set (fun _ => 0) v 0 = fun _ => 0 := by funext i; simp [Values.set]
    simpa [Succeeds, Tracks.values, Machine.accepts, and_assoc, this] using fun _ : less => right [] Tracks.isWord_nil
  | cons a w ih =>
    obtain ⟨digit, word⟩ := Tracks.isWord_cons.1 word
    have next {b} (digit : b < T.base) (less) := ih word (phase := T.after phase) (q := A.step T.base q b)
      (less := less) (S := fun x => S (T.push phase b x)) fun w word => right (b :: w) (by simp [digit, word])
    rw [Succeeds, Tracks.values]
    generalize T.values (T.after phase) w = x at next
    split
    next lowered =>
      subst lowered
      have set (b y) : (T.push phase a x).set phase (b + T.base * y) = T.push phase b (x.set phase y) := by
        funext i; grind [Values.set, Tracks.push]
      rw [show T.push phase a x phase = a + T.base * x phase from if_pos rfl]
      constructor
      · rintro ⟨b, small, succeeds⟩
        obtain ⟨y, lower, mem⟩ := (next small _).1 succeeds
        exact ⟨b + T.base * y, (lt_digits less digit small).2 lower, set b y ▸ mem⟩
      · rintro ⟨y, lower, mem⟩
        have small := Nat.mod_lt y T.base_pos
        rw [← Nat.mod_add_div y T.base] at lower mem
        exact ⟨_, small, (next small _).2 ⟨_, (lt_digits less digit small).1 lower, set _ _ ▸ mem⟩⟩
    next other =>
      have set (y) : (T.push phase a x).set v y = T.push phase a (x.set v y) := by
        funext i; grind [Values.set, Tracks.push]
      simp only [next digit, set, show T.push phase a x v = x v from if_neg (Ne.symm other)]

def isFinal (A : Machine) (guesses : Array Nat) : Bool := guesses.any fun g => g % 2 == 1 && A.isFinal (g / 2)

theorem isFinal_foldl {dead : List Nat} (are : ∀ q ∈ dead, isDead T A q) {w} (word : T.IsWord w) (s) :
    isFinal A (w.foldl (step T A v (.range T.base) dead) s).2 ↔ Any T A v s.1 s.2.toList w := by
  induction w generalizing s with
  | nil => rw [isFinal, ← Array.any_toList]; simp only [List.any_eq_true, Bool.and_eq_true]; rfl
  | cons a w ih => exact (ih (Tracks.isWord_cons.1 word).2 _).trans (any_step are (Tracks.isWord_cons.1 word).2)

end Lower

def Recognizer.lower {T : Tracks} {S : Values → Prop} (A : Recognizer T S) (v : Nat) :
    Work (Recognizer T fun x => ∃ y < x v, S (x.set v y)) :=
  let dead := ((List.range A.machine.size).find? (Lower.isDead T A.machine)).toList
  let digits := List.range T.base
  ofStates (σ := Nat × Array Nat)
    { start := (0, #[0])
      step := Lower.step T A.machine v digits dead
      final := fun s => Lower.isFinal A.machine s.2
      cost := Lower.stepCost T A.machine v }
    fun w word b final => by
      rw [← Option.some.inj final, Lower.isFinal_foldl (fun _ mem => List.find?_some (Option.mem_toList.1 mem)) word]
      simp [Lower.Any, Lower.succeeds_iff word A.right]

end Nimcert
