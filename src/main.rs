fn main() -> std::process::ExitCode {
    bossmath::run()
}
