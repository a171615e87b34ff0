import Nimcert.Theory.Horrocks.CircuitSums
import Nimcert.Theory.Horrocks.Play

/-! # When the P-positions are closed under addition (Horrocks, Theorem 12)

Lemma 5 makes the sums of circuits a kernel as soon as no move joins two of them, and the difference across
such a move is what property P forbids. -/

namespace Nimcert.Complex

variable {n : Nat} (Δ : Complex n)

/-- Proposition 6. -/
theorem proposition_6 : Δ.ClosedUnderAddition ↔ ∀ x, Δ.IsPPosition x ↔ Δ.IsCircuitSum x := by
  refine ⟨fun closed => ?_, fun same x y p q => (same _).2 (((same x).1 p).add_sum ((same y).1 q))⟩
  have wins {x} (sum : Δ.IsCircuitSum x) : Δ.IsPPosition x := by
    induction sum with
    | zero => exact ⟨fun y ⟨ne, le, _⟩ => (ne (funext fun v => Nat.le_zero.1 (le v))).elim⟩
    | add _ circuit ih => simpa using closed _ _ ih (Δ.lemma_3 circuit 1)
  refine fun x => ⟨fun p => Classical.byContradiction fun outside => ?_, wins⟩
  obtain ⟨y, step, sum⟩ := Δ.lemma_5 outside
  exact IsP.not_move p (wins sum) step

/-- Proposition 7. -/
theorem proposition_7 :
    (∀ x, Δ.IsPPosition x ↔ Δ.IsCircuitSum x) ↔ ∀ x y, Δ.IsCircuitSum x → Δ.IsCircuitSum y → ¬ Δ.Move x y := by
  refine ⟨fun same x y first second => IsP.not_move ((same x).2 first) ((same y).2 second), fun apart => ?_⟩
  refine Δ.isPPosition_iff_of_kernel _ fun x => ⟨fun first y step second => apart x y first second step, ?_⟩
  refine fun stuck => Classical.byContradiction fun outside => ?_
  obtain ⟨y, step, sum⟩ := Δ.lemma_5 outside
  exact stuck y step sum

/-- Under property P, no move joins two integer combinations of circuits. -/
theorem PropertyP.not_move {Δ : Complex n} (property : Δ.PropertyP) {x y : Heaps n}
    (first : Δ.IsCombination fun v => x v) (second : Δ.IsCombination fun v => y v) : ¬ Δ.Move x y := by
  rintro ⟨ne, le, face⟩
  obtain ⟨u, differs⟩ := Classical.not_forall.1 (mt funext ne)
  refine property ⟨fun v => x v - y v, ?_, ⟨u, by grind⟩, Δ.subset_face (fun v => by grind) face⟩
  exact (InSpan.add_mul first (-1) second).of_eq fun v => by have := le v; grind

/-- Proposition 9. -/
theorem proposition_9 : Δ.PropertyP ↔ ∀ x y, Δ.IsCircuitSum x → Δ.IsCircuitSum y → ¬ Δ.Move x y := by
  constructor
  · exact fun property x y first second => property.not_move first.isCombination second.isCombination
  · rintro apart ⟨z, combination, ⟨u, positive⟩, face⟩
    obtain ⟨x, y, first, second, difference⟩ := combination.exists_difference
    refine apart x y first second ⟨fun eq => ?_, fun v => ?_, Δ.subset_face (fun v => ?_) face⟩
    · have := difference u; grind
    all_goals have := difference v; grind

/-- Proposition 11. -/
theorem proposition_11 : Δ.PropertyP ↔ Δ.PropertyQ := by
  constructor
  · refine fun property x combination => Classical.byContradiction fun outside => ?_
    obtain ⟨y, step, sum⟩ := Δ.lemma_5 outside
    exact property.not_move combination sum.isCombination step
  · rintro property ⟨x, combination, ⟨u, positive⟩, face⟩
    cases property x combination with
    | zero => simp at positive
    | add _ circuit => exact circuit.1 (Δ.subset_face (fun v => by grind [e]) face)

/-- Theorem 12: the five conditions are equivalent, each to the next. -/
theorem theorem_12 :
    (Δ.ClosedUnderAddition ↔ ∀ x, Δ.IsPPosition x ↔ Δ.IsCircuitSum x) ∧
    ((∀ x, Δ.IsPPosition x ↔ Δ.IsCircuitSum x) ↔ ∀ x y, Δ.IsCircuitSum x → Δ.IsCircuitSum y → ¬ Δ.Move x y) ∧
    ((∀ x y, Δ.IsCircuitSum x → Δ.IsCircuitSum y → ¬ Δ.Move x y) ↔ Δ.PropertyP) ∧
    (Δ.PropertyP ↔ Δ.PropertyQ) :=
  ⟨Δ.proposition_6, Δ.proposition_7, Δ.proposition_9.symm, Δ.proposition_11⟩

theorem propertyP_iff_isPPosition : Δ.PropertyP ↔ ∀ x, Δ.IsPPosition x ↔ Δ.IsCircuitSum x :=
  Δ.proposition_9.trans Δ.proposition_7.symm

theorem propertyP_iff_closedUnderAddition : Δ.PropertyP ↔ Δ.ClosedUnderAddition :=
  Δ.propertyP_iff_isPPosition.trans Δ.proposition_6.symm

end Nimcert.Complex
