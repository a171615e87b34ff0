import Nimcert.Read.Parse
import Nimcert.Run.Gzip

/-! # Finding certificates in folders, and reading them within the limit on size -/

namespace Nimcert.Run
open Read System

/-- This puts an error of the system on one line, without the file's name that follows it. -/
def causeOf (error : IO.Error) : String := ((toString error).takeWhile (· != '\n')).copy

/-- Unlike `/` on paths, this never doubles a separator. -/
def joined (folder name : String) : String :=
  if (FilePath.mk name).isAbsolute then name
  else if FilePath.pathSeparators.any (folder.endsWith ·.toString) then folder ++ name
  else folder.push FilePath.pathSeparator ++ name

/-- A link to a folder does not count as a folder, so a walk always ends. -/
private def isFolder (path : String) : BaseIO Bool :=
  return (← (FilePath.symlinkMetadata path).toBaseIO).toOption.any (·.type == .dir)

/-- This gives the path itself or, for a folder, the certificates below it, sorted. The state gathers problems. -/
def filesUnder (path : String) : StateT (Array String) BaseIO (List String) := do
  if path == "-" || !(← FilePath.isDir path) then return [path]
  let mut found : List String := []
  let mut folders := [path]
  repeat
    let folder :: rest := folders | break
    folders := rest
    match ← (FilePath.readDir folder).toBaseIO with
    | .error error => modify (·.push s!"cannot list {folder}: {causeOf error}")
    | .ok entries =>
      for entry in entries do
        let child := joined folder entry.fileName
        let name := entry.fileName.toLower
        if ← isFolder child then folders := child :: folders
        else if name.endsWith ".json" || name.endsWith ".json.gz" then found := child :: found
  if found.isEmpty then modify (·.push s!"{path} holds no certificate (*.json or *.json.gz)")
  return found.mergeSort

/-- Reading stops one byte past the limit, which is enough for the file to be declined. -/
private def capped (source : IO.FS.Stream) : IO ByteArray := do
  let mut bytes := ByteArray.empty
  while bytes.size ≤ Limit.fileBytes do
    let chunk ← source.read (min (2 ^ 16) (Limit.fileBytes + 1 - bytes.size)).toUSize
    if chunk.isEmpty then break
    bytes := bytes ++ chunk
  return bytes

def readCapped (path : String) : IO ByteArray := do capped (.ofHandle (← IO.FS.Handle.mk path .read))

/-- This reads the JSON text of a file, or of standard input for `-`. Gzip is recognised by its first two bytes. -/
def readCertificate (path : String) : BaseIO (Except Fault ByteArray) := do
  let read : IO ByteArray := if path == "-" then do capped (← IO.getStdin) else readCapped path
  match ← read.toBaseIO with
  | .error error => return .error ⟨.malformed, "file.read", s!"cannot read it: {causeOf error}"⟩
  | .ok bytes =>
    if bytes.size > Limit.fileBytes || !startsWith bytes #[0x1f, 0x8b] then return .ok bytes
    return (gunzip bytes Limit.fileBytes).mapError (⟨.malformed, "file.gzip", s!"bad gzip data: {·}"⟩)

end Nimcert.Run
