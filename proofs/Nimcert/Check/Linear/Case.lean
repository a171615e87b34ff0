import Nimcert.Check.Linear.Buckets
import Nimcert.Check.Linear.Laws

/-! # A case of a linear proof: its constraints, and the forms that it knows to be at least 0

The constraints are also kept in buckets, so that few have to be looked at. -/

namespace Nimcert.Linear

structure Case where
  /-- The case has so many variables. -/
  width : Nat
  count : Nat
  /-- The latest constraint comes first. -/
  constraints : List Form
  buckets : Buckets
  /-- No bucket has more constraints than this. -/
  crowd : Nat
  /-- Each triple is here in all its orders. The earliest comes first. -/
  triples : List Triple

namespace Case

/-- The form is cut to the variables that there are, so that later ones cannot change its value. -/
def add : Case → Form → Case
  | ⟨width, count, constraints, buckets, crowd, triples⟩, f =>
    let f := f.take (width + 1)
    let place := bucketOf f
    let bucket := f :: buckets.find place
    ⟨width, count + 1, f :: constraints, buckets.set bucket place 7, max crowd bucket.length, triples⟩

def addAll (case : Case) (forms : List Form) : Case := forms.foldl add case

def addTriples (case : Case) (triples : List Triple) : Case :=
  { case with triples := case.triples ++ triples.flatMap fun triple => (triple.map (·.take (case.width + 1))).orders }

/-- The constraints at the start are each variable, and then `forms`. -/
def start (width : Nat) (forms : List Form) (triples : List Triple) : Case :=
  (addTriples ⟨width, 0, [], .leaf [], 0, []⟩ triples).addAll (vars 0 width ++ forms)

def widen (case : Case) : Case := { case with width := case.width + 1 }

def constraint? (case : Case) (index : Nat) : Option Form :=
  if index < case.count then case.constraints[case.count - 1 - index]? else none

/-- A form is known if it is a constant that is at least 0, or exceeds a constraint by one. -/
def knows (case : Case) (f : Form) : Bool := exceeds f [] || (case.buckets.find (bucketOf f)).any (exceeds f)

def has (case : Case) : Triple → Bool
  | (p, q, r) => case.triples.any fun (p', q', r') => same p' p && same q' q && same r' r

/-- This is the cost of making one form, and of looking for it among the constraints. -/
def formCost (case : Case) : Nat := (case.width + 4) * (1 + case.crowd / 8)

/-- The values `z` meet all constraints of the case. -/
structure Holds (case : Case) (z : List Nat) : Prop where
  width : z.length = case.width
  constraints : ∀ f ∈ case.constraints, f.length ≤ z.length + 1 ∧ 0 ≤ value f z
  buckets : ∀ f, case.buckets.Has f → f ∈ case.constraints
  triples : ∀ triple ∈ case.triples, ∀ later, triple.Holds (z ++ later)

variable {case : Case} {z : List Nat} {f : Form} {forms : List Form}

theorem Holds.add (holds : case.Holds z) (nonneg : 0 ≤ value f z) : (case.add f).Holds z := by
  refine ⟨holds.width, List.forall_mem_cons.2 ⟨⟨?_, ?_⟩, holds.constraints⟩, fun g has => ?_,
    holds.triples⟩
  · have := holds.width; simp; omega
  · exact holds.width ▸ Int.le_trans nonneg (Int.le_of_eq (inner_take (z := 1 :: z)).symm)
  · obtain mem | old := Buckets.has_set has
    · exact List.mem_cons.2 ((List.mem_cons.1 mem).imp_right fun found => holds.buckets g (Buckets.has_of_find found))
    · exact .tail _ (holds.buckets g old)

theorem Holds.addAll (holds : case.Holds z) (nonneg : ∀ f ∈ forms, 0 ≤ value f z) : (case.addAll forms).Holds z := by
  induction forms generalizing case with
  | nil => exact holds
  | cons f forms ih => rw [List.forall_mem_cons] at nonneg; exact ih (holds.add nonneg.1) nonneg.2

theorem Holds.addTriples (holds : case.Holds z) {triples} (xors : ∀ triple ∈ triples, Triple.Holds triple z) :
    (case.addTriples triples).Holds z := by
  refine ⟨holds.width, holds.constraints, holds.buckets, List.forall_mem_append.2 ⟨holds.triples, fun other mem later => ?_⟩⟩
  obtain ⟨triple, listed, order⟩ := List.mem_flatMap.1 mem
  refine Triple.Holds.orders ?_ other order
  simpa only [Triple.Holds, Triple.map, ← holds.width, value_take] using xors triple listed

theorem Holds.triple (holds : case.Holds z) {triple} (mem : triple ∈ case.triples) : triple.Holds z := by
  simpa using holds.triples triple mem []

theorem Holds.has (holds : case.Holds z) {triple} (has : case.has triple) : triple.Holds z := by
  simp only [Case.has, List.any_eq_true, Bool.and_eq_true] at has
  obtain ⟨other, mem, ⟨first, second⟩, third⟩ := has
  simpa only [Triple.Holds, value_of_same first, value_of_same second, value_of_same third] using holds.triple mem

theorem holds_start {width triples} (length : z.length = width) (nonneg : ∀ f ∈ forms, 0 ≤ value f z)
    (xors : ∀ triple ∈ triples, Triple.Holds triple z) : (start width forms triples).Holds z := by
  refine Holds.addAll (Holds.addTriples ⟨length, by simp, by simp [Buckets.Has], by simp⟩ xors) (List.forall_mem_append.2 ⟨?_, nonneg⟩)
  exact List.forall_mem_map.2 (by simp)

theorem Holds.widen (holds : case.Holds z) (q : Nat) : case.widen.Holds (z ++ [q]) := by
  refine ⟨by simp [Case.widen, holds.width], fun f mem => ?_, holds.buckets,
    fun triple mem later => List.append_assoc .. ▸ holds.triples triple mem _⟩
  have ⟨short, nonneg⟩ := holds.constraints f mem
  exact ⟨by simp; omega, Int.le_trans nonneg (Int.le_of_eq (inner_append (z := 1 :: z) short).symm)⟩

theorem Holds.constraint (holds : case.Holds z) {index} (found : case.constraint? index = some f) : 0 ≤ value f z :=
  (holds.constraints f (List.mem_of_getElem? (Option.ite_none_right_eq_some.1 found).2)).2

theorem Holds.knows (holds : case.Holds z) (known : case.knows f) : 0 ≤ value f z := by
  simp only [Case.knows, Bool.or_eq_true, List.any_eq_true] at known
  obtain more | ⟨g, mem, more⟩ := known
  · simpa using le_of_exceeds (z := z) more
  · exact Int.le_trans (holds.constraints g (holds.buckets g (Buckets.has_of_find mem))).2 (le_of_exceeds more)

end Case
end Nimcert.Linear
