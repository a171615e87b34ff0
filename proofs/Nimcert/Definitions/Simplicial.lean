import Nimcert.Definitions.Play

/-! # Simplicial Nim (Horrocks, Sections 1 to 3)

There is a heap of tokens on each vertex of a simplicial complex. A move takes tokens from the vertices of one face. -/

namespace Nimcert

/-- A set of vertices. The papers' vertex `v` is `v - 1` here. -/
abbrev VertexSet (n : Nat) := Fin n → Bool

instance {n : Nat} : HasSubset (VertexSet n) := ⟨fun A B => ∀ v, A v → B v⟩

/-- The number of tokens on each vertex. -/
abbrev Heaps (n : Nat) := Fin n → Nat

/-- The 0/1 vector of a set. -/
def e {n : Nat} (A : VertexSet n) : Heaps n := fun v => if A v then 1 else 0

/-- A simplicial complex on `n` vertices. -/
structure Complex (n : Nat) where
  IsFace : VertexSet n → Prop
  empty_face : IsFace fun _ => false
  vertex_face : ∀ v, IsFace fun u => u = v
  subset_face : ∀ {A B}, A ⊆ B → IsFace B → IsFace A

namespace Complex

variable {n : Nat} (Δ : Complex n)

/-- A circuit is a minimal non-face. -/
def IsCircuit (C : VertexSet n) : Prop := ¬ Δ.IsFace C ∧ ∀ A, A ⊆ C → A ≠ C → Δ.IsFace A

/-- A move lowers the heaps of one nonempty face. -/
def Move (x y : Heaps n) : Prop := y ≠ x ∧ (∀ v, y v ≤ x v) ∧ Δ.IsFace fun v => y v < x v

def IsPPosition (x : Heaps n) : Prop := IsP Δ.Move x

end Complex
end Nimcert
