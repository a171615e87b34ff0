import Nimcert.Theory.Horrocks.Play

/-! # The kernel lemma up to symmetry

A group that preserves a complex preserves its moves. So for a union of orbits, each half of the kernel lemma need only
be shown for one position of each orbit. -/

namespace Nimcert.Complex

variable {n : Nat} (Δ : Complex n) (G : (Fin n → Fin n) → Prop) (φ : Heaps n → Prop)

structure IsSymmetryGroup : Prop where
  id : G id
  comp : ∀ {σ τ}, G σ → G τ → G (σ ∘ τ)
  inverse : ∀ {σ}, G σ → ∃ ρ, G ρ ∧ σ ∘ ρ = _root_.id
  face : ∀ {σ F}, G σ → Δ.IsFace F → Δ.IsFace (F ∘ σ)

def InOrbits (x : Heaps n) : Prop := ∃ σ, G σ ∧ φ (x ∘ σ)

def Covered (x : Heaps n) : Prop := ∃ y, InOrbits G φ y ∧ (y = x ∨ Δ.Move x y)

namespace IsSymmetryGroup

variable {Δ G φ} (group : Δ.IsSymmetryGroup G) {σ : Fin n → Fin n} {x y : Heaps n}
include group

theorem move (mem : G σ) (step : Δ.Move x y) : Δ.Move (x ∘ σ) (y ∘ σ) := by
  obtain ⟨ρ, -, undoes⟩ := group.inverse mem
  refine ⟨fun same => step.1 ?_, fun v => step.2.1 (σ v), group.face mem step.2.2⟩
  have back : y ∘ σ ∘ ρ = x ∘ σ ∘ ρ := congrArg (· ∘ ρ) same
  rwa [undoes] at back

theorem inOrbits (mem : G σ) : InOrbits G φ x → InOrbits G φ (x ∘ σ) := by
  intro ⟨τ, member, holds⟩
  obtain ⟨ρ, inverse, undoes⟩ := group.inverse mem
  have : (x ∘ σ) ∘ ρ ∘ τ = x ∘ τ := congrArg (x ∘ · ∘ τ) undoes
  exact ⟨ρ ∘ τ, group.comp inverse member, this ▸ holds⟩

theorem covered (mem : G σ) : Δ.Covered G φ (x ∘ σ) → Δ.Covered G φ x := by
  intro ⟨y, inside, reach⟩
  obtain ⟨ρ, inverse, undoes⟩ := group.inverse mem
  have back : (x ∘ σ) ∘ ρ = x := congrArg (x ∘ ·) undoes
  exact ⟨y ∘ ρ, group.inOrbits inverse inside, back ▸ reach.imp (congrArg (· ∘ ρ)) (group.move inverse)⟩

theorem isPPosition_iff (apart : ∀ x y, φ x → InOrbits G φ y → ¬ Δ.Move x y) (cover : ∀ x, Δ.Covered G φ x)
    (x : Heaps n) : Δ.IsPPosition x ↔ InOrbits G φ x := by
  refine Δ.isPPosition_iff_of_kernel (InOrbits G φ) (fun x => ⟨?_, fun stuck => ?_⟩) x
  · exact fun ⟨σ, mem, holds⟩ y step inside => apart _ _ holds (group.inOrbits mem inside) (group.move mem step)
  · obtain ⟨y, inside, rfl | step⟩ := cover x
    · exact inside
    · exact (stuck y step inside).elim

end IsSymmetryGroup
end Nimcert.Complex
