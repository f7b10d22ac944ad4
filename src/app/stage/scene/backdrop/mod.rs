//! The low tier seldom draws the full scenery.
//!
//! A camera at rest is shown a cached frame of everything that does not move. That is the mean of a
//! few samples, each shifted by a fraction of a pixel, so its edges are smooth too. A camera that
//! moves is shown low-detail meshes of what is near, before a panorama of what is far.

mod cache;
mod capture;
mod depth_blit;
mod select;

use bevy::prelude::*;

pub use cache::{COPYABLE, CacheUse};
pub use capture::Uncaptured;
pub use select::{Backdrop, FAR, FRAMES_TO_SETTLE, LOW_DETAIL, NEAR, OVERLAY};

pub fn plugin(app: &mut App) {
    app.add_plugins((cache::plugin, select::plugin, capture::plugin));
}
