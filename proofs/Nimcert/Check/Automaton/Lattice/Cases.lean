import Nimcert.Check.Automaton.Dfa

/-! # A state's set is the complement of a union of shifted sets

The proof of such an identity is a table of *cases*, closed under reading a digit, each true of the zero vector.
By induction on the digits, each is then true of all vectors. `Hints/Automaton/Cases.lean` finds the table. -/

namespace Nimcert

/-- A blocker holds the vectors `y` such that its state accepts `y + carry`. -/
structure Blocker where
  state : Nat
  carry : List Int
  deriving DecidableEq, Hashable

/-- A case says that its state accepts exactly the vectors that none of its blockers holds. -/
structure Case where
  state : Nat
  blockers : List Blocker
  /-- For each digit, this has the number of the case that it leads to. -/
  next : List Nat

namespace Blocker

variable (A : Dfa)

def Holds (b : Blocker) (y : List Int) : Prop := A.Accepts b.state (y.zipWith (· + ·) b.carry)

def after (digit : Nat) : Blocker → Blocker
  | ⟨q, []⟩ => ⟨q, []⟩
  | ⟨q, c :: rest⟩ => ⟨A.read q (digit + c), rest ++ [(digit + c) / A.base]⟩

def isEmpty (b : Blocker) : Bool := !A.final b.state && A.isSink b.state

def isFull (b : Blocker) : Bool := A.final b.state && A.isSink b.state && b.carry.all (0 ≤ ·)

def sameUnion (given listed : List Blocker) : Bool :=
  (listed.any (isFull A) && given.any (isFull A)) ||
    (given.all (fun b => b.isEmpty A || listed.contains b) && listed.all given.contains)

variable {A}

theorem holds_after (proper : A.Proper) {b : Blocker} {digit : Nat} {z : Int} {rest : List Int}
    (length : b.carry.length = rest.length + 1) :
    b.Holds A ((digit + A.base * z) :: rest) ↔ (b.after A digit).Holds A (rest ++ [z]) := by
  obtain ⟨q, _ | ⟨c, carry⟩⟩ := b
  · simp at length
  · simp only [Holds, after, List.zipWith_cons_cons]
    rw [List.zipWith_append (by simpa using length.symm), Int.add_right_comm, proper.accepts_carry]
    simp [Int.add_comm]

theorem holds_zero {b : Blocker} {y : List Int} (length : b.carry.length = y.length) (zeros : ∀ z ∈ y, z = 0) :
    b.Holds A y ↔ A.Accepts b.state b.carry := by
  rw [Holds, show y.zipWith (· + ·) b.carry = b.carry from
    List.ext_getElem (by grind) fun _ _ _ => by simp [zeros _ (List.getElem_mem _)]]

theorem sameUnion_iff (proper : A.Proper) {given listed} (same : sameUnion A given listed) {y : List Int}
    (nonneg : ∀ z ∈ y, 0 ≤ z) : (∃ b ∈ given, b.Holds A y) ↔ ∃ b ∈ listed, b.Holds A y := by
  have empty (b : Blocker) (isEmpty : b.isEmpty A) : ¬ b.Holds A y := by
    grind [Blocker.isEmpty, Holds, Dfa.Accepts.final_of_sink]
  have full (b : Blocker) (isFull : b.isFull A) : b.Holds A y := by
    simp [Blocker.isFull] at isFull
    refine proper.accepts_of_sink isFull.1.2 isFull.1.1 fun z mem => ?_
    obtain ⟨i, _, rfl⟩ := List.mem_iff_getElem.1 mem
    simpa using Int.add_nonneg (nonneg _ (List.getElem_mem _)) (isFull.2 _ (List.getElem_mem _))
  simp [sameUnion] at same
  grind

end Blocker

abbrev Cases := Tree Nat Case

namespace Cases

variable (A : Dfa) (cases : Cases)

/-- This tells whether the case with this number says the same as this state and these blockers. -/
def lists (number state : Nat) (blockers : List Blocker) : Bool :=
  match cases.find number with
  | some case => case.state == state && Blocker.sameUnion A blockers case.blockers
  | none => false

def trueAtZero (state : Nat) (blockers : List Blocker) : Bool :=
  if A.final state then blockers.all fun b => A.accepts? b.state b.carry == some false
  else blockers.any fun b => A.accepts? b.state b.carry == some true

def isValid (width : Nat) (case : Case) : Bool :=
  case.blockers.all (·.carry.length == width) && trueAtZero A case.state case.blockers &&
    (List.range A.base).all fun digit =>
      lists A cases (case.next.getD digit 0) (A.read case.state digit) (case.blockers.map (·.after A digit))

def check (width : Nat) : Result :=
  cases.each fun _ case =>
    require (isValid A cases width case) "automaton.kernel"
      "the set is not the undefeated positions with no move into the set"

variable {A cases}

theorem sound (proper : A.Proper) {width} (passed : (check A cases width).passed) {y : List Int}
    (nonneg : ∀ z ∈ y, 0 ≤ z) : y.length = width → ∀ {number state blockers}, lists A cases number state blockers →
      (A.Accepts state y ↔ ¬ ∃ b ∈ blockers, b.Holds A y) := by
  let True (y : List Int) := ∀ case, isValid A cases width case →
    (A.Accepts case.state y ↔ ¬ ∃ b ∈ case.blockers, b.Holds A y)
  have listed {y} (nonneg : ∀ z ∈ y, 0 ≤ z) (all : True y) {number state blockers}
      (listed : lists A cases number state blockers) : A.Accepts state y ↔ ¬ ∃ b ∈ blockers, b.Holds A y := by
    unfold lists at listed
    split at listed <;> simp at listed
    next case found =>
      rw [← listed.1, Blocker.sameUnion_iff proper listed.2 nonneg]
      exact all case (by simpa using Tree.passed_of_find passed found)
  refine fun length _ _ _ => listed nonneg ?_
  refine proper.digit_induction (P := fun y => y.length = width → True y) ?_ ?_ y nonneg length
  · intro y zeros length case valid
    simp [isValid, trueAtZero] at valid
    have (b) (mem : b ∈ case.blockers) (answer) (run : A.accepts? b.state b.carry = some answer) :=
      (Blocker.holds_zero (A := A) (length ▸ valid.1.1 b mem) zeros).trans (proper.accepts_iff run)
    rw [proper.accepts_zero zeros]
    grind
  · intro z rest low nonneg ih length case valid
    simp [isValid] at valid
    obtain ⟨digit, lt, z, rfl, low⟩ : ∃ digit < A.base, ∃ high : Int, z = (digit : Nat) + A.base * high ∧ 0 ≤ high :=
      have := Int.emod_nonneg z (Int.ne_of_gt proper.base_pos)
      have := Int.emod_lt_of_pos z proper.base_pos
      have := Int.emod_add_mul_ediv z A.base
      ⟨(z % A.base).toNat, by omega, z / A.base, by omega, Int.ediv_nonneg low (by omega)⟩
    have small : (digit : Int) / A.base = 0 := Int.ediv_eq_zero_of_lt (by omega) (by omega)
    rw [Int.add_mul_ediv_left _ _ (Int.ne_of_gt proper.base_pos), small, Int.zero_add] at ih
    rw [proper.accepts_carry, small, Int.zero_add, listed (by grind) (ih (by simpa using length)) (valid.2 digit lt)]
    have (b) (mem : b ∈ case.blockers) :=
      Blocker.holds_after proper (digit := digit) (z := z) (rest := rest) (length ▸ valid.1.1 b mem :)
    grind

end Cases
end Nimcert
