//! Stores games and studies, by one rule:
//!
//! - **Nothing replaces or removes what it did not itself write without keeping it.** A file is read
//!   again before it is replaced, and what the new text lacks goes to `games/deleted/` first.
//! - **Nothing is called saved until it is.** Work that could not be written stays in [`Storage`],
//!   shows in its [`Status`], and is tried again.
//!
//! `games_folder.rs` has the only functions that change a record's file.

mod archive;
mod autosave;
mod compare;
mod game;
mod games_folder;
mod results;
mod state;
mod study;

pub use archive::Archive;
pub use game::GameState;
pub use games_folder::{Saved, SavedGame};
pub use results::Results;
pub use state::{Listing, Opened, Status, Storage};
pub use study::SaveTo;
