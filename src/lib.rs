//! Lamlameta, the mancala game of the Konso of Ethiopia.
//!
//! [`game`] holds the rules. [`run`] is the whole program.

pub mod game;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod settings;

#[doc(hidden)]
pub mod internals;

pub use cli::run;
