// Parsing an interaction is mostly small allocations, on which this saves a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How long freed memory waits before it goes back to the system. At mimalloc's default of a
/// second, one large upload's memory is still resident during the next. At 10 ms, plain answers
/// cost a tenth more CPU.
const PURGE_DELAY_MS: std::ffi::c_long = 50;

fn main() -> std::process::ExitCode {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, PURGE_DELAY_MS);
    bossmath::run()
}
