//! The one seam to the machine. No other part of `app` touches a thread, a file or a clock.

pub mod adapter;
pub mod clock;
pub mod kiosk;
pub mod memory;
pub mod screen_reader;
pub mod screens;
pub mod settings;
pub mod sleep;
pub mod speaker;
pub mod speech;
pub mod store;
pub mod window;
pub mod worker;
