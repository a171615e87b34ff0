/-! # Integer vectors

Positions, moves and weights are all such vectors. `InSpan` is the lattice that some of them generate. -/

namespace Nimcert

/-- `ℤⁿ`. Coordinates count from 0. -/
abbrev Vec (n : Nat) := Fin n → Int

def dot {n : Nat} (a b : Vec n) : Int := ((List.finRange n).map fun i => a i * b i).sum

/-- `x` is an integer combination of generators. -/
inductive InSpan {n : Nat} (generator : Vec n → Prop) : Vec n → Prop
  | zero : InSpan generator fun _ => 0
  | add {x g} (k : Int) : InSpan generator x → generator g → InSpan generator fun i => x i + k * g i

end Nimcert
