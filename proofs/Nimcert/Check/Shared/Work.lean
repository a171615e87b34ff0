import Nimcert.Check.Shared.Budget

/-! # Plain checks, in sequence and in loops, on one budget

Soundness needs only that a part of a check that passed has passed with some budget. -/

namespace Nimcert.Work

def ofResult (result : Result) : Work Unit := fun left =>
  match result with
  | .pass => .ok ((), left)
  | .fail fault => .error fault

@[specialize] def each {α : Type} (list : List α) (check : α → Work Unit) (left : Nat) : Except Fault (Unit × Nat) :=
  match list with
  | [] => .ok ((), left)
  | item :: rest =>
    match check item left with
    | .ok (_, left) => each rest check left
    | .error fault => .error fault

/-- `second` is not evaluated before `first` has paid for it. -/
@[macro_inline] def andThen (first second : Work Unit) : Work Unit := fun left =>
  match first left with
  | .ok (_, left) => second left
  | .error fault => .error fault

infixr:35 " &>> " => andThen

/-- Puts the place in front of the reason for a failure. -/
@[macro_inline] def within (work : Work Unit) (place : String) : Work Unit := fun left =>
  match work left with
  | .ok after => .ok after
  | .error fault => .error { fault with reason := s!"{place}: {fault.reason}" }

def result (work : Work Unit) (budget : Nat := totalLimit) : Result :=
  match work budget with
  | .ok _ => .pass
  | .error fault => .fail fault

def Passes (work : Work Unit) : Prop := ∃ before after, work before = .ok after

theorem passes_of_result {work : Work Unit} {budget} (passed : (work.result budget).passed) : work.Passes := by
  unfold result at passed
  split at passed
  next run => exact ⟨_, _, run⟩
  next => contradiction

theorem Passes.passed {result} (passes : Passes (ofResult result)) : result.passed := by
  cases result <;> simp_all [Passes, ofResult]

theorem Passes.both {first second : Work Unit} (passes : Passes (first &>> second)) :
    first.Passes ∧ second.Passes := by
  obtain ⟨_, _, run⟩ := passes
  unfold andThen at run
  split at run
  next early => exact ⟨⟨_, _, early⟩, _, _, run⟩
  next => contradiction

theorem Passes.of_within {work : Work Unit} {place} (passes : Passes (work.within place)) : work.Passes := by
  obtain ⟨_, _, run⟩ := passes
  unfold within at run
  split at run
  next own => exact ⟨_, _, own⟩
  next => contradiction

theorem Passes.each {α : Type} {list : List α} {check} (passes : Passes (each list check)) :
    ∀ item ∈ list, (check item).Passes := by
  induction list with
  | nil => nofun
  | cons item rest ih =>
    have ⟨first, others⟩ := both (first := check item) (second := Work.each rest check) passes
    exact List.forall_mem_cons.2 ⟨first, ih others⟩

end Nimcert.Work
