import Nimcert.Check

/-! # Theorem files as release 0.1.0 wrote them

Readers keep such files beside their papers, so they must still check. There is one here for each kind of witness that
the release could write. They are the output of its `nimcert-lean --theorem`, and are not to be made again. -/

set_option maxRecDepth 1000000
set_option maxHeartbeats 0

noncomputable def Released.combination.witness : Nimcert.Witness :=
  Nimcert.Witness.combination [(1, [1, 2]), (1, [1, 3]), (-1, [2, 3])]

def Released.combination.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 3 (Nimcert.Given.facets [[1], [2], [3]]) [],
    claim := Nimcert.Claim.propertyP false }

/-- The complex on 3 vertices with facets {1}, {2}, {3} does not have property P.
Digest: 0406b86767ef51b8946d8f2cb855f9ebaae639068745a2a391348ddab516ba01 -/
theorem Released.combination : Released.combination.statement.Holds :=
  Nimcert.check_sound Released.combination.witness (by decide +kernel)

noncomputable def Released.weights.witness : Nimcert.Witness :=
  Nimcert.Witness.weights [[6, 6, -6, -6], [-14, -14, 14, 14]]

def Released.weights.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.facets [[1, 2], [3, 4]]) [],
    claim := Nimcert.Claim.propertyP true }

/-- The complex on 4 vertices with facets {1,2}, {3,4} has property P.
Digest: ddc108c92c9671837487d46c1d6bb08933be82ac480265f47c0ba3bf79536dfd -/
theorem Released.weights : Released.weights.statement.Holds :=
  Nimcert.check_sound Released.weights.witness (by decide +kernel)

noncomputable def Released.pointed.witness : Nimcert.Witness :=
  Nimcert.Witness.pointed [(2, [2, 4]), (1, [1, 3, 4])]

def Released.pointed.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.facets [[1, 2, 3], [1, 4], [3, 4]]) [],
    claim := Nimcert.Claim.propertyP true }

/-- The complex on 4 vertices with facets {1,2,3}, {1,4}, {3,4} has property P.
Digest: b901f56ea453c38c99cb2d1741163c723a00b0ad9ea58ad19104bf3983d9e4ef -/
theorem Released.pointed : Released.pointed.statement.Holds :=
  Nimcert.check_sound Released.pointed.witness (by decide +kernel)

noncomputable def Released.twoPartitions.witness : Nimcert.Witness :=
  Nimcert.Witness.twoPartitions [[1, 2], [3, 4]] [[2, 4], [1, 3]]

def Released.twoPartitions.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.circuits [[1, 2], [1, 3], [2, 4], [3, 4]]) [],
    claim := Nimcert.Claim.propertyP true }

/-- The complex on 4 vertices with circuits {1,2}, {1,3}, {2,4}, {3,4} has property P.
Digest: 6dc3849513d35bb7b18edd78c515f320a8e0577630ac95885260731fe01ee98b -/
theorem Released.twoPartitions : Released.twoPartitions.statement.Holds :=
  Nimcert.check_sound Released.twoPartitions.witness (by decide +kernel)

noncomputable def Released.basis.witness : Nimcert.Witness :=
  Nimcert.Witness.basis [[], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4], [4, 3, 2, 1], [2, 1]]

def Released.basis.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.facets [[1], [2], [3], [4]]) [],
    claim := Nimcert.Claim.nimBasis true }

/-- The complex on 4 vertices with facets {1}, {2}, {3}, {4} is Nim-regular, and its Nim-basis is the disjoint unions of circuits.
Digest: e8d2d50fabc89b3b41d97964572cd27fbc7811e6b9d0b12fb132d2f72dea1d7e -/
theorem Released.basis : Released.basis.statement.Holds :=
  Nimcert.check_sound Released.basis.witness (by decide +kernel)

noncomputable def Released.circuits.witness : Nimcert.Witness :=
  Nimcert.Witness.circuits

def Released.circuits.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.facets [[1, 2, 3], [1, 4], [3, 4]]) [],
    claim := Nimcert.Claim.circuits true [[1, 3, 4], [2, 4]] }

/-- The complex on 4 vertices with facets {1,2,3}, {1,4}, {3,4} has as its circuits exactly the list of sets {1,3,4}, {2,4}.
Digest: ae5dad94fa122cbab0bed8d7518efb42037ff0f47bac7e670fc44f10a36b742d -/
theorem Released.circuits : Released.circuits.statement.Holds :=
  Nimcert.check_sound Released.circuits.witness (by decide +kernel)

noncomputable def Released.difference.witness : Nimcert.Witness :=
  Nimcert.Witness.difference [4, 3, 1]

def Released.difference.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 4 (Nimcert.Given.facets [[1, 2, 3], [1, 4], [3, 4]]) [],
    claim := Nimcert.Claim.circuits false [[2, 4]] }

/-- The complex on 4 vertices with facets {1,2,3}, {1,4}, {3,4} does not have as its circuits exactly the list of set {2,4}.
Digest: 8c1a74ada19f128038cbb1f53b2ebe57235de82aed20f66155159e6094daf2eb -/
theorem Released.difference : Released.difference.statement.Holds :=
  Nimcert.check_sound Released.difference.witness (by decide +kernel)

noncomputable def Released.simplicialTable.witness : Nimcert.Witness :=
  Nimcert.Witness.simplicialTable [1, 1, 0] [[0, 0, 0], [1, 1, 0]] #[7, 2, 1, 7]

def Released.simplicialTable.statement : Nimcert.Statement :=
  { game := Nimcert.Game.simplicial 3 (Nimcert.Given.facets [[1], [2], [3]]) [],
    claim := Nimcert.Claim.formula
               { names := ["a", "b", "c"],
                 condition := Nimcert.Condition.compare
                                (Nimcert.Relation.eq)
                                (Nimcert.Term.apply (Nimcert.Operator.add) (Nimcert.Term.var 0) [Nimcert.Term.var 1])
                                (Nimcert.Term.var 2),
                 symmetries := none }
               none
               (some [1, 1, 0]) }

/-- The complex on 3 vertices with facets {1}, {2}, {3} has, at (a,b,c) = (1,1,0), a counterexample to having (a,b,c) as a P-position exactly when a + b = c.
Digest: 612f6bebb75d28c8ac8e383837cbd0759177a685c5466b9cf14214f39230c423 -/
theorem Released.simplicialTable : Released.simplicialTable.statement.Holds :=
  Nimcert.check_sound Released.simplicialTable.witness (by decide +kernel)

noncomputable def Released.latticeTable.witness : Nimcert.Witness :=
  Nimcert.Witness.latticeTable [6, 3] [1, 2] 6 [[0, 0], [0, 2], [2, 0], [2, 2], [4, 0], [6, 0]]

def Released.latticeTable.statement : Nimcert.Statement :=
  { game := Nimcert.Game.lattice 2 [[-1, 1], [0, 1], [1, 0]] [],
    claim := Nimcert.Claim.outcome (Nimcert.OutcomeClaim.winningMove [1, 3] [2, 2]) }

/-- The normal-play lattice game on N^2 with moves (-1,1), (0,1), (1,0) has (1,3) as an N-position, with a winning move to (2,2). Its ruleset meets the tangent cone axiom.
Digest: cbdc4ff0ed41dd4c5f2dd374424f0d3c506578db0485779be30bc7e36fd9dd56 -/
theorem Released.latticeTable : Released.latticeTable.statement.Holds :=
  Nimcert.check_sound Released.latticeTable.witness (by decide +kernel)

noncomputable def Released.automaton.witness : Nimcert.Witness :=
  Nimcert.Witness.latticeAutomaton
    { positivity := [1, 2],
      dfa := { base := 2,
               states := Nimcert.Tree.node
                           (Nimcert.Tree.node
                             (Nimcert.Tree.node
                               (Nimcert.Tree.node (Nimcert.Tree.leaf) 0 (false, [1, 2]) (Nimcert.Tree.leaf))
                               1
                               (false, [3, 4])
                               (Nimcert.Tree.leaf))
                             2
                             (true, [5, 4])
                             (Nimcert.Tree.node
                               (Nimcert.Tree.node (Nimcert.Tree.leaf) 3 (false, [6, 6]) (Nimcert.Tree.leaf))
                               4
                               (false, [4, 4])
                               (Nimcert.Tree.leaf)))
                           5
                           (true, [2, 2])
                           (Nimcert.Tree.node
                             (Nimcert.Tree.node
                               (Nimcert.Tree.node (Nimcert.Tree.leaf) 6 (false, [3, 7]) (Nimcert.Tree.leaf))
                               7
                               (true, [7, 7])
                               (Nimcert.Tree.leaf))
                             8
                             (true, [8, 9])
                             (Nimcert.Tree.node (Nimcert.Tree.leaf) 9 (false, [9, 9]) (Nimcert.Tree.leaf))) },
      zero := 8,
      period := [1, 1],
      classes := Nimcert.Tree.node (Nimcert.Tree.leaf) [0, 0] (0, 0) (Nimcert.Tree.leaf),
      cases := Nimcert.Tree.node
                 (Nimcert.Tree.node
                   (Nimcert.Tree.node
                     (Nimcert.Tree.node
                       (Nimcert.Tree.node
                         (Nimcert.Tree.leaf)
                         0
                         { state := 0,
                           blockers := [{ state := 0, carry := [-1, 0] },
                                        { state := 0, carry := [0, -1] },
                                        { state := 0, carry := [1, -1] },
                                        { state := 8, carry := [0, 0] }],
                           next := [1, 2] }
                         (Nimcert.Tree.leaf))
                       1
                       { state := 1,
                         blockers := [{ state := 1, carry := [-1, 0] },
                                      { state := 2, carry := [-1, 0] },
                                      { state := 2, carry := [0, -1] },
                                      { state := 8, carry := [0, 0] }],
                         next := [3, 4] }
                       (Nimcert.Tree.leaf))
                     2
                     { state := 2,
                       blockers := [{ state := 1, carry := [-1, 1] },
                                    { state := 1, carry := [0, 0] },
                                    { state := 2, carry := [-1, 0] }],
                       next := [5, 6] }
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       3
                       { state := 3,
                         blockers := [{ state := 5, carry := [-1, 0] }, { state := 8, carry := [0, 0] }],
                         next := [7, 8] }
                       (Nimcert.Tree.leaf)))
                   4
                   { state := 4,
                     blockers := [{ state := 3, carry := [0, 0] }, { state := 5, carry := [0, 0] }],
                     next := [9, 9] }
                   (Nimcert.Tree.node
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       5
                       { state := 5, blockers := [{ state := 3, carry := [0, 0] }], next := [10, 10] }
                       (Nimcert.Tree.leaf))
                     6
                     { state := 4,
                       blockers := [{ state := 3, carry := [1, 0] }, { state := 5, carry := [0, 0] }],
                       next := [9, 11] }
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       7
                       { state := 6,
                         blockers := [{ state := 2, carry := [0, -1] }, { state := 8, carry := [0, 0] }],
                         next := [3, 12] }
                       (Nimcert.Tree.leaf))))
                 8
                 { state := 6, blockers := [{ state := 2, carry := [0, 0] }], next := [13, 12] }
                 (Nimcert.Tree.node
                   (Nimcert.Tree.node
                     (Nimcert.Tree.node
                       (Nimcert.Tree.node
                         (Nimcert.Tree.leaf)
                         9
                         { state := 4,
                           blockers := [{ state := 2, carry := [0, 0] }, { state := 6, carry := [0, 0] }],
                           next := [4, 14] }
                         (Nimcert.Tree.leaf))
                       10
                       { state := 2, blockers := [{ state := 6, carry := [0, 0] }], next := [5, 14] }
                       (Nimcert.Tree.leaf))
                     11
                     { state := 4,
                       blockers := [{ state := 2, carry := [0, 0] }, { state := 6, carry := [0, 1] }],
                       next := [6, 15] }
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       12
                       { state := 7, blockers := [], next := [12, 12] }
                       (Nimcert.Tree.leaf)))
                   13
                   { state := 3, blockers := [{ state := 5, carry := [0, 0] }], next := [8, 8] }
                   (Nimcert.Tree.node
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       14
                       { state := 4, blockers := [{ state := 7, carry := [0, 0] }], next := [14, 14] }
                       (Nimcert.Tree.leaf))
                     15
                     { state := 4, blockers := [{ state := 7, carry := [1, 0] }], next := [14, 16] }
                     (Nimcert.Tree.node
                       (Nimcert.Tree.leaf)
                       16
                       { state := 4, blockers := [{ state := 7, carry := [0, 1] }], next := [15, 15] }
                       (Nimcert.Tree.leaf)))) }
    (Nimcert.PSet.Use.alone)

def Released.automaton.statement : Nimcert.Statement :=
  { game := Nimcert.Game.lattice 2 [[-1, 1], [0, 1], [1, 0]] [[0, 0]],
    claim := Nimcert.Claim.pAutomaton
               { base := 2,
                 next := [[1, 2], [3, 4], [5, 4], [6, 6], [4, 4], [2, 2], [3, 7], [7, 7]],
                 accepting := [2, 5, 7] } }

/-- The lattice game on N^2 with moves (-1,1), (0,1), (1,0) and defeated position (0,0) has as its P-positions exactly the vectors that the listed automaton accepts, with 8 states in base 2. Its ruleset meets the tangent cone axiom.
Digest: 9685b5ec999fc6cc4cbf2d616b19358f5e4e89d6a283cea28306b5fa7f0c380e -/
theorem Released.automaton : Released.automaton.statement.Holds :=
  Nimcert.check_sound Released.automaton.witness (by decide +kernel)

noncomputable def Released.extensions.witness : Nimcert.Witness :=
  Nimcert.Witness.extensions
    [Nimcert.Evidence.Step.branch 13,
     Nimcert.Evidence.Step.branch 23,
     Nimcert.Evidence.Step.branch 123,
     Nimcert.Evidence.Step.close 0 123,
     Nimcert.Evidence.Step.close 3 123,
     Nimcert.Evidence.Step.close 2 123,
     Nimcert.Evidence.Step.branch 23,
     Nimcert.Evidence.Step.close 2 213,
     Nimcert.Evidence.Step.close 1 312]

def Released.extensions.statement : Nimcert.Statement :=
  { game := Nimcert.Game.family false,
    claim := Nimcert.Claim.extensions
               [[1, 2]]
               [[[1, 2, 3]], [[1], [2, 3]], [[1, 2], [1, 3]], [[1, 2], [1, 3], [2, 3]]] }

/-- Among the complexes, each one-vertex extension of the complex with facet {1,2} has an induced subcomplex like one of the 4 listed.
Digest: 310103afdf924decd605d633f720714044a80fe2082a6fdcb2224809926be27a -/
theorem Released.extensions : Released.extensions.statement.Holds :=
  Nimcert.check_sound Released.extensions.witness (by decide +kernel)

noncomputable def Released.classification.witness : Nimcert.Evidence.Classification Nimcert.Witness :=
  { members := [Nimcert.Witness.pointed [],
                Nimcert.Witness.pointed [],
                Nimcert.Witness.pointed [(1, [1, 2])],
                Nimcert.Witness.pointed [],
                Nimcert.Witness.pointed [(2, [1, 2]), (3, [1, 3])],
                Nimcert.Witness.pointed [(2, [2, 3])],
                Nimcert.Witness.pointed [(1, [1, 2, 3])]],
    forbidden := [([[1], [2], [3]], Nimcert.Witness.combination [(1, [1, 3]), (1, [2, 3]), (-1, [1, 2])])],
    extensions := [{ member := 0,
                     targets := [1, 2],
                     tree := some [Nimcert.Evidence.Step.branch 12,
                              Nimcert.Evidence.Step.close 0 12,
                              Nimcert.Evidence.Step.close 1 12] },
                   { member := 1,
                     targets := [3, 4, 5, 6],
                     tree := some [Nimcert.Evidence.Step.branch 13,
                              Nimcert.Evidence.Step.branch 23,
                              Nimcert.Evidence.Step.branch 123,
                              Nimcert.Evidence.Step.close 0 123,
                              Nimcert.Evidence.Step.close 3 123,
                              Nimcert.Evidence.Step.close 2 123,
                              Nimcert.Evidence.Step.branch 23,
                              Nimcert.Evidence.Step.close 2 213,
                              Nimcert.Evidence.Step.close 1 312] },
                   { member := 2,
                     targets := [4, 7, 5],
                     tree := some [Nimcert.Evidence.Step.branch 13,
                              Nimcert.Evidence.Step.branch 23,
                              Nimcert.Evidence.Step.close 2 312,
                              Nimcert.Evidence.Step.close 0 213,
                              Nimcert.Evidence.Step.branch 23,
                              Nimcert.Evidence.Step.close 0 123,
                              Nimcert.Evidence.Step.close 1 123] }] }

def Released.classification.statement : Nimcert.Statement :=
  { game := Nimcert.Game.family false,
    claim := Nimcert.Claim.classification
               (Nimcert.Property.propertyP)
               (some 3)
               [[[1]], [[1, 2]], [[1], [2]], [[1, 2, 3]], [[1], [2, 3]], [[1, 2], [1, 3]], [[1, 2], [1, 3], [2, 3]]]
               none }

/-- Up to isomorphism, the complexes on at most 3 vertices that have property P are exactly the 7 listed, of which 1, 2, 4 have 1, 2, ... vertices.
Digest: 38160c8a1a459a5636428ccd322171e658f8feee2acd8039c1d86ea320ca43d3 -/
theorem Released.classification : Released.classification.statement.Holds :=
  Nimcert.checkClassification_sound Released.classification.witness (by decide +kernel)

/-- The theorem for a pump is too long to keep here. Its witness is spelled like this. -/
example (pSet : Nimcert.LatticeAutomaton) : Nimcert.Witness :=
  Nimcert.Witness.latticeAutomaton pSet
    (Nimcert.PSet.Use.pump
      { start := [1, 0, 0], step := [0, 6, 6], u := [], alpha := [0], v := [], beta := [1, 1], w := [1] })
