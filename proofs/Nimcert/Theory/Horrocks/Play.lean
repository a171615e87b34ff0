import Nimcert.Definitions.PropertyP
import Nimcert.Theory.Kernel
import Nimcert.Theory.Sets

/-! # Playing simplicial Nim (Horrocks, Theorem 2 and Lemmas 3 and 5)

Every move takes a token, so play ends and the kernel lemma applies to the whole board. -/

namespace Nimcert.Complex

variable {n : Nat} (Δ : Complex n)

/-- Theorem 2: the P-positions are the only kernel. -/
theorem isPPosition_iff_of_kernel (K : Heaps n → Prop) (kernel : ∀ x, K x ↔ ∀ y, Δ.Move x y → ¬ K y)
    (x : Heaps n) : Δ.IsPPosition x ↔ K x :=
  kernel_lemma total (fun _ => True) K (fun _ _ _ step => total_lt step.2.1 step.1) (fun _ _ _ _ => trivial)
    (fun x _ => kernel x) x trivial

/-- One of the players wins. -/
theorem isP_or_isN (x : Heaps n) : IsP Δ.Move x ∨ IsN Δ.Move x := by
  induction x using (measure (total (n := n))).wf.induction with
  | _ x ih =>
    refine Classical.or_iff_not_imp_right.2 fun lost => ⟨fun y step => ?_⟩
    exact (ih y (total_lt step.2.1 step.1)).resolve_left fun p => lost ⟨step, p⟩

/-- Theorem 2: the P-positions are a kernel. -/
theorem isPPosition_iff (x : Heaps n) : Δ.IsPPosition x ↔ ∀ y, Δ.Move x y → ¬ Δ.IsPPosition y :=
  ⟨fun p _ step q => IsP.not_move p q step,
   fun stuck => ⟨fun y step => (Δ.isP_or_isN y).resolve_left (stuck y step)⟩⟩

/-- A face misses a vertex of each circuit. -/
theorem exists_outside_face {C F : VertexSet n} (circuit : Δ.IsCircuit C) (face : Δ.IsFace F) :
    ∃ v, C v ∧ ¬ F v := by
  simpa [subset_def] using fun inside : C ⊆ F => circuit.1 (Δ.subset_face inside face)

private theorem exists_lowest (C : VertexSet n) (y : Heaps n) (u : Fin n) :
    C u → ∃ v, C v ∧ ∀ w, C w → y v ≤ y w := by
  induction u using (measure y).wf.induction with
  | _ u ih =>
    intro mem
    by_cases lower : ∃ w, C w ∧ y w < y u
    · obtain ⟨w, inside, less⟩ := lower
      exact ih w less inside
    · exact ⟨u, mem, by grind⟩

/-- Lemma 3: equal heaps on a circuit are a P-position. The answer to a move is to level them again. -/
theorem lemma_3 {C : VertexSet n} (circuit : Δ.IsCircuit C) (k : Nat) : Δ.IsPPosition fun v => k * e C v := by
  have level (k v) : k * e C v = if C v then k else 0 := by grind [e]
  simp only [level]
  induction k using Nat.strongRecOn with
  | _ k ih =>
    refine ⟨fun y ⟨ne, le, face⟩ => ?_⟩
    obtain ⟨kept, inside, same⟩ := Δ.exists_outside_face circuit face
    obtain ⟨changed, differs⟩ := Classical.not_forall.1 (mt funext ne)
    obtain ⟨low, mem, lowest⟩ := exists_lowest C y kept inside
    have less : y low < k := by have := le changed; have := lowest changed; grind
    refine ⟨⟨fun eq => ?_, by grind, circuit.2 _ (fun v => ?_) fun eq => ?_⟩, ih (y low) less⟩
    · have := congrFun eq kept; grind
    · have := le v; grind
    · have := congrFun eq low; grind

/-- Taking circuits off a position, for as long as one fits, leaves tokens on a face only. -/
theorem exists_circuitSum_below (x : Heaps n) :
    ∃ y, Δ.IsCircuitSum y ∧ (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v := by
  induction x using (measure (total (n := n))).wf.induction with
  | _ x ih =>
    by_cases face : Δ.IsFace fun v => 0 < x v
    · exact ⟨_, .zero, by simp, face⟩
    obtain ⟨C, inside, circuit⟩ := Δ.exists_circuit face
    obtain ⟨u, mem, -⟩ := Δ.exists_outside_face circuit Δ.empty_face
    have fits (v) : e C v ≤ x v := by have := inside v; grind [e]
    have lighter : total (fun v => x v - e C v) < total x :=
      total_lt (fun _ => Nat.sub_le ..) fun eq => by have := congrFun eq u; have := fits u; grind [e]
    obtain ⟨y, sum, le, rest⟩ := ih _ lighter
    exact ⟨_, sum.add circuit, fun v => by have := le v; have := fits v; grind,
      Δ.subset_face (fun v => by grind) rest⟩

/-- Lemma 5: every other position has a move to a sum of circuits. -/
theorem lemma_5 {x : Heaps n} (outside : ¬ Δ.IsCircuitSum x) : ∃ y, Δ.Move x y ∧ Δ.IsCircuitSum y := by
  obtain ⟨y, sum, below⟩ := Δ.exists_circuitSum_below x
  exact ⟨y, ⟨fun eq => outside (eq ▸ sum), below⟩, sum⟩

end Nimcert.Complex
