//! Threads, a sound device, a window and other programs.

pub mod kiosk;
mod screen_reader;
pub mod speaker;
pub mod thinker;
pub mod voice;
pub mod window;
pub mod worker;
