#![no_main]

// The first byte chooses the room.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((room, text)) = bytes.split_first() {
        lekreo::fuzzing::device_messages(*room, &String::from_utf8_lossy(text));
    }
});
