import Nimcert.Check.Shared.Result
import Nimcert.Read.Limits

/-! # How reading fails: a fault, which gathers its place in the file on the way out -/

namespace Nimcert.Read

structure Flaw where
  fault : Fault
  place : String := ""

abbrev Reading : Type → Type := Except Flaw

def malformed (rule reason : String) : Flaw := { fault := ⟨.malformed, rule, reason⟩ }

def declined (rule reason : String) : Flaw := { fault := ⟨.declined, rule, reason⟩ }

/-- This is inlined, so that a message is only built when it is needed. -/
@[macro_inline] def ensure (condition : Bool) (otherwise : Flaw) : Reading Unit :=
  match condition with
  | true => .ok ()
  | false => .error otherwise

def ensureWork (steps : Nat) : Reading Unit :=
  ensure (steps ≤ Limit.work) (declined "limit.work" s!"checking it takes more than {Limit.work} steps")

def Flaw.inside (flaw : Flaw) (place : String) : Flaw := { flaw with place := place ++ flaw.place }

def Flaw.toFault (flaw : Flaw) : Fault :=
  match String.ofList (flaw.place.toList.dropWhile (· == '.')) with
  | "" => flaw.fault
  | place => { flaw.fault with reason := s!"{place}: {flaw.fault.reason}" }

end Nimcert.Read
