import Nimcert.Check.Automaton.Formula.Atoms
import Nimcert.Check.Automaton.PSet
import Nimcert.Check.Automaton.Recognizer.Lower
import Nimcert.Check.Automaton.Recognizer.Preimage
import Nimcert.Check.Shared.Complex.FacetKernel

/-! # `automaton` for a complex

An automaton is built for the positions that have a move into the set, and the set must be its complement in the region.
That is the hypothesis of the kernel lemma. A move within a face lowers its heaps one after another, so faces that end
in the same vertices share their automata. -/

namespace Nimcert
open Recognizer

structure ComplexAutomaton where
  dfa : Dfa
  size : Nat
  /-- Each cap is a vertex, counted from 1, with the most that its heap may hold. -/
  caps : List (Nat × Nat)

namespace ComplexAutomaton

variable {n : Nat} (a : ComplexAutomaton)

def pSet (n : Nat) : PSet n :=
  ⟨a.dfa, a.size, fun _ => 1, fun _ => some 0,
    a.caps.filterMap fun (v, most) => if vertex : 0 < v ∧ v ≤ n then some (⟨v - 1, by omega⟩, most) else none⟩

def Capped (x : Vec n) : Prop := ∀ cap ∈ (a.pSet n).caps, x cap.1 ≤ cap.2

def support (n : Nat) : Mask n :=
  let caps := (a.pSet n).caps
  .ofSet fun v => !caps.contains (v, 0)

/-- There is a move into `K` that lowers only these heaps. -/
def Wins (K : Vec n → Prop) (face : List (Fin n)) (x : Vec n) : Prop :=
  ∃ y, (Lowers (· ∈ face) x y ∧ y ≠ x) ∧ K y

theorem wins_nil {K} {x : Vec n} : ¬ Wins K [] x :=
  fun ⟨_, ⟨lowers, ne⟩, _⟩ => ne (funext fun v => by have := lowers v; grind)

theorem wins_cons {K face} {v : Fin n} {x : Values} : Wins K (v :: face) (x.vec n) ↔
    Wins K face (x.vec n) ∨ ∃ z < x v, K ((x.set v z).vec n) ∨ Wins K face ((x.set v z).vec n) := by
  have old (u : Fin n) : x.vec n u = x u := rfl
  have new (z) (u : Fin n) : (x.set v z).vec n u = if u = v then (z : Int) else x u := by
    simp only [Values.vec, Values.set, Fin.val_inj]; grind
  constructor
  · rintro ⟨y, ⟨lowers, ne⟩, k⟩
    by_cases kept : y v = x v
    · exact .inl ⟨y, ⟨fun u => by have := lowers u; have := old u; grind, ne⟩, k⟩
    refine .inr ⟨(y v).toNat, by have := lowers v; have := old v; omega, ?_⟩
    by_cases only : y = (x.set v (y v).toNat).vec n
    · exact .inl (only ▸ k)
    · exact .inr ⟨y, ⟨fun u => by have := lowers u; rw [old] at this; rw [new]; grind, only⟩, k⟩
  · rintro (⟨y, ⟨lowers, ne⟩, k⟩ | ⟨z, less, k | ⟨y, ⟨lowers, -⟩, k⟩⟩)
    · exact ⟨y, ⟨fun u => by have := lowers u; grind, ne⟩, k⟩
    · refine ⟨_, ⟨fun u => by rw [new, old]; grind, fun same => ?_⟩, k⟩
      have := congrFun same v; rw [new, old] at this; grind
    · refine ⟨y, ⟨fun u => by have := lowers u; rw [new] at this; rw [old]; grind, fun same => ?_⟩, k⟩
      have := lowers v; rw [same, new, old] at this; grind

/-- This keeps the automata of the faces that have been worked out. -/
abbrev Faces (T : Tracks) (K : Vec n → Prop) :=
  Std.DHashMap (List (Fin n)) fun face => Recognizer T fun x => Wins K face (x.vec n)

/-- A face is hashed as a list of up to `n` vertices. -/
private def faceLookupCost (n : Nat) : Nat := n

def wins {T : Tracks} {K : Vec n → Prop} (A : Recognizer T fun x => K (x.vec n)) (known : Faces T K) :
    (face : List (Fin n)) → Work ((Recognizer T fun x => Wins K face (x.vec n)) × Faces T K)
  | [] => return ((← constant T false).cast (by simp [wins_nil]), known)
  | v :: face => do
    spend (faceLookupCost n) .automaton
    if let some found := known.get? (v :: face) then return (found, known)
    let (others, known) ← wins A known face
    let found := (← others.or (← (← A.or others).lower v)).cast fun _ => wins_cons.symm
    return (found, known.insert (v :: face) found)

/-- An automaton with more states than this is tested before it goes into a union. -/
private def largeAutomaton : Nat := 2 ^ 12

/-- The automata of a wrong set are far larger than those of a right one, and their union is larger again. So a large
one is first tested for a move that joins two members. This can only reject, so no proof needs it. -/
private def rejectEarly {T : Tracks} {K W : Values → Prop} (set : Recognizer T K) (winning : Recognizer T W) :
    Work Unit := do
  if largeAutomaton < winning.machine.size then
    let _ ← (← set.and winning).refute "automaton.kernel" fun x => s!"{x} is in the set, yet has a move into the set"

theorem has_iff {x : Vec n} : (a.pSet n).Has x ↔ (∀ v, 0 ≤ x v) ∧ a.Capped x := by
  simp [PSet.Has, PSet.start, Capped, show (a.pSet n).classes = fun _ => some 0 from rfl]

theorem k_iff {x : Vec n} : (a.pSet n).K x ↔ a.dfa.Accepts 0 ((List.finRange n).map x) ∧ a.Capped x := by
  have quotient : (a.pSet n).period.quotient x = (List.finRange n).map x := by
    simp [pSet, Period.quotient, Period.axes, List.filter_eq_self.2]
  simp [PSet.K, PSet.start, Capped, show (a.pSet n).classes = fun _ => some 0 from rfl, quotient,
    show (a.pSet n).dfa = a.dfa from rfl, and_assoc]
  exact and_comm

/-- What this gives is the proof that the automaton solves the game. -/
def checkKernel (L : Listed n) (defeated : List (Vec n)) :
    Work (PLift (∀ Δ, L.Represents Δ → (a.pSet n).Solves (Δ.board defeated))) := do
  let ⟨T, count, reads⟩ ← a.dfa.tracks n
  let heap (v : Fin n) : Form T.base := .var 1 v (.constant 0)
  let region : Recognizer T fun x => a.Capped (x.vec n) :=
    (← all (a.pSet n).caps fun cap => compare T (heap cap.1) (.constant cap.2) .le).cast
      (by simp [Capped, Relation.Holds, heap, Form.value, Values.vec])
  let K := (← (← reads.recognizer count 0).and region).cast fun _ => a.k_iff.symm
  let ⟨facets, run⟩ ← (L.facetsAmong (a.support n)).attach
  let known ← facets.foldlM (init := {}) fun known facet => do
    let (winning, known) ← wins (K := (a.pSet n).K) K known facet.members
    rejectEarly K winning
    return known
  let blocked ← (← points T heap defeated).or (← any facets fun facet => (·.1) <$> wins K known facet.members)
  let ⟨right⟩ ← (← region.and (← K.iff blocked)).refute "automaton.kernel" fun x =>
    s!"the set is not the undefeated positions with no move into the set: they differ at {x}"
  return ⟨fun Δ same => by
    refine ⟨reads.proper, same.solved run (fun _ inside => inside.1) ?_ ?_ ?_ fun x inside => ?_⟩
    · intro x v inside positive
      have := (a.has_iff.1 inside).2 (v, 0)
      simp only [support, Mask.toSet_ofSet]; grind
    · exact fun x y inside nonneg le =>
        a.has_iff.2 ⟨nonneg, fun cap mem => Int.le_trans (le _) ((a.has_iff.1 inside).2 cap mem)⟩
    · exact fun x k => a.has_iff.2 ((a.k_iff.1 k).imp_left fun accepts => by simpa using reads.proper.nonneg accepts)
    have here := right ((List.finRange n).map (heapsOf x)) (by simp [count])
    have digits : Values.vec n (fun i => ((List.finRange n).map (heapsOf x)).getD i 0) = x := by
      funext v; simpa [Values.vec, heapsOf] using Int.max_eq_left (inside.1 v)
    have heaps (x : Values) : (fun v => (heap v).value x) = x.vec n := by
      funext v; simp [heap, Form.value, Values.vec]
    simp only [heaps, digits, (a.has_iff.1 inside).2, true_and, Wins, Mask.mem_members, Bool.decide_eq_true] at here
    rw [← not_or]
    exact Classical.byContradiction fun differs => here (by grind only)⟩

end ComplexAutomaton
end Nimcert
