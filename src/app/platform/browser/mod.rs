//! The browser. Its API is reached through the `host` object that `assets/web/app/main.js` defines.

pub mod engine_worker;
pub mod host;
pub mod kiosk;
mod page;
mod page_events;
pub mod socket;
pub mod speaker;
pub mod voice;
pub mod window;
pub mod worker;
mod worker_entry;
