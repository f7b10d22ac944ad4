//! The `lamlameta` command.

fn main() -> std::process::ExitCode {
    lamlameta::run()
}
