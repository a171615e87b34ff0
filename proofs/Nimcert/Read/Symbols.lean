import Nimcert.Definitions.Formula

/-! # How operators and relations are spelled, in a file, in a digest and in a sentence -/

namespace Nimcert

def Operator.symbol : Operator → String
  | .add => "+" | .sub => "-" | .min => "min" | .max => "max" | .xor => "xor" | .and => "&"

def Operator.ofSymbol? (text : String) : Option Operator := [add, sub, min, max, xor, and].find? (·.symbol == text)

def Relation.symbol : Relation → String
  | .eq => "=" | .ne => "!=" | .lt => "<" | .le => "<=" | .gt => ">" | .ge => ">="

def Relation.ofSymbol? (text : String) : Option Relation := [eq, ne, lt, le, gt, ge].find? (·.symbol == text)

end Nimcert
