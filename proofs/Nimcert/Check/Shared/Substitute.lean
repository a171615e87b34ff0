import Nimcert.Theory.Semilinear

/-! # A formula at a position whose entries are terms -/

namespace Nimcert

def Term.substitute (position : List Term) : Term → Term
  | .constant c => .constant c
  | .var v => position.getD v (.constant 0)
  | .times factor term => .times factor (term.substitute position)
  | .mod term m => .mod (term.substitute position) m
  | .apply op first rest => .apply op (first.substitute position) (rest.map (·.substitute position))

def Condition.substitute (position : List Term) : Condition → Condition
  | .constant truth => .constant truth
  | .compare relation left right => .compare relation (left.substitute position) (right.substitute position)
  | .not p => .not (p.substitute position)
  | .all parts => .all (parts.map (·.substitute position))
  | .any parts => .any (parts.map (·.substitute position))
  | .implies p q => .implies (p.substitute position) (q.substitute position)
  | .iff p q => .iff (p.substitute position) (q.substitute position)
  | .columns p => .columns p

mutual
  /-- Nothing can be put in for a variable inside `columns`. -/
  def Condition.lacksColumns : Condition → Bool
    | .constant _ | .compare .. => true
    | .not p => p.lacksColumns
    | .all parts | .any parts => Condition.allLackColumns parts
    | .implies p q | .iff p q => p.lacksColumns && q.lacksColumns
    | .columns _ => false

  def Condition.allLackColumns : List Condition → Bool
    | [] => true
    | p :: rest => p.lacksColumns && Condition.allLackColumns rest
end

theorem Condition.lacksColumns_of_isLinear (p : Condition) : p.isLinear → p.lacksColumns := by
  induction p using Condition.rec (motive_2 := fun parts => Condition.allLinear parts → Condition.allLackColumns parts) <;>
    simp_all [isLinear, allLinear, lacksColumns, allLackColumns]

section
variable {position : List Term} {t u : Nat → Nat} (same : ∀ v, (position.getD v (.constant 0)).value u = t v)
include same

theorem Term.value_substitute (term : Term) : (term.substitute position).value u = term.value t := by
  induction term using Term.rec (motive_2 := fun rest =>
    (rest.map (·.substitute position)).map (·.value u) = rest.map (·.value t)) <;>
    simp only [substitute, value, List.map_nil, List.map_cons, *]

theorem Condition.holds_substitute (p : Condition) :
    p.lacksColumns → ((p.substitute position).Holds u ↔ p.Holds t) := by
  induction p using Condition.rec (motive_2 := fun parts => Condition.allLackColumns parts →
    ∀ p ∈ parts, ((p.substitute position).Holds u ↔ p.Holds t)) with
  | nil => contradiction
  | cons => simp only [allLackColumns] at *; grind
  | columns => nofun
  | _ => simp only [substitute, Holds, lacksColumns, Term.value_substitute same] <;> grind

end

/-- These are the conditions of the formula at the position, one for each of its symmetries. -/
def Formula.at_ (φ : Formula) (position : List Term) : List Condition :=
  match φ.symmetries with
  | none => [φ.condition.substitute position]
  | some list => list.map fun σ => φ.condition.substitute (σ.map fun v => position.getD (v - 1) (.constant 0))

theorem Formula.holds_at {φ : Formula} (plain : φ.condition.lacksColumns) {position : List Term} {u}
    (natural : ∀ z ∈ position.map (·.value u), 0 ≤ z) :
    (∃ p ∈ φ.at_ position, p.Holds u) ↔ φ.Holds ((position.map (·.value u)).map Int.toNat) := by
  have same (v) : (position.getD v (.constant 0)).value u = (((position.map (·.value u)).map Int.toNat).getD v 0 : Nat) := by
    cases found : position[v]? with
    | none => simp [found, Term.value]
    | some entry => have := natural _ (List.mem_map_of_mem (List.mem_of_getElem? found)); simp [found]; omega
  generalize (position.map (·.value u)).map Int.toNat = t at same
  unfold at_ Holds
  cases φ.symmetries with
  | none => simp only [List.mem_singleton, exists_eq_left, φ.condition.holds_substitute same plain]
  | some list =>
    have (σ : List Nat) := φ.condition.holds_substitute (position := σ.map fun v => position.getD (v - 1) (.constant 0))
      (t := fun v => (σ.map fun u => t.getD (u - 1) 0).getD v 0) (u := u) (fun v => by
        simp only [List.getD_eq_getElem?_getD (l := List.map _ σ), List.getElem?_map]
        cases σ[v]? with
        | none => simp [Term.value]
        | some => exact same _) plain
    simp only [List.mem_map]; grind

end Nimcert
