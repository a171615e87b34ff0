import Nimcert.Run.Files

/-! # Manifests: a digest, white space and a path on each line -/

namespace Nimcert.Run
open Read System

/-- A job is a file to verify, with the digest that a manifest lists for it. -/
structure Job where
  path : String
  listed : Option String := none

/-- This reads a digest as a person gives it, and puts it in lower case. -/
def parseDigest (text : String) : Except String String :=
  if text.utf8ByteSize == 64 && text.toUTF8.data.all (hexDigit? · |>.isSome) then pure text.toLower
  else throw s!"{quoted text} is not a digest of 64 hexadecimal digits"

private def trimmed (text : String.Slice) : String :=
  let isSpace (c : Char) : Bool := c == ' ' || c == '\t' || c == '\x0c'
  ((text.dropWhile isSpace).dropEndWhile isSpace).copy

private def parseLine (folder line : String) : Except String Job := do
  let inDigest (c : Char) : Bool := c != ' ' && c != '\t'
  let path := line.dropWhile inDigest
  if path.isEmpty then throw "expected a digest, a space and a path"
  return { path := joined folder (trimmed path), listed := ← parseDigest (line.takeWhile inDigest).copy }

private def parseManifest (folder : String) (bytes : ByteArray) : Except String (Array Job) := do
  if bytes.size > Limit.fileBytes then throw s!"it is larger than {Limit.fileBytes} bytes"
  let some text := String.fromUTF8? bytes | throw "it is not UTF-8 text; save it as UTF-8"
  let text := (text.dropWhile '\ufeff').copy.crlfToLf
  let mut jobs : Array Job := #[]
  let mut number := 0
  for line in text.split fun (c : Char) => c == '\r' || c == '\n' do
    number := number + 1
    let line := trimmed line
    unless line.isEmpty || line.startsWith "#" do
      jobs := jobs.push (← (parseLine folder line).mapError (s!"line {number}: {·}"))
  if jobs.isEmpty then throw "it lists no certificate"
  return jobs

/-- The paths are joined to the manifest's folder. -/
def readManifest (path : String) : BaseIO (Except String (Array Job)) := do
  let folder := ((FilePath.parent path).map (·.toString)).getD "."
  let bytes := (← (readCapped path).toBaseIO).mapError causeOf
  return (bytes >>= parseManifest folder).mapError (s!"the manifest {path}: {·}")

end Nimcert.Run
