#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| bossmath::fuzz::server_files(text));
