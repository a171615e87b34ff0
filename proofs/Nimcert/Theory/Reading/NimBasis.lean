import Nimcert.Theory.Horrocks.Play
import Nimcert.Theory.Reading.Layers

/-! # A Nim-basis is a rule for the P-positions, layer by layer

Reading cites this from Ehrenborg and Steingrímsson. From the top layer down, (B) forbids a move between two
positions that obey the rule, and (C) builds a move to one. -/

namespace Nimcert.Complex

variable {n : Nat} {Δ : Complex n} {basis : VertexSet n → Prop}

private theorem eq_of_below (is : Δ.IsNimBasis basis) (x : Heaps n) : ∀ y : Heaps n, (∀ i, basis (layer i x)) →
    (∀ i, basis (layer i y)) → (∀ v, y v ≤ x v) → Δ.IsFace (fun v => y v < x v) → y = x := by
  induction x using halving_induction with
  | zero => exact fun y _ _ le _ => funext fun v => Nat.le_zero.1 (le v)
  | double x ih =>
    intro y high low le face
    rw [forall_layer] at high low
    have halves := congrFun <| ih _ high.2 low.2 (fun v => Nat.div_le_div_right (le v))
      (Δ.subset_face (fun v => by grind) face)
    refine Classical.byContradiction fun ne => is.exceeds _ _ high.1 low.1
      ⟨fun v => ?_, fun odd => ne (funext fun v => ?_), Δ.subset_face (fun v => ?_) face⟩
    · have := halves v; have := le v; grind
    · have := halves v; have := congrFun odd v; grind
    · have := halves v; grind

private theorem exists_below (is : Δ.IsNimBasis basis) (x : Heaps n) :
    ∃ y : Heaps n, (∀ i, basis (layer i y)) ∧ (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v := by
  induction x using halving_induction with
  | zero => exact ⟨e fun _ => false, (forall_layer_e is.empty _).2 is.empty, by simp [e], by simpa using Δ.empty_face⟩
  | double x ih =>
    obtain ⟨y, layers, le, face⟩ := ih
    obtain ⟨K, G, -, faceG, small, large, -, member⟩ := is.reaches _ (fun v => x v % 2 = 1) face
    generalize lowest : (fun v => decide (x v % 2 = 1) : VertexSet n) \ G ∪ K = A at member
    have at_ (v) : A v = (decide (x v % 2 = 1) && !G v || K v) := (congrFun lowest v).symm
    refine ⟨fun v => 2 * y v + e A v, (forall_layer ..).2 ⟨?_, ?_⟩, fun v => ?_, Δ.subset_face (fun v => ?_) faceG⟩
    · exact cast (congrArg basis (funext fun v => by grind [e])) member
    · rwa [show (fun v => (2 * y v + e A v) / 2) = y from funext fun v => by grind [e]]
    all_goals have := le v; have := small v; have := large v; have := at_ v; grind [e]

theorem IsNimBasis.isPPosition_iff (is : Δ.IsNimBasis basis) (x : Heaps n) :
    Δ.IsPPosition x ↔ ∀ i, basis (layer i x) := by
  refine Δ.isPPosition_iff_of_kernel (fun x => ∀ i, basis (layer i x)) (fun x => ⟨?_, fun stuck => ?_⟩) x
  · exact fun high y step low => step.1 (eq_of_below is x y high low step.2.1 step.2.2)
  · obtain ⟨y, layers, below⟩ := exists_below is x
    exact Classical.byContradiction fun no => stuck y ⟨fun eq => no (eq ▸ layers), below⟩ layers

private theorem isNimBasis_of_layers (rule : ∀ x, Δ.IsPPosition x ↔ ∀ i, basis (layer i x)) : Δ.IsNimBasis basis := by
  have empty : basis fun _ => false := by
    have p : Δ.IsPPosition fun _ => 0 := ⟨fun y step => absurd (funext fun v => Nat.le_zero.1 (step.2.1 v)) step.1⟩
    simpa [layer_zero] using (rule _).1 p 0
  have isP {A} (member : basis A) : Δ.IsPPosition (e A) := (rule _).2 ((forall_layer_e empty A).2 member)
  have exceeds (A B) (high : basis A) (low : basis B) : ¬ Δ.Exceeds A B := fun ⟨sub, ne, face⟩ =>
    IsP.not_move (isP high) (isP low)
      ⟨mt e_injective ne, fun v => by have := sub v; grind [e], Δ.subset_face (fun v => by grind [e]) face⟩
  refine ⟨empty, exceeds, fun F S face => ?_⟩
  -- Win from the position with the layers S and F.
  obtain ⟨y, p, le, lowered⟩ : ∃ y, Δ.IsPPosition y ∧ (∀ v, y v ≤ 2 * e F v + e S v) ∧
      Δ.IsFace fun v => y v < 2 * e F v + e S v := by
    obtain p | ⟨step, p⟩ := Δ.isP_or_isN fun v => 2 * e F v + e S v
    · exact ⟨_, p, fun _ => Nat.le_refl _, by simpa using Δ.empty_face⟩
    · exact ⟨_, p, step.2⟩
  have upper : (fun _ => false) = layer 1 y := Classical.byContradiction fun ne =>
    exceeds _ _ ((rule y).1 p 1) empty
      ⟨nofun, ne, Δ.subset_face (fun v => by have := le v; simp [layer]; grind [e]) face⟩
  have small (v) : y v ≤ 1 := by have := le v; have := congrFun upper v; simp [layer] at this; grind [e]
  refine ⟨fun v => F v && y v = 1, _, Δ.subset_face (fun v => by grind) face, lowered, fun v => by grind,
    fun v => by have := small v; grind [e], fun v => by grind [e], ?_⟩
  refine cast (congrArg basis (funext fun v => ?_)) (layer_zero y ▸ (rule y).1 p 0)
  have := small v; have := le v; grind [e]

/-- A family is a Nim-basis exactly if the P-positions are those with all of their layers in it. -/
theorem nimBasis_iff : Δ.IsNimBasis basis ↔ ∀ x, Δ.IsPPosition x ↔ ∀ i, basis (layer i x) :=
  ⟨IsNimBasis.isPPosition_iff, isNimBasis_of_layers⟩

end Nimcert.Complex
