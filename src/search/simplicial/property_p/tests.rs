use super::*;
use crate::engine::linear::{Microlp, liars};
use crate::model::certificate::types::{Certificate, Claim};
use crate::model::complex::Given;

fn random_complex(random: &mut Rng) -> Complex {
    let n = random.usize(3..10);
    let mut circuits: Vec<VertexSet> = Vec::new();
    for _ in 0..random.usize(3..16) {
        let set = VertexSet::of(n, (0..n).filter(|_| random.u8(0..5) < 2));
        if set.len() > 1
            && circuits
                .iter()
                .all(|other| !other.is_subset(&set) && !set.is_subset(other))
        {
            circuits.push(set);
        }
    }
    Complex::new(n, Given::Circuits, circuits)
}

/// The linear programs alone, with none of the shortcuts that usually spare them.
fn by_programs(complex: &Complex, solver: &dyn Solver) -> Evidence {
    let mut search = WeightSearch {
        complex,
        solver,
        deadline: Deadline::NEVER,
        random: Rng::with_seed(0),
    };
    let facets = complex.facets(MOST_SETS, Deadline::NEVER).unwrap().sets;
    search
        .weigh(complex.given().1, &facets)
        .unwrap()
        .map_or_else(
            |combination| combination.evidence(),
            |weights| weights.evidence(),
        )
}

#[test]
fn a_solver_that_lies_changes_no_answer() {
    let mut random = Rng::with_seed(3);
    let mut answers = [0, 0];
    for _ in 0..300 {
        let complex = random_complex(&mut random);
        let holds = decide(&complex, &Microlp, Deadline::NEVER)
            .unwrap()
            .proves_property_p();
        answers[usize::from(holds)] += 1;
        for solver in liars()
            .iter()
            .map(|liar| &**liar)
            .chain([&Microlp as &dyn Solver])
        {
            let evidence = by_programs(&complex, solver);
            assert_eq!(evidence.proves_property_p(), holds);
            let certificate = Certificate::new(
                &complex.clone().into(),
                Claim::PropertyP { holds },
                evidence,
            )
            .to_json()
            .to_string();
            assert_eq!(
                nimcert_verify::verify(certificate.as_bytes()).reason(),
                None,
                "{certificate}"
            );
        }
    }
    assert!(answers.iter().all(|&count| count > 30), "{answers:?}");
}

#[test]
fn the_integer_program_shrinks_a_wasteful_combination() {
    let set = |members: &[usize]| VertexSet::of(4, members.iter().copied());
    let circuits = [set(&[0, 1]), set(&[1, 2]), set(&[1, 3]), set(&[0, 2, 3])];
    let terms = |scale: i32| {
        [1, 1, 1, -1]
            .map(|sign| (sign * scale).into())
            .into_iter()
            .zip(circuits.clone())
    };
    let wasteful = Combination::new(4, terms(1000).collect());
    let small = shrink::shrink(
        wasteful,
        &circuits,
        &[&set(&[1])],
        &Microlp,
        Deadline::NEVER,
    )
    .unwrap();
    assert_eq!(small.terms(), terms(1).collect_vec());
}
