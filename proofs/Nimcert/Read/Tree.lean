import Nimcert.Check.Extensions.Evidence
import Nimcert.Read.Scan

/-! # Reading the steps of a `tree` -/

namespace Nimcert.Read
open Evidence Scan

private def decimal (bytes : ByteArray) (start stop : Nat) : Nat :=
  bytes.foldl (fun value byte => 10 * value + (byte.toNat - 48)) 0 start stop

private def vertices? (bytes : ByteArray) (start stop : Nat) : Option Nat :=
  if start < stop && stop ≤ start + 9 && endOfRun bytes (fun byte => 0x31 ≤ byte && byte ≤ 0x39) start == stop then
    some (decimal bytes start stop)
  else none

private def step? (bytes : ByteArray) (start stop : Nat) : Option Step :=
  let colon := endOfRun bytes isDigit start
  if colon == stop then .branch <$> vertices? bytes start stop
  else if byteAt bytes colon == ':'.toUInt8 && start < colon && colon ≤ start + 9
      && (colon == start + 1 || byteAt bytes start != '0'.toUInt8) then
    .close (decimal bytes start colon) <$> vertices? bytes (colon + 1) stop
  else none

def tree (json : Json) : Reading (List Step) := do
  let bytes := (← json.text).toUTF8
  let mut steps : Array Step := #[]
  let mut start := 0
  while start ≤ bytes.size do
    let stop := endOfRun bytes (· != ' '.toUInt8) start
    let some step := step? bytes start stop
      | throw (malformed "extensions.syntax" s!"{quoted (slice bytes start stop)} is not a step")
    steps := steps.push step
    start := stop + 1
  return steps.toList

end Nimcert.Read
