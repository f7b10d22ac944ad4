//! Which awa a ray points at.

use bevy::prelude::*;

use crate::app::common::layout::{self, BOARD_SIZE};
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::InterfaceArea;
use crate::game::Awa;

/// How far beyond the plank's edge a ray still counts, which takes in the counts drawn there.
const SLACK: Vec2 = Vec2::new(0.15, 0.3);

/// The awa nearest to where the ray meets the top of the board. All of the plank is a target.
pub fn pick(ray: Ray3d) -> Option<Awa> {
    let top = Vec3::Y * BOARD_SIZE.y;
    let hit = ray.get_point(ray.intersect_plane(top, InfinitePlane3d::new(Vec3::Y))?);
    if hit.xz().abs().cmpgt(BOARD_SIZE.xz() / 2.0 + SLACK).any() {
        return None;
    }
    let distance = |awa: &Awa| layout::awa_centre(*awa).distance_squared(hit);
    Awa::all().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The awa under a pixel, unless the interface covers it.
pub(super) fn pointing_at(
    pixel: Vec2,
    device: Device,
    lens: &Lens,
    interface: &InterfaceArea,
) -> Pointing {
    Pointing {
        awa: pick(lens.ray(pixel)).filter(|_| !interface.hides(pixel)),
        device,
        is_stale: false,
    }
}
