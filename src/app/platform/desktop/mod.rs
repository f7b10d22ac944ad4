//! Threads, a sound device, a window and other programs.

pub mod engine_worker;
pub mod kiosk;
mod screen_reader;
pub mod speaker;
pub mod voice;
pub mod window;
pub mod worker;
