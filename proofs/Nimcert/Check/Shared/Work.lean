import Nimcert.Check.Shared.Budget

/-! # Checks that pay from the budget

Such a check is a `do` block in `Work`. It pays with `spend` before a loop of known length, and with `metered` for a
search. A `Result` may stand as a line of the block.

Soundness needs only that each line of a check that passed has passed with some budget. If `passes` says that a block
passes, then `passes.lines` says so of each of its lines, in order. -/

namespace Nimcert

/-- The state is the number of steps that are left. -/
abbrev Work := StateT Nat (Except Fault)

/-- This pays for a loop with so many operations, or declines the certificate. -/
def spend (cost : Nat) (price : Price := .word) : Work Unit := fun left =>
  if cost ≤ Budget.loopLimit && cost * price.steps ≤ left then .ok ((), left - cost * price.steps)
  else .error tooMuchWork

/-- This pays for a search whose length is not known before it runs. The search is told how many operations it is
allowed. It gives up, which declines the certificate, or gives a value and the number that it has left unused. -/
@[inline] def metered {α : Type} (search : (allowed : Nat) → Option (α × Nat)) (price : Price := .word) : Work α :=
  fun left =>
    let allowed := min (left / price.steps) Budget.loopLimit
    match search allowed with
    | some (value, unused) => .ok (value, left - (allowed - unused) * price.steps)
    | none => .error tooMuchWork

namespace Work

variable {α β : Type}

@[inline] def ofResult (result : Result) : Work Unit := fun left =>
  match result with
  | .pass => .ok ((), left)
  | .fail fault => .error fault

instance : Coe Result (Work Unit) := ⟨ofResult⟩

/-- This gives the value, or fails with `otherwise` if there is none. -/
def need (value : Option α) (otherwise : Fault) : Work α := fun left =>
  match value with
  | some value => .ok (value, left)
  | none => .error otherwise

@[specialize] def each (list : List α) (check : α → Work Unit) (left : Nat) : Except Fault (Unit × Nat) :=
  match list with
  | [] => .ok ((), left)
  | item :: rest =>
    match check item left with
    | .ok (_, left) => each rest check left
    | .error fault => .error fault

/-- This puts the place in front of the reason for a failure. -/
@[macro_inline] def within (work : Work Unit) (place : String) : Work Unit := fun left =>
  match work left with
  | .ok after => .ok after
  | .error fault => .error { fault with reason := s!"{place}: {fault.reason}" }

/-- This runs the check of a whole certificate. Nothing else hands out steps. -/
def onBudget (work : Work α) : Except Fault α :=
  match work Budget.total with
  | .ok (value, _) => .ok value
  | .error fault => .error fault

def result (work : Work Unit) : Result :=
  match work.onBudget with
  | .ok _ => .pass
  | .error fault => .fail fault

/-- With enough steps, the work ends with this value. -/
def Gives (work : Work α) (value : α) : Prop := ∃ before after, work before = .ok (value, after)

def Passes (work : Work Unit) : Prop := work.Gives ()

/-- This is the same work, with a proof of where its value came from. -/
def attach (work : Work α) : Work {value // work.Gives value} := fun left =>
  match run : work left with
  | .ok (value, after) => .ok (⟨value, _, _, run⟩, after)
  | .error fault => .error fault

theorem passes_of_result {work : Work Unit} (passed : work.result.passed) : work.Passes := by
  unfold result onBudget at passed
  cases run : work Budget.total with
  | ok after => exact ⟨_, _, run⟩
  | error => rw [run] at passed; contradiction

theorem Gives.bind {first : Work α} {next : α → Work β} {b} (gives : (first >>= next).Gives b) :
    ∃ a, first.Gives a ∧ (next a).Gives b := by
  obtain ⟨before, after, run⟩ := gives
  replace run : (first before).bind (fun (a, left) => next a left) = .ok (b, after) := run
  cases early : first before with
  | ok middle => rw [early] at run; exact ⟨_, ⟨_, _, early⟩, _, _, run⟩
  | error => rw [early] at run; contradiction

theorem Gives.metered {search} {price} {a : α} (gives : (metered search price).Gives a) :
    ∃ allowed unused, search allowed = some (a, unused) := by
  obtain ⟨_, _, run⟩ := gives
  dsimp only [Nimcert.metered] at run
  split at run
  next found => cases run; exact ⟨_, _, found⟩
  next => contradiction

@[simp] theorem gives_pure {a b : α} : (pure a : Work α).Gives b ↔ a = b :=
  ⟨fun ⟨_, _, run⟩ => by cases run; rfl, fun same => same ▸ ⟨0, 0, rfl⟩⟩

@[simp] theorem gives_need {value : Option α} {otherwise a} : (need value otherwise).Gives a ↔ value = some a := by
  cases value <;> simp [Gives, need]

@[simp] theorem passes_ofResult {result} : (ofResult result).Passes ↔ result.passed := by
  cases result <;> simp [Passes, Gives, ofResult]

@[simp] theorem not_passes_throw {fault : Fault} : ¬ Passes (throw fault) := fun ⟨_, _, run⟩ => nomatch run

/-- If the work passes, then `fact` holds. The instances find `fact` by going through the lines of a block. -/
class Lines (work : Work Unit) (fact : outParam Prop) : Prop where
  holds : work.Passes → fact

theorem Passes.lines {work : Work Unit} {fact} [found : Lines work fact] (passes : work.Passes) : fact :=
  found.holds passes

instance (priority := low) {work : Work Unit} : Lines work work.Passes := ⟨id⟩

instance {result} : Lines (ofResult result) (result.passed = true) := ⟨passes_ofResult.1⟩

instance {first : Work α} {next : α → Work Unit} {fact : α → Prop} [∀ a, Lines (next a) (fact a)] :
    Lines (first >>= next) (∃ a, first.Gives a ∧ fact a) :=
  ⟨fun passes => passes.bind.imp fun _ => And.imp_right Passes.lines⟩

instance (priority := high) {first next : Work Unit} {early late} [Lines first early] [Lines next late] :
    Lines (first >>= fun _ => next) (early ∧ late) :=
  ⟨fun passes => have ⟨_, one, two⟩ := passes.bind; ⟨Passes.lines one, Passes.lines two⟩⟩

instance {list : List α} {check : α → Work Unit} {fact : α → Prop} [∀ a, Lines (check a) (fact a)] :
    Lines (each list check) (∀ a ∈ list, fact a) where
  holds := by
    induction list with
    | nil => exact fun _ => nofun
    | cons item rest ih =>
      intro ⟨_, _, run⟩
      unfold each at run
      split at run
      next early => exact List.forall_mem_cons.2 ⟨Passes.lines ⟨_, _, early⟩, ih ⟨_, _, run⟩⟩
      next => contradiction

instance {work : Work Unit} {place fact} [Lines work fact] : Lines (work.within place) fact where
  holds := by
    intro ⟨_, _, run⟩
    unfold within at run
    split at run
    next inner => exact Passes.lines ⟨_, _, inner⟩
    next => contradiction

end Work
end Nimcert
