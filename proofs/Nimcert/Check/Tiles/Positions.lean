import Nimcert.Check.Tiles.Board
import Nimcert.Check.Tiles.Cases

/-! # The rule `tiles.outcome`: each label follows from those of the options

This is checked on a square. A position in its last period stands for all its shifts too, so the check of that position
uses only laws that those shifts keep. -/

namespace Nimcert.Tiles

/-- The values of a recurrence, as far as the checks rely on them. -/
structure Lawful (R : Recurrence) (f : Cell → Nat) : Prop where
  small : ∀ c, f c < R.symbols
  obeys : ∀ c, f c = law R f c

/-- Whether the check at `(x, y)` may use the law of `c`. Along an axis where it has reached `far`, `c` must be steady. -/
def isUsable (far steady : Nat) (x y : Int) (c : Cell) : Bool := (x < far || steady ≤ c.1) && (y < far || steady ≤ c.2)

theorem Lawful.shifted {R f period} {far : Nat} {x y} {s : Cell} (lawful : Lawful R f)
    (even : R.checkerboard → 2 ∣ period) (across : MayShift period far x s.1) (up : MayShift period far y s.2) (c : Cell)
    (usable : isUsable far (steadyFrom R) x y c) : f (shift s c) = law R (fun c => f (shift s c)) c := by
  simp only [isUsable, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at usable
  rw [lawful.obeys, law_shift even (across.mono (by omega)) (up.mono (by omega))]

/-- From this coordinate on, no position is defeated, and each option is past the border. -/
def farFrom (T : Tiling) (moves defeated : List Point) : Nat :=
  max (T.border + largestEntry (moves.map fun γ => (γ.x, γ.y))) (largestEntry (defeated.map fun p => (p.x + 1, p.y + 1)))

variable (R : Recurrence) (T : Tiling) (moves defeated : List Point)

/-- Most positions need no cases: their label says nothing, or is N with an option that is always P. -/
def isPlain (p : Point) : Bool :=
  (T.label p).isAlways none ||
    (T.label p).isAlways (some false) && moves.any fun γ => (T.label (p.sub γ)).isAlways (some true)

/-- The labels are placed, and their lists are measured. The measuring stops once it could not be paid for. -/
def placingCost (labels : List Label) : Nat :=
  labels.foldl (init := 0) fun sum label =>
    if Budget.loopLimit < sum then sum else sum + 16 * label.offsets.length + label.outcomes.length

def checkPosition (far steady : Nat) (p : Point) : Work Unit := do
  let targets := (moves.map p.sub).filter fun target => !(T.label target).isAlways (some false)
  spend (placingCost ((p :: targets).map T.label) + 4 * defeated.length)
  let own := T.placed p
  let options := targets.map T.placed
  let isDefeated := defeated.contains p
  checkCases R (isUsable far steady p.x p.y) own.cells (options.flatMap (·.cells))
    ((own :: options).foldl (· + 4 + ·.outcomes.length / 4) 0)
    (fun f => follows isDefeated (options.map (·.outcome R.symbols f)) (own.outcome R.symbols f))
    fun _ => ⟨.rejected, "tiles.outcome",
      s!"the label of ({p.x},{p.y}) in slice {p.z} does not follow from those of its options"⟩

/-- Each position looks up the label of each option, up to twice. -/
private def squareCost (side : Nat) : Nat := T.slices * side * side * (moves.length + 2)

/-- Looking a label up takes two divisions and three arrays. -/
private def labelPrice : Price := ⟨32⟩

def checkPositions : Work Unit := do
  let far := farFrom T moves defeated
  let steady := steadyFrom R
  let side := far + T.scale * T.period
  spend (squareCost T moves side) labelPrice
  Work.each (List.range T.slices) fun z => Work.each (List.range side) fun x =>
    Work.each (((List.range side).map fun (y : Nat) => Point.mk x y z).filter (!isPlain T moves ·)) fun p =>
      checkPosition R T moves defeated far steady p

variable {R T moves defeated} {f : Cell → Nat} {p : Point}

/-- The outcome that the labels give to `p` follows from those that they give to its options. -/
def Follows (T : Tiling) (moves defeated : List Point) (symbols : Nat) (f : Cell → Nat) (p : Point) : Prop :=
  follows (defeated.contains p) (moves.map fun γ => T.outcome symbols f (p.sub γ)) (T.outcome symbols f p)

theorem follows_of_isPlain {symbols} (plain : isPlain T moves p) : Follows T moves defeated symbols f p := by
  simp only [isPlain, Bool.or_eq_true, Bool.and_eq_true, List.any_eq_true] at plain
  obtain silent | ⟨isN, γ, mem, isP⟩ := plain
  · rw [Follows, T.outcome_of_isAlways silent]; rfl
  · rw [Follows, T.outcome_of_isAlways isN, follows, Bool.or_eq_true, List.contains_iff_mem]
    exact .inl (List.mem_map.2 ⟨γ, mem, T.outcome_of_isAlways isP⟩)

/-- Options that are not P may be left out. -/
private theorem follows_of_filter {targets : List Point} {keep : Point → Bool} {K : Point → Option Bool} {isDefeated own}
    (dropped : ∀ target, keep target = false → K target = some false)
    (kept : follows isDefeated ((targets.filter keep).map K) own) : follows isDefeated (targets.map K) own := by
  obtain _ | _ | _ := own <;> simp [follows] at kept ⊢ <;> grind

theorem follows_of_check {far steady} (passes : (checkPosition R T moves defeated far steady p).Passes)
    (small : ∀ c, f c < R.symbols) (lawful : ∀ c, isUsable far steady p.x p.y c → f c = law R f c) :
    Follows T moves defeated R.symbols f p := by
  obtain ⟨_, -, checked⟩ := passes.bind
  obtain ⟨g, tested, same⟩ := checkCases_sound checked small lawful
  rw [Placed.outcome_congr fun c mem => same c (.inl mem), List.map_congr_left fun option listed =>
    Placed.outcome_congr fun c mem => same c (.inr (List.mem_flatMap.2 ⟨option, listed, mem⟩)), List.map_map] at tested
  have := follows_of_filter (K := T.outcome R.symbols f) (fun _ no => T.outcome_of_isAlways (by simpa using no)) tested
  rwa [List.map_map] at this

theorem Follows.shifted {symbols} {s : Cell} (positive : 0 < T.scale)
    (across : MayShift T.period (farFrom T moves defeated) p.x s.1)
    (up : MayShift T.period (farFrom T moves defeated) p.y s.2)
    (near : Follows T moves defeated symbols (fun c => f (shift s c)) p) :
    Follows T moves defeated symbols f (p.shift T.scale s) := by
  unfold farFrom at across up
  have options (γ) (mem : γ ∈ moves) : T.outcome symbols f ((p.shift T.scale s).sub γ) =
      T.outcome symbols (fun c => f (shift s c)) (p.sub γ) := by
    have := le_largestEntry (List.mem_map_of_mem (f := fun γ => (γ.x, γ.y)) mem)
    rw [← T.outcome_shift positive (across.mono (by simp only [Point.sub]; omega))
      (up.mono (by simp only [Point.sub]; omega))]
    simp only [Point.shift, Point.sub]
    congr 2 <;> omega
  have isDefeated : defeated.contains (p.shift T.scale s) = defeated.contains p := by
    by_cases still : s.1 = 0 ∧ s.2 = 0
    · simp [Point.shift, still]
    have beyond (q : Point) (above : p.x ≤ q.x ∧ p.y ≤ q.y) : defeated.contains q = false := by
      refine Bool.eq_false_iff.2 fun mem => ?_
      have := le_largestEntry (List.mem_map_of_mem (f := fun p => (p.x + 1, p.y + 1)) (List.contains_iff_mem.1 mem))
      have := across.imp_right And.left; have := up.imp_right And.left
      omega
    have forward {far x s} (may : MayShift T.period far x s) : 0 ≤ T.scale * s :=
      Int.mul_nonneg (by omega) may.nonneg
    have := forward across; have := forward up
    rw [beyond p (by omega), beyond _ (by simp only [Point.shift]; omega)]
  rwa [Follows, List.map_congr_left options, isDefeated,
    T.outcome_shift positive (across.mono (by omega)) (up.mono (by omega))]

/-- If the square passes, then for the true values each outcome follows, at every position. -/
theorem checkPositions_sound (passes : (checkPositions R T moves defeated).Passes) (positive : 0 < T.scale * T.period)
    (even : R.checkerboard → 2 ∣ T.period) (lawful : Lawful R f) (p : Point) (inside : p.Nonneg) :
    Follows T moves defeated R.symbols f p := by
  by_cases low : p.z.toNat < T.slices
  case neg => rw [Follows, T.outcome_above inside low]; rfl
  simp only [checkPositions] at passes
  obtain ⟨-, square⟩ := passes.lines
  obtain ⟨x, a, left, isX, across⟩ := exists_shift positive (farFrom T moves defeated) inside.1
  obtain ⟨y, b, below, isY, up⟩ := exists_shift positive (farFrom T moves defeated) inside.2.1
  have same : p = (Point.mk x y p.z.toNat).shift T.scale (a, b) := by
    simp only [Point.shift, ← isX, ← isY, Int.toNat_of_nonneg inside.2.2]
  rw [same]
  refine Follows.shifted (Nat.pos_of_mul_pos_right positive) across up ?_
  cases plain : isPlain T moves ⟨x, y, p.z.toNat⟩ with
  | true => exact follows_of_isPlain plain
  | false =>
    have checked := square _ (List.mem_range.2 low) x (List.mem_range.2 left) ⟨x, y, p.z.toNat⟩
      (List.mem_filter.2 ⟨List.mem_map.2 ⟨y, List.mem_range.2 below, rfl⟩, by rw [plain]; rfl⟩)
    exact follows_of_check checked (fun _ => lawful.small _) (lawful.shifted (s := (a, b)) even across up)

end Nimcert.Tiles
