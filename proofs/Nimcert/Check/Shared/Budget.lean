import Nimcert.Check.Shared.Result

/-! # The budget

The check of a certificate has one budget, of `Budget.total` steps. Each loop whose length the certificate chooses pays
from it: the number of its operations, which is its *cost*, times the *price* of one. Steps are counted and not timed,
so the verdict is the same on every machine. No proof depends on a number in this file, or on any cost. -/

namespace Nimcert

/-- The check of one certificate may take so many steps. The Nim-regular complexes on 7 vertices need a third. -/
def Budget.total : Nat := 2 ^ 32

/-- No single loop may have more operations than this. A loop may keep a word for each, so this bounds the memory. -/
def Budget.loopLimit : Nat := 2 ^ 27

def tooMuchWork : Fault := ⟨.declined, "limit.work", "checking it takes too many steps"⟩

/-- A price is the number of steps that one operation of some sort is charged. -/
structure Price where
  steps : Nat

namespace Price

/-- An operation on a machine word is the unit. -/
def word : Price := ⟨1⟩

/-- A linear proof looks at the entries of forms, which are lists. -/
def formEntry : Price := ⟨2⟩

/-- An entry of a form that outgrows a machine word is allocated. -/
def largeFormEntry : Price := ⟨64⟩

/-- A table is swept, and for each position its neighbours are looked up. -/
def tableEntry : Price := ⟨4⟩

/-- An automaton is built and minimized in arrays that are too large for the processor's cache. -/
def automaton : Price := ⟨16⟩

end Price

/-- One operation on a number of this size has this cost. Past 31 bits, each result is allocated. -/
def numberCost (number : Nat) : Nat := if number < 2 ^ 30 then 1 else 16 + number.log2 / 64

/-- The format allows so many positions in a complex's table, and so many sets of vertices for a basis. -/
def cellLimit : Nat := 2 ^ 26

def tooManyCells (what : String) : Fault := ⟨.declined, "limit.cells", s!"more than {cellLimit} {what}"⟩

end Nimcert
