//! What the showcase needs besides a window: its set-up, its daily counts and its supervisor.

mod check;
mod config;
mod counts;
mod heartbeat;
mod load;
mod log;
mod picture;
mod raw;

pub use config::{CARD_IDS, Exhibit, Localised, OwnCard};
pub use counts::{Counted, Counts};
pub use heartbeat::{HEARTBEAT, Heartbeat, STAFF_QUIT};
pub use log::Log;
pub use picture::Picture;
