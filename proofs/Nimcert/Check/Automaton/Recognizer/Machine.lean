import Nimcert.Check.Automaton.Recognizer.Tracks
import Nimcert.Check.Shared.Work
import Nimcert.Hints.Automaton.Numbers

/-! # Automata in arrays, and the automaton of the states that a step function reaches

`explore` numbers the states breadth first. The automaton that it gives comes with the proof that it accepts the same
words as the step function does. -/

namespace Nimcert

/-- A machine is an automaton whose states are numbers. It starts at state 0. -/
structure Machine where
  /-- Entry `q * base + a` is the successor of `q` on the digit `a`. -/
  next : Array Nat
  final : Array Bool

namespace Machine

variable (A : Machine) (base : Nat)

@[inline] def size : Nat := A.final.size

@[inline] def step (q digit : Nat) : Nat := A.next.getD (q * base + digit) 0

@[inline] def isFinal (q : Nat) : Bool := A.final.getD q false

def accepts : Nat → List Nat → Bool
  | q, [] => A.isFinal q
  | q, a :: w => accepts (A.step base q a) w

end Machine

/-- This is an automaton whose states are not numbered yet. -/
structure States (σ : Type) where
  start : σ
  step : σ → Nat → σ
  /-- This tells whether a state accepts, or gives `none` if that is too hard to tell. -/
  final : σ → Option Bool
  /-- This is the cost of finding one successor of a state, and of the words to keep it. -/
  cost : σ → Nat

namespace States

variable {σ : Type} [DecidableEq σ] [Hashable σ]

/-- Each transition of any automaton has this further cost, which includes its share of minimizing. -/
def transitionCost : Nat := 16

/-- `numbers` goes by hash alone, so its answer is checked. States whose hashes collide may be numbered twice. -/
@[specialize] def search (base : Nat) (step : σ → Nat → σ) (cost : σ → Nat) :
    (fuel left : Nat) → (numbers : Hints.Numbers) → (found : Array σ) → (next : Array Nat) →
      Option (Array σ × Array Nat × Nat)
  | 0, _, _, _, _ => none
  | fuel + 1, left, numbers, found, next =>
    if open_ : next.size / base < found.size then
      let source := found[next.size / base]
      let charge := cost source + transitionCost
      if left < charge then none else
      let target := step source (next.size % base)
      -- The hash of a number is that number, and `numbers` needs all bits mixed.
      let key := mixHash 1 (hash target)
      let fresh := found.size
      let known := numbers.getD key fresh
      if found[known]?.any (· = target) then search base step cost fuel (left - charge) numbers found (next.push known)
      else search base step cost fuel (left - charge) (numbers.insert key fresh) (found.push target) (next.push fresh)
    else some (found, next, left)

/-- Each transition so far leads to the number of the right state. -/
def Numbered (base : Nat) (step : σ → Nat → σ) (found : Array σ) (next : Array Nat) : Prop :=
  ∀ t q, next[t]? = some q → ∃ s, found[t / base]? = some s ∧ found[q]? = some (step s (t % base))

theorem search_numbered {base step cost fuel left numbers next result} {found : Array σ} {start}
    (run : search base step cost fuel left numbers found next = some result)
    (numbered : Numbered base step found next) (first : found[0]? = some start) :
    Numbered base step result.1 result.2.1 ∧ result.1[0]? = some start ∧ result.1.size ≤ result.2.1.size / base := by
  fun_induction search with
  | case1 | case2 => contradiction
  | case3 _ _ _ found next _ source _ _ _ _ _ _ same ih =>
    refine ih run (fun t q entry => ?_) first
    rw [Array.getElem?_push] at entry
    split at entry
    · obtain ⟨s, number, eq⟩ := (Option.any_eq_true ..).1 same
      exact ⟨source, by grind, by grind⟩
    · exact numbered t q entry
  | case4 _ _ _ found next _ source _ _ _ _ _ _ _ ih =>
    refine ih run (fun t q entry => ?_) (by grind)
    rw [Array.getElem?_push] at entry
    split at entry
    · exact ⟨source, by grind, by grind⟩
    · obtain ⟨s, _, _⟩ := numbered t q entry
      exact ⟨s, by grind, by grind⟩
  | case5 => cases run; exact ⟨numbered, first, by dsimp only; omega⟩

omit [DecidableEq σ] [Hashable σ] in
theorem final_foldl {T : Tracks} {M : States σ} {found next} (numbered : Numbered T.base M.step found next)
    (closed : found.size ≤ next.size / T.base) (known : (found.map M.final).all (·.isSome)) {w} (word : T.IsWord w)
    {q s} (number : found[q]? = some s) :
    M.final (w.foldl M.step s) =
      some (Machine.accepts ⟨next, (found.map M.final).map (· == some true)⟩ T.base q w) := by
  induction w generalizing q s with
  | nil =>
    have : (M.final s).isSome := Array.all_eq_true_iff_forall_mem.1 known _
      (Array.mem_map_of_mem (Array.mem_of_getElem? number))
    obtain ⟨b, is⟩ := Option.isSome_iff_exists.1 this
    simp [Machine.accepts, Machine.isFinal, number, is]
  | cons a w ih =>
    obtain ⟨digit, word⟩ := Tracks.isWord_cons.1 word
    have room := (Nat.le_div_iff_mul_le T.base_pos).1 (Nat.le_trans (Array.getElem?_eq_some_iff.1 number).1 closed)
    have inside : q * T.base + a < next.size := by rw [Nat.succ_mul] at room; omega
    obtain ⟨s', source, target⟩ := numbered _ _ (Array.getElem?_eq_getElem inside)
    rw [show (q * T.base + a) / T.base = q by
      rw [Nat.add_comm, Nat.add_mul_div_right _ _ T.base_pos, Nat.div_eq_of_lt digit, Nat.zero_add], number] at source
    cases source
    rw [Nat.mul_add_mod_of_lt digit] at target
    simpa [Machine.accepts, Machine.step, inside] using ih word target

@[inline] def explore (T : Tracks) (M : States σ) :
    Work {A : Machine // ∀ w, T.IsWord w → M.final (w.foldl M.step M.start) = some (A.accepts T.base 0 w)} :=
  metered (price := .automaton) fun allowed =>
    match run : search T.base M.step M.cost allowed allowed {} #[M.start] #[] with
    | none => none
    | some (found, next, unused) =>
      let final := found.map M.final
      if known : final.all (·.isSome) then
        some (⟨⟨next, final.map (· == some true)⟩, fun _ word =>
          have ⟨numbered, first, closed⟩ := search_numbered (start := M.start) run (by simp [Numbered]) rfl
          final_foldl numbered closed known word first⟩, unused)
      else none

end States
end Nimcert
