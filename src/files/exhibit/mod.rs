//! What the showcase needs besides a window: its set-up, its daily counts and its supervisor.

mod check;
mod config;
mod counts;
mod heartbeat;
mod load;
mod log;
mod picture;
mod written;

pub use config::{CARD_IDS, Exhibit, Localised, OwnCard};
pub use counts::{Counted, Counts};
pub use heartbeat::{BEAT, Heartbeat, STAFF_QUIT};
pub use log::Log;
pub use picture::Picture;
