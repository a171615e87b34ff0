import Nimcert.Check.Cones.Evidence
import Nimcert.Check.Cones.Rows
import Nimcert.Theory.Board

/-! # The reduction tree: each position is in a cone, or has a move into one

A *transversal* of a step has one vertex from each of its blocks. As long as each block has a token, a transversal can
be set aside. Then some block is empty, and the tree goes on without it. At a leaf, the tokens that are left lie on a
face, and one cone has all the transversals on the way. So taking those tokens is a move into that cone. -/

namespace Nimcert.Cones

variable {n C : Nat}

def transversals : List (Mask n) → List (Mask n)
  | [] => [0#n]
  | block :: rest =>
    let later := transversals rest
    block.members.flatMap fun v => later.map (Mask.single v.val ||| ·)

structure Node (n C : Nat) where
  branches : List (Mask n × Nat)
  /-- These cones have every transversal. -/
  holding : Mask C

def nodeOf (rows : Rows n C) (step : Step) : Node n C :=
  let branches := step.map fun (block, next) => (Mask.ofList n block, next)
  ⟨branches, havingAll rows (transversals (branches.map (·.1)))⟩

def badStep (number : Nat) : Fault :=
  ⟨.rejected, "cones.step", s!"step {number} needs disjoint, nonempty blocks of vertices, each with a next step or 0"⟩

/-- Each transversal is made, and looked for among the generators. -/
private def stepCost (n C generators : Nat) (step : Step) : Nat :=
  step.foldl (· * ·.1.length) 1 * (generators * Mask.cost n + 4 * (setPrice C).steps) + 4 * step.length * n

def checkSteps (n C generators : Nat) (steps : List Step) : Work Unit :=
  let count := steps.length
  Work.each (steps.zipIdx 1) fun (step, number) => do
    requireOr (!step.isEmpty && Mask.isSet n (step.flatMap (·.1)) &&
      step.all fun (block, next) => !block.isEmpty && next ≤ count) (badStep number)
    spend (stepCost n C generators step)

/-- Only the vertices of `live` can still have tokens, and the cones of `holding` have all the transversals so far.
Each branch drops a vertex, so a depth of `n + 1` is enough. A visit has the price `visit`. -/
def walk (L : Listed n) (nodes : Array (Node n C)) (visit : Price) :
    (depth number : Nat) → (live : Mask n) → (holding : Mask C) → Work Unit
  | 0, _, _, _ => throw tooMuchWork
  | _ + 1, 0, live, holding => do
    spend 1 visit
    require (L.isFace live) "cones.face" s!"at a leaf, {live.text} is left, which is no face"
    require (holding != 0) "cones.leaf" s!"no cone has all the transversals on a way to a leaf with {live.text} left"
  | depth + 1, index + 1, live, holding => do
    spend 1 visit
    let node ← Work.need nodes[index]? (badStep (index + 1))
    let holding := holding &&& node.holding
    Work.each node.branches fun branch => do
      require (branch.1.within live) "cones.block" s!"a vertex of {branch.1.text} is dropped before step {index + 1}"
      walk L nodes visit depth branch.2 (live ^^^ branch.1) holding

private def visitPrice (L : Listed n) (C : Nat) : Price := ⟨L.faceCost + 8 * (setPrice C).steps⟩

def checkTree (L : Listed n) (rows : Rows n C) (steps : List Step) : Work Unit := do
  checkSteps n C rows.length steps
  walk L (steps.map (nodeOf rows)).toArray (visitPrice L C) (n + 1) (root steps) (~~~0#n) (~~~0#C)

/-- A position with tokens only on `live` is a member of a cone of `holding`, plus tokens on one face. -/
def Covers (Δ : Complex n) (rows : Rows n C) (live : Mask n) (holding : Mask C) : Prop :=
  ∀ x : Heaps n, (∀ v, 0 < x v → live.toSet v) → ∃ c y, holding.toSet c ∧ InSemigroup (generatorsOf rows c) y ∧
    (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v

theorem exists_transversal {x : Heaps n} {blocks : List (Mask n)}
    (tokens : ∀ block ∈ blocks, ∃ v, block.toSet v ∧ 0 < x v) :
    ∃ set ∈ transversals blocks, (∀ v, set.toSet v → 0 < x v) ∧ (blocks ≠ [] → ∃ v, set.toSet v) := by
  induction blocks with
  | nil => exact ⟨0#n, by simp [transversals]⟩
  | cons block rest ih =>
    obtain ⟨⟨v, inside, token⟩, later⟩ := List.forall_mem_cons.1 tokens
    obtain ⟨set, mem, fits, -⟩ := ih later
    refine ⟨Mask.single v.val ||| set, ?_, fun u => ?_, fun _ => ⟨v, by simp⟩⟩
    · exact List.mem_flatMap.2 ⟨v, Mask.mem_members.2 inside, List.mem_map_of_mem mem⟩
    · simp only [Mask.toSet_or, Mask.toSet_single, Bool.or_eq_true, decide_eq_true_eq, Fin.val_inj]
      exact fun either => either.elim (· ▸ token) (fits u)

variable {Δ : Complex n} {rows : Rows n C}

/-- The step of the induction over the tree. It is itself an induction, on the number of tokens. -/
theorem Covers.of_blocks {blocks : List (Mask n)} {live holding} (some : blocks ≠ [])
    (has : ∀ c, Mask.toSet holding c → ∀ set ∈ transversals blocks, vectorOf set ∈ generatorsOf rows c)
    (below : ∀ block ∈ blocks, block.within live ∧ Covers Δ rows (live ^^^ block) holding) :
    Covers Δ rows live holding := by
  intro x
  induction x using (measure (total (n := n))).wf.induction with
  | _ x ih =>
    intro support
    by_cases tokens : ∀ block ∈ blocks, ∃ v, block.toSet v ∧ 0 < x v
    · obtain ⟨set, mem, fits, nonempty⟩ := exists_transversal tokens
      obtain ⟨u, inside⟩ := nonempty some
      have lighter : total (fun v => x v - e set.toSet v) < total x :=
        total_lt (fun _ => Nat.sub_le ..) fun same => by have := congrFun same u; have := fits u; grind [e]
      obtain ⟨c, y, holds, sum, le, face⟩ := ih _ lighter fun v token => support v (by omega)
      have less (v) : ((x v - e set.toSet v : Nat) : Int) = x v - vectorOf set v :=
        Int.natCast_sub (by have := fits v; grind [e])
      refine ⟨c, _, holds, sum.add (has c holds set mem),
        fun v => Int.add_le_of_le_sub_right (Int.le_trans (le v) (Int.le_of_eq (less v))),
        Δ.subset_face (fun v lowered => decide_eq_true ?_) face⟩
      exact Int.lt_of_lt_of_le (Int.lt_sub_right_of_add_lt (of_decide_eq_true lowered)) (Int.le_of_eq (less v).symm)
    · obtain ⟨block, mem, empty⟩ : ∃ block ∈ blocks, ∀ v, block.toSet v → x v = 0 := by simpa using tokens
      exact (below block mem).2 x fun v token => by have := support v token; have := empty v; grind

theorem walk_sound {L : Listed n} (same : L.Represents Δ) {steps : List Step} (some : ∀ step ∈ steps, step ≠ [])
    {visit depth number live holding}
    (passes : (walk L (steps.map (nodeOf rows)).toArray visit depth number live holding).Passes) :
    Covers Δ rows live holding := by
  induction depth generalizing number live holding with
  | zero => simp [walk] at passes
  | succ depth ih =>
    cases number <;> simp only [walk] at passes
    · obtain ⟨-, face, cone⟩ := passes.lines
      simp only [passed_require, same.isFace, bne_iff_ne] at face cone
      obtain ⟨c, holds⟩ := exists_of_ne_zero cone
      exact fun x support => ⟨c, _, holds, .zero, by simp, Δ.subset_face (fun v => by simpa using support v) face⟩
    · obtain ⟨-, node, found, branches⟩ := passes.lines
      obtain ⟨step, listed, made⟩ := List.mem_map.1 (List.mem_of_getElem? (List.getElem?_toArray ▸ Work.gives_need.1 found))
      have covers : Covers Δ rows live (holding &&& node.holding) := by
        refine .of_blocks (blocks := node.branches.map (·.1)) ?_ (fun c holds => of_havingAll ?_) ?_
        · simpa [← made, nodeOf] using some step listed
        · subst made; exact (Bool.and_eq_true .. ▸ Mask.toSet_and ▸ holds).2
        · exact List.forall_mem_map.2 fun branch mem =>
            ⟨passed_require.symm.trans (branches branch mem).1, ih (branches branch mem).2⟩
      intro x support
      obtain ⟨c, y, holds, rest⟩ := covers x support
      exact ⟨c, y, by grind, rest⟩

theorem checkTree_sound {L : Listed n} (same : L.Represents Δ) {steps} (passes : (checkTree L rows steps).Passes)
    (x : Heaps n) : ∃ y, InK rows y ∧ (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v := by
  simp only [checkTree, checkSteps] at passes
  obtain ⟨proper, walked⟩ := passes.lines
  have some (step) (mem : step ∈ steps) : step ≠ [] := by
    obtain ⟨index, found⟩ := List.getElem?_of_mem mem
    have := (proper (step, 1 + index) (List.mk_add_mem_zipIdx_iff_getElem?.2 found)).1
    rintro rfl; simp at this
  obtain ⟨c, y, -, sum, rest⟩ := walk_sound same some walked x (by simp [Mask.toSet])
  exact ⟨y, ⟨c, sum⟩, rest⟩

end Nimcert.Cones
