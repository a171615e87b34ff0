/-! # Lists in lexicographic order, where repeats are neighbours -/

namespace Nimcert.Read

@[specialize] def sortRows {α : Type} [Ord α] (rows : List (List α)) : List (List α) :=
  rows.mergeSort fun a b => (compare a b).isLE

/-- This finds the first item of a sorted list that is there twice. -/
def repeated? {α : Type} [BEq α] : List α → Option α
  | a :: rest@(b :: _) => if a == b then some a else repeated? rest
  | _ => none

end Nimcert.Read
