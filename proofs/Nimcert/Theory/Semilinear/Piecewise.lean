import Nimcert.Definitions.Formula
import Nimcert.Theory.Semilinear.Sets

/-! # Functions that are affine on each of finitely many semilinear pieces

The pieces are never listed. What they are for is taken as the definition: to show that a condition on the function's
value cuts out a semilinear set, one may suppose that the function is affine. -/

namespace Nimcert

variable {d : Nat}

def PiecewiseAffine (f : Vec d → Int) : Prop :=
  ∀ Q : Int → Vec d → Prop, (∀ a b, Semilinear fun x => Q (dot a x + b) x) → Semilinear fun x => Q (f x) x

namespace PiecewiseAffine

variable {f g : Vec d → Int}

theorem of_affine (a : Vec d) (b : Int) (same : ∀ x, f x = dot a x + b) : PiecewiseAffine f :=
  fun _ affine => (affine a b).of_iff fun x => by rw [same]

theorem constant (c : Int) : PiecewiseAffine fun _ : Vec d => c :=
  of_affine (fun _ => 0) c (by simp [dot, sum_zero])

theorem coordinate (i : Fin d) : PiecewiseAffine fun x : Vec d => x i :=
  of_affine (onAxis i 1) 0 (by simp [dot_onAxis])

/-- An argument that is piecewise affine may be supposed affine. -/
theorem substitute (argument : PiecewiseAffine f) (F : Int → Vec d → Int)
    (affine : ∀ a b, PiecewiseAffine fun x => F (dot a x + b) x) : PiecewiseAffine fun x => F (f x) x :=
  fun Q sets => argument (fun value x => Q (F value x) x) fun a b => affine a b Q sets

theorem times (k : Int) (term : PiecewiseAffine f) : PiecewiseAffine fun x => k * f x :=
  term.substitute (fun value _ => k * value) fun a b =>
    of_affine (fun i => k * a i) (k * b) fun x => by rw [mul_dot, Int.mul_add]

theorem add (first : PiecewiseAffine f) (second : PiecewiseAffine g) : PiecewiseAffine fun x => f x + g x :=
  first.substitute (fun value x => value + g x) fun a b =>
    second.substitute (fun value x => dot a x + b + value) fun a' b' =>
      of_affine (fun i => a i + a' i) (b + b') fun x => by rw [add_dot]; omega

theorem sub (first : PiecewiseAffine f) (second : PiecewiseAffine g) : PiecewiseAffine fun x => f x - g x := by
  simpa [Int.sub_eq_add_neg] using first.add (second.times (-1))

theorem le (first : PiecewiseAffine f) (second : PiecewiseAffine g) : Semilinear fun x => f x ≤ g x :=
  (first.sub second (fun value _ => value ≤ 0) fun a b =>
    (Polyhedral.halfSpace a (-b)).semilinear.of_iff (by omega)).of_iff (by intro; dsimp only; omega)

theorem compare (first : PiecewiseAffine f) (second : PiecewiseAffine g) :
    ∀ relation : Relation, Semilinear fun x => relation.Holds (f x) (g x)
  | .eq => ((first.le second).and (second.le first)).of_iff fun _ => Int.le_antisymm_iff.symm
  | .ne => ((first.le second).and (second.le first)).not.of_iff fun _ => not_congr Int.le_antisymm_iff.symm
  | .lt => (second.le first).not.of_iff fun _ => Int.not_le
  | .le => first.le second
  | .gt => (first.le second).not.of_iff fun _ => Int.not_le
  | .ge => second.le first

theorem ite {S : Vec d → Prop} [DecidablePred S] (set : Semilinear S) (inside : PiecewiseAffine f)
    (outside : PiecewiseAffine g) : PiecewiseAffine fun x => if S x then f x else g x :=
  fun Q sets => ((set.imp (inside Q sets)).and (set.not.imp (outside Q sets))).of_iff (by grind)

theorem min (first : PiecewiseAffine f) (second : PiecewiseAffine g) : PiecewiseAffine fun x => min (f x) (g x) :=
  ite (first.le second) first second

theorem max (first : PiecewiseAffine f) (second : PiecewiseAffine g) : PiecewiseAffine fun x => max (f x) (g x) :=
  ite (first.le second) second first

theorem mod (term : PiecewiseAffine f) (m : Nat) : PiecewiseAffine fun x => f x % m := by
  by_cases zero : m = 0
  · simpa [zero] using term
  have positive : (0 : Int) < m := by omega
  refine term.substitute (fun value _ => value % m) fun a b Q sets => ?_
  refine (Semilinear.exists_mem (List.range m) fun c _ =>
    (Semilinear.remainder a b c positive).and (constant c Q sets)).of_iff fun x => ?_
  have := Int.emod_lt_of_pos (dot a x + b) positive
  obtain ⟨c, is⟩ := Int.eq_ofNat_of_zero_le (Int.emod_nonneg (dot a x + b) (Int.ne_of_gt positive))
  exact ⟨fun ⟨_, _, is, holds⟩ => by dsimp only; rwa [is],
    fun holds => ⟨c, List.mem_range.2 (by omega), is, by dsimp only at *; rwa [← is]⟩⟩

end PiecewiseAffine
end Nimcert
