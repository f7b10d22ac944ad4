//! Access to the machine. No other part of `app` touches a thread, a file or a clock.
//!
//! What a desktop and a browser do differently, each has in its own folder, under the same names.

pub mod abilities;
pub mod adapter;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod graphics_file;
#[cfg(not(target_arch = "wasm32"))]
pub mod host;
pub mod hosting;
pub mod jobs;
pub mod memory;
pub mod monitors;
pub mod settings;
pub mod sleep;
pub mod socket_event;
pub mod sound;
pub mod speech;
pub mod store;

#[cfg(target_arch = "wasm32")]
pub use browser::{engine_worker, host, kiosk, socket, speaker, voice, window, worker};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{engine_worker, kiosk, socket, speaker, voice, window, worker};

pub mod for_tests {
    #[cfg(not(target_arch = "wasm32"))]
    pub use super::desktop::{speaker::pause_after, voice::speak_through};
    #[cfg(not(target_arch = "wasm32"))]
    pub use super::host::RunningHost;
    pub use super::jobs::{AnyJob, BakeScene, LongJob, decode, encode};
    pub use super::speech::Speech;
    pub use super::worker::{JobCounter, Worker};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::server::Host;
}
