import Nimcert.Run.Commands

/-! # The `nimcert-lean` program -/

def main (arguments : List String) : IO UInt32 := Nimcert.Run.run arguments
