#![no_main]

use nimcert_verify::{Verdict, stored};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let report = stored::verify(bytes.to_vec(), []);
    assert_eq!(
        report.verdict() == Verdict::Verified,
        report.reason().is_none()
    );
    assert!(
        report.digest().is_some()
            || matches!(report.verdict(), Verdict::Malformed | Verdict::Declined)
    );
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    nimcert_fuzz::mutated(bytes, size, most, seed)
});
