import Nimcert.Definitions.Stratified
import Nimcert.Theory.Coordinates
import Nimcert.Theory.Finite
import Nimcert.Theory.Semilinear.Polyhedral

/-! # Sets that are polyhedral on each class modulo some number

Two such sets have a common modulus, so Boolean operations can be done class by class. There are finitely many
classes, and each is a coset, so these sets are stratified. -/

namespace Nimcert

variable {d : Nat}

def Semilinear (S : Vec d → Prop) : Prop :=
  ∃ M : Int, 0 < M ∧ ∀ r : Vec d, ∃ P, Polyhedral P ∧ ∀ x, (∀ i, M ∣ x i - r i) → (S x ↔ P x)

theorem Polyhedral.semilinear {S : Vec d → Prop} (set : Polyhedral S) : Semilinear S :=
  ⟨1, by decide, fun _ => ⟨S, set, fun _ _ => Iff.rfl⟩⟩

namespace Semilinear

variable {S T : Vec d → Prop}

theorem of_iff (set : Semilinear S) (same : ∀ x, S x ↔ T x) : Semilinear T :=
  funext (fun x => propext (same x)) ▸ set

theorem constant (P : Prop) : Semilinear fun _ : Vec d => P := (Polyhedral.constant P).semilinear

theorem remainder (a : Vec d) (b c : Int) {m : Int} (positive : 0 < m) :
    Semilinear fun x => (dot a x + b) % m = c := by
  refine ⟨m, positive, fun r => ⟨_, .constant ((dot a r + b) % m = c), fun x congruent => ?_⟩⟩
  obtain ⟨k, gap⟩ := dvd_dot a _ congruent
  rw [dot_sub] at gap
  dsimp only
  rw [show dot a x + b = dot a r + b + m * k by omega, Int.add_mul_emod_self_left]

theorem not (set : Semilinear S) : Semilinear fun x => ¬ S x := by
  obtain ⟨M, positive, classes⟩ := set
  refine ⟨M, positive, fun r => ?_⟩
  obtain ⟨P, polyhedral, same⟩ := classes r
  exact ⟨_, polyhedral.not, fun x congruent => not_congr (same x congruent)⟩

theorem and (first : Semilinear S) (second : Semilinear T) : Semilinear fun x => S x ∧ T x := by
  obtain ⟨⟨M, M_pos, first⟩, N, N_pos, second⟩ := And.intro first second
  refine ⟨M * N, Int.mul_pos M_pos N_pos, fun r => ?_⟩
  obtain ⟨⟨P, poly_P, is_P⟩, Q, poly_Q, is_Q⟩ := And.intro (first r) (second r)
  exact ⟨_, poly_P.and poly_Q, fun x congruent => and_congr
    (is_P x fun i => Int.dvd_trans (Int.dvd_mul_right M N) (congruent i))
    (is_Q x fun i => Int.dvd_trans (Int.dvd_mul_left M N) (congruent i))⟩

theorem imp (first : Semilinear S) (second : Semilinear T) : Semilinear fun x => S x → T x :=
  (first.and second.not).not.of_iff (by simp)

theorem iff (first : Semilinear S) (second : Semilinear T) : Semilinear fun x => S x ↔ T x :=
  ((first.imp second).and (second.imp first)).of_iff fun _ => iff_def.symm

theorem forall_mem {α : Type} {S : α → Vec d → Prop} (l : List α) (each : ∀ a ∈ l, Semilinear (S a)) :
    Semilinear fun x => ∀ a ∈ l, S a x := by
  induction l with
  | nil => exact (constant True).of_iff (by simp)
  | cons a l ih =>
    have ⟨head, tail⟩ := List.forall_mem_cons.1 each
    exact (head.and (ih tail)).of_iff (by simp)

theorem exists_mem {α : Type} {S : α → Vec d → Prop} (l : List α) (each : ∀ a ∈ l, Semilinear (S a)) :
    Semilinear fun x => ∃ a ∈ l, S a x :=
  (forall_mem l fun a mem => (each a mem).not).not.of_iff (by simp)

theorem forall_fin {n : Nat} {S : Fin n → Vec d → Prop} (each : ∀ i, Semilinear (S i)) :
    Semilinear fun x => ∀ i, S i x :=
  (forall_mem (List.finRange n) fun i _ => each i).of_iff (by simp)

theorem stratified (set : Semilinear S) : Stratified S := by
  obtain ⟨M, positive, classes⟩ := set
  have onClass (r : Vec d) : Stratified fun x => S x ∧ ∀ i, M ∣ x i - r i := by
    obtain ⟨P, ⟨polyhedra, union⟩, same⟩ := classes r
    refine ⟨polyhedra.map (⟨·, r, (List.finRange d).map (onAxis · M)⟩), fun x => ⟨fun ⟨mem, congruent⟩ => ?_, ?_⟩⟩
    · obtain ⟨Q, listed, inside⟩ := (union x).1 ((same x congruent).1 mem)
      exact ⟨_, List.mem_map_of_mem listed, inside, (inSpan_onAxis M _).2 congruent⟩
    · rintro ⟨_, mem, inside, span⟩
      obtain ⟨Q, listed, rfl⟩ := List.mem_map.1 mem
      have congruent := (inSpan_onAxis M _).1 span
      exact ⟨(same x congruent).2 ((union x).2 ⟨Q, listed, inside⟩), congruent⟩
  obtain ⟨strata, union⟩ := Classical.axiomOfChoice onClass
  obtain ⟨residues, complete⟩ := exists_list_of_vectors ((List.range M.toNat).map Int.ofNat) d
  refine ⟨residues.flatMap strata, fun x => ⟨fun mem => ?_, fun ⟨s, listed, inside⟩ => ?_⟩⟩
  · obtain ⟨s, listed, inside⟩ := (union (fun i => x i % M) x).1 ⟨mem, fun _ => Int.dvd_self_sub_emod⟩
    refine ⟨s, List.mem_flatMap.2 ⟨_, complete _ fun i => ?_, listed⟩, inside⟩
    have := Int.emod_lt_of_pos (x i) positive
    have := Int.emod_nonneg (x i) (Int.ne_of_gt positive)
    exact List.mem_map.2 ⟨(x i % M).toNat, List.mem_range.2 (by omega), Int.toNat_of_nonneg this⟩
  · obtain ⟨r, -, listed⟩ := List.mem_flatMap.1 listed
    exact ((union r x).2 ⟨s, listed, inside⟩).1

end Semilinear
end Nimcert
