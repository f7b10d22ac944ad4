//! Tidies text as people type and paste it into the syntax of the standard form: records from other
//! programs, chats, forums and e-mail. All the guessing is here, and none is needed for what we write.

mod doubts;
mod line;
mod numbers;
mod read;
mod scan;
mod signs;
mod words;

pub use read::{has_moves, read};
pub use words::{holds_moves, is_only_moves};
