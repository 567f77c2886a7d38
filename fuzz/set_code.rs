#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lekreo::fuzzing::set_code(&String::from_utf8_lossy(bytes)));
