//! The data folder: settings, the autosave, past games and caches.
//!
//! Nothing here fails. What goes wrong becomes a [`Problem`] to show, and play goes on.

mod atomic;
mod folder;
mod games;
mod problem;

pub use atomic::{set_aside, write_atomically};
pub use folder::DataFolder;
pub use games::SavedGame;
pub use problem::Problem;

pub use crate::text_file::read_text;
