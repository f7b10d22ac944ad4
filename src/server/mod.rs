//! `lamlameta serve`: the site and the live games, from one process.
//!
//! ```text
//! http ──▶ socket, a task for each ──Command──▶ hub, on one thread ──▶ database
//!            ▲                                   │
//!            └──── replies, after the commit ────┘
//! ```

#![cfg(not(target_arch = "wasm32"))]

mod database;
mod game;
mod http;
mod hub;
mod listening;
mod room;
mod socket;
#[cfg(test)]
mod tests;

pub use hub::Limits;
pub use listening::{Config, Server};
