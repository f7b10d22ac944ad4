//! The low tier seldom draws the place itself.
//!
//! A camera at rest is shown a kept picture of everything that does not move. The picture is the
//! average of a few exposures, each shifted by a fraction of a pixel, so its edges are smooth too.
//! A camera that moves is shown a sketch of what is near, before a panorama of what is far.

mod film;
mod photographer;
mod tracing;
mod watch;

use bevy::prelude::*;

pub use film::{COPIED, DEPTH_USES, Loaded};
pub use photographer::Unphotographed;
pub use watch::{Backdrop, FAR, FRAMES_TO_SETTLE, NEAR, OVERLAY, SKETCH};

pub fn plugin(app: &mut App) {
    app.add_plugins((film::plugin, watch::plugin, photographer::plugin));
}
