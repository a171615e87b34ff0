/-! # The result of a check, and the few ways to build one

Each comes with a lemma that says when it passes. Soundness proofs use nothing else about them. -/

namespace Nimcert

inductive Failure | rejected | malformed | declined
  deriving DecidableEq

/-- A broken rule, by its id in the format page. -/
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

@[macro_inline] def require (condition : Bool) (rule reason : String) : Result :=
  match condition with
  | true => .pass
  | false => .fail ⟨.rejected, rule, reason⟩

def wrongClaim : Fault := ⟨.rejected, "claim.evidence", "the evidence is valid, but the claim does not follow from it"⟩

def tooMuchWork : Fault := ⟨.declined, "limit.work", "checking it takes too many steps"⟩

/-- The steps that any one loop of a check may take. -/
def workLimit : Nat := 2 ^ 27

def afford (steps : Nat) : Result := if steps ≤ workLimit then .pass else .fail tooMuchWork

/-- The steps of one operation on such a number. Past 31 bits, each result is allocated. -/
def stepsFor (number : Nat) : Nat := if number < 2 ^ 30 then 1 else 16 + number.log2 / 64

/-- The most positions in a complex's table, and the most sets of vertices for a basis. -/
def cellLimit : Nat := 2 ^ 26

def tooManyCells (what : String) : Fault := ⟨.declined, "limit.cells", s!"more than {cellLimit} {what}"⟩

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

/-- Goes on with a value that has to be there. -/
@[macro_inline] def obtain {α : Type} (value : Option α) (otherwise : Fault) (check : α → Result) : Result :=
  match value with
  | some value => check value
  | none => .fail otherwise

@[simp] theorem passed_pass : Result.pass.passed := rfl

@[simp] theorem passed_fail {fault} : (Result.fail fault).passed = false := rfl

@[simp] theorem passed_require {condition rule reason} : (require condition rule reason).passed = condition := by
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
