//! What a player has learnt and won, as it is kept in `progress.toml`.

mod record;
mod suggestion;

pub use record::{Blunder, Change, Progress};
pub use suggestion::Suggestion;
