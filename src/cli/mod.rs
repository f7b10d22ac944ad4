//! The command line, one file a command.

/// Runs the program with the process's arguments.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
