//! The `lamlameta` command.

fn main() -> std::process::ExitCode {
    // Outside a desktop session, Mesa's adapter chooser asks Wayland in vain and prints an "error".
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: there is no other thread yet that could be reading the environment.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    lamlameta::run()
}
