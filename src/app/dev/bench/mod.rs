//! The measurements that need Bevy: `bench frames`, `bench soak` and `bench visits`.

mod frames;
mod logic;
mod rounds;
pub mod soak;
pub mod visits;

use std::path::Path;

pub use frames::run as frames;
use serde::Serialize;

use crate::files::exhibit::Exhibit;
use crate::launch::{Launch, Mode, Options};
use crate::record::Record;
use crate::session::Player;

/// The long opening, and then the relays that follow it on a full board.
const BUSY_STRETCH: &str = "K c C g";

#[derive(Clone, Copy, Debug, Serialize)]
struct FrameTimes {
    median_ms: f64,
    p99_ms: f64,
    samples: usize,
}

impl FrameTimes {
    fn of(mut millis: Vec<f64>) -> Self {
        millis.sort_by(f64::total_cmp);
        let at = |share: f64| millis.get((share * millis.len() as f64) as usize).copied();
        Self {
            median_ms: at(0.5).unwrap_or(f64::NAN),
            p99_ms: at(0.99).unwrap_or(f64::NAN),
            samples: millis.len(),
        }
    }
}

/// Two people at a new board, with a data folder that is not the player's.
fn two_people(options: Options, scratch: &Path) -> Launch {
    Launch {
        mode: Mode::Play {
            record: None,
            south: Some(Player::Human),
            north: Some(Player::Human),
            format: None,
        },
        options: Options {
            data_dir: Some(scratch.to_owned()),
            ..options
        },
    }
}

/// The default exhibit in a window, with a data folder that is not the player's.
fn exhibit(options: Options, scratch: &Path) -> Launch {
    Launch {
        mode: Mode::Exhibit(Exhibit {
            fullscreen: false,
            ..Exhibit::default()
        }),
        options: Options {
            data_dir: Some(scratch.to_owned()),
            ..options
        },
    }
}

fn busy_stretch() -> anyhow::Result<Vec<crate::game::Awa>> {
    Ok(BUSY_STRETCH.parse::<Record>()?.game().moves().to_vec())
}
