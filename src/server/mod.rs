//! The site, the live games and an event, from one process.
//!
//! ```text
//! http ──▶ socket, a task for each ──Command──▶ hub, on one thread ──▶ database
//!            ▲                                   │
//!            └──── replies, after the commit ────┘
//! ```

#![cfg(not(target_arch = "wasm32"))]

mod database;
mod event;
mod event_room;
mod export;
mod game;
#[cfg(feature = "gui")]
mod host;
mod http;
mod hub;
mod listening;
mod network;
mod room;
mod socket;
#[cfg(test)]
mod tests;

pub use export::EventExport;
#[cfg(feature = "gui")]
pub use host::Host;
pub use hub::Limits;
pub use listening::{Config, Server, stop_signal};
