//! Threads, a sound device, a window, the network and other programs.

pub mod engine_worker;
pub mod kiosk;
mod screen_reader;
pub mod socket;
pub mod speaker;
pub mod voice;
pub mod window;
pub mod worker;
