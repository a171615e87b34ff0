/-! # The result of a check, and the few ways to build one

A check passes, or names the first rule that is broken. `a &> b` checks `a` and then `b`. Each way to build a result
comes with a lemma that says when it passes, and soundness proofs use nothing else about it. -/

namespace Nimcert

inductive Failure | rejected | malformed | declined
  deriving DecidableEq

/-- A fault is a broken rule. `rule` is its id in the format pages. -/
structure Fault where
  verdict : Failure
  rule : String
  reason : String

inductive Result
  | pass
  | fail (fault : Fault)

def Result.passed : Result → Bool
  | .pass => true
  | .fail _ => false

def Result.toExcept : Result → Except Fault Unit
  | .pass => .ok ()
  | .fail fault => .error fault

/-- The certificate is rejected under `rule` unless the condition holds. Only then is the reason worked out. -/
@[macro_inline] def require (condition : Bool) (rule reason : String) : Result :=
  match condition with
  | true => .pass
  | false => .fail ⟨.rejected, rule, reason⟩

/-- This is `require` for a fault that has a name, or that is no rejection. -/
@[macro_inline] def requireOr (condition : Bool) (otherwise : Fault) : Result :=
  match condition with
  | true => .pass
  | false => .fail otherwise

@[macro_inline] def Result.andThen (first second : Result) : Result :=
  match first with
  | .pass => second
  | .fail fault => .fail fault

infixr:35 " &> " => Result.andThen

@[specialize] def each {α : Type} (list : List α) (check : α → Result) : Result :=
  match list with
  | [] => .pass
  | item :: rest => check item &> each rest check

@[specialize] def eachBelow (count : Nat) (check : Nat → Result) : Result :=
  match count with
  | 0 => .pass
  | count + 1 => check count &> eachBelow count check

/-- The check goes on with the value, or fails with `otherwise` if there is none. -/
@[macro_inline] def obtain {α : Type} (value : Option α) (otherwise : Fault) (check : α → Result) : Result :=
  match value with
  | some value => check value
  | none => .fail otherwise

@[simp] theorem passed_pass : Result.pass.passed := rfl

@[simp] theorem passed_fail {fault} : (Result.fail fault).passed = false := rfl

@[simp] theorem passed_require {condition rule reason} : (require condition rule reason).passed = condition := by
  cases condition <;> rfl

@[simp] theorem passed_requireOr {condition otherwise} : (requireOr condition otherwise).passed = condition := by
  cases condition <;> rfl

@[simp] theorem passed_andThen {first second : Result} :
    (first &> second).passed = (first.passed && second.passed) := by
  cases first <;> rfl

@[simp] theorem passed_each {α : Type} {list : List α} {check : α → Result} :
    (each list check).passed ↔ ∀ item ∈ list, (check item).passed := by
  induction list <;> simp_all [each]

@[simp] theorem passed_eachBelow {count check} : (eachBelow count check).passed ↔ ∀ k < count, (check k).passed := by
  induction count <;> simp_all [eachBelow, Nat.forall_lt_succ_right, and_comm]

@[simp] theorem passed_obtain {α : Type} {value : Option α} {otherwise check} :
    (obtain value otherwise check).passed ↔ ∃ a, value = some a ∧ (check a).passed := by
  cases value <;> simp [obtain]

end Nimcert
