/-! # There are finitely many vectors with entries from a list

The residues modulo a number are such vectors, so a union over all residue classes is a finite one. -/

namespace Nimcert

theorem exists_list_of_vectors {α : Type} (entries : List α) (n : Nat) :
    ∃ vectors : List (Fin n → α), ∀ x, (∀ i, x i ∈ entries) → x ∈ vectors := by
  induction n with
  | zero => exact ⟨[Fin.elim0], fun x _ => List.mem_singleton.2 (funext (·.elim0))⟩
  | succ n ih =>
    obtain ⟨tails, complete⟩ := ih
    refine ⟨entries.flatMap fun head => tails.map fun tail => Fin.cases head tail, fun x mem => ?_⟩
    exact List.mem_flatMap.2 ⟨x 0, mem 0, List.mem_map.2
      ⟨fun i => x i.succ, complete _ fun i => mem _, funext (Fin.cases rfl fun _ => rfl)⟩⟩

end Nimcert
