import Nimcert.Check.Shared.Complex.FacetKernel
import Nimcert.Check.Table.Layers

/-! # `table` for a complex

The hint `reach` has a number for each key. Its bit `f` says that the position is listed, or has a move to a listed
one within facet `f`. That can be checked from the positions with one token less, so no move is ever listed. -/

namespace Nimcert.Table.Simplicial

variable {n : Nat} (L : Listed n) (T : Table n)

/-- The region is the box under `top`: its bound on weight cuts nothing off. -/
def box (n : Nat) (top : List Int) : Region n := .of n top (List.replicate n 1) top.sum

def support (R : Region n) : Mask n := .ofSet fun v => 0 < R.top v

/-- Bit `f` says whether facet `f` holds the vertex. -/
def facetsAt (v : Fin n) (facets : List (Mask n)) : Nat := (BitVec.ofBoolListLE (facets.map (·.toSet v))).toNat

structure Axis (n : Nat) where
  vertex : Fin n
  stride : Int
  facets : Nat

def axes (R : Region n) (facets : List (Mask n)) : List (Axis n) :=
  R.axes.map fun v => ⟨v, R.strides v, facetsAt v facets⟩

/-- Bit `f` of the answer says that `x` has a move to a listed position within facet `f`. -/
def winning (reach : Array Nat) (x : Vec n) (key : Int) : List (Axis n) → Nat
  | [] => 0
  | axis :: rest =>
    if 0 < x axis.vertex then reach.getD (key - axis.stride).toNat 0 &&& axis.facets ||| winning reach x key rest
    else winning reach x key rest

def cells (R : Region n) : Nat := R.axes.foldl (fun cells v => cells * ((R.top v).toNat + 1)) 1

/-- Each position looks at its neighbour along each axis, with a bit for each facet. -/
def sweepCost (R : Region n) (facets : List (Mask n)) : Nat := cells R * (R.axes.length + 3) * (facets.length / 64 + 1)

def checkKernel (reach : Array Nat) : Work Unit := do
  let facets ← L.facetsAmong (support T.region)
  spend (sweepCost T.region facets) .tableEntry
  let axes := axes T.region facets
  let all := 2 ^ facets.length - 1
  T.region.sweep fun x key =>
    let (listed, found) := (T.isListed x key, winning reach x key axes)
    checkKernelAt x listed (T.isDefeated x key || found != 0) &>
    require (reach.getD key.toNat 0 == if listed then all else found) "table.kernel" s!"the hint is wrong at {x.text}"

def checkClaim (top : List Int) (listed defeated : List (List Int)) (reach : Array Nat) (claim : Claim) :
    Work Unit := do
  let T := Table.of (box n top) (vecsOf n listed) (vecsOf n defeated)
  checkKernel L T reach
  match claim with
  | .nimRegular false => T.checkLayers
  | claim => T.checkClaim L.isMove claim

variable {L T} {Δ : Complex n}

theorem box_positive (top : List Int) (v : Fin n) : 0 < (box n top).weights v := by
  simp [box, Region.of, Vec.ofArray]

private theorem testBit_facetsAt {v : Fin n} {facets f} :
    (facetsAt v facets).testBit f ↔ ∃ mask, facets[f]? = some mask ∧ mask.toSet v := by
  rw [facetsAt, BitVec.testBit_toNat, BitVec.getLsbD_ofBoolListLE]
  cases found : facets[f]? <;> simp [found]

private theorem testBit_winning {R : Region n} {reach facets f} {x : Vec n} (inside : R.Has x) :
    (winning reach x (R.key x) (axes R facets)).testBit f ↔ ∃ mask, facets[f]? = some mask ∧
      ∃ v, mask.toSet v ∧ 0 < x v ∧ (reach.getD (R.key (x.add v (-1))).toNat 0).testBit f := by
  have key (v) : R.key (x.add v (-1)) = R.key x - R.strides v := by simp only [Region.key, dot_add]; omega
  have bits (list : List (Axis n)) : (winning reach x (R.key x) list).testBit f ↔ ∃ axis ∈ list,
      0 < x axis.vertex ∧ (reach.getD (R.key x - axis.stride).toNat 0).testBit f ∧ axis.facets.testBit f := by
    fun_induction winning <;> simp [*]
  simp only [bits, key, axes, List.mem_map, Region.axes, List.mem_filter, List.mem_finRange]
  constructor
  · rintro ⟨_, ⟨v, -, rfl⟩, positive, bit, holdsVertex⟩
    obtain ⟨mask, found, mem⟩ := testBit_facetsAt.1 holdsVertex
    exact ⟨mask, found, v, mem, positive, bit⟩
  · rintro ⟨mask, found, v, mem, positive, bit⟩
    exact ⟨_, ⟨v, by have := inside.2.1 v; grind, rfl⟩, positive, bit, testBit_facetsAt.2 ⟨mask, found, mem⟩⟩

/-- Hints that obey their rule everywhere tell the truth. -/
private theorem winning_ne_zero (positive : ∀ v, 0 < T.region.weights v) {reach : Array Nat} {facets : List (Mask n)}
    (rule : ∀ x, T.region.Has x → reach.getD (T.region.key x).toNat 0 =
      if T.isListed x then 2 ^ facets.length - 1 else winning reach x (T.region.key x) (axes T.region facets))
    {x : Vec n} (inside : T.region.Has x) : winning reach x (T.region.key x) (axes T.region facets) ≠ 0 ↔
      ∃ mask ∈ facets, ∃ y, (Lowers mask.toSet x y ∧ y ≠ x) ∧ T.K y := by
  have step {f mask} (found : facets[f]? = some mask) := exists_step_iff (F := mask.toSet) (region := T.region.Has)
    (K := T.K) (reach := fun x => (reach.getD (T.region.key x).toNat 0).testBit f) (fun _ inside => inside.1)
    (fun x v inside _ => inside.below positive (fun u => by have := inside.1 u; grind [Vec.add]) (by grind [Vec.add]))
    (fun x inside => by
      have := (List.getElem?_eq_some_iff.1 found).1
      rw [rule x inside, ← isListed_iff]
      split
      · simp [*]
      · rw [testBit_winning inside, found]; simp [*]) x inside
  constructor
  · intro nonzero
    obtain ⟨f, bit⟩ := Nat.exists_testBit_of_ne_zero nonzero
    obtain ⟨mask, found, move⟩ := (testBit_winning inside).1 bit
    exact ⟨mask, List.mem_of_getElem? found, (step found).1 move⟩
  · rintro ⟨mask, mem, move⟩ zero
    obtain ⟨f, found⟩ := List.getElem?_of_mem mem
    simpa [zero] using (testBit_winning inside).2 ⟨mask, found, (step found).2 move⟩

theorem solves (same : L.Represents Δ) (positive : ∀ v, 0 < T.region.weights v) {reach}
    (passes : (checkKernel L T reach).Passes) : T.Solves (Δ.board T.defeated) := by
  simp only [checkKernel] at passes
  obtain ⟨facets, run, -, swept⟩ := passes.lines
  have here (x) (inside : T.region.Has x) := Region.passed_sweep positive swept inside
  simp only [passed_andThen, Bool.and_eq_true, passed_checkKernelAt, passed_require, beq_iff_eq] at here
  have kernel (x) (inside : T.region.Has x) :
      T.K x ↔ x ∉ T.defeated ∧ ¬ ∃ mask ∈ facets, ∃ y, (Lowers mask.toSet x y ∧ y ≠ x) ∧ T.K y := by
    rw [← winning_ne_zero positive (fun x inside => (here x inside).2) inside]
    simpa [isListed_iff, isDefeated_iff, inside] using (here x inside).1
  exact ⟨positive, fun _ => Iff.rfl, same.solved run (fun _ inside => inside.1)
    (fun x v inside _ => by have := inside.2.1 v; simp [support]; omega)
    (fun _ _ inside => inside.below positive) (fun _ k => k.2) kernel⟩

theorem checkClaim_sound (same : L.Represents Δ) {top listed defeated reach} {claim : Claim}
    (plain : claim.needsPlain → defeated = []) (passes : (checkClaim L top listed defeated reach claim).Passes) :
    claim.OfComplex Δ defeated := by
  simp only [checkClaim, vecsOf_eq] at passes
  obtain ⟨checked, follows⟩ := passes.lines
  have solved := solves same (box_positive top) checked
  split at follows
  · obtain rfl := plain rfl
    exact ⟨rfl, iff_of_false (solved.not_nimRegular follows.lines) nofun⟩
  · exact (solved.claim same.move_of_isMove follows).ofComplex

end Nimcert.Table.Simplicial
