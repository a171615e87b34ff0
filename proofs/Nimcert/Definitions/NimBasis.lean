import Nimcert.Definitions.Simplicial

/-! # Nim-bases (Reading, Section 2)

In ordinary Nim, a position is P exactly if each binary digit is 1 in an even number of heaps. A Nim-basis is a family
of sets of vertices that does for a complex what the sets of even size do there. -/

namespace Nimcert

variable {n : Nat}

instance : SDiff (VertexSet n) := ⟨fun A B v => A v && !B v⟩

instance : Union (VertexSet n) := ⟨fun A B v => A v || B v⟩

/-- The vertices whose heap has the binary digit 1 in place `i`. -/
def layer (i : Nat) (x : Heaps n) : VertexSet n := fun v => x v / 2 ^ i % 2 = 1

namespace Complex

variable (Δ : Complex n)

/-- `A` exceeds `B` by a nonempty face. -/
def Exceeds (A B : VertexSet n) : Prop := B ⊆ A ∧ B ≠ A ∧ Δ.IsFace (A \ B)

/-- Definition 2.2: conditions (A), (B) and (C). -/
structure IsNimBasis (basis : VertexSet n → Prop) : Prop where
  empty : basis fun _ => false
  exceeds : ∀ A B, basis A → basis B → ¬ Δ.Exceeds A B
  reaches : ∀ F S, Δ.IsFace F →
    ∃ K G, Δ.IsFace K ∧ Δ.IsFace G ∧ K ⊆ F ∧ F ⊆ G ∧ G \ F ⊆ S ∧ basis (S \ G ∪ K)

def NimRegular : Prop := ∃ basis, Δ.IsNimBasis basis

/-- A disjoint union of circuits. The empty set is one. -/
inductive IsDuoc : VertexSet n → Prop
  | empty : IsDuoc fun _ => false
  | add {A C} : IsDuoc A → Δ.IsCircuit C → (∀ v, ¬ (A v ∧ C v)) → IsDuoc (A ∪ C)

end Complex
end Nimcert
