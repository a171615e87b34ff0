import Nimcert.Check.Automaton.Check
import Nimcert.Check.Pump.Evidence
import Nimcert.Theory.Periodic
import Nimcert.Theory.Pump

/-! # `pump`: a ray along which the P-positions are not eventually periodic

An automaton gives the P-positions, and so there is one for the numbers `t` at which `start + t * step` is P. The
evidence has two loops of it, of which the second changes the outcome. By `pump_lemma` those numbers are not eventually
periodic, so by `Stratified.eventuallyPeriodic` the P-positions are not stratified. -/

namespace Nimcert.Pump

/-- A state of the ray's automaton is a state of the P-set's, with a carry and a step for each entry of the quotient. -/
abbrev State := Nat × List (Int × Int)

variable (A : Dfa)

def point (t : Int) (entries : List (Int × Int)) : List Int := entries.map fun (carry, step) => carry + t * step

/-- Each digit of `t` fixes one digit of each entry. -/
def read (digit : Nat) (q : Nat) : List (Int × Int) → State
  | [] => (q, [])
  | (carry, step) :: rest =>
    match read digit (A.read q (carry + digit * step)) rest with
    | (q, rest) => (q, ((carry + digit * step) / A.base, step) :: rest)

def run (state : State) (word : List Nat) : State := word.foldl (fun state digit => read A digit state.1 state.2) state

def givesP? (state : State) : Option Bool := A.accepts? state.1 (point 0 state.2)

def checkWords (start : State) (ray : Evidence.Ray) : Result :=
  require ([ray.u, ray.alpha, ray.v, ray.beta, ray.w].all (·.all (· < A.base))) "pump.digit"
    "a digit is past the base" &>
  require (ray.alpha != [] && ray.beta != []) "pump.empty" "neither alpha nor beta may be empty" &>
  require (ray.w.any (· != 0)) "pump.nonzero" "w has no nonzero digit" &>
  let q := run A (run A start ray.u) ray.alpha
  require (run A q ray.alpha == q) "pump.alpha" "alpha does not lead back to the state after u alpha" &>
  let r := run A (run A q ray.v) ray.beta
  require (run A r ray.beta == r) "pump.beta" "beta does not lead back to the state after u alpha v beta" &>
  obtain (givesP? A (run A (run A q ray.v) ray.w)) tooMuchWork fun short =>
  obtain (givesP? A (run A r ray.w)) tooMuchWork fun long =>
    require (short != long) "pump.outcomes" "u alpha v w and u alpha v beta w have the same outcome"

/-- Each digit of each word changes each carry, and the two outcomes are read off the carries. -/
def wordsCost (d : Nat) (ray : Evidence.Ray) : Nat :=
  ([ray.u, ray.alpha, ray.v, ray.beta, ray.w].map List.length).sum * d * 4 + Dfa.acceptsCost ray.start +
    Dfa.acceptsCost ray.step

def checkRay {d : Nat} (S : PSet d) (ray : Evidence.Ray) : Work Unit := do
  let start := vecOf d ray.start
  let step := vecOf d ray.step
  require (ray.start.length == d && ray.step.length == d && (List.finRange d).all fun i => 0 ≤ start i && 0 ≤ step i)
    "pump.ray" s!"start and step need {d} entries each"
  let q ← Work.need (S.start start) ⟨.rejected, "pump.region", "the ray starts outside the region"⟩
  require (S.isDirection step) "pump.step" "the step is not a direction of the region"
  spend (wordsCost d ray)
  checkWords S.dfa (q, S.period.axes.map fun i => (start i / S.period i, step i / S.period i)) ray

def checkClaim : Claim → Result
  | .stratified false => .pass
  | _ => .fail wrongClaim

def check (statement : Statement) (pSet : Automaton.Hinted) (ray : Evidence.Ray) : Work Unit :=
  Automaton.checkThen statement (fun S _ _ claim => do checkRay S ray; checkClaim claim) pSet

variable {A}

def Accepts (A : Dfa) (state : State) (t : Int) : Prop := A.Accepts state.1 (point t state.2)

theorem accepts_read (proper : A.Proper) (digit : Nat) (t : Int) (q entries) (tail : List Int) :
    A.Accepts q (point (digit + A.base * t) entries ++ tail) ↔
      A.Accepts (read A digit q entries).1 (tail ++ point t (read A digit q entries).2) := by
  induction entries generalizing q tail with
  | nil => simp [read, point]
  | cons entry rest ih =>
    obtain ⟨carry, step⟩ := entry
    have split : carry + (digit + A.base * t) * step = carry + digit * step + A.base * (t * step) := by grind
    simp only [point, List.map_cons, List.cons_append, split, proper.accepts_carry, List.append_assoc, read] at ih ⊢
    simp [ih]

theorem accepts_run (proper : A.Proper) (state : State) (word : List Nat) :
    Accepts A state (value A.base word) ↔ Accepts A (run A state word) 0 := by
  induction word generalizing state with
  | nil => rfl
  | cons digit rest ih =>
    refine Iff.trans ?_ (ih (read A digit state.1 state.2))
    simpa [Accepts, value] using accepts_read proper digit (value A.base rest) state.1 state.2 []

theorem run_append (state : State) (a b : List Nat) : run A state (a ++ b) = run A (run A state a) b :=
  List.foldl_append

theorem run_power {state : State} {word} (loops : run A (run A state word) word = run A state word) (i) :
    run A state (power word (i + 1)) = run A state word := by
  rw [power, run_append]
  induction i with
  | zero => rfl
  | succ i ih => rw [power, run_append, loops, ih]

theorem not_periodic (proper : A.Proper) {start ray} (passed : (checkWords A start ray).passed) :
    ¬ EventuallyPeriodic fun t => Accepts A start t := by
  simp only [checkWords, passed_andThen, Bool.and_eq_true, passed_require, passed_obtain, beq_iff_eq] at passed
  obtain ⟨-, ⟨alpha, -⟩, nonzero, alphaLoops, betaLoops, short, isShort, long, isLong, differ⟩ := passed
  refine pump_lemma proper.base (u := ray.u) (α := ray.alpha) (v := ray.v) (β := ray.beta) (w := ray.w)
    (by simpa using alpha) (by simpa using nonzero) fun i j => ?_
  simp only [accepts_run proper, run_append, run_power alphaLoops, run_power betaLoops]
  simpa [Accepts, proper.accepts_iff isShort, proper.accepts_iff isLong] using differ

theorem not_stratified {d : Nat} {S : PSet d} {board ray} (solves : S.Solves board) (passes : (checkRay S ray).Passes) :
    ¬ Stratified board.IsPPosition := by
  simp only [checkRay] at passes
  have passed := passes.lines
  simp at passed
  obtain ⟨⟨-, nonneg⟩, q, start, direction, -, words⟩ := passed
  refine fun stratified => not_periodic solves.proper words ?_
  refine cast (congrArg _ <| funext fun t => propext ?_)
    (stratified.eventuallyPeriodic (vecOf d ray.start) (vecOf d ray.step))
  rw [solves.isP (fun i => Int.add_nonneg (nonneg i).1 (Int.mul_nonneg (by omega) (nonneg i).2))
    ((direction.start_ray ..).trans start)]
  simp [Period.quotient_ray _ direction.whole, Accepts, point, Function.comp_def]

theorem sound {statement pSet ray} (passes : (check statement pSet ray).Passes) : statement.ClaimHolds := by
  refine Automaton.checkThen_sound (fun solves _ _ passes => ?_) passes
  obtain ⟨checked, follows⟩ := passes.lines
  unfold checkClaim at follows
  split at follows
  · exact iff_of_false (not_stratified solves checked) nofun
  · contradiction

end Nimcert.Pump
