import Nimcert.Definitions.NimBasis
import Nimcert.Theory.Sets

/-! # Binary layers

The lowest layer of a position is its odd heaps, and the others are the layers of the halved position. So facts about
layers are proved by halving. -/

namespace Nimcert

variable {n : Nat}

@[simp, grind =] theorem sdiff_apply {A B : VertexSet n} {v} : (A \ B) v = (A v && !B v) := rfl

@[simp, grind =] theorem union_apply {A B : VertexSet n} {v} : (A ∪ B) v = (A v || B v) := rfl

theorem layer_zero (x : Heaps n) : layer 0 x = fun v => decide (x v % 2 = 1) := by
  funext v; simp [layer]

theorem layer_succ (i : Nat) (x : Heaps n) : layer (i + 1) x = layer i fun v => x v / 2 := by
  funext v; simp [layer, Nat.div_div_eq_div_mul, Nat.pow_succ']

theorem layer_of_lt {i : Nat} {x : Heaps n} (small : ∀ v, x v < 2 ^ i) : layer i x = fun _ => false := by
  funext v; simp [layer, Nat.div_eq_of_lt (small v)]

theorem forall_layer (family : VertexSet n → Prop) (x : Heaps n) :
    (∀ i, family (layer i x)) ↔ family (fun v => x v % 2 = 1) ∧ ∀ i, family (layer i fun v => x v / 2) := by
  simp only [← layer_zero, ← layer_succ]
  exact ⟨fun all => ⟨all 0, fun i => all _⟩, fun both i => by cases i; exact both.1; exact both.2 _⟩

theorem forall_layer_e {family : VertexSet n → Prop} (empty : family fun _ => false) (A : VertexSet n) :
    (∀ i, family (layer i (e A))) ↔ family A := by
  have odd : (fun v => decide (e A v % 2 = 1)) = A := by funext v; grind [e]
  have rest (i) : (layer i fun v => e A v / 2) = fun _ => false :=
    layer_of_lt fun v => by have := Nat.two_pow_pos i; grind [e]
  rw [forall_layer, odd]
  simp [rest, empty]

/-- A heap has no more binary digits than the number of all tokens has. -/
theorem forall_layer_iff_le (family : VertexSet n → Prop) (x : Heaps n) :
    (∀ i, family (layer i x)) ↔ ∀ i < (total x).log2 + 2, family (layer i x) := by
  have le (v) : x v ≤ total x := by
    have (l : List (Fin n)) : v ∈ l → x v ≤ (l.map x).sum := by induction l <;> grind
    exact this _ (List.mem_finRange v)
  have empty (i) (high : (total x).log2 + 1 ≤ i) : layer i x = fun _ => false :=
    layer_of_lt fun v => Nat.lt_of_le_of_lt (le v) <|
      Nat.lt_of_lt_of_le Nat.lt_log2_self (Nat.pow_le_pow_right (by decide) high)
  refine ⟨fun all i _ => all i, fun low i => ?_⟩
  by_cases high : (total x).log2 + 1 ≤ i
  · rw [empty i high, ← empty _ (Nat.le_refl _)]; exact low _ (by omega)
  · exact low i (by omega)

theorem halving_induction {P : Heaps n → Prop} (zero : P fun _ => 0) (double : ∀ x, P (fun v => x v / 2) → P x)
    (x : Heaps n) : P x := by
  induction x using (measure (total (n := n))).wf.induction with
  | _ x ih =>
    by_cases same : (fun v => x v / 2) = x
    · exact (funext fun v => by have := congrFun same v; omega : (fun _ => 0) = x) ▸ zero
    · exact double x (ih _ (total_lt (fun _ => Nat.div_le_self ..) same))

end Nimcert
