//! What the server and its clients agree on for live play. It uses no socket, disk or clock.

mod client;
mod clock;
pub mod event;
mod ids;
mod link;
mod protocol;
mod refusal;
mod state;

pub use client::Client;
pub use clock::{sowing_time, time_for_move};
pub use ids::{GameId, Token};
pub use link::{LINK_KEY, LiveLink, Network, ServerAddress};
pub use protocol::{LONGEST_NAME, Reply, Request, Terms};
pub use refusal::{Code, Refusal};
pub use state::{BySide, Offer, OfferKind, SideKey, State, Termination};
