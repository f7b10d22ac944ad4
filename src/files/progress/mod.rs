//! What a player has learnt and won, as it is kept in `progress.toml`.
//!
//! The file is never written from memory. Each [`Change`] is made to what the file holds at that
//! moment, so one window or tab cannot undo another's.

mod file;
mod record;
mod suggestion;

pub use file::ProgressFile;
pub use record::{Blunder, Change, Progress};
pub use suggestion::Suggestion;
