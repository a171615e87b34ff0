import Nimcert.Check.Linear.Case
import Nimcert.Check.Shared.Work

/-! # Running a tree of a linear proof

Values that a case allows are allowed by one of the cases that take its place. So if no leaf allows them, the root does
not. The open cases are kept in a list and not on the call stack, as a tree may be very deep. -/

namespace Nimcert.Linear

def widthLimit : Nat := 128

/-- A case may have so many constraints. This bounds the depth of a tree, and so the memory. -/
def countLimit : Nat := 2 ^ 16

def checkWidth (width : Nat) : Result :=
  if width ≤ widthLimit then .pass
  else .fail ⟨.declined, "limit.dimension", s!"a case has more than {widthLimit} variables"⟩

def checkForms (width : Nat) (forms : List Form) : Result :=
  each forms fun f =>
    require (!f.isEmpty && f.length ≤ width + 1) "linear.form" s!"a form has {f.length} entries, for {width} variables"

/-- No proof needs this. It declines the sums that the Rust verifier cannot hold. -/
def checkSize (f : Form) : Result :=
  if f.all (·.natAbs ≤ 2 ^ 63) then .pass else .fail ⟨.declined, "limit.integer", "an entry of a sum is past 2^63"⟩

def misplaced : Fault := ⟨.rejected, "linear.tree", "this step is not allowed in this tree"⟩

/-- This says how the leaves that are special to a tree are checked, and how many entries of forms that may look at. -/
structure Leaves where
  check : Case → Step → Result
  cost : Case → Step → Nat

namespace Case

/-- Some values of the case start with `x`. -/
def Allows (case : Case) (x : List Nat) : Prop := ∃ rest, case.Holds (x ++ rest)

def floor (case : Case) (f : Form) (m : Nat) : Case :=
  let q := var case.width
  let rest := addTimes (-m) f q
  case.widen.addAll [q, rest, subFrom (m - 1) rest]

def withXor (case : Case) (p q : Form) : Case :=
  let r := var case.width
  (case.widen.add r).addTriples [(p, q, r)]

def checkLaw (case : Case) (law : Law) (numbers : List Nat) : Result :=
  let triples := numbers.filterMap (case.triples[·]?)
  obtain (if triples.length == numbers.length then law.forbidden triples else none)
    ⟨.rejected, "linear.law", "it does not name the triples that the law takes"⟩ fun forms =>
    each (triples.flatMap Triple.forms ++ forms) fun f =>
      require (case.knows f) "linear.law" s!"{f} is not known to be at least 0"

def sum (case : Case) (total : Form) : List (Nat × Nat) → Option Form
  | [] => some total
  | (index, factor) :: rest =>
    match case.constraint? index with
    | some f => case.sum (addTimes factor total f) rest
    | none => none

def checkStep (case : Case) (leaves : Leaves) : Step → Result
  | .split f => checkForms case.width [f]
  | .floor f m =>
    checkForms case.width [f] &>
    require (1 ≤ m && f.all (0 ≤ ·)) "linear.floor" "the modulus is 0, or the form has a negative entry" &>
    checkWidth (case.width + 1)
  | .xor p q => checkForms case.width [p, q] &> checkWidth (case.width + 1)
  | .law law numbers => case.checkLaw law numbers
  | .sum terms =>
    obtain (case.sum [] terms) ⟨.rejected, "linear.sum", "it names a constraint that the case does not have"⟩
      fun total => checkSize total &>
        require (exceeds [-1] total) "linear.sum" s!"the sum {total} is not a negative constant"
  | step@.isFalse | step@(.piece ..) | step@(.move _) | step@(.region ..) => leaves.check case step

/-- These cases take the place of the case after a step. A leaf has none. -/
def after (case : Case) : Step → List Case
  | .split f => [case.add f, case.add (subFrom (-1) f)]
  | .floor f m => [case.floor f m]
  | .xor p q => [case.withXor p q]
  | .sum _ | .law .. | .isFalse | .piece .. | .move _ | .region .. => []

/-- A branching step adds to the buckets. A sum looks up each of its constraints in a list, and adds it. -/
def stepCost (case : Case) (leaves : Leaves) : Step → Nat
  | .split _ | .floor .. => 256 + 8 * case.width + 3 * case.crowd
  | .xor .. => 256 + 8 * case.width + 3 * case.crowd + 8 * case.triples.length
  | .law _ numbers => (numbers.length + 1) * (case.triples.length + 12 * case.formCost)
  | .sum terms => (terms.length + 1) * (4 * case.width + case.count)
  | step@.isFalse | step@(.piece ..) | step@(.move _) | step@(.region ..) => leaves.cost case step

variable {case : Case} {x z : List Nat}

theorem Holds.sum (holds : case.Holds z) {terms total result} (nonneg : 0 ≤ value total z)
    (found : case.sum total terms = some result) : 0 ≤ value result z := by
  fun_induction Case.sum case total terms
  next => cases found; exact nonneg
  next listed ih =>
    exact ih (value_addTimes ▸ Int.add_nonneg nonneg (Int.mul_nonneg (by omega) (holds.constraint listed))) found
  next => contradiction

theorem Holds.floor (holds : case.Holds z) {f : Form} {m : Nat} (short : f.length ≤ case.width + 1) (positive : 1 ≤ m)
    (nonneg : ∀ c ∈ f, 0 ≤ c) : ∃ q, (case.floor f m).Holds (z ++ [q]) := by
  obtain ⟨a, (eq : value f z = _)⟩ := Int.eq_ofNat_of_zero_le (inner_nonneg (z := 1 :: z) nonneg)
  have same : value f (z ++ [a / m]) = a := eq ▸ inner_append (z := 1 :: z) (by simpa [holds.width])
  have last : value (var case.width) (z ++ [a / m]) = (a / m : Nat) := by simp [← holds.width]
  refine ⟨a / m, (holds.widen _).addAll ?_⟩
  simp only [List.forall_mem_cons, value_subFrom, value_addTimes, same, last, Int.neg_mul, ← Int.natCast_mul]
  have := Nat.div_add_mod a m
  have := Nat.mod_lt a positive
  exact ⟨Int.natCast_nonneg _, by omega, by omega, nofun⟩

theorem Holds.withXor (holds : case.Holds z) {p q : Form} (first : p.length ≤ case.width + 1)
    (second : q.length ≤ case.width + 1) : ∃ r, (case.withXor p q).Holds (z ++ [r]) := by
  refine ⟨(value p z).toNat ^^^ (value q z).toNat, ((holds.widen _).add (by simp)).addTriples ?_⟩
  have same {f : Form} (short : f.length ≤ case.width + 1) (r) : value f (z ++ [r]) = value f z :=
    inner_append (z := 1 :: z) (by simpa [holds.width])
  simp only [List.forall_mem_singleton, Triple.Holds, same first, same second]
  intro a b c isA isB isC
  simpa [isA, isB, ← holds.width, Int.natCast_inj] using isC

theorem Holds.not_checkLaw (holds : case.Holds z) {law numbers} : ¬ (case.checkLaw law numbers).passed := by
  simp only [checkLaw, passed_obtain, passed_each, passed_require, Option.ite_none_right_eq_some]
  rintro ⟨forms, ⟨-, found⟩, known⟩
  refine Law.sound found (fun triple mem => ?_) fun f mem => holds.knows (known f mem)
  obtain ⟨_, -, listed⟩ := List.mem_filterMap.1 mem
  exact holds.triple (List.mem_of_getElem? listed)

theorem Allows.after (allows : case.Allows x) {leaves : Leaves} {step}
    (closes : (leaves.check case step).passed → False) (passed : (case.checkStep leaves step).passed) :
    ∃ next ∈ case.after step, next.Allows x := by
  obtain ⟨rest, holds⟩ := allows
  cases step
  case split f =>
    by_cases nonneg : 0 ≤ value f (x ++ rest)
    · exact ⟨_, .head _, rest, holds.add nonneg⟩
    · exact ⟨_, .tail _ (.head _), rest, holds.add (by simp; omega)⟩
  case floor f m =>
    simp [checkStep, checkForms] at passed
    obtain ⟨q, holds⟩ := holds.floor passed.1.2 passed.2.1.1 passed.2.1.2
    exact ⟨_, .head _, rest ++ [q], List.append_assoc .. ▸ holds⟩
  case xor p q =>
    simp [checkStep, checkForms] at passed
    obtain ⟨r, holds⟩ := holds.withXor passed.1.1.2 passed.1.2.2
    exact ⟨_, .head _, rest ++ [r], List.append_assoc .. ▸ holds⟩
  case law => exact (holds.not_checkLaw passed).elim
  case sum =>
    simp only [checkStep, passed_obtain, passed_andThen, passed_require, Bool.and_eq_true] at passed
    obtain ⟨total, found, -, negative⟩ := passed
    have := Int.le_trans (holds.sum (by simp) found) (le_of_exceeds negative)
    simp at this
  all_goals exact (closes passed).elim

end Case

/-- `place` is the number of the next step, and the list of cases has those that are open. -/
def run (price : Price) (leaves : Leaves) (place : Nat) : List Step → List Case → Work Unit
  | [], [] => pure ()
  | [], _ :: _ => throw ⟨.rejected, "linear.tree", "the steps end while a case is open"⟩
  | _ :: _, [] => throw ⟨.rejected, "linear.tree", s!"step {place} comes after the end of the tree"⟩
  | step :: steps, case :: stack => do
    spend (case.stepCost leaves step) price
    requireOr (case.count ≤ countLimit) tooMuchWork
    Work.within (case.checkStep leaves step) s!"step {place}"
    run price leaves (place + 1) steps (case.after step ++ stack)

/-- The first case gets its buckets, a constraint for each variable and each form, and six orders of each triple. -/
private def startCost (width : Nat) (forms : List Form) (triples : List Triple) : Nat :=
  256 + (width + forms.length) * (4 * width + forms.length) + triples.length * (12 * width + 256)

/-- The constraints at the start are each variable, and then `forms`. -/
def checkTree (price : Price) (leaves : Leaves) (width : Nat) (forms : List Form) (triples : List Triple)
    (steps : List Step) : Work Unit := do
  checkWidth width
  spend (startCost width forms triples) price
  run price leaves 0 steps [.start width forms triples]

theorem run_sound {leaves : Leaves} {x} (closes : ∀ case step, (leaves.check case step).passed → ¬ case.Allows x)
    {price place steps stack} (passes : (run price leaves place steps stack).Passes) :
    ∀ case ∈ stack, ¬ case.Allows x := by
  induction steps generalizing place stack with
  | nil => cases stack <;> simp [run] at passes ⊢
  | cons step steps ih =>
    cases stack with
    | nil => nofun
    | cons case stack =>
      rw [run] at passes
      obtain ⟨-, -, passed, rest⟩ := passes.lines
      have ⟨next, others⟩ := List.forall_mem_append.1 (ih rest)
      refine List.forall_mem_cons.2 ⟨fun allows => ?_, others⟩
      obtain ⟨case, mem, allows⟩ := allows.after (closes _ _ · allows) passed
      exact next case mem allows

/-- If each leaf proves the goal about `x`, so does the tree, from its first constraints. -/
theorem checkTree_sound {leaves : Leaves} {price width forms triples steps} {goal : Prop} (x rest : List Nat)
    (passes : (checkTree price leaves width forms triples steps).Passes) (length : (x ++ rest).length = width)
    (nonneg : ∀ f ∈ forms, 0 ≤ value f (x ++ rest)) (xors : ∀ triple ∈ triples, triple.Holds (x ++ rest))
    (closes : ∀ case step, (leaves.check case step).passed → case.Allows x → goal) : goal := by
  rw [checkTree] at passes
  obtain ⟨-, -, ran⟩ := passes.lines
  exact Classical.byContradiction fun no => run_sound (fun case step passed allows => no (closes _ _ passed allows))
    ran _ (.head _) ⟨rest, Case.holds_start length nonneg xors⟩

end Nimcert.Linear
