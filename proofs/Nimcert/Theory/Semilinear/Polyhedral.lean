import Nimcert.Theory.Sums

/-! # Finite unions of rational polyhedra in `ℤᵈ`

They are closed under Boolean operations, because the integer points outside a half-space are a half-space. -/

namespace Nimcert

variable {d : Nat}

def Polyhedral (S : Vec d → Prop) : Prop :=
  ∃ polyhedra : List (List (Vec d × Int)), ∀ x, S x ↔ ∃ P ∈ polyhedra, ∀ ab ∈ P, dot ab.1 x ≤ ab.2

namespace Polyhedral

variable {S T : Vec d → Prop}

theorem of_iff (set : Polyhedral S) (same : ∀ x, S x ↔ T x) : Polyhedral T :=
  funext (fun x => propext (same x)) ▸ set

theorem constant (P : Prop) : Polyhedral fun _ : Vec d => P := by
  by_cases holds : P
  · exact ⟨[[]], by simp [holds]⟩
  · exact ⟨[], by simp [holds]⟩

theorem halfSpace (a : Vec d) (b : Int) : Polyhedral fun x => dot a x ≤ b := ⟨[[(a, b)]], by simp⟩

theorem or (first : Polyhedral S) (second : Polyhedral T) : Polyhedral fun x => S x ∨ T x := by
  obtain ⟨⟨Ps, first⟩, Qs, second⟩ := And.intro first second
  exact ⟨Ps ++ Qs, fun x => by simp only [first, second, List.mem_append, or_and_right, exists_or]⟩

theorem and (first : Polyhedral S) (second : Polyhedral T) : Polyhedral fun x => S x ∧ T x := by
  obtain ⟨⟨Ps, first⟩, Qs, second⟩ := And.intro first second
  refine ⟨Ps.flatMap fun P => Qs.map (P ++ ·), fun x => ?_⟩
  simp only [first, second, List.mem_flatMap, List.mem_map]
  constructor
  · rintro ⟨⟨P, mem_P, in_P⟩, Q, mem_Q, in_Q⟩
    exact ⟨_, ⟨P, mem_P, Q, mem_Q, rfl⟩, List.forall_mem_append.2 ⟨in_P, in_Q⟩⟩
  · rintro ⟨_, ⟨P, mem_P, Q, mem_Q, rfl⟩, inside⟩
    have ⟨in_P, in_Q⟩ := List.forall_mem_append.1 inside
    exact ⟨⟨P, mem_P, in_P⟩, Q, mem_Q, in_Q⟩

private theorem outside (P : List (Vec d × Int)) : Polyhedral fun x => ¬ ∀ ab ∈ P, dot ab.1 x ≤ ab.2 := by
  induction P with
  | nil => exact (constant False).of_iff (by simp)
  | cons ab P ih =>
    refine ((halfSpace (fun i => -1 * ab.1 i) (-ab.2 - 1)).or ih).of_iff fun x => ?_
    rw [List.forall_mem_cons, Classical.not_and_iff_not_or_not, mul_dot]
    exact or_congr_left (by omega)

theorem not (set : Polyhedral S) : Polyhedral fun x => ¬ S x := by
  obtain ⟨Ps, union⟩ := set
  simp only [union]
  clear union
  induction Ps with
  | nil => exact (constant True).of_iff (by simp)
  | cons P Ps ih =>
    exact ((outside P).and ih).of_iff fun x => by simp only [List.mem_cons, exists_eq_or_imp, not_or]

end Polyhedral
end Nimcert
