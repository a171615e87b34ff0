import Nimcert.Definitions.Vectors

/-! # Finite sums, and the dot product

The proofs use no library but Lean's own, so the linearity of both is proved here. -/

namespace Nimcert

section
variable {α : Type} (l : List α) {f g : α → Int}

theorem sum_add : (l.map fun a => f a + g a).sum = (l.map f).sum + (l.map g).sum := by
  induction l <;> grind

theorem sum_mul (k : Int) : (l.map fun a => k * f a).sum = k * (l.map f).sum := by
  induction l <;> grind

theorem sum_zero : (l.map fun _ => (0 : Int)).sum = 0 := by
  induction l <;> grind

theorem sum_nonneg (nonneg : ∀ a, 0 ≤ f a) : 0 ≤ (l.map f).sum := by
  induction l <;> grind

theorem le_sum (nonneg : ∀ a, 0 ≤ f a) {a : α} (mem : a ∈ l) : f a ≤ (l.map f).sum := by
  induction l with
  | nil => contradiction
  | cons b l ih => have := sum_nonneg l nonneg; grind

end

variable {n : Nat} (w x y : Vec n)

theorem dot_add_mul (k : Int) : dot w (fun i => x i + k * y i) = dot w x + k * dot w y := by
  simp only [dot, ← sum_mul, ← sum_add]
  congr 2; funext i; grind

theorem dot_sub : dot w (fun i => x i - y i) = dot w x - dot w y := by
  simpa [Int.sub_eq_add_neg] using dot_add_mul w x y (-1)

theorem dot_zero : dot w (fun _ => 0) = 0 := by
  simp [dot, sum_zero]

theorem add_dot : dot (fun i => w i + x i) y = dot w y + dot x y := by
  simp only [dot, Int.add_mul, sum_add]

theorem mul_dot (k : Int) : dot (fun i => k * w i) x = k * dot w x := by
  simp only [dot, Int.mul_assoc, sum_mul]

theorem dvd_dot {k : Int} (divides : ∀ i, k ∣ x i) : k ∣ dot w x := by
  unfold dot
  induction List.finRange n with
  | nil => exact Int.dvd_zero k
  | cons i _ ih => exact Int.dvd_add (Int.dvd_mul_of_dvd_right (divides i)) ih

end Nimcert
