import Nimcert.Check.Linear.Evidence
import Nimcert.Read.Number

/-! # Reading `linear` evidence -/

namespace Nimcert.Read
open Linear (Step)

private def misshapen (reason : String) : Flaw := malformed "linear.syntax" reason

private def natural (json : Json) : Reading Nat := do
  let value ← json.integer
  ensure (0 ≤ value) (misshapen s!"{value} is negative")
  return value.toNat

private def term : Json → Reading (Nat × Nat)
  | .array #[index, factor] => return (← natural index, ← natural factor)
  | _ => throw (misshapen "a term of a sum is a constraint and a factor")

private def forms : Json → Reading (List Linear.Form) := Json.list Json.integers

private def law : Json → Reading Linear.Law
  | .string "triangle" => return .triangle
  | .string "cancel" => return .cancel
  | .string "unique" => return .unique
  | .string "bouton" => return .bouton
  | _ => throw (misshapen "it names no law")

private def triple (json : Json) : Reading Linear.Triple := do
  let [p, q, r] ← forms json | throw (misshapen "a triple has three forms")
  return (p, q, r)

private def shaped : Json → Reading Step
  | .array items =>
    match items.toList with
    | [.string "split", f] => .split <$> f.integers
    | [.string "floor", f, m] => return .floor (← f.integers) (← natural m)
    | [.string "xor", p, q] => return .xor (← p.integers) (← q.integers)
    | [.string "law", name, triples] => return .law (← law name) (← triples.list natural)
    | [.string "sum", terms] => .sum <$> terms.list term
    | [.string "false"] => return .isFalse
    | [.string "piece", index, extras] => return .piece (← natural index) (← forms extras)
    | [.string "move", target] => .move <$> forms target
    | [.string "region", index, σ, extras] => return .region (← natural index) (← σ.list natural) (← forms extras)
    | _ => throw (misshapen "it has none of the shapes of a step")
  | json => throw (json.mismatch "a step")

/-- Inside a step, a wrong JSON type is a wrong shape. -/
def steps : Json → Reading (List Step) := Json.list fun json =>
  (shaped json).mapError fun flaw =>
    if flaw.fault.rule == "schema.type" then { flaw with fault.rule := "linear.syntax" } else flaw

private def cell (others : List String) (json : Json) : Reading Linear.Cell := do
  json.onlyKeys (["extra", "forms", "xors"] ++ others)
  return ⟨← json.field "extra" Json.natural, ← json.field "forms" forms,
    (← json.optional "xors" (Json.list triple)).getD []⟩

def linear (json : Json) : Reading Linear.Proof := do
  json.onlyKeys ["kind", "pieces", "inside", "faces", "apart", "regions", "cover"]
  return {
    pieces := ← json.field "pieces" (Json.list (cell []))
    inside := ← json.field "inside" steps
    faces := ← json.field "faces" (Json.list Json.naturals)
    apart := ← json.field "apart" (Json.list steps)
    regions := ← json.field "regions" <| Json.list fun json =>
      return (← cell ["proof"] json, ← json.field "proof" steps)
    cover := ← json.field "cover" steps }

end Nimcert.Read
