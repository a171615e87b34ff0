import Nimcert.Run.Report

/-! # Verdicts as text, as JSON lines and as an exit code -/

namespace Nimcert.Run
open Read

private def verdictName : Verdict → String
  | none => "verified"
  | some .rejected => "rejected"
  | some .malformed => "malformed"
  | some .declined => "declined"

/-- The line after the digest has the whole statement if it is asked for, or else how to ask for what is omitted. -/
private def Subject.lastLine (subject : Subject) (inFull : Bool) : String :=
  if inFull then s!"  statement {subject.canonical}\n"
  else if subject.isAbridged then "  Some data is only counted or named above; --statement prints all of it.\n"
  else ""

def Report.text (report : Report) (inFull : Bool) (file : String) : String :=
  let reason := report.fault?.elim "" fun fault => s!"  [{fault.rule}] {printable fault.reason}\n"
  let doubt := if report.verdict.isNone then "" else "Not established: "
  let subject := report.subject?.elim "" fun subject =>
    s!"  {doubt}{subject.words}\n  digest {subject.digest}\n{subject.lastLine inFull}"
  s!"{verdictName report.verdict}: {printable file}\n{reason}{subject}"

private def jsonString (text : String) : String :=
  let write (out : String) (c : Char) : String :=
    if c == '"' || c == '\\' then (out.push '\\').push c
    else if isControl c then out ++ "\\u" ++ hex c.toNat 4
    else out.push c
  (text.foldl write "\"").push '"'

def Report.json (report : Report) (inFull : Bool) (file : String) : String :=
  let entries : List (String × Option String) :=
    [("file", some file), ("verdict", some (verdictName report.verdict)),
      ("statement", report.subject?.map (·.words)), ("digest", report.subject?.map (·.digest))]
    ++ (if inFull then [("canonical", report.subject?.map (·.canonical))] else [])
    ++ report.fault?.elim [] fun fault => [("rule", some fault.rule), ("reason", some fault.reason)]
  bracketed "{" "}\n" (entries.map fun (key, value) => s!"\"{key}\":{value.elim "null" jsonString}")

def summary (verdicts : Array Verdict) : String :=
  let kinds : List Verdict := [none, some .rejected, some .malformed, some .declined]
  ", ".intercalate (kinds.map fun kind => s!"{verdicts.count kind} {verdictName kind}") ++ "\n"

/-- `troubled` says that a folder or a manifest could not be used. -/
def exitCode (verdicts : Array Verdict) (troubled : Bool := false) : UInt32 :=
  if verdicts.contains (some .rejected) then 1
  else if verdicts.contains (some .malformed) || troubled then 2
  else if verdicts.contains (some .declined) then 3
  else 0

end Nimcert.Run
