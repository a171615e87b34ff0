import Nimcert.Theory.Graph

/-! # The terms of Reading's Theorem 1.2

The theorem describes the Nim-regular graphs by two forbidden subgraphs, and by the components of the complement. -/

namespace Nimcert.Complex

/-- Three vertices, and the one edge 01. -/
def shriek : Complex 3 := ofGraph fun u v => u < 2 ∧ v < 2

/-- Five vertices, and every edge but 01. -/
def k5Minus : Complex 5 := ofGraph fun u v => ¬ (u < 2 ∧ v < 2)

variable {m n : Nat} (Δ : Complex n)

/-- `Δ` contains `part` as a vertex-induced subcomplex. -/
def ContainsInduced (part : Complex m) : Prop := ∃ f : Fin m → Fin n, f.Injective ∧ Δ.induced f = part

/-- Every two vertices are adjacent: the complement consists of isolated vertices. -/
def IsComplete : Prop := ∀ u v, u ≠ v → Δ.Adjacent u v

/-- A walk in the complement leads from one vertex to the other: they are in one component of it. -/
inductive Linked (u : Fin n) : Fin n → Prop
  | refl : Linked u u
  | step {v w} : Linked u v → v ≠ w → ¬ Δ.Adjacent v w → Linked u w

/-- The complement has three or fewer components, and each is a complete graph. -/
structure ComplementIsThreeCliques : Prop where
  /-- The three vertices need not be distinct. -/
  three : ∃ a b c, ∀ v, Δ.Linked a v ∨ Δ.Linked b v ∨ Δ.Linked c v
  cliques : ∀ u v, Δ.Linked u v → ¬ Δ.Adjacent u v

/-- The vertices fall into three blocks, which may be empty, and the edges are the pairs from different blocks. -/
def IsCompleteTripartite : Prop := ∃ block : Fin n → Fin 3, ∀ u v, Δ.Adjacent u v ↔ block u ≠ block v

end Nimcert.Complex
