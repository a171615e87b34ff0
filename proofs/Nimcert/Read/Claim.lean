import Nimcert.Definitions.Statement
import Nimcert.Read.Number
import Nimcert.Read.Sorted
import Std.Data.HashSet

/-! # Reading a claim, which has to fit its game

The keys are read in the Rust verifier's order, so that a file with two faults breaks the same rule in both. -/

namespace Nimcert.Read

private def holds (json : Json) (keys : List String := []) : Reading Bool :=
  json.onlyKeys (["kind", "holds"] ++ keys) *> json.field "holds" Json.boolean

private def vector (d : Nat) (json : Json) : Reading (List Int) := do
  let vector ← json.position
  ensure (vector.length == d) (malformed "claim.positions" s!"it has {vector.length} entries, not {d}")
  return vector

private def position (d : Nat) (defeated : Std.HashSet (List Int)) (json : Json) : Reading (List Int) := do
  let position ← vector d json
  ensure (!defeated.contains position)
    (malformed "claim.positions" s!"{tupleText position} is defeated, so it is neither P nor N")
  return position

private def sets (n : Nat) (json : Json) : Reading (List (List Nat)) := do
  let sets ← sortRows <$> json.list fun list => do
    let set := (← list.naturals).mergeSort
    ensure (set.all (fun v => 1 ≤ v && v ≤ n) && (repeated? set).isNone)
      (malformed "claim.sets" "it is not a set of vertices")
    return set
  ensure (repeated? sets).isNone (malformed "claim.sets" "a set is listed twice")
  return sets

private def anyClaim (d : Nat) (defeated : List (List Int)) (json : Json) : Reading Claim := do
  let defeated := Std.HashSet.ofList defeated
  let positions (key : String) : Reading (List (List Int)) := do
    let list ← sortRows <$> json.field key (Json.list (position d defeated))
    ensure (repeated? list).isNone (malformed "claim.positions" s!"{key} lists a position twice")
    return list
  match ← json.kind with
  | "property-p" => .propertyP <$> holds json
  | "nim-regular" =>
    let holds ← holds json ["basis_is_duocs"]
    let some isDuocs ← json.optional "basis_is_duocs" Json.boolean | return .nimRegular holds
    ensure holds (malformed "claim.detail" "basis_is_duocs needs \"holds\": true")
    return .nimBasis isDuocs
  | "circuits" => return .circuits (← holds json ["circuits"]) (← json.field "circuits" (sets d))
  | "stratified" => .stratified <$> holds json
  | "p-position" =>
    let holds ← holds json ["position", "move_to"]
    let start ← json.field "position" (position d defeated)
    let some moveTo ← json.optional "move_to" (position d defeated) | return .outcome (.pPosition holds start)
    ensure (!holds) (malformed "claim.detail" "move_to needs \"holds\": false")
    return .outcome (.winningMove start moveTo)
  | "outcomes" =>
    json.onlyKeys ["kind", "p", "n"]
    let (p, n) := (← positions "p", ← positions "n")
    ensure (!p.isEmpty || !n.isEmpty) (malformed "claim.positions" "it lists no position")
    return .outcome (.outcomes p n)
  | "p-positions" =>
    json.onlyKeys ["kind", "top", "positions"]
    return .outcome (.pPositions (← json.field "top" (vector d)) (← positions "positions"))
  | kind => throw (unknownKind kind)

def claim (game : Game) (json : Json) : Reading Claim := do
  let unfit (game : String) := malformed "claim.game" s!"this kind of claim is not defined for {game}"
  match game with
  | .simplicial n _ defeated =>
    let claim ← anyClaim n defeated json
    ensure (defeated.isEmpty || claim matches .outcome _) (unfit "a complex with defeated positions")
    return claim
  | .lattice d _ defeated =>
    let claim ← anyClaim d defeated json
    ensure (claim matches .stratified _ | .outcome _) (unfit "a lattice game")
    return claim

end Nimcert.Read
