/-! # The limits on a file, as the limits page gives them -/

namespace Nimcert.Read.Limit

/-- A certificate may have so many bytes, before and after decompression. -/
def fileBytes : Nat := 32 * 2 ^ 20

/-- A certificate may have so many JSON values. -/
def values : Nat := 2 ^ 23

def depth : Nat := 64

/-- A number, or a vector's common denominator, may have so many decimal digits. -/
def digits : Nat := 1000

/-- This is the largest integer that every JSON reader keeps whole. -/
def integer : Nat := 2 ^ 53

def vertices : Nat := 4096

/-- A complex in a statement about a family may have so many vertices. -/
def smallVertices : Nat := 9

def sets : Nat := 200000

/-- A lattice game may have so many coordinates, and a formula so many variables. -/
def dimension : Nat := 64

/-- Each part of reading that takes more than linear time may do so many operations on machine words. The check of
the evidence comes later, and pays from `Budget.total`. -/
def work : Nat := 2 ^ 30

end Nimcert.Read.Limit
