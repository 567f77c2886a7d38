#![no_main]

// The first byte chooses the game.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((game, text)) = bytes.split_first() {
        lekreo::fuzzing::answer(*game, &String::from_utf8_lossy(text));
    }
});
