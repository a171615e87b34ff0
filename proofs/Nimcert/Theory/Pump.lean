import Nimcert.Theory.Periodic

/-! # A pump rules out eventual periodicity

Digit words are least significant first. For any period, some number of copies of `β`, put in after a long
enough prefix, leaves the residue of the number unchanged. -/

namespace Nimcert

/-- The number that a word stands for in base `k`. -/
def value (k : Nat) : List Nat → Nat
  | [] => 0
  | a :: rest => a + k * value k rest

/-- A word, repeated. -/
def power (word : List Nat) : Nat → List Nat
  | 0 => []
  | i + 1 => word ++ power word i

theorem value_append (k : Nat) (u w : List Nat) : value k (u ++ w) = value k u + k ^ u.length * value k w := by
  induction u with
  | nil => simp [value]
  | cons a u ih => simp only [List.cons_append, value, ih, List.length_cons]; grind

theorem value_pos {k : Nat} (base : 0 < k) {w : List Nat} (nonzero : ∃ a ∈ w, a ≠ 0) : 0 < value k w := by
  induction w with
  | nil => simp at nonzero
  | cons a w ih => have := @Nat.mul_pos k (value k w) base; grind [value]

theorem length_le_value {k : Nat} (base : 2 ≤ k) (u : List Nat) {w : List Nat} (nonzero : ∃ a ∈ w, a ≠ 0) :
    u.length ≤ value k (u ++ w) := by
  have := Nat.le_mul_of_pos_right (k ^ u.length) (value_pos (k := k) (by omega) nonzero)
  have := Nat.lt_pow_self (n := u.length) base
  rw [value_append]; omega

theorem power_add (word : List Nat) (i j : Nat) : power word (i + j) = power word i ++ power word j := by
  induction i <;> simp [power, Nat.add_right_comm _ 1, *]

theorem length_power (word : List Nat) (i : Nat) : (power word i).length = word.length * i := by
  induction i <;> grind [power]

/-- The pigeonhole principle, for a sequence. -/
theorem exists_repeat (bound : Nat) (f : Nat → Nat) (bounded : ∀ i, f i < bound) :
    ∃ i j, f (i + (j + 1)) = f i := by
  induction bound generalizing f with
  | zero => exact absurd (bounded 0) (Nat.not_lt_zero _)
  | succ bound ih =>
    refine Classical.byContradiction fun distinct => ?_
    have fresh (i) : f (i + 1) ≠ f 0 := fun same => distinct ⟨0, i, by simpa using same⟩
    obtain ⟨i, j, same⟩ := ih (fun i => if f (i + 1) < f 0 then f (i + 1) else f (i + 1) - 1) fun i => by
      have := fresh i; have := bounded 0; have := bounded (i + 1); grind
    have := fresh i
    have := fresh (i + (j + 1))
    exact distinct ⟨i + 1, j, by rw [Nat.add_right_comm]; grind⟩

private theorem mod_eq_iff_dvd {a b p : Nat} : a % p = b % p ↔ (p : Int) ∣ a - b := by
  rw [Int.dvd_iff_emod_eq_zero, ← Int.emod_eq_emod_iff_emod_sub_eq_zero]
  norm_cast

/-- After a long enough prefix, some positive number of copies of `β` changes no residue. -/
theorem exists_pump_mod (k : Nat) {p : Nat} (positive : 0 < p) (β w : List Nat) :
    ∃ length j, ∀ u : List Nat, length ≤ u.length →
      value k (u ++ (power β (j + 1) ++ w)) % p = value k (u ++ w) % p := by
  obtain ⟨i, j, same⟩ := exists_repeat p (fun i => value k (power β i ++ w) % p) fun _ => Nat.mod_lt _ positive
  refine ⟨(power β i).length, j, fun u long => ?_⟩
  obtain ⟨extra, length⟩ := Nat.exists_eq_add_of_le long
  rw [power_add, List.append_assoc] at same
  generalize power β (j + 1) ++ w = pumped at same
  rw [mod_eq_iff_dvd, value_append, value_append] at same ⊢
  obtain ⟨m, multiple⟩ := same
  refine ⟨(k : Int) ^ extra * m, ?_⟩
  simp only [length, Int.natCast_add, Int.natCast_mul, Int.natCast_pow, Int.pow_add] at multiple ⊢
  grind

/-- If pumping `β` changes the outcome however often `α` is pumped, the set is not eventually periodic. -/
theorem pump_lemma {k : Nat} (base : 2 ≤ k) {S : Nat → Prop} {u α v β w : List Nat} (alpha : α ≠ [])
    (nonzero : ∃ a ∈ w, a ≠ 0)
    (differ : ∀ i j, ¬ (S (value k (u ++ power α (i + 1) ++ v ++ w)) ↔
      S (value k (u ++ power α (i + 1) ++ v ++ power β (j + 1) ++ w)))) : ¬ EventuallyPeriodic S := by
  rintro ⟨start, period, positive, periodic⟩
  obtain ⟨length, j, same⟩ := exists_pump_mod k positive β w
  apply differ (start + length) j
  have long : start + length ≤ (u ++ power α (start + length + 1) ++ v).length := by
    have := Nat.le_mul_of_pos_left (start + length + 1) (List.length_pos_iff.2 alpha)
    simp only [List.length_append, length_power]; omega
  generalize u ++ power α (start + length + 1) ++ v = front at long
  have := length_le_value base front nonzero
  have := length_le_value base front (nonzero.imp fun _ => .imp_left (List.mem_append_right (power β (j + 1))))
  rw [List.append_assoc]
  exact periodic_mod periodic (by omega) (by omega) (same front (by omega)).symm

end Nimcert
