//! The `lamlameta` command.

fn main() -> std::process::ExitCode {
    // Outside a desktop session, Mesa's adapter chooser asks Wayland in vain and prints an "error".
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: there is no other thread yet that could be reading the environment.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    #[cfg(windows)]
    close_a_console_of_our_own();
    lamlameta::run()
}

/// Windows gives a program that is started from the desktop a console. One that is shared with a
/// shell stays, so the commands keep their output and their exit codes.
#[cfg(windows)]
fn close_a_console_of_our_own() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        unsafe fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    let mut process = 0;
    // SAFETY: there is room for the one process that it is told of.
    if unsafe { GetConsoleProcessList(&raw mut process, 1) } == 1 {
        FreeConsole();
    }
}
