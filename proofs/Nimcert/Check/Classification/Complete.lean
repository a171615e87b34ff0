import Nimcert.Definitions.Statement
import Nimcert.Theory.Induced

/-! # A list is complete if it has the one-vertex complex, and no extension of a member escapes it

Drop the last vertex of a complex with the property. What is left is a member by induction, so the complex holds one
of that member's targets. That target has the property too, so it is a member on as many vertices. -/

namespace Nimcert.Classification

variable {m n : Nat} {Δ : Complex n} {property : Property} {graphs : Bool}

theorem _root_.Nimcert.Property.Of.induced (has : property.Of Δ) {f : Fin m → Fin n} (injective : f.Injective) :
    property.Of (Δ.induced f) := by
  cases property
  · exact Complex.PropertyP.induced has injective
  · exact Complex.NimRegular.induced has injective

/-- The facets are those of a complex, and `holds` says whether it has the property. -/
def Decided (property : Property) (holds : Bool) (facets : Facets) : Prop :=
  ∃ Δ : Complex facets.vertices, (Given.facets facets).Describes Δ ∧ (property.Of Δ ↔ holds)

theorem Decided.iff {holds facets} (decided : Decided property holds facets) {Δ : Complex facets.vertices}
    (describes : (Given.facets facets).Describes Δ) : property.Of Δ ↔ holds := by
  obtain ⟨listed, isListed, has⟩ := decided
  rwa [show Δ = listed from Complex.ext fun F => (describes F).trans (isListed F).symm]

/-- Each extension of `base` lacks the property, or is a member. -/
def Extended (graphs : Bool) (property : Property) (members : List Facets) (base : Facets) : Prop :=
  ∃ targets, (Claim.extensions base targets).OfFamily graphs ∧
    ∀ target ∈ targets, Decided property false target ∨ target ∈ members ∧ target.vertices = base.vertices + 1

theorem isomorphic_of_one_vertex (Δ : Complex 1) (other : Complex m) (one : m = 1) : Δ.Isomorphic other := by
  subst one
  have all (Δ : Complex 1) (F) : Δ.IsFace F :=
    Δ.subset_face (fun v _ => by simp [Fin.fin_one_eq_zero]) (Δ.vertex_face 0)
  exact ⟨rfl, id, Function.injective_id, fun _ => iff_of_true (all ..) (all ..)⟩

theorem Extended.isLike {members base} (extended : Extended graphs property members base) {Δ : Complex (n + 1)}
    (graph : graphs → Δ.IsGraph) (has : property.Of Δ) (like : base.IsLike (Δ.induced Fin.castSucc)) :
    ∃ facets ∈ members, facets.IsLike Δ := by
  obtain ⟨targets, holds, fitting⟩ := extended
  obtain ⟨_, describes, same⟩ := like
  obtain ⟨rfl, f, injective, rfl⟩ := Complex.isomorphic_iff.1 same
  let whole : Fin (base.vertices + 1) → Fin (base.vertices + 1) := Fin.lastCases (.last _) fun v => (f v).castSucc
  have renames : whole.Injective := fun u v => by
    have := @injective
    cases u using Fin.lastCases <;> cases v using Fin.lastCases <;>
      simp only [whole, Fin.lastCases_last, Fin.lastCases_castSucc] <;> grind
  obtain ⟨target, mem, g, embeds, induced⟩ := holds (Δ.induced whole) (fun yes => (graph yes).induced renames)
    (by simpa [Complex.induced_induced, Function.comp_def, whole] using describes)
  rw [Complex.induced_induced] at induced
  obtain forbidden | ⟨member, size⟩ := fitting target mem
  · exact nomatch (forbidden.iff induced).1 (has.induced (renames.comp embeds))
  · exact ⟨target, member, _, induced, size, _, renames.comp embeds, fun _ => Iff.rfl⟩

theorem complete {members : List Facets} {vertices : Option Nat}
    (start : ∃ facets ∈ members, facets.vertices = 1 ∧ Decided property true facets)
    (extended : ∀ base ∈ members, (∀ most ∈ vertices, base.vertices < most) → Extended graphs property members base)
    (positive : 0 < n) (graph : graphs → Δ.IsGraph) (small : ∀ most ∈ vertices, n ≤ most) (has : property.Of Δ) :
    ∃ facets ∈ members, facets.IsLike Δ := by
  induction n with
  | zero => contradiction
  | succ n ih =>
    obtain rfl | positive := n.eq_zero_or_pos
    · obtain ⟨facets, mem, one, listed, describes, -⟩ := start
      exact ⟨facets, mem, listed, describes, isomorphic_of_one_vertex Δ listed one⟩
    have inclusion : (Fin.castSucc (n := n)).Injective := fun _ _ => Fin.castSucc_inj.1
    obtain ⟨base, mem, like⟩ := ih positive (fun yes => (graph yes).induced inclusion)
      (fun most given => Nat.le_of_succ_le (small most given)) (has.induced inclusion)
    have size : base.vertices = n := like.elim fun _ same => same.2.1
    exact (extended base mem (size ▸ small)).isLike graph has like

end Nimcert.Classification
