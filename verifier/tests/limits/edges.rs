//! For each stated limit, a true certificate that just keeps to it, and the same one just past it.

use itertools::Itertools;

use crate::capped::{Checker, in_both};
use crate::files::*;

in_both! {
    file_size, decompressed_size, values, nesting, digits_of_a_number, integer, vertices, sets, coordinates,
    variables_of_a_case, vertices_in_a_family, table_cells, sets_of_a_basis, states,
}

fn edge(checker: Checker, rule: &str, limit: usize, make: impl Fn(usize) -> Vec<u8>) {
    assert_eq!(
        [limit, limit + 1].map(|size| checker.outcome(&make(size))),
        ["verified", rule]
    );
}

/// With this value, it has 13 others, of which two are around it.
fn with_remark(value: &str) -> Vec<u8> {
    let mut bytes = file(&complex(1, "[]"), HAS_P, NO_POINTS);
    bytes.pop();
    [bytes, format!(r#","about":{{"remark":{value}}}}}"#).into()].concat()
}

fn padded(size: usize) -> Vec<u8> {
    with_remark(&format!("0{}", " ".repeat(size - with_remark("0").len())))
}

fn file_size(checker: Checker) {
    edge(checker, "limit.file", 32 << 20, padded);
}

fn decompressed_size(checker: Checker) {
    edge(checker, "limit.file", 32 << 20, |size| {
        gzipped(&padded(size))
    });
}

fn values(checker: Checker) {
    edge(checker, "limit.values", 1 << 23, |count| {
        with_remark(&times(count - 14, "[]"))
    });
}

fn nesting(checker: Checker) {
    edge(checker, "limit.depth", 64, |depth| {
        with_remark(&("[".repeat(depth - 2) + &"]".repeat(depth - 2)))
    });
}

fn digits_of_a_number(checker: Checker) {
    let terms = |count| path_terms(&digits("", count), &digits("-", count), "");
    edge(checker, "limit.digits", 1000, |count| {
        file(&complex(4, PATH), LACKS_P, &terms(count))
    });
}

fn integer(checker: Checker) {
    edge(checker, "limit.integer", 1 << 53, |size| {
        let moves = if size > 1 << 53 {
            format!("[[\"{size}\"]]")
        } else {
            format!("[[{size}]]")
        };
        file(
            &lattice(1, &moves),
            &zero_is_p(1),
            &lattice_table(1, 0, "[[0]]"),
        )
    });
}

fn vertices(checker: Checker) {
    edge(checker, "limit.vertices", 4096, |count| {
        file(&complex(count, "[]"), HAS_P, NO_POINTS)
    });
}

fn sets(checker: Checker) {
    edge(checker, "limit.sets", 200_000, |count| {
        let game = complex(49, &list((1..=49).combinations(4).take(count).map(list)));
        file(
            &game,
            r#""kind":"circuits","holds":false,"circuits":[]"#,
            r#""kind":"difference","set":[1,2,3,4]"#,
        )
    });
}

fn coordinates(checker: Checker) {
    edge(checker, "limit.dimension", 64, |count| {
        file(
            &lattice(count, "[]"),
            &zero_is_p(count),
            &lattice_table(count, 0, &times(1, times(count, 0))),
        )
    });
}

fn variables_of_a_case(checker: Checker) {
    edge(checker, "limit.dimension", 128, |count| {
        one_heap_by_cases(
            "true",
            r#"["false"]"#,
            &r#"["floor",[0],1],"#.repeat(count - 1),
        )
    });
}

fn vertices_in_a_family(checker: Checker) {
    edge(checker, "limit.vertices", 9, |count| {
        extensions(&list([list(1..=count)]), 1, "0:1")
    });
}

fn table_cells(checker: Checker) {
    let table = |cells: usize| {
        let evidence = format!(
            r#""kind":"table","top":[{}],"p_positions":[[0]]"#,
            cells - 1
        );
        checker.outcome(&file(&complex(1, "[]"), &zero_is_p(1), &evidence))
    };
    let most = if checker == Checker::Lean {
        1 << 25
    } else {
        1 << 26
    };
    assert_eq!(table(most), "verified");
    assert_eq!(
        table(most + 1),
        if checker == Checker::Lean {
            "limit.work"
        } else {
            "limit.cells"
        }
    );
    assert_eq!(table((1 << 26) + 1), "limit.cells");
}

/// The limit on work comes long before the one on sets.
fn sets_of_a_basis(checker: Checker) {
    let basis = |vertices| {
        let claim = r#""kind":"nim-regular","holds":true"#;
        checker.outcome(&file(
            &complex(vertices, "[]"),
            claim,
            r#""kind":"basis","sets":[[]]"#,
        ))
    };
    assert_eq!(
        [12, 26, 27].map(basis),
        ["verified", "limit.work", "limit.cells"]
    );
}

/// An equation with a factor needs about so many states.
fn states(checker: Checker) {
    let equation = |factor: u64| {
        let formula =
            format!(r#"["or",["=","a","b"],["and",["=",["*",{factor},"a"],"b"],["=","b",0]]]"#);
        let claim =
            format!(r#""kind":"formula","holds":true,"variables":["a","b"],"formula":{formula}"#);
        checker.outcome(&file(&complex(2, "[[1,2]]"), &claim, TWO_HEAPS))
    };
    assert_eq!(
        [10_001, (1 << 40) + 1].map(equation),
        ["verified", "limit.work"]
    );
}
