// Parsing an interaction is mostly small allocations, on which this saves a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    bossmath::run()
}
