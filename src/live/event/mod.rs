//! An event: a tournament among the people in one room.

mod highlights;
mod link;
mod pairing;
mod player;
mod standings;
mod state;

pub use highlights::{Moment, best_moments, interest};
pub use link::{EVENT_KEY, EventId, EventLink};
pub use pairing::{Waiting, pair};
pub use player::{PlayerId, PlayerStatus};
pub use standings::{Standing, Tally, rank};
pub use state::{EventPhase, EventState, EventTerms, Order, Pairing};
