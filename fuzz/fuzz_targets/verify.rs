#![no_main]

use nimcert_verify::{Verdict, verify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let report = verify(bytes);
    assert_eq!(
        report.verdict() == Verdict::Verified,
        report.reason().is_none()
    );
    assert!(
        report.digest().is_some()
            || matches!(report.verdict(), Verdict::Malformed | Verdict::Declined)
    );
});
