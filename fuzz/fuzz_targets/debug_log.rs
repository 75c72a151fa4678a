#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| bossmath::fuzz::debug_log(bytes));
