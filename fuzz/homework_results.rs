#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lekreo::fuzzing::homework_results(bytes));
