//! What `solve` says of seeded games, by whichever method it likes, against play.

use fastrand::Rng;
use itertools::Itertools;
use serde_json::json;

use super::judge::Judge;
use super::seeds;

/// Lattice games with two short moves, of which one may add tokens to the second heap.
fn games(rng: &mut Rng, dimension: usize, count: usize) -> String {
    let mut game = || {
        let first = (0..dimension)
            .map(|axis| {
                if axis == 0 {
                    rng.i64(1..4)
                } else {
                    rng.i64(-1..3)
                }
            })
            .collect_vec();
        let last = (1..=dimension)
            .map(|axis| rng.i64(i64::from(axis == dimension)..4))
            .collect_vec();
        format!(
            "moves:{}",
            json!([first, last].iter().unique().collect_vec())
        )
    };
    (0..count).map(|_| game()).unique().join(" ")
}

#[test]
fn play_bears_out_what_solve_says_of_seeded_lattice_games() {
    let (mut rng, mut judge) = (Rng::with_seed(20), Judge::default());
    for (dimension, command) in [
        (1, "solve --defeated [[2]]"),
        (2, "solve"),
        (2, "solve --misere"),
        (2, "solve --defeated [[0,0],[1,2]]"),
    ] {
        let solved = seeds::made(command, &games(&mut rng, dimension, 10));
        assert!(solved.len() > 4, "{command}");
        for certificate in solved {
            assert_eq!(judge.upholds(&certificate), Some(true), "{certificate}");
        }
    }
}
