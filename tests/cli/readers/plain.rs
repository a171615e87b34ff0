//! Plain lists and tables: endings, headings, lines of counts and missing values.

use super::{KITE, PATH, check_reads, check_refuses, check_warns};

#[test]
fn a_known_ending_picks_its_reader() {
    check_reads(&[
        ("g.hgr", "% a comment\n2 4\n1 2\n2 3\n", "[[1,2],[2,3],[4]]"),
        ("g.HGR", "3 4\n1 2\n2 3\n1 4\n", "[[1,2],[1,4],[2,3]]"),
        (
            "g.mar",
            "3 2\n1 0\n2 -1\n0 1\n",
            "moves [[0,1],[1,0],[2,-1]]",
        ),
        ("g.adjlist", "1 2\n2 3\n3\n", PATH),
        ("g.adjlist", "2 1 3\n1\n3\n4\n", "[[1,2],[2,3],[4]]"),
        (
            "g.txt",
            "#save.py\n# GMT Fri May  1 12:00:00 2020\n# \n2 1 3\n1\n3\n",
            PATH,
        ),
        (
            "g.edgelist",
            "1 2 {}\n2 3 {'weight': 0.5, 'color': 'red'}\n",
            PATH,
        ),
        ("g.edgelist", "1 2 7\n2 3 1\n", PATH),
        ("g.edges", "1,2,0.5\n2,3,1e-3\n", PATH),
        ("g.mat", "0 1 0\n1 0 1\n0 1 0\n", PATH),
        ("g.lst", "1: 2\n2: 1 3\n3: 2\n4:\n", "[[1,2],[2,3],[4]]"),
        ("g.col", "p edge 3 2\nn 1 4\ne 1 2 9\ne 2 3 0.5\n", PATH),
        ("g.graph", "p edge 3 2\ne 1 2\ne 2 3\n", PATH),
        ("g.graph --format facets", "1 2\n2 3\n", PATH),
        ("g.txt --format hmetis", "2 3\n1 2\n2 3\n", PATH),
        ("g.txt --format 4ti2", "1 2\n1 1\n", "moves [[1,1]]"),
        ("g.txt --format edges", "1 2 3\n2 3 4\n", PATH),
        ("g.txt --format adjacency", "2 1 3\n", PATH),
    ]);
}

#[test]
fn a_file_that_breaks_its_format_is_told_how() {
    check_refuses(&[
        ("g.hgr", "3 3\n1 2\n2 3\n", "declares 3 rows, and 2 follow"),
        (
            "g.hgr",
            "2 3 1\n5 1 2\n7 2 3\n",
            "hMETIS file without weights",
        ),
        (
            "g.hgr",
            "2 3\n1 2\n2 4\n",
            "line 3, column 3: the vertex 4 is out of the range 1..3",
        ),
        (
            "g.mar",
            "2 2\n1 0\n0 1 1\n",
            "declares 2 columns, and this row has 3",
        ),
        (
            "g.edgelist",
            "1 2 3\n3 4\n",
            "a weight in every row or in none",
        ),
        (
            "g.adjlist",
            "1 2\n2 1\n\n1 3\n",
            "a second list of neighbours for 1",
        ),
        (
            "g.lst",
            "1: 1 2 3\n2: 3 4\n",
            "starts with a label and a colon",
        ),
        (
            "g.txt",
            "0 1 0\n1 0 1\n0 1 0\n",
            "--format adjacency reads that graph",
        ),
        ("g.col", "p edge 2 1\ne 1 2 3 4\n", "expected an edge"),
    ]);
}

#[test]
fn a_format_that_is_not_read_is_named() {
    check_refuses(&[
        ("g.graph", "3 2\n2\n1 3\n2\n", "the METIS format"),
        ("g.mat", "1 3\n1 2 3\n", "a matrix of 4ti2 or MATLAB"),
        ("g.mat", "MATLAB 5.0\0\0", "a matrix of 4ti2 or MATLAB"),
        ("g.xlsx", "PK\u{3}\u{4}\0", "the Excel format"),
        (
            "g",
            "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n",
            "Matrix Market",
        ),
        (
            "g",
            "<?xml version=\"1.0\"?>\n<object type=\"SimplicialComplex\"/>",
            "this is XML",
        ),
        ("g", "<graphml><graph/></graphml>", "this is XML"),
        (
            "g",
            "OFF\n3 1 3\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n",
            "this is OFF",
        ),
        ("g", "graph [\n node [ id 1 ]\n]\n", "this is GML"),
        ("g", "graph G {\n 1 -- 2;\n}\n", "DOT"),
        ("g", "*Vertices 2\n*Edges\n1 2\n", "Pajek"),
        (
            "g",
            r#"{"incidences": [{"edge": "e", "node": "v"}]}"#,
            "this is HIF",
        ),
        (
            "g",
            r#"{"directed": false, "nodes": [], "links": []}"#,
            "node-link JSON",
        ),
        ("g", ">>digraph6<<&AO\n", "this is digraph6"),
        ("g", "a\0 \0b\0\n\0", "this is not UTF-8 text"),
    ]);
}

#[test]
fn a_table_reads_cell_by_cell() {
    check_reads(&[
        ("t.csv", "\"1,2,3\"\n\"1,4\"\n\"3,4\"\n", KITE),
        ("t.txt", "\"[1, 2]\"\n\"[2, 3]\"\n", PATH),
        ("t.csv", "sep=;\n1;2;3\n1;4;\n\"3\";\"4\";\n;;\n", KITE),
        ("t.csv", "1,2,3.0\n1, 4,\n3,4,", KITE),
        (
            "t.txt",
            "1.000000e+00 2.000000e+00\n2.000000e+00 3.000000e+00\n",
            PATH,
        ),
        ("t.csv", "1 2 3\n1,4\n3;4\n", KITE),
        (
            "t.tsv",
            "Le Havre\tParis\nParis\tLa Rochelle\n",
            "[[Le Havre,Paris],[Paris,La Rochelle]]",
        ),
        (
            "t.csv",
            "Le Havre,Paris\nParis,Lyon\n",
            "[[Le Havre,Paris],[Paris,Lyon]]",
        ),
        ("t.csv", "#TODO!\n'1', \"2\"\n2, 3\n", PATH),
        ("t.txt", "1 2\t3\n1\t4\n3 4# last\n", KITE),
        ("t.txt", "\"F#\" G # a tone\nG A\n", "[[F#,G],[G,A]]"),
    ]);
    check_refuses(&[
        (
            "t.txt",
            "Le Havre\tParis\nParis\tLyon\n",
            "line 1, column 9: this line mixes its separators",
        ),
        ("t.csv", "1 2,2 3\n", "mixes its separators"),
        (
            "t.csv",
            "1,2\n1,,3\n",
            "line 2, column 3: this cell is empty",
        ),
        (
            "t.csv",
            "1,2\n\"2,3\n3,4\n",
            "line 2, column 1: this quote is not closed",
        ),
        (
            "t.txt",
            "F# G\nG A\n",
            "as part of a name, or as the start of a comment",
        ),
        (
            "t.txt",
            "a,#b\na,c\n",
            "as part of a name, or as the start of a comment",
        ),
        ("t.txt", "1 2 0.5\n2 3 1.5\n", "--format edges"),
    ]);
}

#[test]
fn a_likely_heading_or_line_of_counts_is_refused_with_both_options() {
    let options = "--no-header reads it as a row, and --header skips it";
    check_refuses(&[
        ("t.csv", "from,to\nx,y\ny,z\n", options),
        ("t.csv", "Node 1,Node 2\nx,y\ny,z\n", options),
        ("t.csv", "\"V1\",\"V2\"\n1,2\n2,3\n", options),
        ("t.txt", "3\n0 1\n1 2\n", options),
        ("t.txt", "4\n3\n0 1\n1 2\n2 3\n", options),
        ("t.txt", "4 3\n0 1\n1 2\n2 3\n", options),
        ("t.txt", "4 4\n1 2\n2 3\n3 4\n1 4\n", options),
        ("t.txt", "4\n1 2 3\n1 2 4\n1 3 4\n2 3 4\n", options),
        ("t.edgelist", "source target\n1 2\n2 3\n", options),
        (
            "t.csv --header",
            "from,to,weight\n1,2,5\n2,3,6\n",
            "the column weight",
        ),
        (
            "t.csv --header",
            ",a,b\n0,1,2\n1,2,3\n",
            "a first column without a name",
        ),
    ]);
    check_reads(&[
        ("t.csv --header", "from,to\n1,2\n2,3\n", PATH),
        ("t.csv --no-header", "from,to\nx,y\n", "[[from,to],[x,y]]"),
        ("t.txt --header", "3\n0 1\n1 2\n", "[[0,1],[1,2]]"),
        ("t.txt --no-header", "3\n0 1\n1 2\n", "[[0,1],[1,2],[3]]"),
        (
            "t.csv --header --format edges",
            "from,to,weight\n1,2,5\n2,3,6\n",
            PATH,
        ),
    ]);
}

#[test]
fn a_reading_that_may_be_right_stands_with_a_warning() {
    check_warns(&[
        (
            "t.txt",
            "3 4\n1 2\n2 3\n1 4\n",
            "[[1,2],[1,4],[2,3],[3,4]]",
            "a line of counts",
        ),
        (
            "t.txt",
            "2 2\n1 -1\n0 1\n",
            "moves [[0,1],[1,-1],[2,2]]",
            "a line of counts",
        ),
        (
            "t.txt",
            "9\n1 2\n2 3\n",
            "[[1,2],[2,3],[9]]",
            "a line of counts",
        ),
        (
            "t.txt --format facets",
            "3\n0 1\n1 2\n",
            "[[0,1],[1,2],[3]]",
            "a line of counts",
        ),
        ("t.txt --header", "5\n1 2\n2 3\n", PATH, "5 counts neither"),
        (
            "t.csv",
            "u,v\na,b\nb,c\n",
            "[[u,v],[a,b],[b,c]]",
            "a heading",
        ),
        (
            "t.txt",
            "1 2 8\n2 3 9\n",
            "[[1,2,8],[2,3,9]]",
            "edges with weights",
        ),
        (
            "t.csv",
            "a,b,Notes\nb,c,ok\n",
            "[[a,b,Notes],[b,c,ok]]",
            "a heading",
        ),
        ("t.txt", "1 2 3\n2\n3\n", "[[1,2,3]]", "adjacency lists"),
        (
            "t.txt",
            "2 0 1\n2 1 3\n",
            "[[0,1,2],[1,2,3]]",
            "follow their size",
        ),
        (
            "t.txt",
            "NA EU\nEU AS\n",
            "[[NA,EU],[EU,AS]]",
            "a missing value",
        ),
    ]);
}

#[test]
fn ordinary_lists_get_no_warning() {
    check_reads(&[
        ("t.txt", "1\n2 3\n", "[[1],[2,3]]"),
        ("t.txt", "4\n1 2\n2 3\n", "[[1,2],[2,3],[4]]"),
        ("t.txt", "1 2\n2 3\n3 4\n1 4\n", "[[1,2],[1,4],[2,3],[3,4]]"),
        (
            "t.txt",
            "1 2 3\n2 3 4\n3 4 5\n",
            "[[1,2,3],[2,3,4],[3,4,5]]",
        ),
        ("t.txt", "1 2 4\n1 3 4\n", "[[1,2,4],[1,3,4]]"),
        (
            "t.txt",
            "3 4 5\n1 4 5\n1 2 4\n1 2 5\n",
            "[[1,2,4],[1,2,5],[1,4,5],[3,4,5]]",
        ),
        ("t.txt", "a b\nc d\n", "[[a,b],[c,d]]"),
        (
            "t.txt",
            "node1 node2\nnode2 node3\n",
            "[[node1,node2],[node2,node3]]",
        ),
        ("t.txt", "1 0\n0 1\n-1 1\n", "moves [[-1,1],[0,1],[1,0]]"),
    ]);
}

#[test]
fn a_missing_value_is_no_vertex_and_no_comment() {
    for marker in [
        "NA", "NaN", "nan", "None", "null", "NULL", "n/a", "#N/A", "#DIV/0!", "#WERT!",
    ] {
        let option = format!("t.csv --missing {marker}");
        for text in [
            format!("1,2,{marker}\n2,3,{marker}\n3,2,{marker}\n2,{marker},1\n"),
            format!("{marker},1,2\n2,3\n"),
        ] {
            check_refuses(&[("t.csv", &text, marker)]);
            check_reads(&[(&option, &text, PATH)]);
        }
        check_refuses(&[("t.txt", &format!("a b c\na d {marker}\n"), marker)]);
    }
    check_refuses(&[("t.csv", "###,0\n0,1\n-1,1\n", "line 1")]);
    check_reads(&[("t.csv --format facets", "1,2\n2,NA\n", "[[1,2],[2,NA]]")]);
}
