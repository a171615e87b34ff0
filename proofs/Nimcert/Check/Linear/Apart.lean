import Nimcert.Check.Linear.Leaves

/-! # One tree of `apart`

Its first case says that a move within a set of vertices leads from one piece to an image of another. The tree closes
every case with a sum, so there is no such move. -/

namespace Nimcert.Linear

variable {n : Nat}

def verticesOf (n : Nat) (list : List Nat) : List (Fin n) :=
  list.filterMap fun u => if inside : 1 ≤ u ∧ u ≤ n then some ⟨u - 1, by omega⟩ else none

/-- This is the position before the move. The first variables are the position after it, and the next are what the
move takes from each vertex of `F`. -/
def source (F : List (Fin n)) : List Form :=
  List.ofFn fun v : Fin n => if v ∈ F then addTimes 1 (var v) (var (n + F.idxOf v)) else var v

/-- Forms are put in for the variables of each form of the two pieces. -/
private def substitutionCost (P Q : Cell) (width : Nat) : Nat :=
  (P.forms.length + Q.forms.length + 3 * (P.xors.length + Q.xors.length) + 1) * width * width

def checkApart (price : Price) (P Q : Cell) (σ : Fin n → Fin n) (F : List (Fin n)) (steps : List Step) :
    Work Unit := do
  let width := n + F.length + P.extra + Q.extra
  checkWidth width
  spend (substitutionCost P Q width) price
  let before := substitute (source F ++ vars (n + F.length) P.extra)
  let after := substitute (permuted σ ++ vars (n + F.length + P.extra) Q.extra)
  checkTree price ⟨fun _ _ => .fail misplaced, fun _ _ => 0⟩ width
    (substitute (vars n F.length) (-1 :: F.map fun _ => 1) :: (P.forms.map before ++ Q.forms.map after))
    (P.xors.map (·.map before) ++ Q.xors.map (·.map after)) steps

theorem mem_verticesOf {list} {v : Fin n} (mem : v.val + 1 ∈ list) : v ∈ verticesOf n list :=
  List.mem_filterMap.2 ⟨_, mem, by simp [Nat.succ_le_of_lt v.isLt]⟩

private theorem le_inner_ones {F : List (Fin n)} (d : Heaps n) :
    ∀ v ∈ F, d v ≤ inner (F.map fun _ => 1) (F.map d) := by
  induction F with
  | nil => nofun
  | cons u F ih =>
    have := inner_nonneg (f := F.map fun _ => 1) (z := F.map d) (List.forall_mem_map.2 fun _ _ => by omega)
    simp only [List.map_cons, inner, List.forall_mem_cons]
    exact ⟨by omega, fun v mem => by have := ih v mem; omega⟩

theorem checkApart_sound {P Q : Cell} {price σ F steps} {x y : Heaps n}
    (passes : (checkApart price P Q σ F steps).Passes) (from_ : P.Holds (List.ofFn x))
    (to : Q.Holds (List.ofFn (y ∘ σ))) (le : ∀ v, y v ≤ x v) (within : ∀ v, y v < x v → v ∈ F) : y = x := by
  obtain ⟨p, pCount, inP, xorsP⟩ := from_
  obtain ⟨q, qCount, inQ, xorsQ⟩ := to
  let d := F.map fun v => x v - y v
  let z := List.ofFn y ++ (d ++ (p ++ q))
  have taken : Give (vars n F.length) z d := by simpa [d, z] using give_vars (List.ofFn y) d (p ++ q)
  have first : Give (vars (n + F.length) P.extra) z p := by simpa [d, z, pCount] using give_vars (List.ofFn y ++ d) p q
  have second : Give (vars (n + F.length + P.extra) Q.extra) z q := by
    simpa [d, z, pCount, qCount, Nat.add_assoc] using give_vars (List.ofFn y ++ d ++ p) q []
  have before : Give (source F) z (List.ofFn x) := give_ofFn fun v => by
    have := le v
    split
    next mem =>
      have lt := List.idxOf_lt_length_of_mem mem
      have : value (var (n + F.idxOf v)) z = (x v - y v : Nat) := by
        simp [z, d, List.getElem?_append_right, List.getElem?_append_left, lt]
      rw [value_addTimes, value_position, this]; omega
    next out => have := mt (within v) out; rw [value_position]; omega
  refine funext fun v => Nat.le_antisymm (le v) (Nat.not_lt.1 fun lower => ?_)
  simp only [checkApart] at passes
  have after := Give.append (z := z) (give_permuted σ) second
  refine checkTree_sound [] z passes.lines.2.2 (by simp [z, d]; omega) ?_
    (List.forall_mem_append.2 ⟨List.forall_mem_map.2 fun triple mem => (before.append first).triple.2 (xorsP triple mem),
      List.forall_mem_map.2 fun triple mem => after.triple.2 (xorsQ triple mem)⟩) fun _ _ => nofun
  simp only [List.nil_append, List.forall_mem_cons, List.forall_mem_append, List.forall_mem_map, taken.substitute,
    (before.append first).substitute, after.substitute]
  refine ⟨?_, inP, inQ⟩
  have := le_inner_ones (fun v => x v - y v) v (within v lower)
  simp only [value, inner, d]; omega

end Nimcert.Linear
