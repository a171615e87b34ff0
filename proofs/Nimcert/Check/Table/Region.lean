import Nimcert.Check.Shared.Lookup
import Nimcert.Check.Shared.Result
import Nimcert.Check.Shared.Vectors
import Nimcert.Theory.Reach

/-! # The region of a table, and a walk through it

Each position has a key that is linear in it, so a move changes the key by a constant. Distinct keys make the
check fast, but no proof needs them. -/

namespace Nimcert

variable {d : Nat}

theorem dot_le_dot {w x y : Vec d} (positive : ∀ i, 0 < w i) (le : ∀ i, y i ≤ x i) : dot w y ≤ dot w x := by
  have : 0 ≤ dot w fun i => x i - y i :=
    sum_nonneg _ fun i => Int.mul_nonneg (Int.le_of_lt (positive i)) (Int.sub_nonneg.2 (le i))
  rw [dot_sub] at this; omega

/-- The region is the natural vectors under `top` whose weight is at most `bound`. -/
structure Region (d : Nat) where
  (top weights strides : Vec d)
  bound : Int

namespace Region

/-- The strides number the positions of a box in lexicographic order. -/
def of (d : Nat) (top weights : List Int) (bound : Int) : Region d :=
  let sizes := List.zipWith (fun most weight => min most (bound / weight) + 1) top weights
  let strides := sizes.tail.foldr (fun size later => size * later.headD 1 :: later) [1]
  ⟨.ofArray d top.toArray, .ofArray d weights.toArray, .ofArray d strides.toArray, bound⟩

variable (R : Region d)

def Has (x : Vec d) : Prop := (∀ i, 0 ≤ x i) ∧ (∀ i, x i ≤ R.top i) ∧ dot R.weights x ≤ R.bound

def has (x : Vec d) : Bool := Vec.under (fun _ => 0) x && x.under R.top && dot R.weights x ≤ R.bound

def key (x : Vec d) : Int := dot R.strides x

/-- The axes are the coordinates that are not always 0. -/
def axes : List (Fin d) := (List.finRange d).filter (0 < R.top ·)

/-- This keeps the positions of the list that are in the region, and makes them quick to find. -/
def lookup (list : List (Vec d)) : Lookup (Vec d) := .ofList (fun x => (R.key x).toNat) (list.filter R.has)

@[inline] def finds (lookup : Lookup (Vec d)) (x : Vec d) (key : Int) : Bool := lookup.any key.toNat (·.same x)

/-- `room` is the weight that the remaining axes may add. -/
def sweepFrom (check : Vec d → Int → Result) : List (Fin d) → (x : Vec d) → (key room : Int) → Result
  | [], x, key, _ => check x key
  | v :: rest, x, key, room =>
    let (weight, stride) := (R.weights v, R.strides v)
    eachBelow (min (R.top v) (room / weight) + 1).toNat fun k =>
      sweepFrom check rest (x.add v k) (key + k * stride) (room - k * weight)

/-- This checks each position of the region, and gives the check the position's key. -/
def sweep (check : Vec d → Int → Result) : Result := R.sweepFrom check R.axes (fun _ => 0) 0 R.bound

variable {R}

@[simp] theorem has_iff {x : Vec d} : R.has x ↔ R.Has x := by simp [has, Has, and_assoc]

@[simp] theorem finds_lookup {list} {x : Vec d} : finds (R.lookup list) x (R.key x) ↔ x ∈ list ∧ R.Has x := by
  simp only [finds, lookup, Lookup.any_ofList, List.mem_filter, has_iff, Vec.same_iff]
  grind

theorem Has.below (positive : ∀ i, 0 < R.weights i) {x y : Vec d} (inside : R.Has x) (nonneg : ∀ i, 0 ≤ y i)
    (le : ∀ i, y i ≤ x i) : R.Has y :=
  ⟨nonneg, fun i => Int.le_trans (le i) (inside.2.1 i), Int.le_trans (dot_le_dot positive le) inside.2.2⟩

theorem passed_sweepFrom (positive : ∀ i, 0 < R.weights i) {check axes} {base x : Vec d} (nodup : axes.Nodup)
    (passed : (R.sweepFrom check axes base (R.key base) (R.bound - dot R.weights base)).passed) (inside : R.Has x)
    (agrees : ∀ v, base v = if v ∈ axes then 0 else x v) : (check x (R.key x)).passed := by
  induction axes generalizing base with
  | nil => exact (funext (by simpa using agrees) : base = x) ▸ passed
  | cons v rest ih =>
    have next (u) : base.add v (x v) u = if u ∈ rest then 0 else x u := by have := agrees u; grind [Vec.add]
    have light := dot_le_dot (x := x) (y := base.add v (x v)) positive fun u => by have := inside.1 u; grind
    rw [dot_add] at light
    have fits : x v ≤ (R.bound - dot R.weights base) / R.weights v :=
      Int.le_ediv_of_mul_le (positive v) (by have := inside.2.2; omega)
    have passed := passed_eachBelow.1 passed (x v).toNat (by have := inside.1 v; have := inside.2.1 v; omega)
    refine ih (List.nodup_cons.1 nodup).2 ?_ next
    simpa only [Int.toNat_of_nonneg (inside.1 v), key, dot_add, Int.sub_sub] using passed

theorem passed_sweep (positive : ∀ i, 0 < R.weights i) {check} (passed : (R.sweep check).passed) {x : Vec d}
    (inside : R.Has x) : (check x (R.key x)).passed := by
  refine passed_sweepFrom positive (axes := R.axes) (base := fun _ => 0) ((List.nodup_finRange d).filter _) ?_ inside ?_
  · simpa [key, dot_zero, sweep] using passed
  · intro v; have := inside.1 v; have := inside.2.1 v; simp [axes]; omega

end Region
end Nimcert
