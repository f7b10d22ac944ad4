//! Returns memory to the system.

/// Baking a scene frees some hundred megabytes, which glibc would keep for the threads that baked.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn malloc_trim(padding: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
