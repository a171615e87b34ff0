import Nimcert.Verify

/-! # A certificate as Lean source, whose theorem the kernel checks by itself

Nothing here is trusted: a reader of the theorem sees its statement, and the kernel runs the proved checker. -/

namespace Nimcert

deriving instance Repr for Given, Game, OutcomeClaim, Claim, Statement
deriving instance Repr for Tree, Dfa, Blocker, Case, Automaton, Evidence.Ray, Witness

def theoremSource (name words digest : String) (statement : Statement) (evidence : Evidence) : Except Fault String := do
  let witness ← witness statement.game evidence
  let source (term : Std.Format) : String := (Std.Format.nest 2 ("  " ++ term)).pretty 120
  return "\n".intercalate [
    "import Nimcert.Check", "",
    "set_option maxRecDepth 1000000", "set_option maxHeartbeats 0", "",
    s!"noncomputable def {name}.witness : Nimcert.Witness :=", source (repr witness), "",
    s!"def {name}.statement : Nimcert.Statement :=", source (repr statement), "",
    s!"/-- {words}", s!"Digest: {digest} -/",
    s!"theorem {name} : {name}.statement.Holds :=",
    s!"  Nimcert.check_sound {name}.witness (by decide +kernel)", ""]

end Nimcert
