use itertools::Itertools;

use super::guess::{Sample, guess};
use super::*;
use crate::model::deadline::Deadline;

const LIMITS: DfaLimits = DfaLimits {
    states: 10_000,
    deadline: Deadline::NEVER,
};

type Member = fn(&[i64]) -> bool;

/// One set, known for the vectors whose entries are all below a bound.
struct KnownSet {
    dimension: usize,
    bound: i64,
    member: Member,
}

impl Sample for KnownSet {
    fn sets(&self) -> usize {
        1
    }

    fn dimension(&self) -> usize {
        self.dimension
    }

    fn contains(&self, _: usize, vector: &[i64]) -> Option<bool> {
        vector
            .iter()
            .all(|&entry| entry < self.bound)
            .then(|| (self.member)(vector))
    }
}

fn learn(dimension: usize, base: usize, member: Member) -> Dfa {
    let sample = KnownSet {
        dimension,
        bound: 1 << 40,
        member,
    };
    guess(&sample, base, 8, LIMITS).unwrap().unwrap()
}

fn square(side: i64) -> impl Iterator<Item = [i64; 2]> {
    (0..side).cartesian_product(0..side).map(|(x, y)| [x, y])
}

#[test]
fn a_guess_extends_far_past_its_lookahead() {
    let dfa = learn(2, 2, |x| x[0] & x[1] == 0);
    assert_eq!(dfa.states(), 4);
    assert!(
        square(70)
            .all(|[x, y]| dfa.contains(0, &[x << 30, y << 29]) == ((x << 30) & (y << 29) == 0))
    );
}

#[test]
fn a_table_that_ends_too_soon_gives_no_guess() {
    let multiples = KnownSet {
        dimension: 1,
        bound: 64,
        member: |x| x[0] % 11 == 0,
    };
    assert_eq!(guess(&multiples, 2, 5, LIMITS), Ok(None));
}

#[test]
fn the_state_limit_ends_a_guess() {
    let squares = KnownSet {
        dimension: 1,
        bound: 1 << 50,
        member: |x| x[0].isqrt().pow(2) == x[0],
    };
    let limits = DfaLimits {
        states: 5,
        ..LIMITS
    };
    assert!(guess(&squares, 2, 10, limits).is_err());
}

#[test]
fn preimages_and_products_agree_with_direct_evaluation() {
    let mut random = fastrand::Rng::with_seed(4);
    for base in [2, 3] {
        let member: Member = |x| (x[0] + 2 * x[1]) % 3 == 0 || x[0] == x[1] + 1;
        let dfa = learn(2, base, member);
        for _ in 0..20 {
            let mut pair = || vec![random.i64(-4..5), random.i64(-4..5)];
            let map = Affine {
                offset: pair(),
                columns: vec![pair(), pair()],
            };
            let preimage = dfa.preimage(0, &map, LIMITS).unwrap();
            let either = dfa.product(0, &preimage, |a, b| a != b, LIMITS).unwrap();
            for t in square(20) {
                let image = [0, 1]
                    .map(|i| map.offset[i] + t[0] * map.columns[0][i] + t[1] * map.columns[1][i]);
                let expected = image.iter().all(|&entry| entry >= 0) && member(&image);
                assert_eq!(preimage.contains(0, &t), expected);
                assert_eq!(either.contains(0, &t), expected != member(&t));
            }
        }
    }
}

#[test]
fn equal_sets_minimise_to_equal_automata() {
    let dfa = learn(2, 2, |x| x[0] <= x[1]);
    let shifted = dfa
        .preimage(0, &Affine::translation(vec![5, 5]), LIMITS)
        .unwrap();
    assert!(shifted.states() > dfa.states());
    assert_eq!(shifted.minimised(Deadline::NEVER).unwrap(), dfa);
}

#[test]
fn a_pump_separates_its_two_families() {
    let sets: [(usize, Member); 3] = [
        (2, |t| t[0] & (2 * t[0]) == 0),
        (2, |t| t[0].count_ones() == 1),
        (3, |t| t[0] > 0 && 3i64.pow(39) % t[0] == 0),
    ];
    for (base, member) in sets {
        let pump = pump::find(&learn(1, base, member), Deadline::NEVER)
            .unwrap()
            .unwrap();
        assert!(pump.w.iter().any(|&digit| digit != 0));
        for (i, j) in (1..4).cartesian_product(0..4) {
            let word = [
                &pump.u[..],
                &pump.alpha.repeat(i),
                &pump.v,
                &pump.beta.repeat(j),
                &pump.w,
            ]
            .concat();
            let t = word
                .iter()
                .rev()
                .fold(0, |t, &digit| t * base as i64 + digit as i64);
            assert_eq!(member(&[t]), pump.short_is_member == (j == 0));
        }
    }
}

#[test]
fn periodic_sets_and_thue_morse_have_no_pump() {
    let sets: [Member; 4] = [
        |t| t[0] % 12 == 5,
        |t| t[0] > 9 && t[0] % 7 < 3,
        |t| t[0] == 6,
        |t| t[0].count_ones() % 2 == 0,
    ];
    for member in sets {
        assert!(
            pump::find(&learn(1, 2, member), Deadline::NEVER)
                .unwrap()
                .is_none()
        );
    }
}
