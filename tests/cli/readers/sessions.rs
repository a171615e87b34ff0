//! Scripts and pasted sessions: each statement is understood, or the text is refused.

use super::{KITE, PATH, check_reads, check_refuses};

#[test]
fn a_session_is_the_one_game_that_it_shows() {
    for text in [
        "sage: S = SimplicialComplex([[1,2],\n....:   [2,3], [3]], is_mutable=False); S\n\
         Simplicial complex with vertex set (1, 2, 3) and facets {(1, 2), (2, 3)}\n\
         sage: S.f_vector()\n[1, 3, 2]\nsage: list(S.facets())\n[(2, 3), (1, 2)]\nsage:",
        "sage: S.facets()\n{(1, 2), (2, 3)}\n",
        "sage: G.edges(labels=False)\n[(1, 2), (2, 3)]\n",
        "julia> L = [#= [1, 3], =# [1, 2],\n [2, 3]];\n",
        ">>> G.edges\nEdgeView([(1, 2), (2, 3)])\n",
        "gap> LoadPackage(\"simpcomp\");\nLoading simpcomp\ntrue\ngap> f := [[1,2],\n> [2,3]];\n\
         [ [ 1, 2 ], [ 2, 3 ] ]\ngap> c := SC(f);\n<SimplicialComplex: unnamed | dim = 1 | n = 3>\n\
         gap> c.Facets;\n[ [ 1, 2 ], [ 2, 3 ] ]\n",
        "julia> using Oscar\n\njulia> K = simplicial_complex([[1, 2],\n         [2, 3]])\n\
         Abstract simplicial complex of dimension 1 on 3 vertices\n\njulia> facets(K)\n\
         2-element Vector{Set{Int64}}:\n Set([2, 1])\n Set([2, 3])\n",
        ">>> faces = [[1, 2],\n...          [2, 3]]\n>>> faces\n[[1, 2], [2, 3]]\n",
        "In [1]: L = [[1, 2],\n   ...: [2, 3]]\n\nIn [2]: L\nOut[2]: [[1, 2], [2, 3]]\n",
        "topaz > $s = new SimplicialComplex(INPUT_FACES=>[[1,2],[2,3]]);\n",
        "from sage.all import *\nL = [[1,2]]\nL = [[1,2],[2,3]]\nK = SimplicialComplex(L)\nprint(K.homology())\n",
    ] {
        check_reads(&[("s", text, PATH)]);
    }
    check_reads(&[(
        "s",
        "a := [[1,2],[2,3]];; b := [[1,2,3],[1,4],[3,4]];;",
        &format!("{PATH} {KITE}"),
    )]);
}

#[test]
fn a_statement_that_may_change_the_game_refuses_it() {
    for text in [
        "sage: K = SimplicialComplex([[1,2]])\nsage: K.add_face([2,3])\n",
        "sage: K = SimplicialComplex([[1,2]])\nK.add_face([2,3])\n",
        "sage: K = SimplicialComplex([[1,2]])\nsage: K.dimension()\n1\nK.add_face([2,3])\n",
        "K = SimplicialComplex([[1,2]])\nK = K.barycentric_subdivision()\n",
        "L = [[1,2]]\nL += [[2,3]]\n",
        "L = [[1,2]]\nL+=[[2,3]]\n",
        "L = [[1,2]]\nL = L + [[2,3]]\n",
        "L = [[1,2]]\nL[0] = [2,3]\n",
        "L = [[1,2]]\nif False: L = [[2,3]]\n",
        "L = [[1,2]]\n\"\"\"\nL = [[2,3]]\n\"\"\"\n",
        "L = [[1,2]]\n#=\nL = [[2,3]]\n=#\n",
        "f := [[1,2]];;\nAdd(f, [2,3]);;\nc := SC(f);;\n",
        "f := [[1,2]];;\nfor i in [3..4] do\n f := [[i,1]];\nod;\n",
        "julia> L = [[1,2]];\n\njulia> push!(L, [2,3]);\n",
    ] {
        check_refuses(&[("s", text, "this statement is not known")]);
    }
    check_refuses(&[
        (
            "s",
            "gap> c := SC([[1,2]]);;\ngap> SCFacets(c);\n[ [ 1, 3 ] ]\n",
            "line 3, column 1: this output lists other faces",
        ),
        (
            "s",
            "julia> facets(K)\n2-element Vector{Set{Int64}}:\n Set([1, 2])\n",
            "declares 2 rows, but lists 1",
        ),
        ("s", "sage: K\nsage: L = [[1,2]]\n", "K is not set"),
        (
            "s",
            "sage: K\nSimplicial complex with 9 vertices and 18 facets\n",
            "list(K.facets())",
        ),
    ]);
}

const RING: &str = "R = QQ[a..c];\nL = {a*b};\n";

#[test]
fn macaulay2_follows_lists_through_comments_and_output() {
    for rest in [
        "L |= {b*c};\nD = simplicialComplex L",
        "L = append(L, b*c)\nD = simplicialComplex(L)",
        "D = simplicialComplex(L | {b*c}) -- done",
        "M = {a*b,\n -* a*c, *- b*c};\n-*\nM = {a*c}\n*-\nD = simplicialComplex M",
        "L = {a*b, b*c}\nprint \"L = {a*c}; -* -- \"\nD = simplicialComplex L",
        "n = #L; L = {a*b, b*c};\nD = simplicialComplex L",
        "D = simplicialComplex {a*b, b*c}\nlink(D, b)\nc = fVector D\nfor i from 0 to 1 do print prune HH_i D",
        "D = simplicialComplex {a*b, b*c}\nend\nrestart\nload \"path.m2\"",
    ] {
        check_reads(&[("s.m2", &format!("{RING}{rest}"), "[[a,b],[b,c]]")]);
    }
    let session = "i1 : loadPackage \"SimplicialComplexes\";\n\n\
        i2 : S = ZZ/2[a,b, Degrees => {1,2}, c]\n\no2 = S\n\no2 : PolynomialRing\n\n\
        i3 : I = monomialIdeal(a*c)\n\no3 = monomialIdeal(a*c)\n\no3 : MonomialIdeal of S\n\n\
        i4 : simplicialComplex\u{20}I\n\no4 = simplicialComplex | bc\n     ---------\n     ab |\n\no4 : SimplicialComplex\n\ni5 : ";
    check_reads(&[("s", session, "[[a,b],[b,c]]")]);
}

#[test]
fn macaulay2_refuses_what_it_cannot_follow() {
    let inside = "sets a name or a ring inside a statement";
    for (statement, message) in [
        ("scan({b*c}, m -> L = append(L, m))", inside),
        ("if true then L = {a*c}", inside),
        ("if false then\nL = {a*c}", "then is not known"),
        ("(L, M) = ({a*c}, {})", inside),
        ("L <- {a*c}", inside),
        ("L = drop(L, 1)", "line 3, column 5: expected a list"),
        ("load \"more.m2\"", "load is not known"),
        ("value \"L = {a*c}\"", "value is not known"),
        ("D = simplicialComplex L; D = dual D", "expected a list"),
        (
            "D = simplicialComplex L; E = skeleton(0, D)",
            "skeleton is not known",
        ),
        ("b = c; L = {a*b}", "b has been set to something else"),
        ("-* L = {a*c}", "this comment is never closed"),
    ] {
        let text = format!("{RING}{statement}\nsimplicialComplex(L | {{b*c}})\n");
        check_refuses(&[("s.m2", &text, message)]);
    }
}
