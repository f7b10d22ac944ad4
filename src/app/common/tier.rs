//! How richly the scene is built and drawn.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    /// Baked light, and few triangles.
    Low,
    /// Baked light, with finer detail and anti-aliasing: for built-in graphics.
    Medium,
    /// Physically based light for every pixel, the finest detail, depth of field and bloom.
    High,
}

impl Tier {
    /// The value that goes with this tier.
    pub fn pick<T>(self, low: T, medium: T, high: T) -> T {
        match self {
            Self::Low => low,
            Self::Medium => medium,
            Self::High => high,
        }
    }
}
