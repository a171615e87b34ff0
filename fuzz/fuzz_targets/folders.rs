#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| nimcert::fuzzing::folders(bytes));

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    nimcert_fuzz::mutated(bytes, size, most, seed)
});
