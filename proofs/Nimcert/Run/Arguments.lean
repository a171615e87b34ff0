import Nimcert.Run.Manifest

/-! # The command line -/

namespace Nimcert.Run

structure Options where
  paths : Array String := #[]
  expectDigest : Option String := none
  manifest : Option String := none
  theoremName : Option String := none
  json : Bool := false
  statement : Bool := false

inductive Command
  | print (text : String)
  | verify (options : Options)
  | exportTheorem (name path : String) (options : Options)

def usage : String := "Usage: nimcert-lean [OPTIONS] [PATH]...\n       nimcert-lean --theorem <NAME> <FILE>"

private def version : String := "nimcert-lean 0.1.0\n"

private def help : String := s!"Check nimcert certificates, with a checker that is proved sound in Lean

{usage}

Arguments:
  [PATH]...  Certificates, folders of *.json and *.json.gz files, or - for standard input

Options:
      --expect-digest <HEX>  Reject a certificate unless its statement has this digest
      --manifest <FILE>      Also verify the files that FILE lists: a digest and a path, relative to FILE, on each line
      --json                 Print one JSON object a line
      --statement            Also print the whole statement, as the JSON text that the digest is made from
      --theorem <NAME>       Verify one file, and print it as the source of a Lean theorem of this name
  -h, --help                 Print help
  -V, --version              Print version

Exit code: 0 all verified, 1 rejected, 2 malformed or unreadable, 3 declined.
"

/-- The name goes into Lean source, so it must be nothing but a name. -/
private def parseName (text : String) : Except String String :=
  let isIdentifier (part : String) : Bool := match part.toList with
    | [] | ['_'] => false
    | first :: rest => (first.isAlpha || first == '_') && rest.all fun c => c.isAlphanum || c == '_'
  if (text.splitOn ".").all isIdentifier then pure text
  else throw s!"{Read.quoted text} is not a name of ASCII identifiers with dots between them"

private def isFlag (argument : String) : Bool := argument.startsWith "-" && argument != "-"

private def takesValue (flag : String) : Bool := ["--expect-digest", "--manifest", "--theorem"].contains flag

private def repeatedFlag (flag : String) : String := s!"the argument '{flag}' cannot be used multiple times"

private def missingValue (what : String) : String := s!"a value is required for '{what}' but none was supplied"

private def Options.withValue (options : Options) (flag value : String) : Except String Options := do
  let once (earlier : Option String) (parse : String → Except String String) : Except String String := do
    if earlier.isSome then throw (repeatedFlag flag)
    if value.isEmpty then throw (missingValue flag)
    (parse value).mapError (s!"invalid value for '{flag}': {·}")
  match flag with
  | "--expect-digest" => return { options with expectDigest := ← once options.expectDigest parseDigest }
  | "--manifest" => return { options with manifest := ← once options.manifest pure }
  | "--theorem" => return { options with theoremName := ← once options.theoremName parseName }
  | _ => throw s!"unexpected argument '{flag}={value}' found"

private def Options.command (options : Options) : Except String Command := do
  if options.paths.contains "" then throw (missingValue "[PATH]...")
  match options.theoremName, options.paths.toList, options.manifest with
  | none, [], none => throw "a PATH or a manifest is required"
  | none, _, _ => return .verify options
  | some name, [path], none => return .exportTheorem name path options
  | some _, _, _ => throw "'--theorem' takes exactly one file, and no manifest"

def parseArguments (arguments : List String) (options : Options := {}) : Except String Command :=
  match arguments with
  | [] => options.command
  | "--" :: paths => { options with paths := options.paths ++ paths }.command
  | argument :: rest => do
    if !isFlag argument then parseArguments rest { options with paths := options.paths.push argument }
    else if argument == "--help" || argument == "-h" then return .print help
    else if argument == "--version" || argument == "-V" then return .print version
    else if argument == "--json" then
      if options.json then throw (repeatedFlag argument)
      parseArguments rest { options with json := true }
    else if argument == "--statement" then
      if options.statement then throw (repeatedFlag argument)
      parseArguments rest { options with statement := true }
    else if takesValue argument then
      match rest with
      | [] => throw (missingValue argument)
      | value :: rest =>
        if isFlag value then throw (missingValue argument)
        parseArguments rest (← options.withValue argument value)
    else match argument.splitOn "=" with
      | flag :: value@(_ :: _) => parseArguments rest (← options.withValue flag ("=".intercalate value))
      | _ => throw s!"unexpected argument '{argument}' found"

end Nimcert.Run
