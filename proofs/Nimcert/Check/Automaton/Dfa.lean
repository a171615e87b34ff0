import Nimcert.Check.Automaton.Tree

/-! # The set of vectors that a state of an automaton describes

A state reads the last digit of the first entry, and the rest of that entry goes to the end of the list. -/

namespace Nimcert

structure Dfa where
  base : Nat
  /-- For each state, this has whether it accepts, and its successors. A state that is missing rejects everything. -/
  states : Tree Nat (Bool × List Nat)

namespace Dfa

variable (A : Dfa)

def row (q : Nat) : Bool × List Nat := (A.states.find q).getD (false, [])

def final (q : Nat) : Bool := (A.row q).1

/-- This is the state that the last digit of `z` leads to. -/
def read (q : Nat) (z : Int) : Nat := (A.row q).2.getD (z % A.base).toNat q

def isSink (q : Nat) : Bool := (A.row q).2.all (· == q)

inductive Accepts : Nat → List Int → Prop
  | zero {q y} : (∀ z ∈ y, z = 0) → A.final q → Accepts q y
  | digit {q z rest} : Accepts (A.read q z) (rest ++ [z / A.base]) → Accepts q (z :: rest)

def run : (fuel q : Nat) → List Int → Option Bool
  | 0, _, _ => none
  | _ + 1, q, [] => A.final q
  | fuel + 1, q, z :: rest =>
    if (z :: rest).all (· == 0) then A.final q
    else if z < 0 then false
    else run fuel (A.read q z) (rest ++ [z / A.base])

/-- This decides `Accepts`, for entries of up to 4,096 digits. A thousand decimal digits are fewer in any base. -/
def accepts? (q : Nat) (y : List Int) : Option Bool := A.run (4097 * (y.length + 1)) q y

/-- `accepts?` reads each digit of each entry, and copies the list to do so. -/
def acceptsCost (y : List Int) : Nat :=
  let bits := (y.foldl (fun most (z : Int) => max most z.natAbs) 0).log2 + 1
  bits * y.length * (y.length + bits / 64 + 4) / 2

def check : Result :=
  require (2 ≤ A.base) "automaton.base" s!"the base is {A.base}; it must be at least 2" &>
  A.states.each fun q _ =>
    require (A.final (A.read q 0) == A.final q) "automaton.padding" s!"a zero changes acceptance at state {q}"

/-- This tells whether the state accepts the zero vector and nothing else. -/
def isZero (q : Nat) : Bool :=
  A.final q && A.read q 0 == q &&
    (List.range A.base).all fun a => a == 0 || (A.isSink (A.read q a) && !A.final (A.read q a))

/-- With these two properties, what a state accepts does not depend on how many zeros are read at the end. -/
structure Proper : Prop where
  base : 2 ≤ A.base
  padding : ∀ q, A.final (A.read q 0) = A.final q

variable {A}

theorem proper_of_check (passed : A.check.passed) : A.Proper := by
  simp [check] at passed
  refine ⟨passed.1, fun q => ?_⟩
  cases found : A.states.find q with
  | none => simp [read, row, found]
  | some _ => simpa using Tree.passed_of_find passed.2 found

theorem read_sink {q} (sink : A.isSink q) (z) : A.read q z = q := by
  simp only [isSink, read, List.getD_eq_getElem?_getD, List.all_eq_true, beq_iff_eq] at *
  cases found : (A.row q).2[(z % A.base).toNat]? with
  | none => rfl
  | some next => exact sink next (List.mem_of_getElem? found)

theorem Accepts.final_of_sink {q y} (accepts : A.Accepts q y) (sink : A.isSink q) : A.final q := by
  induction accepts <;> grind [read_sink]

namespace Proper

variable (proper : A.Proper)
include proper

theorem base_pos : (0 : Int) < A.base := by have := proper.base; omega

/-- Reading digits ends at the zero vector. -/
theorem digit_induction {P : List Int → Prop} (zero : ∀ y, (∀ z ∈ y, z = 0) → P y)
    (digit : ∀ (z : Int) (rest : List Int), 0 ≤ z → (∀ z ∈ rest, 0 ≤ z) → P (rest ++ [z / A.base]) → P (z :: rest))
    (y : List Int) (nonneg : ∀ z ∈ y, 0 ≤ z) : P y := by
  suffices ∀ size front back, ((front ++ back).map Int.toNat).sum = size → (∀ z ∈ front, 0 ≤ z) →
      (∀ z ∈ back, z = 0) → P (front ++ back) by simpa using this _ y [] rfl nonneg (by simp)
  intro size
  induction size using Nat.strongRecOn with
  | _ size smaller =>
    intro front
    induction front with
    | nil => exact fun back _ _ zeros => zero back zeros
    | cons z front ih =>
      intro back sum nonneg zeros
      refine digit z (front ++ back) (by grind) (by grind) ?_
      by_cases vanishes : z = 0
      · simpa [vanishes] using ih (back ++ [0]) (by simpa [vanishes] using sum) (by grind) (by grind)
      · have pos : 0 < z := by grind
        have lt : z / A.base < z := Int.ediv_lt_self_of_pos_of_ne_one pos (by have := proper.base; omega)
        have le : 0 ≤ z / A.base := Int.ediv_nonneg (by omega) (by omega)
        simpa using smaller _ (by simp at sum ⊢; omega) (front ++ back ++ [z / A.base]) [] rfl (by grind) (by simp)

theorem nonneg {q y} (accepts : A.Accepts q y) : ∀ z ∈ y, 0 ≤ z := by
  have (z : Int) := Int.ediv_nonneg_iff_of_pos (a := z) proper.base_pos
  induction accepts <;> grind

theorem accepts_zero {q y} (zeros : ∀ z ∈ y, z = 0) : A.Accepts q y ↔ A.final q := by
  refine ⟨fun accepts => ?_, .zero zeros⟩
  induction accepts with
  | zero _ final => exact final
  | @digit q z rest _ ih =>
    obtain rfl := zeros z (by simp)
    exact proper.padding q ▸ ih (by rw [Int.zero_ediv]; grind)

theorem accepts_cons {q z rest} : A.Accepts q (z :: rest) ↔ A.Accepts (A.read q z) (rest ++ [z / A.base]) := by
  refine ⟨fun accepts => ?_, .digit⟩
  cases accepts with
  | digit accepts => exact accepts
  | zero zeros final =>
    obtain rfl := zeros z (by simp)
    exact .zero (by rw [Int.zero_ediv]; grind) (by rwa [proper.padding])

/-- Long addition: only `z` has a say in the digit that is read. -/
theorem accepts_carry {q z y rest} :
    A.Accepts q ((z + A.base * y) :: rest) ↔ A.Accepts (A.read q z) (rest ++ [z / A.base + y]) := by
  rw [proper.accepts_cons, Int.add_mul_ediv_left _ _ (Int.ne_of_gt proper.base_pos)]
  simp [read]

theorem accepts_of_sink {q} (sink : A.isSink q) (final : A.final q) {y} (nonneg : ∀ z ∈ y, 0 ≤ z) : A.Accepts q y :=
  proper.digit_induction (fun _ zeros => .zero zeros final) (fun z _ _ _ ih => .digit (by rwa [read_sink sink]))
    y nonneg

theorem accepts_iff {q y answer} (run : A.accepts? q y = some answer) : A.Accepts q y ↔ answer := by
  unfold accepts? at run
  generalize 4097 * (y.length + 1) = fuel at run
  fun_induction Dfa.run with
  | case1 => contradiction
  | case2 => simp_all [proper.accepts_zero]
  | case3 _ _ _ _ zeros => rw [proper.accepts_zero (by simpa using zeros)]; simp_all
  | case4 _ q z rest => have := fun accepts => @nonneg _ proper q (z :: rest) accepts z (by simp); grind
  | case5 _ _ _ _ _ _ ih => rw [proper.accepts_cons, ih run]

theorem accepts_isZero {q} (zero : A.isZero q) {y} : A.Accepts q y ↔ ∀ z ∈ y, z = 0 := by
  simp [isZero] at zero
  obtain ⟨⟨final, stays⟩, dies⟩ := zero
  refine ⟨fun accepts => ?_, fun zeros => .zero zeros final⟩
  refine proper.digit_induction (P := fun y => A.Accepts q y → ∀ z ∈ y, z = 0) (by grind) ?_ y
    (proper.nonneg accepts) accepts
  intro z rest _ _ ih accepts
  have low := Int.emod_nonneg z (Int.ne_of_gt proper.base_pos)
  have high := Int.emod_lt_of_pos z proper.base_pos
  have last : A.read q z = A.read q (z % A.base).toNat := by simp [read, Int.max_eq_left low]
  rw [proper.accepts_cons, last] at accepts
  rcases dies (z % A.base).toNat (by omega) with vanishes | dead
  · have zeros := ih (by simpa [vanishes, stays] using accepts)
    have whole := Int.emod_add_mul_ediv z A.base
    rw [zeros (z / A.base) (by simp)] at whole
    exact List.forall_mem_cons.2 ⟨by omega, fun z mem => zeros z (by simp [mem])⟩
  · exact nomatch dead.2.symm.trans (accepts.final_of_sink dead.1)

end Proper
end Dfa
end Nimcert
