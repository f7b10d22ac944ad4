//! Who takes part, and what they are doing.

use serde::{Deserialize, Serialize};

/// Players are counted from 0, in the order of their joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerStatus {
    Playing,
    /// For an opponent.
    Waiting,
    Resting,
    Away,
}
