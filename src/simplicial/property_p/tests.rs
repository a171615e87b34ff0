use super::*;
use crate::linear::{Microlp, liars};
use crate::simplicial::Given;

fn random_complex(random: &mut Rng) -> Complex {
    let n = random.usize(3..10);
    let mut circuits: Vec<VertexSet> = Vec::new();
    for _ in 0..random.usize(2..8) {
        let set = VertexSet::of(n, (0..n).filter(|_| random.u8(0..5) < 2));
        if set.len() > 1 && circuits.iter().all(|other| !other.is_subset(&set) && !set.is_subset(other)) {
            circuits.push(set);
        }
    }
    Complex::new(n, Given::Circuits, circuits)
}

#[test]
fn a_solver_that_lies_changes_no_answer() {
    let mut random = Rng::with_seed(3);
    let (mut weighted, mut long) = (0, 0);
    for _ in 0..400 {
        let complex = random_complex(&mut random);
        let truth = decide(&complex, &Microlp, Deadline::NEVER).unwrap();
        weighted += usize::from(matches!(truth, Evidence::Weights(_)));
        long += usize::from(matches!(&truth, Evidence::Combination(found) if found.size() > 3.into()));
        for liar in liars() {
            let evidence = decide(&complex, &*liar, Deadline::NEVER).unwrap();
            assert_eq!(evidence.holds(), truth.holds());
            let certificate = crate::certificate::property_p(&complex, &evidence).to_string();
            let report = nimcert_verify::verify(certificate.as_bytes());
            assert_eq!(report.reason(), None, "{certificate}");
        }
    }
    assert!(weighted > 5 && long > 5, "the solver was hardly used: {weighted}, {long}");
}

#[test]
fn the_integer_program_shrinks_a_wasteful_combination() {
    let set = |members: &[usize]| VertexSet::of(4, members.iter().copied());
    let circuits = [set(&[0, 1]), set(&[1, 2]), set(&[1, 3]), set(&[0, 2, 3])];
    let terms = |scale: i32| [1, 1, 1, -1].map(|sign| (sign * scale).into()).into_iter().zip(circuits.clone());
    let wasteful = Combination::new(4, terms(1000).collect());
    let small = shrink::shrink(wasteful, &circuits, &[&set(&[1])], &Microlp, Deadline::NEVER).unwrap();
    assert_eq!(small.terms(), terms(1).collect_vec());
}
