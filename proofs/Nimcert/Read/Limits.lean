/-! # The limits on a file, as the limits page gives them -/

namespace Nimcert.Read.Limit

/-- Bytes of one certificate, before and after decompression. -/
def fileBytes : Nat := 32 * 2 ^ 20

/-- JSON values in one certificate. -/
def values : Nat := 2 ^ 23

def depth : Nat := 64

/-- Decimal digits of a number, or of a vector's common denominator. -/
def digits : Nat := 1000

/-- The largest integer that every JSON reader keeps whole. -/
def integer : Nat := 2 ^ 53

def vertices : Nat := 4096

/-- Vertices of a complex in a statement about a family. -/
def smallVertices : Nat := 9

def sets : Nat := 200000

/-- Coordinates of a lattice game, and variables of a formula. -/
def dimension : Nat := 64

/-- Operations on machine words, for each part of reading that takes more than linear time. -/
def work : Nat := 2 ^ 30

end Nimcert.Read.Limit
