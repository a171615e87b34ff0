/-! # Who wins an impartial game

`move x y` says that a player can move from `x` to `y`. A player who cannot move loses. -/

namespace Nimcert

mutual
  /-- The previous player wins: every move leads to an N-position. -/
  inductive IsP {Position : Type} (move : Position → Position → Prop) : Position → Prop
    | intro {x} : (∀ y, move x y → IsN move y) → IsP move x

  /-- The next player wins: some move leads to a P-position. -/
  inductive IsN {Position : Type} (move : Position → Position → Prop) : Position → Prop
    | intro {x y} : move x y → IsP move y → IsN move x
end

end Nimcert
