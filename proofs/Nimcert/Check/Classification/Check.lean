import Nimcert.Check.Classification.Complete
import Nimcert.Check.Classification.Distinct
import Nimcert.Check.Classification.Evidence
import Nimcert.Check.Extensions.Check
import Nimcert.Theory.Reading.Corollaries

/-! # `classification`: a list of complexes is right, has no isomorphic pair, and is complete if its parts hold

Each member has the property and each forbidden complex lacks it, by evidence of other kinds. `Distinct` looks for an
isomorphic pair, and `Complete` has the induction by which no complex is missing.

The check of a single complex is a parameter. The compiled checker works out its hints one complex at a time, while a
kernel theorem is given them all. -/

namespace Nimcert.Classification
open Evidence Extensions

variable {Inner : Type} (prove : Statement → Inner → Work Unit) (graphs : Bool) (property : Property)
  (vertices : Option Nat) (members : List Facets) (notDuocs : Option (List Facets))

def about (facets : Facets) (claim : Claim) : Statement := ⟨.simplicial facets.vertices (.facets facets) [], claim⟩

def claimOf (holds : Bool) : Property → Claim
  | .propertyP => .propertyP holds
  | .nimRegular => .nimRegular holds

def memberClaim (facets : Facets) : Claim :=
  match notDuocs with
  | some marked => .nimBasis (!marked.contains facets)
  | none => claimOf true property

/-- The reader refuses what the first two rules refuse, but soundness does not rest on the reader. -/
def checkList (proofs : Nat) : Result :=
  require (notDuocs.isNone || property matches .nimRegular) "family.duocs" "not_duocs comes only with nim-regular" &>
  (each members fun facets => require (0 < facets.vertices) "complex.vertices" "a complex needs a vertex" &>
    require ((!graphs || facets.all (·.length ≤ 2)) && vertices.all (facets.vertices ≤ ·)) "classification.family"
      s!"the member {facets} has too many vertices, or too large a face") &>
  require (members.any (·.vertices == 1)) "classification.start" "no member has one vertex" &>
  require (proofs == members.length) "classification.members" s!"it needs evidence for {members.length} members"

/-- A member is looked for among the marked ones. -/
private def markCost (facets : Facets) : Nat := (notDuocs.getD []).length * facets.length

def checkComplexes (c : Classification Inner) : Work Unit := do
  Work.each (members.zip c.members) fun (facets, proof) => do
    spend (markCost notDuocs facets)
    (prove (about facets (memberClaim property notDuocs facets)) proof).within s!"the member {facets}"
  Work.each c.forbidden fun (facets, proof) =>
    (prove (about facets (claimOf false property)) proof).within s!"the forbidden complex {facets}"

/-- The statement of a part is written out, sorted and looked up. -/
private def partCost (complexes : List Target) : Nat := complexes.foldl (· + 32 * ·.facets.length) 8192

/-- Each target is forbidden, or has a smaller number than its base. There are `count` members. -/
def descends (count : Nat) (entries : List Entry) : Bool :=
  entries.all fun entry => entry.targets.all fun number => number < entry.member || count ≤ number

/-- `all` has the members, of which there are `count`, and then the forbidden complexes. -/
def checkEntry (descends : Bool) (count : Nat) (all : Array Target) (entry : Entry) : Work Unit :=
  match all[entry.member]?.filter fun _ => entry.member < count with
  | none => throw ⟨.rejected, "classification.targets", s!"there is no member {entry.member}"⟩
  | some base => do
    each entry.targets fun number =>
      require (all[number]?.any fun target => descends || count ≤ number || target.vertices == base.vertices + 1)
        "classification.targets" s!"{number} cannot be a target for member {entry.member}"
    let targets := entry.targets.filterMap (all[·]?)
    match entry.tree with
    | some tree => (checkTree graphs base targets.toArray tree).within s!"the tree for member {entry.member}"
    | none => spend (partCost (base :: targets))

/-- Each member is looked for among the entries. -/
private def extendedCost (entries : List Entry) : Nat := members.length * entries.length

def checkExtended (entries : List Entry) : Result :=
  each members.zipIdx fun (facets, number) =>
    require (vertices.any (· ≤ facets.vertices) || entries.any (·.member == number)) "classification.extended"
      s!"the extensions of member {number} are not gone through"

def complexes (c : Classification Inner) : List Facets := members ++ c.forbidden.map (·.1)

def checkAll (c : Classification Inner) : Work Unit := do
  checkList graphs property vertices members notDuocs c.members.length
  checkComplexes prove property members notDuocs c
  checkDistinct members
  Work.each (complexes members c) fun facets => spend (Target.cost facets)
  Work.each c.extensions (checkEntry graphs (descends members.length c.extensions) members.length
    ((complexes members c).map Target.of).toArray)
  spend (extendedCost members c.extensions)
  checkExtended vertices members c.extensions

/-- It passes if the statement follows from its `parts`. -/
def check (c : Classification Inner) : Statement → Work Unit
  | ⟨.family graphs, .classification property vertices members notDuocs⟩ =>
    checkAll prove graphs property vertices members notDuocs c
  | ⟨.family _, _⟩ => throw wrongClaim
  | ⟨.simplicial .., _⟩ | ⟨.lattice .., _⟩ | ⟨.misereLattice .., _⟩ =>
    throw { wrongGame with reason := "this kind of evidence is for a family of complexes" }

/-- The parts are the `extensions` statements that the evidence leaves to other files. -/
def parts (c : Classification Inner) : Statement → List Statement
  | ⟨game, .classification _ _ members _⟩ =>
    let all := (complexes members c).toArray
    (c.extensions.filter (·.tree.isNone)).filterMap fun entry =>
      all[entry.member]?.map fun base => ⟨game, .extensions base (entry.targets.filterMap (all[·]?))⟩
  | _ => []

def checkNoPart (parts : List Statement) : Result :=
  if parts.isEmpty then .pass else .fail ⟨.declined, "classification.part", "other files have to prove its parts"⟩

theorem passed_checkNoPart {parts} : (checkNoPart parts).passed ↔ parts = [] := by
  cases parts <;> simp [checkNoPart]

variable {prove graphs property vertices members notDuocs}

theorem isGraph_of_facets {n : Nat} {Δ : Complex n} {facets : Facets} (describes : (Given.facets facets).Describes Δ)
    (small : ∀ facet ∈ facets, facet.length ≤ 2) : Δ.IsGraph := fun F face u v w first second third => by
  obtain ⟨facet, mem, sub⟩ := (describes F).1 face
  have := small facet mem; have := sub u first; have := sub v second; have := sub w third
  rcases facet with _ | ⟨_, _ | ⟨_, _ | _⟩⟩ <;> grind [setOf]

theorem decided_of_holds {facets flag} (holds : (about facets (claimOf flag property)).ClaimHolds) :
    Decided property flag facets := by
  cases property <;> exact holds.imp fun _ ⟨describes, claim⟩ => ⟨describes, claim.2⟩

theorem decided_of_member {facets} (regular : notDuocs.isNone || property matches .nimRegular)
    (holds : (about facets (memberClaim property notDuocs facets)).ClaimHolds) : Decided property true facets := by
  match notDuocs, property with
  | none, _ => exact decided_of_holds holds
  | some _, .nimRegular => exact holds.imp fun _ ⟨describes, _, _, is, _⟩ => ⟨describes, iff_of_true ⟨_, is⟩ rfl⟩

theorem duocs_of_member {facets marked} (holds : (about facets (memberClaim property (some marked) facets)).ClaimHolds)
    {Δ : Complex facets.vertices} (describes : (Given.facets facets).Describes Δ) :
    Δ.IsNimBasis Δ.IsDuoc ↔ facets ∉ marked := by
  obtain ⟨listed, isListed, -, basis, is, same⟩ := holds
  obtain rfl : Δ = listed := Complex.ext fun F => (describes F).trans (isListed F).symm
  refine Iff.trans ⟨fun duocs A => by rw [Complex.corollary_2_10 is duocs], fun equal => ?_⟩ (same.trans (by simp))
  rwa [← funext fun A => propext (equal A)]

theorem checkEntry_sound {c : Classification Inner} {entry : Entry} {base}
    (forbidden : ∀ pair ∈ c.forbidden, Decided property false pair.1) (found : members[entry.member]? = some base)
    (listed : entry ∈ c.extensions)
    (passes : (checkEntry graphs (descends members.length c.extensions) members.length
      ((complexes members c).map Target.of).toArray entry).Passes)
    (part : entry.tree = none →
      (Claim.extensions base (entry.targets.filterMap ((complexes members c)[·]?))).OfFamily graphs) :
    Extended graphs property (Follows (descends members.length c.extensions) members entry.member base) base := by
  have inside := (List.getElem?_eq_some_iff.1 found).1
  have first : (complexes members c)[entry.member]? = some base := by rwa [complexes, List.getElem?_append_left inside]
  simp only [checkEntry, List.getElem?_toArray, List.getElem?_map, first, Option.map_some, Option.filter_some, inside,
    decide_true, if_true, ← List.map_filterMap] at passes
  obtain ⟨fitting, proved⟩ := passes.lines
  refine ⟨entry.targets.filterMap ((complexes members c)[·]?), ?_, fun target mem => ?_⟩
  · split at proved
    next => exact checkTree_sound proved.lines
    next none => exact part none
  · obtain ⟨number, named, found⟩ := List.mem_filterMap.1 mem
    have fits : (descends members.length c.extensions ∨ members.length ≤ number) ∨
        target.vertices = base.vertices + 1 := by
      simpa [found, Target.of] using passed_each.1 fitting number named
    have earlier (all : descends members.length c.extensions) : number < entry.member ∨ members.length ≤ number := by
      simpa using List.all_eq_true.1 (List.all_eq_true.1 all entry listed) number named
    rw [complexes, List.getElem?_append] at found
    split at found
    · exact .inr ⟨number, found, by grind⟩
    · obtain ⟨pair, isForbidden, rfl⟩ := List.mem_map.1 (List.mem_of_getElem? found)
      exact .inl (forbidden pair isForbidden)

theorem checkAll_sound (proves : ∀ statement proof, (prove statement proof).Passes → statement.ClaimHolds)
    {c : Classification Inner} (passes : (checkAll prove graphs property vertices members notDuocs c).Passes)
    (assumed : ∀ part ∈ parts c ⟨.family graphs, .classification property vertices members notDuocs⟩,
      part.ClaimHolds) :
    (Claim.classification property vertices members notDuocs).OfFamily graphs := by
  simp only [checkAll, checkComplexes] at passes
  obtain ⟨listed, ⟨memberProofs, forbiddenProofs⟩, distinct, -, entries, -, covered⟩ := passes.lines
  simp only [checkList, passed_andThen, Bool.and_eq_true, passed_require, passed_each, decide_eq_true_eq,
    List.any_eq_true, beq_iff_eq] at listed
  obtain ⟨regular, family, ⟨first, isMember, one⟩, length⟩ := listed
  have proved (facets) (mem : facets ∈ members) :
      (about facets (memberClaim property notDuocs facets)).ClaimHolds := by
    obtain ⟨pair, zipped, rfl⟩ := List.mem_map.1 (List.map_fst_zip (Nat.le_of_eq length.symm) ▸ mem)
    exact proves _ _ (memberProofs pair zipped).2
  have has (facets) (mem : facets ∈ members) := decided_of_member regular (proved facets mem)
  have lacks (pair) (mem : pair ∈ c.forbidden) : Decided property false pair.1 :=
    decided_of_holds (proves _ _ (forbiddenProofs pair mem))
  have extended (number base) (found : members[number]? = some base) (small : ∀ most ∈ vertices, base.vertices < most) :
      Extended graphs property (Follows (descends members.length c.extensions) members number base) base := by
    have := passed_each.1 covered (base, number) (List.mem_zipIdx_iff_getElem?.2 found)
    simp only [passed_require, Bool.or_eq_true, Option.any_eq_true] at this
    obtain ⟨entry, listed, rfl⟩ : ∃ entry ∈ c.extensions, entry.member = number := by
      simpa using this.resolve_left fun ⟨most, given, large⟩ => by have := small most given; simp at large; omega
    refine checkEntry_sound lacks found listed (entries entry listed)
      fun none => assumed ⟨.family graphs, .extensions base _⟩ ?_
    refine List.mem_filterMap.2 ⟨entry, List.mem_filter.2 ⟨listed, by simp [none]⟩, ?_⟩
    simp only [List.getElem?_toArray, Option.map_eq_some_iff]
    exact ⟨base, by rwa [complexes, List.getElem?_append_left (List.getElem?_eq_some_iff.1 found).1], rfl⟩
  refine ⟨fun facets mem => (has facets mem).imp fun _ decided => ⟨(family facets mem).1, decided.1⟩,
    fun n Δ positive => ⟨fun ⟨graph, small, hasProperty⟩ =>
      complete ⟨first, isMember, one, has _ isMember⟩ extended positive graph small hasProperty, ?_⟩,
    checkDistinct_sound distinct, ?_⟩
  · rintro ⟨facets, mem, listed, describes, same⟩
    obtain ⟨rfl, f, injective, rfl⟩ := Complex.isomorphic_iff.1 same.symm
    obtain ⟨-, edges, small⟩ := family facets mem
    exact ⟨fun yes => (isGraph_of_facets describes (by simpa [yes] using edges)).induced injective,
      by simpa [Option.all_eq_true] using small, (((has facets mem).iff describes).2 rfl).induced injective⟩
  · rintro marked rfl facets mem Δ describes
    exact duocs_of_member (proved facets mem) describes

theorem sound (proves : ∀ statement proof, (prove statement proof).Passes → statement.ClaimHolds)
    {c : Classification Inner} {statement} (passes : (check prove c statement).Passes)
    (assumed : ∀ part ∈ parts c statement, part.ClaimHolds) : statement.ClaimHolds := by
  unfold check at passes
  split at passes
  · exact checkAll_sound proves passes assumed
  all_goals simp at passes

end Nimcert.Classification
