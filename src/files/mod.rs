//! Everything on a disk: settings, games, languages, caches and the exhibit's files.
//!
//! A fault in the data folder never stops play. It becomes a [`Problem`] to show.

pub mod disk;
pub mod exhibit;
pub mod film;
mod folder;
#[cfg(feature = "gui")]
pub mod language;
pub mod live_seats;
mod names;
#[cfg(feature = "gui")]
pub mod print;
mod problem;
pub mod progress;
mod records;
pub mod settings;
mod shared_file;
pub mod storage;
pub mod tables;
pub mod text_file;
pub mod toml_file;

pub use disk::write_atomically;
pub use folder::DataFolder;
pub use names::{new_download, new_picture_file, set_aside};
pub use problem::Problem;

pub use text_file::{Cause, read_text};
