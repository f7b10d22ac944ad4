//! The data folder: settings, the autosave, past games and caches.
//!
//! Nothing here fails. What goes wrong becomes a [`Problem`] to show, and play goes on.

pub mod disk;
pub mod exhibit;
pub mod film;
mod folder;
mod games;
#[cfg(feature = "gui")]
pub mod language;
mod names;
#[cfg(feature = "gui")]
pub mod print;
mod problem;
mod records;
pub mod settings;
pub mod tables;
pub mod text_file;
pub mod toml_file;

pub use disk::write_atomically;
pub use folder::DataFolder;
pub use games::SavedGame;
pub use names::{new_download, new_picture_file, set_aside};
pub use problem::Problem;

pub use text_file::{Cause, read_text};
