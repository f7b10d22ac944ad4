//! What the showcase needs besides a window: its set-up, its daily counts and its supervisor.

mod config;
mod counts;
mod heartbeat;

pub use config::{Exhibit, Localised, OwnCard};
pub use counts::{Counted, Counts};
pub use heartbeat::Heartbeat;
