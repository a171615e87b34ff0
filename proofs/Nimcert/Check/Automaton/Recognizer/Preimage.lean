import Nimcert.Check.Automaton.Dfa
import Nimcert.Check.Automaton.Formula.Form
import Nimcert.Check.Automaton.Recognizer.Rounds

/-! # The values that the evidence's automaton accepts, as they stand or after an affine map

As they stand, the automaton only has to be renumbered. For a map, a state also keeps the carries of long
multiplication. -/

namespace Nimcert

def Values.vec (d : Nat) (x : Values) : Vec d := fun i => x i

namespace Dfa

structure Reads (A : Dfa) (T : Tracks) : Prop where
  base : T.base = A.base
  proper : A.Proper

def tracks (A : Dfa) (count : Nat) : Work {T : Tracks // T.count = count ∧ A.Reads T} :=
  if fits : 0 < count ∧ A.check.passed then
    have proper := proper_of_check fits.2
    return ⟨⟨count, A.base, fits.1, proper.base⟩, rfl, rfl, proper⟩
  else do A.check; throw ⟨.malformed, "formula.variables", "there is no variable"⟩

variable {A : Dfa} {T : Tracks} (reads : A.Reads T)

/-- These are the tracks in the order in which they are read, from this phase on. -/
private def order (T : Tracks) (phase : Nat) : List Nat := List.range' phase (T.count - phase) ++ List.range phase

private theorem order_after {phase} (inside : phase < T.count) :
    ∃ rest, phase ∉ rest ∧ order T phase = phase :: rest ∧ order T (T.after phase) = rest ++ [phase] := by
  refine ⟨List.range' (phase + 1) (T.count - (phase + 1)) ++ List.range phase, by simp; omega, ?_, ?_⟩
  · rw [order, show T.count - phase = T.count - (phase + 1) + 1 by omega]; rfl
  · unfold Tracks.after order
    split
    · simp [List.range_succ]
    · simp [show T.count = phase + 1 by omega, ← List.range_eq_range', List.range_succ]

include reads in
private theorem final_foldl {w} (word : T.IsWord w) {phase} (inside : phase < T.count) (q) :
    A.final (w.foldl (fun q (a : Nat) => A.read q a) q) ↔
      A.Accepts q ((order T phase).map fun i => T.values phase w i) := by
  induction w generalizing phase q with
  | nil => exact (reads.proper.accepts_zero (by simp +contextual [Tracks.values, eq_comm])).symm
  | cons a w ih =>
    obtain ⟨digit, word⟩ := Tracks.isWord_cons.1 word
    obtain ⟨rest, once, now, next⟩ := order_after inside
    have small : (a : Int) / A.base = 0 := Int.ediv_eq_zero_of_lt (by omega) (by have := reads.base; omega)
    rw [List.foldl_cons, ih word (T.after_lt phase), now, next, Tracks.values]
    generalize T.values (T.after phase) w = x
    have others : rest.map (fun i => (T.push phase a x i : Int)) = rest.map fun i => (x i : Int) :=
      List.map_congr_left fun i mem => by rw [Tracks.push, if_neg (by grind)]
    rw [List.map_cons, others]
    simp [Tracks.push, reads.base, reads.proper.accepts_carry, small]

/-- A state's row is found in a search tree. -/
private def readCost : Nat := 8

def Reads.recognizer {d} (count : T.count = d) (q : Nat) :
    Work (Recognizer T fun x => A.Accepts q ((List.finRange d).map (x.vec d))) :=
  Recognizer.ofStates ⟨q, fun q a => A.read q a, fun q => A.final q, fun _ => readCost⟩ fun w word b final => by
    rw [← Option.some.inj final, final_foldl reads word T.count_pos]
    exact iff_of_eq (congrArg _ (List.ext_getElem (by simp [order, count]) (by simp [order, Values.vec])))

theorem Proper.accepts_round (proper : A.Proper) (q) (y tail : List Int) :
    A.Accepts q (y ++ tail) ↔ A.Accepts (y.foldl A.read q) (tail ++ y.map (· / (A.base : Int))) := by
  induction y generalizing q tail with
  | nil => simp
  | cons z y ih => simp [proper.accepts_cons (z := z), ih]

def Reads.rounds : Rounds T (Nat × List (Form T.base)) where
  Holds s x := A.Accepts s.1 (s.2.map (·.value x))
  add s track digit := (s.1, s.2.map (·.shift track digit 0))
  divide s := let split := s.2.map (·.divide 0); (split.foldl (A.read · ·.1) s.1, split.map (·.2))
  atZero s := A.accepts? s.1 (s.2.map (·.value fun _ => 0))
  cost s := (s.2.map (·.size + 2)).sum + acceptsCost (s.2.map (·.value fun _ => 0)) / T.base
  holds_add := by simp [Function.comp_def]
  holds_divide {s x} := by
    have := reads.proper.accepts_round s.1 (s.2.map (·.value fun i => T.base * x i)) []
    simp only [List.append_nil, List.nil_append] at this
    rw [this]
    simp [List.foldl_map, Function.comp_def, Form.value_divide T.base_pos _ 0 x, read, ← reads.base]
  holds_zero run := (reads.proper.accepts_iff run).symm

def Reads.preimage (q : Nat) (forms : List (Form T.base)) :
    Work (Recognizer T fun x => A.Accepts q (forms.map (·.value x))) :=
  reads.rounds.recognizer (q, forms)

end Dfa
end Nimcert
