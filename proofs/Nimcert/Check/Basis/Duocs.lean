import Nimcert.Check.Basis.Conditions

/-! # Whether a family with the empty set is the disjoint unions of circuits

It is exactly if a circuit can be taken from each nonempty member, and any disjoint circuit added to each member,
without leaving the family. -/

namespace Nimcert.Basis.Duocs
open Mask

variable {n : Nat} (L : Listed n) (members : List (Mask n))

def same (circuits : List (Mask n)) : Bool :=
  let among := lookup members
  members.all fun A =>
    (A == 0#n || circuits.any fun C => C.within A && isIn (A ^^^ C) among) &&
    circuits.all fun C => A &&& C != 0#n || isIn (A ||| C) among

/-- Each set that was found is tested for being a circuit, and is compared with each member. -/
private def cost (found : List (Mask n)) : Nat := found.length * (members.length + n * L.faceCost)

def check (claimed : Bool) : Work Unit := do
  let found ← L.circuits
  spend (cost L members found)
  require (same members (found.filter L.isCircuit) == claimed) "basis.duocs"
    s!"basis_is_duocs is {claimed}, but it is {!claimed} that they are the same"

variable {L members} {Δ : Complex n}

private theorem same_iff {circuits} (exact : ∀ C : Mask n, C ∈ circuits ↔ Δ.IsCircuit C.toSet)
    (empty : family members fun _ => false) : same members circuits ↔ ∀ A, family members A ↔ Δ.IsDuoc A := by
  have mem (A : Mask n) : A ∈ members ↔ family members A.toSet := by simp [family]
  have union (A C : Mask n) : toSet (A ||| C) = A.toSet ∪ C.toSet := funext (by simp)
  have apart (A C : Mask n) : A &&& C = 0#n ↔ ∀ v, ¬ (A.toSet v ∧ C.toSet v) := by simp [eq_iff]
  simp only [same, List.all_eq_true, List.any_eq_true, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq, bne_iff_ne,
    within_iff, isIn_lookup, exact, mem, union, ne_eq, apart]
  refine ⟨fun closed A => ⟨?_, fun duoc => ?_⟩, fun equal A member => ⟨?_, fun C circuit => ?_⟩⟩
  · induction A using (measure fun A : VertexSet n => total (e A)).wf.induction with
    | _ A ih =>
      intro member
      obtain ⟨A, rfl⟩ := exists_eq A
      obtain rfl | ⟨C, circuit, sub, rest⟩ := (closed A member).1
      · exact cast (congrArg _ (funext (by simp))) Complex.IsDuoc.empty
      obtain ⟨u, inC, -⟩ := Δ.exists_outside_face circuit Δ.empty_face
      rw [subset_def] at sub
      have lighter := total_lt (x := e A.toSet) (y := e (toSet (A ^^^ C))) (by grind [e])
        fun eq => by have := congrFun eq u; grind [e]
      exact cast (congrArg _ (funext (by grind))) ((ih _ lighter rest).add circuit (by grind))
  · induction duoc with
    | empty => exact empty
    | @add A C _ circuit disjoint ih =>
      obtain ⟨⟨A, rfl⟩, C, rfl⟩ := And.intro (exists_eq A) (exists_eq C)
      exact ((closed A ih).2 C circuit).resolve_left (not_not_intro disjoint)
  · generalize eq : A.toSet = S at member
    cases (equal S).1 member with
    | empty => exact .inl (eq_iff.2 (by simp [eq]))
    | @add B C duoc circuit disjoint =>
      refine .inr ⟨ofSet C, by simpa using circuit, fun v => by simp; grind, (equal _).2 ?_⟩
      exact cast (congrArg _ (funext fun v => by cases inC : C v <;> simp [eq, inC]; grind)) duoc
  · exact Classical.or_iff_not_imp_left.2 fun disjoint =>
      (equal _).2 (((equal _).1 member).add circuit (Classical.not_not.1 disjoint))

theorem sound (represents : L.Represents Δ) (empty : family members fun _ => false) {claimed}
    (passes : (check L members claimed).Passes) : (∀ A, family members A ↔ Δ.IsDuoc A) ↔ claimed := by
  simp only [check] at passes
  obtain ⟨found, run, -, agrees⟩ := passes.lines
  obtain rfl : same members (found.filter L.isCircuit) = claimed := by simpa using agrees
  refine (same_iff (fun C => ?_) empty).symm
  rw [List.mem_filter, represents.isCircuit_iff]
  refine and_iff_right_of_imp fun circuit => ?_
  obtain ⟨mask, mem, eq⟩ := represents.circuits run circuit
  exact toSet_inj.1 eq ▸ mem

end Nimcert.Basis.Duocs
