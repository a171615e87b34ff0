import Nimcert.Check.Automaton.Formula.Compile
import Nimcert.Check.Automaton.PSet
import Nimcert.Check.Automaton.Recognizer.Preimage
import Nimcert.Theory.Semilinear

/-! # The claim that a formula holds, from an automaton

The automaton of the formula and that of the P-positions both read the variables, and must agree. A step is a direction,
so all positions of the family are in one class, and their quotients are affine in the variables too. -/

namespace Nimcert
open Recognizer

/-- This is the form `start + Σ tⱼ * factorⱼ`, where `t` is on the tracks from `first` on. -/
def Form.affine {base : Nat} (start : Int) : (first : Nat) → (factors : List Int) → Form base
  | _, [] => .constant start
  | first, factor :: rest =>
    if factor = 0 then affine start (first + 1) rest else .var factor first (affine start (first + 1) rest)

/-- This is the sum `Σ tⱼ * entry stepⱼ`. -/
def travel {α : Type} (t : List Nat) (steps : List α) (entry : α → Int) : Int :=
  (t.zipWith (fun (tⱼ : Nat) step => tⱼ * entry step) steps).sum

section
variable {α : Type} {t : List Nat} {steps : List α} {entry part : α → Int}

theorem Form.value_affine {base start} :
    (affine (base := base) start 0 (steps.map entry)).value (t.getD · 0) = start + travel t steps entry := by
  suffices ∀ first, (affine (base := base) start first (steps.map entry)).value (t.getD · 0) =
      start + travel (t.drop first) steps entry from this 0
  induction steps with
  | nil => simp [affine, value, travel]
  | cons step steps ih =>
    intro first
    have split : travel (t.drop first) (step :: steps) entry =
        entry step * t.getD first 0 + travel (t.drop (first + 1)) steps entry := by
      by_cases inside : first < t.length
      · rw [List.drop_eq_getElem_cons inside, travel, List.zipWith_cons_cons]; simp [travel, inside, Int.mul_comm]
      · simp [travel, inside, List.drop_eq_nil_of_le (Nat.le_of_not_lt inside),
          List.drop_eq_nil_of_le (show t.length ≤ first + 1 by omega)]
    rw [split, List.map_cons, affine]
    split <;> simp only [value, ih] <;> grind

theorem travel_mul (m : Int) (multiple : ∀ step ∈ steps, entry step = m * part step) :
    travel t steps entry = m * travel t steps part := by
  induction steps generalizing t with
  | nil => simp [travel]
  | cons step steps ih =>
    cases t with
    | nil => simp [travel]
    | cons a t =>
      have := @ih t (by grind)
      simp only [travel, List.zipWith_cons_cons, List.sum_cons, multiple step (by simp)] at this ⊢; grind

end

def naturals (d : Nat) (list : List Nat) : Vec d := .ofArray d (list.map Int.ofNat).toArray

theorem positionOf_family {d start steps t} : positionOf d (some ⟨start, steps⟩) t =
    fun i => naturals d start i + travel t (steps.map (naturals d)) (· i) := by
  funext i
  have entry (list : List Nat) : naturals d list i = list.getD i 0 := by
    cases found : list[i.val]? <;> simp [naturals, Vec.ofArray, found]
  simp only [positionOf, Int.natCast_add, entry, travel, List.zipWith_map_right]
  congr 1
  induction steps generalizing t with
  | nil => simp
  | cons step steps ih => cases t <;> simp_all

theorem positionOf_nonneg {d family t} (i : Fin d) : 0 ≤ positionOf d family t i := by
  unfold positionOf; split <;> omega

namespace PSet

variable {d : Nat} (S : PSet d) (defeated : List (Vec d)) (φ : Formula)

/-- The `formula` claim holds on any board that the evidence solves. -/
def Shows (family : Option Family) : Prop := ∀ board : Board d, S.Solves board → (∀ x ∈ defeated, ¬ board.Has x) →
  (Claim.formula φ family none).OfBoard board

def agree {T : Tracks} {K : Values → Prop} (count : T.count = φ.names.length) (family : Option Family)
    (position : Fin d → Form T.base) (A : Work (Recognizer T K))
    (at_ : ∀ t, (fun i => (position i).value (t.getD · 0)) = positionOf d family t)
    (isP : ∀ board, S.Solves board → ∀ t, board.IsPPosition (positionOf d family t) ↔ K (t.getD · 0)) :
    Work (PLift (S.Shows defeated φ family)) := do
  if !φ.isLinear && T.base != 2 then throw notBinary
  let differ ← (← (← A).iff (← φ.recognizer T)).not
  let ⟨right⟩ ← (← differ.andThen do (← points T position defeated).not).refute "formula.agrees" fun t =>
    s!"the formula and the automaton differ at the values {t}"
  return ⟨fun board solves off t length has => by
    have := right t (count ▸ length)
    rw [at_, Formula.holdsOn_iff (count ▸ length), ← isP board solves] at this
    exact Classical.byContradiction fun differs => this ⟨differs, fun mem => off _ mem has⟩⟩

variable {S} in
theorem Solves.isP_family {board start steps q} (solves : S.Solves board) (first : S.start (naturals d start) = some q)
    (directions : ∀ y ∈ steps.map (naturals d), S.IsDirection y) (t) :
    board.IsPPosition (positionOf d (some ⟨start, steps⟩) t) ↔ S.dfa.Accepts q (S.period.axes.map fun i =>
      naturals d start i / S.period i + travel t (steps.map (naturals d)) (· i / S.period i)) := by
  have multiple (i) := travel_mul (t := t) (entry := (· i)) (part := (· i / S.period i)) (S.period i)
    fun y mem => (Int.mul_ediv_cancel' (Int.dvd_of_emod_eq_zero ((directions y mem).whole i))).symm
  have direction : S.IsDirection fun i => travel t (steps.map (naturals d)) (· i) :=
    ⟨fun i => by simp only [multiple, Int.mul_emod_right], fun cap isCap =>
      (travel_mul (part := fun _ => 0) 0 fun y mem => (directions y mem).2 cap isCap).trans (Int.zero_mul _)⟩
  rw [solves.isP positionOf_nonneg (q := q)
    (by simpa [positionOf_family, first] using direction.start_ray (naturals d start) 1),
    positionOf_family]
  refine iff_of_eq (congrArg _ (List.map_congr_left fun i mem => ?_))
  simp only [multiple]
  exact Int.add_mul_ediv_left _ _ (by simpa [Period.axes] using mem)

def outsideRegion : Fault := ⟨.rejected, "formula.region", "the claim's positions are not in one class of the region"⟩

/-- Each step is tested at each coordinate and each cap. -/
private def directionsCost (steps : List (List Nat)) : Nat := steps.length * (d + S.caps.length)

/-- What this gives is the proof of the claim. -/
def checkFormula : (family : Option Family) → Work (PLift (S.Shows defeated φ family))
  | none => do
    let ⟨T, count, reads⟩ ← S.dfa.tracks φ.names.length
    if each : φ.names.length = d then
      match whole : S.whole with
      | none => throw outsideRegion
      | some q =>
        S.agree defeated φ count none (fun i => .var 1 i (.constant 0)) (reads.recognizer (count.trans each) q)
          (fun t => by funext i; simp [Form.value, positionOf])
          fun _ solves _ => solves.isP_of_whole whole positionOf_nonneg
    else throw ⟨.malformed, "formula.variables", "there must be a variable for each coordinate"⟩
  | some ⟨start, steps⟩ => do
    let ⟨T, count, reads⟩ ← S.dfa.tracks φ.names.length
    spend (S.directionsCost steps) .automaton
    let origin := naturals d start
    let vectors := steps.map (naturals d)
    match first : S.start origin with
    | none => throw outsideRegion
    | some q =>
      if directions : vectors.all S.isDirection then
        let quotient := S.period.axes.map fun i => .affine (origin i / S.period i) 0 (vectors.map (· i / S.period i))
        S.agree defeated φ count _ (fun i => .affine (origin i) 0 (vectors.map (· i))) (reads.preimage q quotient)
          (fun t => by simp only [Form.value_affine, positionOf_family]; rfl)
          fun _ solves t => by
            rw [solves.isP_family first fun y mem => isDirection_iff.1 (List.all_eq_true.1 directions y mem)]
            simp only [quotient, List.map_map, Function.comp_def, Form.value_affine]; rfl
      else throw outsideRegion

variable {S defeated φ}

theorem Solves.formula {board : Board d} (solves : S.Solves board) {family}
    (has : ∀ x, board.Has x ↔ (∀ i, 0 ≤ x i) ∧ x ∉ defeated) (shows : S.Shows defeated φ family) :
    (Claim.formula φ family none).OfBoard board :=
  shows board solves fun x mem on => ((has x).1 on).2 mem

end PSet
end Nimcert
