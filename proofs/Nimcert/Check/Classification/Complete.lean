import Nimcert.Definitions.Statement
import Nimcert.Theory.Induced

/-! # A list is complete if it has the one-vertex complex, and no extension of a member escapes it

A complex with the property holds the one-vertex member. If it holds a smaller member, it holds an extension of that
member, and so one of its targets. That target has the property too, so it is a member again. The targets either grow
or have smaller and smaller numbers, so this ends, and it can end only at a member on as many vertices. -/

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

/-- `target` is a member that may be a target of `base`, which is the member with this number. -/
def Follows (descends : Bool) (members : List Facets) (number : Nat) (base target : Facets) : Prop :=
  ∃ other, members[other]? = some target ∧ if descends then other < number else target.vertices = base.vertices + 1

/-- Each extension of `base` lacks the property, or holds a complex that is `next`. -/
def Extended (graphs : Bool) (property : Property) (next : Facets → Prop) (base : Facets) : Prop :=
  ∃ targets, (Claim.extensions base targets).OfFamily graphs ∧
    ∀ target ∈ targets, Decided property false target ∨ next target

/-- The facets are those of an induced subcomplex. -/
def Holds (Δ : Complex n) (facets : Facets) : Prop :=
  ∃ f : Fin facets.vertices → Fin n, f.Injective ∧ (Given.facets facets).Describes (Δ.induced f)

private theorem le_of_injective {f : Fin m → Fin n} (injective : f.Injective) : m ≤ n := by
  have distinct : ((List.finRange m).map f).Nodup :=
    (List.nodup_finRange m).map f fun _ _ ne same => ne (injective same)
  simpa using distinct.length_le_of_subset fun u _ => List.mem_finRange u

private theorem exists_missed (f : Fin m → Fin n) (fewer : m < n) : ∃ v, ∀ u, f u ≠ v :=
  Classical.byContradiction fun onto => by
    have := (List.nodup_finRange n).length_le_of_subset (l₂ := (List.finRange m).map f) fun v _ => by
      simpa using not_exists.1 onto v
    simp at this; omega

theorem holds_of_one_vertex {facets flag} (decided : Decided property flag facets) (one : facets.vertices = 1)
    (positive : 0 < n) : Holds Δ facets := by
  obtain ⟨listed, describes, -⟩ := decided
  have same (u v : Fin facets.vertices) : u = v := by omega
  have all (Δ : Complex facets.vertices) (F) : Δ.IsFace F :=
    Δ.subset_face (fun v _ => by simpa using same ..) (Δ.vertex_face ⟨0, by omega⟩)
  exact ⟨fun _ => ⟨0, positive⟩, fun u v _ => same u v,
    fun F => (iff_of_true (all ..) (all ..)).trans (describes F)⟩

theorem Extended.holds {next base} (extended : Extended graphs property next base) (graph : graphs → Δ.IsGraph)
    (has : property.Of Δ) (holds : Holds Δ base) (smaller : base.vertices < n) :
    ∃ target, next target ∧ Holds Δ target := by
  obtain ⟨targets, covers, fitting⟩ := extended
  obtain ⟨f, injective, describes⟩ := holds
  obtain ⟨new, missed⟩ := exists_missed f smaller
  let larger : Fin (base.vertices + 1) → Fin n := Fin.lastCases new f
  have renames : larger.Injective := fun u v => by
    have := @injective
    cases u using Fin.lastCases <;> cases v using Fin.lastCases <;>
      simp only [larger, Fin.lastCases_last, Fin.lastCases_castSucc] <;> grind
  obtain ⟨target, mem, g, embeds, induced⟩ := covers (Δ.induced larger) (fun yes => (graph yes).induced renames)
    (by simpa [Complex.induced_induced, Function.comp_def, larger] using describes)
  rw [Complex.induced_induced] at induced
  obtain forbidden | isNext := fitting target mem
  · exact nomatch (forbidden.iff induced).1 (has.induced (renames.comp embeds))
  · exact ⟨target, isNext, _, renames.comp embeds, induced⟩

theorem complete {descends} {members : List Facets} {vertices : Option Nat}
    (start : ∃ facets ∈ members, facets.vertices = 1 ∧ Decided property true facets)
    (extended : ∀ number base, members[number]? = some base → (∀ most ∈ vertices, base.vertices < most) →
      Extended graphs property (Follows descends members number base) base)
    (positive : 0 < n) (graph : graphs → Δ.IsGraph) (small : ∀ most ∈ vertices, n ≤ most) (has : property.Of Δ) :
    ∃ facets ∈ members, facets.IsLike Δ := by
  obtain ⟨base, mem, one, decided⟩ := start
  obtain ⟨number, found⟩ := List.getElem?_of_mem mem
  have holds : Holds Δ base := holds_of_one_vertex decided one positive
  clear mem one decided
  generalize left : (if descends then number else n - base.vertices) = steps
  induction steps using Nat.strongRecOn generalizing number base with
  | ind steps ih =>
    have ⟨f, injective, describes⟩ := holds
    obtain whole | smaller := Nat.eq_or_lt_of_le (le_of_injective injective)
    · exact ⟨base, List.mem_of_getElem? found, _, describes, whole, f, injective, fun _ => Iff.rfl⟩
    obtain ⟨target, ⟨other, isMember, follows⟩, inside⟩ :=
      (extended number base found fun most given => Nat.lt_of_lt_of_le smaller (small most given)).holds
        graph has holds smaller
    exact ih _ (by grind) target other isMember inside rfl

end Nimcert.Classification
