import Nimcert.Definitions.Simplicial

/-! # Graphs, induced subcomplexes and isomorphisms

These are the terms in which a classification of complexes is stated. -/

namespace Nimcert.Complex

variable {m n : Nat} (Δ : Complex n)

/-- No face has three vertices (Horrocks, Definition 13). -/
def IsGraph : Prop := ∀ F, Δ.IsFace F → ∀ u v w, F u → F v → F w → u = v ∨ u = w ∨ v = w

/-- For an injective `f`, the subcomplex induced on the vertices `f 0, f 1, …`, renamed `0, 1, …`. -/
def induced (f : Fin m → Fin n) : Complex m where
  IsFace A := Δ.IsFace fun v => ∃ u, A u ∧ f u = v
  empty_face := Δ.subset_face (fun v => by simp) Δ.empty_face
  vertex_face u := Δ.subset_face (fun v => by simp; exact Eq.symm) (Δ.vertex_face (f u))
  subset_face inside := Δ.subset_face fun v => by simp; exact fun u member => (⟨u, inside u member, ·⟩)

def Isomorphic (other : Complex m) : Prop :=
  m = n ∧ ∃ f : Fin m → Fin n, f.Injective ∧ ∀ A, other.IsFace A ↔ (Δ.induced f).IsFace A

end Nimcert.Complex
