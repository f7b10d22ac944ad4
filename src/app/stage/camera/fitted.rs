//! Views for a phone, which fit the board into what the interface has left of the window.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::views::{self, bisect, from_side};
use crate::app::common::layout::{BOARD_SIZE, place_captured};
use crate::app::common::pose::Pose;
use crate::game::{Board, Side};

/// Steep and from as far as the clearing allows, so that the far awa are as large as the near ones.
const UPRIGHT_PITCH: f32 = 1.54;
const UPRIGHT_DISTANCE: f32 = 15.0;
/// Between the board and the interface, in pixels.
const MARGIN: f32 = 5.0;

/// The seat or, if `is_overhead`, the view from straight above. `free` is in the window's pixels.
pub fn fitted(side: Side, is_overhead: bool, window: Vec2, free: Rect) -> Pose {
    let (aspect, free) = (window.x / window.y, free.inflate(-MARGIN));
    let on_screen = |pixel: Vec2| (2.0 * pixel / window - 1.0) * Vec2::new(1.0, -1.0);
    let target = Rect::from_corners(on_screen(free.min), on_screen(free.max));
    let from_above = |fov, yaw, pitch| Pose {
        focus: Vec3::Y * BOARD_SIZE.y,
        yaw,
        pitch,
        distance: UPRIGHT_DISTANCE,
        fov,
        tilt: 0.0,
    };
    let seat = views::seat(Side::South, aspect.clamp(1.0, 2.2));
    // From 0 to 1, each takes in more.
    let pose_at = |width: f32| match (aspect < 1.0, is_overhead) {
        (true, false) => from_above(0.1 + 2.0 * width, -FRAC_PI_2, UPRIGHT_PITCH),
        (true, true) => from_above(0.1 + 2.0 * width, -FRAC_PI_2, FRAC_PI_2),
        (false, true) => from_above(0.1 + 2.0 * width, 0.0, FRAC_PI_2),
        (false, false) => Pose {
            distance: 4.0 + 11.0 * width,
            ..seat
        },
    };
    let placed = |width| centred(pose_at(width), aspect, target.center());
    let width = bisect(0.0..1.0, |width| {
        bounds(placed(width), aspect)
            .size()
            .cmple(target.size())
            .all()
    });
    from_side(placed(width), side)
}

/// Of the plank and of both lines of captured pairs, on the screen.
fn bounds(pose: Pose, aspect: f32) -> Rect {
    let last_seed = place_captured(Side::South, usize::from(Board::SEEDS) - 1).translation;
    let corners = [
        BOARD_SIZE * Vec3::new(0.5, 1.0, 0.5),
        last_seed + Vec3::new(0.1, 0.0, 0.15),
    ];
    let mirrors = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    let points = corners
        .iter()
        .flat_map(|&corner| mirrors.map(|(x, z)| corner * Vec3::new(x, 1.0, z)));
    points.fold(Rect::EMPTY, |bounds, point| {
        bounds.union_point(pose.on_screen(point, aspect))
    })
}

/// Slides the camera across its own picture. Perspective makes each step fall a little short or long.
fn centred(mut pose: Pose, aspect: f32, centre: Vec2) -> Pose {
    let half_picture = pose.distance * (pose.fov / 2.0).tan() * Vec2::new(aspect, 1.0);
    for _ in 0..8 {
        let error = bounds(pose, aspect).center() - centre;
        pose.focus += pose.transform().rotation * (0.8 * error * half_picture).extend(0.0);
    }
    pose
}
