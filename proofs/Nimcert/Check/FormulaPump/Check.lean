import Nimcert.Check.Automaton.Prepare
import Nimcert.Check.FormulaPump.Evidence
import Nimcert.Check.Join.Listed
import Nimcert.Check.Linear.Kernel
import Nimcert.Check.Pump.Check
import Nimcert.Check.Shared.Substitute
import Nimcert.Theory.Slice

/-! # `formula-pump`: a pump on a ray of an induced subcomplex, whose P-positions a formula gives

A linear proof shows the formula. Along the ray it is a condition on `t` alone, which is compared with a small
automaton. That has a pump, so the outcomes are not eventually periodic along the ray, in the whole game too. -/

namespace Nimcert.FormulaPump

variable {m n : Nat}

/-- Each face of the first list is one of the second. -/
def checkWithin (L other : Listed m) : Work Unit := do
  let facets ← L.facets
  spend (facets.length * other.faceCost)
  each facets fun facet =>
    require (other.isFace facet) "formula-pump.facets" s!"{facet.text} is a face of only one of the two complexes"

/-- These are the entries of the position on the ray, as terms in the variable `t`. -/
def position (m : Nat) (ray : Evidence.Ray) : List Term :=
  List.ofFn fun u : Fin m => .apply .add (.constant (vecOf m ray.start u)) [.times (vecOf m ray.step u) (.var 0)]

/-- What this gives is the proof that the condition is not eventually periodic in its variable. -/
def checkDigits (p : Condition) (given : DigitAutomaton) (ray : Evidence.Ray) :
    Work (PLift (¬ EventuallyPeriodic fun t => p.Holds ([t].getD · 0))) := do
  let A ← Automaton.prepareDfa given
  require (given.next != []) "automaton.start" "there is no state 0"
  let ⟨T, count, reads⟩ ← A.tracks 1
  if !p.isLinear && T.base != 2 then throw notBinary
  let differ ← (← (← reads.recognizer count 0).iff (← p.recognizer T id)).not
  let ⟨agree⟩ ← differ.refute "formula-pump.agrees" fun t => s!"the formula and the automaton differ at t = {t}"
  spend (Pump.wordsCost 1 ray)
  match checked : Pump.checkWords A (0, [(0, 1)]) ray with
  | .fail fault => throw fault
  | .pass => return ⟨by
      refine cast (congrArg (¬ EventuallyPeriodic ·) (funext fun t => propext ?_))
        (Pump.not_periodic reads.proper (start := (0, [(0, 1)])) (ray := ray) (by rw [checked]; rfl))
      simpa [Pump.Accepts, Pump.point, Values.vec, List.finRange_succ] using agree [t] count.symm⟩

/-- The formula is written out once for each symmetry, with a sum in the place of each variable. -/
private def substitutionCost (φ : Formula) : Nat := 64 * (φ.symmetries.getD [[]]).length * φ.condition.cost 0

def checkOn (L : Listed n) (kept : Array (Fin n)) (proof : Proof) : Work Unit := do
  let m := kept.size
  spend ((L.sets.length + 1) * (m * Mask.cost n + if m ≤ Join.fewVertices then 2 ^ m else 0))
  let induced := Join.induced L (fun u : Fin m => kept[u]) (Join.maskOf kept.toList)
  let listed := (Given.facets proof.facets).listed m
  checkWithin induced listed
  checkWithin listed induced
  (Linear.checkProof listed [] proof.formula proof.linear).within "proof"
  let ⟨start, step, _, _, _, _, _⟩ := proof.ray
  require (start.length == m && step.length == m && (List.finRange m).all fun u => 0 ≤ vecOf m start u && 0 ≤ vecOf m step u)
    "pump.ray" s!"start and step need {m} entries each"
  require proof.formula.condition.lacksColumns "formula-pump.columns" "the formula has columns"
  spend (substitutionCost proof.formula)
  let _ ← checkDigits (.any (proof.formula.at_ (position m proof.ray))) proof.digits proof.ray

def check (statement : Statement) (proof : Proof) : Work Unit :=
  statement.onComplex fun {n} L defeated claim => do
    require defeated.isEmpty "formula-pump.game" "it is for a complex with no defeated position"
    spend (n * n)
    let kept := Linear.verticesOf n (proof.vertices.take n)
    require (kept.length == proof.vertices.length && kept.Nodup) "formula-pump.vertices"
      s!"a vertex is listed twice, or is not in 1..{n}"
    checkOn L kept.toArray proof
    Pump.checkClaim claim

theorem checkWithin_sound {L other : Listed m} (passes : (checkWithin L other).Passes) {F} (face : L.Face F) :
    other.Face F := by
  simp only [checkWithin] at passes
  obtain ⟨facets, found, -, faces⟩ := passes.lines
  simp only [passed_each, passed_require, Listed.isFace_iff_face] at faces
  obtain ⟨facet, mem, inside⟩ := L.facets_complete found face
  have := faces facet mem
  simp only [Listed.Face, subset_def] at this inside ⊢; grind

theorem not_stratified {L : Listed n} {Δ} (same : L.Represents Δ) {kept : List (Fin n)} {proof} (distinct : kept.Nodup)
    (passes : (checkOn L kept.toArray proof).Passes) : ¬ Stratified (Δ.board []).IsPPosition := by
  simp only [checkOn] at passes
  obtain ⟨-, forth, back, linear, natural, plain, -, ⟨aperiodic⟩, -⟩ := passes.lines
  have injective : Function.Injective fun u : Fin kept.toArray.size => kept.toArray[u] := fun u v equal =>
    Fin.ext ((List.getElem_inj distinct).1 equal)
  have induced := Join.represents_induced same (f := fun u : Fin kept.toArray.size => kept.toArray[u])
    (range := Join.maskOf kept) (fun v => Join.toSet_maskOf.trans List.mem_iff_get) injective
  obtain ⟨-, -, right⟩ := Linear.checkProof_sound
    (induced.trans (funext fun F => propext ⟨checkWithin_sound forth, checkWithin_sound back⟩)) linear.lines
  simp only [passed_require, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_finRange, true_imp_iff]
    at natural plain
  obtain ⟨start, startIn, isStart⟩ := exists_liesIn injective (heapsOf (vecOf _ proof.ray.start))
  obtain ⟨step, stepIn, isStep⟩ := exists_liesIn injective (heapsOf (vecOf _ proof.ray.step))
  refine fun stratified => aperiodic (cast (congrArg _ <| funext fun t => propext ?_)
    (stratified.eventuallyPeriodic (fun v => start v) fun v => step v))
  let x : Heaps n := fun v => start v + t * step v
  have values : (position kept.toArray.size proof.ray).map (·.value ([t].getD · 0)) =
      (List.ofFn (x ∘ fun u : Fin kept.toArray.size => kept.toArray[u])).map Int.ofNat := by
    simp only [position, List.map_ofFn]
    refine congrArg _ (funext fun u => ?_)
    have first := congrFun isStart u
    have second := congrFun isStep u
    simp only [Function.comp_apply, heapsOf] at first second
    simp only [Function.comp_apply, x, first, second, Int.ofNat_eq_natCast, Int.natCast_add, Int.natCast_mul,
      Int.toNat_of_nonneg (natural.2 u).1, Int.toNat_of_nonneg (natural.2 u).2]
    simp [Term.value, Operator.apply, Int.mul_comm]
  have formula := Formula.holds_at plain (values ▸ List.forall_mem_map.2 fun _ _ => Int.natCast_nonneg _)
  rw [values, List.map_map, show Int.toNat ∘ Int.ofNat = id from rfl, List.map_id, ← right,
    ← Complex.isPPosition_induced injective fun v outside => by simp [x, startIn v outside, stepIn v outside],
    ← Δ.board_isPPosition] at formula
  simpa [Condition.Holds, x] using formula.symm

theorem sound {statement proof} (passes : (check statement proof).Passes) : statement.ClaimHolds := by
  refine Statement.onComplex_sound passes fun {n L Δ defeated claim} same _ passes => ?_
  dsimp only at passes
  obtain ⟨plain, -, vertices, checked, follows⟩ := passes.lines
  obtain rfl : defeated = [] := by simpa using plain
  simp only [passed_require, Bool.and_eq_true, decide_eq_true_eq] at vertices
  refine Claim.OfBoard.ofComplex (defeated := []) ?_
  unfold Pump.checkClaim at follows
  split at follows
  · exact iff_of_false (not_stratified same vertices.2 checked) nofun
  · contradiction

end Nimcert.FormulaPump
