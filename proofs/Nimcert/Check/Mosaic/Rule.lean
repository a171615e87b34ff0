import Nimcert.Check.Mosaic.Locate
import Nimcert.Check.Mosaic.Slice
import Nimcert.Check.Mosaic.Split
import Nimcert.Theory.Sums

/-! # Checking a rule on a case whose tiles are known

The digits of the tiles are put in one list, from which each reads its letter. A position whose entries have a greater
sum than those of any defeated one is not defeated. The others are *near*, and are looked up one by one. -/

namespace Nimcert.Mosaic

variable {d : Nat}

private def indexFrom (index : Int) : (residues : @& List (Form × Nat)) → (digits : @& List Int) → Int
  | [], _ => index
  | (_, modulus) :: residues, digits => indexFrom (index * modulus + digits.headD 0) residues digits.tail

/-- The tile's own digits come first in the list. -/
def Tile.letter (tile : @& Tile) (digits : @& List Int) : Bool :=
  tile.outcomes.getD (indexFrom 0 tile.residues digits).toNat false

@[inline] def Tile.skip (tile : Tile) (digits : List Int) : List Int := digits.drop tile.residues.length

def anyLetter : @& List Tile → (digits : List Int) → Bool
  | [], _ => false
  | tile :: tiles, digits => tile.letter digits || anyLetter tiles (tile.skip digits)

def digitsOf (tiles : List Tile) (t : Point) : List Int := digitsAt (tiles.flatMap (·.residues)) t

section
variable {tile : Tile} {tiles : List Tile} {t : Point}

theorem Tile.letter_digitsOf : tile.letter (digitsOf (tile :: tiles) t) = tile.marks t := by
  simp only [letter, marks, digitsOf, digitsAt, List.flatMap_cons]
  congr 2
  generalize (0 : Int) = index
  induction tile.residues generalizing index with
  | nil => rfl
  | cons _ _ ih => exact ih _

theorem Tile.skip_digitsOf : tile.skip (digitsOf (tile :: tiles) t) = digitsOf tiles t := by
  simp [skip, digitsOf, digitsAt]

theorem anyLetter_digitsOf : anyLetter tiles (digitsOf tiles t) = tiles.any (·.marks t) := by
  induction tiles <;> simp only [anyLetter, List.any_nil, List.any_cons, Tile.letter_digitsOf, Tile.skip_digitsOf, *]

end

structure Defeated where
  /-- The entries of no defeated position have a greater sum. -/
  most : Int
  listed : Lookup (List Int)

private def listOf (x : Vec d) : List Int := (List.finRange d).map x

def Defeated.of (defeated : List (Vec d)) : Defeated :=
  ⟨defeated.foldl (fun most x => max most (dot (fun _ => 1) x)) (-1), .ofList positionKey (defeated.map listOf)⟩

/-- The rule is told whether the position is defeated, and the digits of the tiles. Beyond looking up their letters, it
may take as long as `extra` such look-ups. -/
def Constraints.checkRule (constraints : Constraints) (k : Nat) (defeated : Defeated) (position : Fin d → Form)
    (tiles : List Tile) (rule : Bool → List Int → Bool) (fault : Fault) (extra : Nat := 0) : Work Unit :=
  let near := if defeated.most < 0 then .const (-1) else (Form.compose defeated.most (fun _ => -1) position).reduced
  constraints.settle k (4 * d + tiles.length) (fun part => (part.sign near).elim (.error near) .ok) fun part isNear =>
    Trial.check ⟨tiles.length + extra, if isNear then defeated.listed else .bucket [], rule, fault⟩ k
      ⟨part, tiles.flatMap (·.residues), if isNear then (List.finRange d).map position else []⟩

private theorem le_most {defeated : List (Vec d)} {x} (mem : x ∈ defeated) :
    dot (fun _ => 1) x ≤ (Defeated.of defeated).most := by
  suffices ∀ start, (x ∈ defeated ∨ dot (fun _ => 1) x ≤ start) →
    dot (fun _ => 1) x ≤ defeated.foldl (fun most x => max most (dot (fun _ => 1) x)) start from this _ (.inl mem)
  clear mem
  induction defeated with
  | nil => simp
  | cons y defeated ih => exact fun start either => ih _ (by grind)

private theorem listed_iff {defeated : List (Vec d)} {x : Vec d} :
    (Defeated.of defeated).listed.any (positionKey (listOf x)) (· == listOf x) ↔ x ∈ defeated := by
  rw [Defeated.of, Lookup.any_ofList]
  refine ⟨fun ⟨_, mem, _, same⟩ => ?_, fun mem => ⟨_, List.mem_map_of_mem mem, rfl, beq_self_eq_true _⟩⟩
  obtain ⟨y, listed, rfl⟩ := List.mem_map.1 mem
  rwa [← funext fun i => List.map_inj_left.1 (eq_of_beq same) i (List.mem_finRange i)]

theorem Constraints.Meet.checkRule {constraints : Constraints} {t} (meet : constraints.Meet t)
    {k defeated tiles rule fault extra} {position : Fin d → Form}
    (passes : (constraints.checkRule k (.of defeated) position tiles rule fault extra).Passes)
    (nonneg : ∀ i, 0 ≤ (position i).at_ t) : ∃ isDefeated : Bool,
    ((fun i => (position i).at_ t) ∈ defeated ↔ isDefeated) ∧ rule isDefeated (digitsOf tiles t) := by
  obtain ⟨part, isNear, meet, known, passes⟩ := meet.settle passes
  refine ⟨_, ?_, Trial.sound passes meet⟩
  cases isNear
  · refine iff_of_false (fun mem => ?_) nofun
    have most := le_most mem
    have sum : 0 ≤ dot (fun _ => 1) fun i => (position i).at_ t := sum_nonneg _ (by simpa using nonneg)
    rw [if_neg (by omega)] at known
    generalize sign : part.sign _ = found at known
    cases found <;> cases known
    have far := meet.sign sign
    have negated := mul_dot (fun _ : Fin d => 1) (fun i => (position i).at_ t) (-1)
    simp only [Form.nonneg_reduced, Form.at_compose, Int.mul_one, Bool.false_eq_true, iff_false] at far negated
    omega
  · simp only [Trial.isDefeated, if_true, List.map_map]
    exact listed_iff.symm

end Nimcert.Mosaic
