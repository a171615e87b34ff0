import Nimcert.Check.Linear.Form
import Nimcert.Theory.SpragueGrundy

/-! # The laws of xor that a linear proof may use

Each law names some forms in the entries of its triples, which cannot all be at least 0. -/

namespace Nimcert.Linear

def Triple.orders : Triple → List Triple
  | (p, q, r) => [(p, q, r), (p, r, q), (q, p, r), (q, r, p), (r, p, q), (r, q, p)]

private def atLeast (s t : Form) : Form := addTimes (-1) s t

private def above (s t : Form) : Form := addTimes (-1) (atLeast s t) [1]

private def equal (s t : Form) : List Form := [atLeast s t, atLeast t s]

/-- These forms, with the entries themselves, cannot all be at least 0. Each law takes its own number of triples. -/
def Law.forbidden : Law → List Triple → Option (List Form)
  | .triangle, [(p, q, r)] => some [above r (addTimes 1 p q)]
  | .cancel, [(p, q, r)] => some (above r [] :: equal p q)
  | .unique, [(p, q, r), (p', q', r')] => some (above r r' :: (equal p p' ++ equal q q'))
  | .bouton, [(p, q, w), (p', r, v), (q', r', u)] =>
    some (above w r :: atLeast v q :: atLeast u p :: (equal p p' ++ equal q q' ++ equal r r'))
  | _, _ => none

variable {z : List Nat}

theorem IsXor.swap {p q r} (is : IsXor p q r) : IsXor q p r :=
  fun a b c first second third => Nat.xor_comm b a ▸ is b a c second first third

theorem IsXor.turn {p q r} (is : IsXor p q r) : IsXor p r q := fun a c b first third second => by
  rw [← is a b c first second third, ← Nat.xor_assoc, Nat.xor_self, Nat.zero_xor]

theorem Triple.Holds.orders {triple : Triple} (is : triple.Holds z) : ∀ other ∈ triple.orders, other.Holds z := by
  simp only [Triple.orders, List.forall_mem_cons]
  exact ⟨is, IsXor.turn is, IsXor.swap is, (IsXor.swap is).turn, (IsXor.turn is).swap, (IsXor.swap is).turn.swap, nofun⟩

theorem IsXor.naturals {p q r} (is : IsXor p q r) (first : 0 ≤ p) (second : 0 ≤ q) (third : 0 ≤ r) :
    ∃ a b : Nat, p = a ∧ q = b ∧ r = (a ^^^ b : Nat) := by
  have := is p.toNat q.toNat r.toNat (by omega) (by omega) (by omega)
  exact ⟨p.toNat, q.toNat, by omega, by omega, by omega⟩

private theorem xor_le_add (a b : Nat) : a ^^^ b ≤ a + b := by
  induction a using Nat.strongRecOn generalizing b with
  | _ a ih =>
    by_cases zero : a = 0
    · simp [zero]
    have := ih (a / 2) (by omega) (b / 2)
    have := Nat.xor_div_two (a := a) (b := b)
    have := Nat.xor_mod_two_eq_one (a := a) (b := b)
    omega

theorem Law.sound {law : Law} {triples forms} (found : law.forbidden triples = some forms)
    (xors : ∀ triple ∈ triples, triple.Holds z)
    (nonneg : ∀ f ∈ triples.flatMap Triple.forms ++ forms, 0 ≤ value f z) : False := by
  have naturals (triple) (mem : triple ∈ triples) :=
    have entry (f) (inside : f ∈ triple.forms) := nonneg f (List.mem_append_left _ (List.mem_flatMap.2 ⟨_, mem, inside⟩))
    IsXor.naturals (xors triple mem) (entry _ (.head _)) (entry _ (.tail _ (.head _)))
      (entry _ (.tail _ (.tail _ (.head _))))
  have own := (List.forall_mem_append.1 nonneg).2
  clear nonneg xors
  unfold forbidden at found
  split at found <;> cases found <;>
    simp only [List.forall_mem_cons, List.cons_append, List.nil_append, above, atLeast, equal, value_addTimes,
      value_constant, value_nil] at naturals own
  · obtain ⟨⟨a, b, _⟩, -⟩ := naturals
    have := xor_le_add a b
    omega
  · obtain ⟨⟨a, b, _⟩, -⟩ := naturals
    obtain rfl : a = b := by omega
    have := Nat.xor_self a
    omega
  · obtain ⟨⟨a, b, _⟩, ⟨a', b', _⟩, -⟩ := naturals
    obtain ⟨rfl, rfl⟩ : a = a' ∧ b = b' := by omega
    omega
  · obtain ⟨⟨a, b, _⟩, ⟨a', c, _⟩, ⟨b', c', _⟩, -⟩ := naturals
    obtain ⟨rfl, rfl, rfl⟩ : a = a' ∧ b = b' ∧ c = c' := by omega
    have := lt_xor_cases (a := a) (b := b) (c := c) (by omega)
    have := Nat.xor_comm b c
    omega

end Nimcert.Linear
