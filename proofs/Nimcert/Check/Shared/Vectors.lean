import Nimcert.Definitions.Outcomes

/-! # Vectors for computing

A `Vec` is a function. One that is made from an array gives an entry in constant time, and these tests decide how two
of them compare. -/

namespace Nimcert

variable {d : Nat}

/-- This is `vecOf` for an array. -/
def Vec.ofArray (d : Nat) (entries : Array Int) : Vec d := fun i => entries.getD i 0

@[simp] theorem Vec.ofArray_toArray {list : List Int} : Vec.ofArray d list.toArray = vecOf d list := by
  funext i; simp [ofArray, vecOf]

def vecsOf (d : Nat) (lists : List (List Int)) : List (Vec d) := (lists.map List.toArray).map (Vec.ofArray d)

@[simp] theorem vecsOf_eq {lists} : vecsOf d lists = lists.map (vecOf d) := by simp [vecsOf]

def Vec.same (x y : Vec d) : Bool := (List.finRange d).all fun i => x i == y i

@[simp] theorem Vec.same_iff {x y : Vec d} : x.same y ↔ x = y := by simp [same, funext_iff]

def Vec.under (x top : Vec d) : Bool := (List.finRange d).all fun i => x i ≤ top i

@[simp] theorem Vec.under_iff {x top : Vec d} : x.under top ↔ ∀ i, x i ≤ top i := by simp [under]

def Vec.text (x : Vec d) : String := "(" ++ ",".intercalate ((List.ofFn x).map toString) ++ ")"

end Nimcert
