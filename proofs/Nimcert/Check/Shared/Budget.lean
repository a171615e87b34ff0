import Nimcert.Check.Shared.Result

/-! # Checks of many operations that share one budget

What such an operation returns carries its own proof, so nothing need be known about the order of the steps. -/

namespace Nimcert

/-- The state is the steps that are left. -/
abbrev Work := StateT Nat (Except Fault)

/-- The steps of all operations together. Any one of them stays within `workLimit`, which bounds the memory. -/
def totalLimit : Nat := 2 ^ 30

def spend (steps : Nat) : Work Unit := fun left =>
  if steps ≤ min left workLimit then .ok ((), left - steps) else .error tooMuchWork

/-- The same for automata, whose steps are slower. -/
def automataLimit : Nat := 2 ^ 28

def Work.check {P : Prop} (work : Work (PLift P)) : Result :=
  match work automataLimit with
  | .ok _ => .pass
  | .error fault => .fail fault

theorem Work.sound {P : Prop} {work : Work (PLift P)} (passed : work.check.passed) : P := by
  unfold check at passed
  split at passed
  next found _ => exact found.1.down
  next => contradiction

end Nimcert
