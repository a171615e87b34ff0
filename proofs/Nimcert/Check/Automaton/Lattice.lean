import Nimcert.Check.Automaton.Lattice.Cases
import Nimcert.Check.Automaton.PSet
import Nimcert.Check.Shared.Positivity

/-! # `automaton` for a lattice game

A move takes each class of the region to one class, and adds a carry to the quotient. So the positions of a class that
are defeated or have a move into the set are a union of *blockers*. `Cases` shows that the set is the complement of that
union, which is the hypothesis of the kernel lemma. -/

namespace Nimcert

/-- This is the evidence with its hints: the table of cases, and a state that accepts only the zero vector. -/
structure LatticeAutomaton where
  positivity : List Int
  dfa : Dfa
  zero : Nat
  period : List Nat
  /-- For each residue, this has its start state and the number of its first case. -/
  classes : Tree (List Int) (Nat × Nat)
  cases : Cases

namespace LatticeAutomaton

variable {d : Nat} (a : LatticeAutomaton) (Γ : Ruleset d)

def modulus (d : Nat) : Period d := fun i => a.period.getD i 0

def pSet (d : Nat) : PSet d := ⟨a.dfa, a.zero, a.modulus d, fun residue => (a.classes.find residue).map (·.1), []⟩

/-- This is the start state of the class of `x`, if `x` is in the region. -/
def start (x : Vec d) : Option Nat := (a.classes.find ((a.modulus d).residue x)).map (·.1)

def InSet (x : Vec d) : Prop := ∃ q, a.start x = some q ∧ a.dfa.Accepts q ((a.modulus d).quotient x)

/-- A target is the residue less a move. The moves that no position of the class can make are left out. -/
def targets (residue : List Int) : List (Vec d) :=
  (Γ.moves.map fun γ i => vecOf d residue i - γ i).filter fun z => ((a.modulus d).residue z).all (0 ≤ ·)

def blockers (residue : List Int) : List Blocker :=
  let m := a.modulus d
  (a.targets Γ residue).filterMap (fun z => (a.start z).map (⟨·, m.quotient z⟩)) ++
    (Γ.defeated.filter (m.residue · == residue)).map fun p => ⟨a.zero, (m.quotient p).map (-·)⟩

def checkClosed : Result :=
  a.classes.each fun residue _ =>
    require ((a.targets Γ residue).all fun z => (a.start z).isSome) "automaton.closed"
      s!"a move leads from the class {residue} to one that is not listed"

def check : Result :=
  Γ.checkPositivity "automaton" a.positivity &> a.dfa.check &> a.checkClosed Γ &>
  require (a.dfa.isZero a.zero) "automaton.kernel" "the state for the zero vector is wrong" &>
  a.cases.check a.dfa (a.modulus d).axes.length &>
  a.classes.each fun residue (start, number) =>
    require (a.cases.lists a.dfa number start (a.blockers Γ residue)) "automaton.kernel"
      s!"the class {residue} has no case"

variable {a Γ}

theorem start_sub (x γ : Vec d) :
    a.start (fun i => x i - γ i) = a.start fun i => vecOf d ((a.modulus d).residue x) i - γ i := by
  rw [start, Period.residue_sub, start]

theorem mem_targets {x z : Vec d} : z ∈ a.targets Γ ((a.modulus d).residue x) ↔ ∃ γ ∈ Γ.moves,
    z = (fun i => vecOf d ((a.modulus d).residue x) i - γ i) ∧
      ∀ r ∈ (a.modulus d).residue fun i => x i - γ i, 0 ≤ r := by
  simp only [targets, List.mem_filter, List.mem_map, Period.residue_sub _ x]
  grind

/-- The blockers of a class hold just the positions that are defeated, or have a move into the set. -/
theorem blocked_iff (proper : a.dfa.Proper) (zero : a.dfa.isZero a.zero) (x : Vec d) :
    (∃ b ∈ a.blockers Γ ((a.modulus d).residue x), b.Holds a.dfa ((a.modulus d).quotient x)) ↔
      (∃ γ ∈ Γ.moves, (∀ i, 0 ≤ x i - γ i) ∧ a.InSet fun i => x i - γ i) ∨ x ∈ Γ.defeated := by
  simp only [blockers, List.mem_append, or_and_right, exists_or]
  refine or_congr ⟨?_, ?_⟩ ⟨?_, fun mem => ?_⟩
  · rintro ⟨b, mem, holds⟩
    obtain ⟨z, target, found⟩ := List.mem_filterMap.1 mem
    obtain ⟨γ, move, rfl, stays⟩ := mem_targets.1 target
    obtain ⟨q, start, rfl⟩ := Option.map_eq_some_iff.1 found
    rw [Blocker.Holds, ← Period.quotient_sub] at holds
    exact ⟨γ, move, (Period.nonneg_iff ..).2 ⟨stays, proper.nonneg holds⟩, q, start_sub x γ ▸ start, holds⟩
  · rintro ⟨γ, move, nonneg, q, start, accepts⟩
    have target := (mem_targets (a := a)).2 ⟨γ, move, rfl, ((Period.nonneg_iff ..).1 nonneg).1⟩
    refine ⟨⟨q, _⟩, List.mem_filterMap.2 ⟨_, target, by rw [← start_sub, start]; rfl⟩, ?_⟩
    rwa [Blocker.Holds, ← Period.quotient_sub]
  · rintro ⟨b, mem, holds⟩
    obtain ⟨p, inClass, rfl⟩ := List.mem_map.1 mem
    simp only [List.mem_filter, beq_iff_eq] at inClass
    exact (Period.eq_iff ..).2 ⟨inClass.2, (proper.accepts_isZero zero).1 holds⟩ ▸ inClass.1
  · exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨mem, by simp⟩),
      (proper.accepts_isZero zero).2 ((Period.eq_iff _ x x).1 rfl).2⟩

theorem solves (passed : (a.check Γ).passed) : Γ.Positivity ∧ (a.pSet d).Solves Γ.board := by
  simp only [check, passed_andThen, Bool.and_eq_true, passed_require] at passed
  obtain ⟨weights, dfa, closed, zero, cases, classes⟩ := passed
  have proper := Dfa.proper_of_check dfa
  have positivity : Γ.Positivity := ⟨_, Ruleset.weights_of_check weights⟩
  have listed {x : Vec d} (inside : (a.start x).isSome) :
      ∃ entry, a.classes.find ((a.modulus d).residue x) = some entry := by
    simpa [start, Option.isSome_iff_exists] using inside
  have stays (x : Vec d) (_ : ∀ i, 0 ≤ x i) (inside : (a.start x).isSome) (γ) (move : γ ∈ Γ.moves)
      (nonneg : ∀ i, 0 ≤ x i - γ i) : (a.start fun i => x i - γ i).isSome := by
    obtain ⟨_, found⟩ := listed inside
    have all := Tree.passed_of_find closed found
    simp only [passed_require, List.all_eq_true] at all
    exact start_sub x γ ▸ all _ (mem_targets.2 ⟨γ, move, rfl, ((Period.nonneg_iff ..).1 nonneg).1⟩)
  have kernel (x : Vec d) (nonneg : ∀ i, 0 ≤ x i) (inside : (a.start x).isSome) :
      a.InSet x ↔ x ∉ Γ.defeated ∧ ∀ γ ∈ Γ.moves, (∀ i, 0 ≤ x i - γ i) → ¬ a.InSet fun i => x i - γ i := by
    obtain ⟨⟨q, number⟩, found⟩ := listed inside
    have lists := Tree.passed_of_find classes found
    simp only [passed_require] at lists
    have inSet : a.InSet x ↔ a.dfa.Accepts q ((a.modulus d).quotient x) := by simp [InSet, start, found]
    rw [inSet, Cases.sound proper cases ((Period.nonneg_iff ..).1 nonneg).2 (by simp) lists, blocked_iff proper zero]
    grind
  have isP := Ruleset.isPPosition_iff_of_kernel positivity (fun x => (a.start x).isSome) a.InSet stays kernel
  refine ⟨positivity, proper, fun x ⟨nonneg, inside⟩ => ⟨isP x nonneg inside, fun has (no : ¬ a.InSet x) => ?_⟩⟩
  obtain ⟨γ, move, lands, k⟩ : ∃ γ ∈ Γ.moves, (∀ i, 0 ≤ x i - γ i) ∧ a.InSet fun i => x i - γ i := by
    simpa [kernel x nonneg inside, has.2] using no
  have p := (isP _ lands (stays x nonneg inside γ move lands)).2 k
  exact ⟨has, ⟨p.1, γ, move, rfl⟩, p.2⟩

end LatticeAutomaton
end Nimcert
