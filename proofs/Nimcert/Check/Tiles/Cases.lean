import Nimcert.Check.Shared.Work
import Nimcert.Check.Tiles.Law

/-! # Trying every case

A *case* gives a symbol to each of a few cells. One that breaks a law is skipped. The true values break none, so what
holds in every case that is left holds for them. -/

namespace Nimcert.Tiles

/-- This tests each function that differs from `f` only on the cells, and has symbols there. -/
def everyValue (symbols : Nat) (test : (Cell → Nat) → Bool) : List Cell → (f : Cell → Nat) → Bool
  | [], f => test f
  | c :: rest, f => (List.range symbols).all fun σ => everyValue symbols test rest fun s => if s == c then σ else f s

theorem everyValue_sound {symbols test cells f} {g : Cell → Nat} (small : ∀ c, g c < symbols)
    (passed : everyValue symbols test cells f) : ∃ h, test h ∧ ∀ c, c ∈ cells ∨ f c = g c → h c = g c := by
  induction cells generalizing f with
  | nil => exact ⟨f, passed, by simp⟩
  | cons c rest ih =>
    obtain ⟨h, tested, same⟩ := ih (List.all_eq_true.1 passed (g c) (List.mem_range.2 (small c)))
    exact ⟨h, tested, fun s known => same s (by grind)⟩

variable (R : Recurrence)

/-- The cells of a case. One that only `own` has brings its sources, so that its law can be used. -/
def cellsInPlay (own others : List Cell) : List Cell :=
  (own ++ others ++ (own.filter (!others.contains ·)).flatMap R.sources).eraseDups

/-- The usable cells whose law speaks only of these cells. Each comes with its fixed value, if it has one. -/
def lawsAmong (usable : Cell → Bool) (cells : List Cell) : List (Cell × Option Nat) :=
  ((cells.filter usable).map fun c => (c, fixed R c)).filter fun (c, value) =>
    value.isSome || (R.sources c).all cells.contains

/-- Each cell is compared with each other, and with each input. Where there is no cell, no list may even be measured. -/
private def gatheringCost (own others : List Cell) : Nat :=
  if own.isEmpty && others.isEmpty then 64 else
  let cells := (own.length + others.length) * (R.offsets.length + 1)
  4 * cells * (cells + R.inputs.length) + 64

/-- In each case, each law and the test look values up in a chain, and an entry up in a list. -/
private def casesCost (cells named testCost : Nat) : Nat :=
  if cells = 0 then testCost + 16 else
  R.symbols ^ cells * (4 * cells * (named + cells * (R.offsets.length + 1)) + cells * R.rule.length / 4 + testCost + 16)

/-- The test must hold in every case that obeys the laws of the usable cells. `testCost` is for its own lists. -/
def checkCases (usable : Cell → Bool) (own others : List Cell) (testCost : Nat) (test : (Cell → Nat) → Bool)
    (fault : Unit → Fault) : Work Unit := do
  spend (gatheringCost R own others)
  let cells := cellsInPlay R own others
  spend (casesCost R cells.length (own.length + others.length) testCost)
  let laws := lawsAmong R usable cells
  let breaksALaw (f : Cell → Nat) := laws.any fun (c, value) => f c != value.getD (byRule R f c)
  requireOr (everyValue R.symbols (fun f => test f || breaksALaw f) cells fun _ => 0) (fault ())

/-- If `g` obeys the usable laws, the test holds for some function that agrees with `g` on the named cells. -/
theorem checkCases_sound {R usable own others testCost test fault} {g : Cell → Nat}
    (passes : (checkCases R usable own others testCost test fault).Passes) (small : ∀ c, g c < R.symbols)
    (lawful : ∀ c, usable c → g c = law R g c) : ∃ f, test f ∧ ∀ c, c ∈ own ∨ c ∈ others → f c = g c := by
  simp only [checkCases] at passes
  obtain ⟨-, -, passed⟩ := passes.lines
  obtain ⟨f, tested, same⟩ := everyValue_sound small (passed_requireOr ▸ passed)
  replace same (c) (mem : c ∈ cellsInPlay R own others) := same c (.inl mem)
  refine ⟨f, (Bool.or_eq_true_iff.1 tested).resolve_right fun broken => ?_, fun c mem => same c ?_⟩
  · obtain ⟨entry, listed, differs⟩ := List.any_eq_true.1 broken
    obtain ⟨listed, known⟩ := List.mem_filter.1 listed
    obtain ⟨c, mem, rfl⟩ := List.mem_map.1 listed
    obtain ⟨mem, isUsable⟩ := List.mem_filter.1 mem
    refine bne_iff_ne.1 differs ((same c mem).trans ((lawful c isUsable).trans ?_))
    cases found : fixed R c with
    | some σ => simp [law, found]
    | none =>
      simp only [found, Option.isSome_none, Bool.false_or, List.all_eq_true, List.contains_iff_mem] at known
      simpa only [law, found] using law_congr (R := R) (ℓ := c) fun s mem => (same s (known s mem)).symm
  · exact List.mem_eraseDups.2 (List.mem_append_left _ (List.mem_append.2 mem))

end Nimcert.Tiles
