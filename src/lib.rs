//! Lamlameta, the mancala game of the Konso of Ethiopia.
//!
//! [`game`] holds the rules, and [`record`] their text forms. [`run`] is the whole program.

// Much of the engine and the files serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod game;
pub mod record;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod engine;
mod files;
mod launch;
mod live;
mod server;
mod session;

#[doc(hidden)]
pub mod internals;

pub use cli::run;
