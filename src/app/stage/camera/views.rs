//! The composed views of the board and the place. Every eye is inside the clearing.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use bevy::prelude::*;

use crate::app::common::layout::{BOARD_SIZE, awa_centre, place_captured};
use crate::app::common::pose::Pose;
use crate::app::common::viewpoint::Landmark;
use crate::app::stage::scene::site;
use crate::files::settings::Place;
use crate::game::{Awa, Board, Side};

/// The aspect for which views are composed.
const WIDESCREEN: f32 = 16.0 / 9.0;
/// In a wider window, a seat's board would leave no room for the place.
const WIDEST_SEAT: f32 = 2.5;
/// The part of the window's height, from -1 to 1, that the interface leaves free.
const FREE_BOTTOM: f32 = -0.69;
const FREE_TOP: f32 = 0.65;
/// The share of the window's width that the board and the captured pairs fill.
const FILL: f32 = 0.9;

/// A player's view: the board from above, and the valley and the sky beyond it.
///
/// A window that is too low or too narrow to hold both gets the [`steep`] view.
pub fn seat(side: Side, aspect: f32) -> Pose {
    const EYE: Vec3 = Vec3::new(0.0, 4.4, 4.1);
    const SEAT_FILL: f32 = 0.94;
    /// How high on the screen the near pairs lie, just over the score plate, and the horizon.
    const PAIRS_HEIGHT: f32 = -0.775;
    const HORIZON: f32 = 0.7;
    const LEAST_TILT: f32 = 0.25;
    if !(1.0..WIDEST_SEAT).contains(&aspect) {
        return steep(side, aspect);
    }
    // Beyond 16:9, the board and the sky both give a little.
    let squeeze = ((aspect - WIDESCREEN) / 0.55).clamp(0.0, 1.0);
    // A narrower window has height to spare, and gets rounder bowls for it.
    let spare = ((WIDESCREEN - aspect) / 0.45).clamp(0.0, 1.0);
    let eye = EYE + Vec3::Y * (1.1 * spare - 0.3 * squeeze);
    let (fill, horizon) = (SEAT_FILL - 0.12 * squeeze, HORIZON + 0.1 * squeeze);
    let pitched = |pitch: f32| {
        let forward = Quat::from_rotation_x(-pitch) * Vec3::NEG_Z;
        let corner = BOARD_SIZE * Vec3::new(0.5, 1.0, 0.5);
        let half_height = corner.x / fill / (corner - eye).dot(forward) / aspect;
        // The focus is over the board, so that the free camera goes round it.
        let distance = eye.z / pitch.cos();
        Pose {
            focus: eye + forward * distance,
            yaw: 0.0,
            pitch,
            distance,
            fov: 2.0 * half_height.atan(),
            tilt: (pitch - (horizon * half_height).atan()).max(LEAST_TILT),
        }
    };
    let pairs = place_captured(Side::South, 0).translation;
    let pitch = bisect(0.0..1.0, |pitch| {
        pitched(pitch).on_screen(pairs, aspect).y > PAIRS_HEIGHT
    });
    from_side(pitched(pitch), side)
}

/// A player's view from higher up, which shows more of the bowls and less of the place.
pub fn steep(side: Side, aspect: f32) -> Pose {
    if aspect < 1.0 {
        return lengthwise(side, aspect, 66_f32.to_radians());
    }
    let fov = fov_spanning(75_f32.to_radians(), aspect);
    let nearest_pair = place_captured(Side::South, 1).translation.with_x(0.0) + Vec3::Z * 0.07;
    let pose = nearest_that_fits(aspect, Vec2::new(FILL, 1.0), |distance| {
        let eye = Vec3::Y * BOARD_SIZE.y
            + Quat::from_rotation_x(-62_f32.to_radians()) * Vec3::Z * distance;
        let down_to = |point: Vec3| (eye.y - point.y).atan2(eye.z - point.z);
        let below_axis = |height: f32| (-height * (fov / 2.0).tan()).atan();
        // In a tall window the pairs would be far from the middle, so the board is kept up.
        let pitch = (down_to(nearest_pair) - below_axis(FREE_BOTTOM))
            .max(down_to(Vec3::Y * BOARD_SIZE.y) - below_axis(-0.22));
        let distance = (eye.y - BOARD_SIZE.y) / pitch.sin();
        let focus = Vec3::new(0.0, BOARD_SIZE.y, eye.z - distance * pitch.cos());
        Pose {
            focus,
            yaw: 0.0,
            pitch,
            distance,
            fov,
            tilt: 0.0,
        }
    });
    from_side(pose, side)
}

pub fn overhead(side: Side, aspect: f32) -> Pose {
    if aspect < 1.0 {
        return lengthwise(side, aspect, FRAC_PI_2);
    }
    let fov = fov_spanning(46_f32.to_radians(), aspect);
    let pose = nearest_that_fits(aspect, Vec2::new(FILL, 0.99), |distance| Pose {
        focus: Vec3::Y * BOARD_SIZE.y,
        yaw: 0.0,
        pitch: FRAC_PI_2,
        distance,
        fov,
        tilt: 0.0,
    });
    from_side(pose, side)
}

/// Along the board from its corner, near enough to see the grain.
pub fn close(aspect: f32) -> Pose {
    looking(
        Vec3::new(-5.3, 2.6, 2.7),
        Vec3::new(-2.9, 0.5, 0.0),
        Vec2::new(-0.1, -0.42),
        50.0,
        aspect,
    )
}

/// The poster above an upright phone's menu.
pub fn wide_above_a_sheet(place: Place, aspect: f32) -> Pose {
    let eye = wide(place, aspect).eye() * Vec3::new(1.3, 1.05, 1.5);
    looking(
        eye,
        Vec3::Y * BOARD_SIZE.y,
        Vec2::new(0.0, 0.3),
        63.0,
        aspect,
    )
}

/// The poster, with its left third free for a menu.
pub fn wide(place: Place, aspect: f32) -> Pose {
    let (eye, board_at) = match place {
        Place::Mora => (Vec3::new(-3.4, 4.1, 7.6), Vec2::new(0.25, -0.49)),
        Place::Veranda => (Vec3::new(-4.7, 4.2, 7.2), Vec2::new(0.18, -0.42)),
    };
    looking(eye, Vec3::Y * BOARD_SIZE.y, board_at, 63.0, aspect)
}

/// The point on which a label is pinned.
pub fn landmark(landmark: Landmark) -> Vec3 {
    let bowl = |column| Awa::new(Side::South, column).map_or(Vec3::ZERO, awa_centre);
    match landmark {
        Landmark::Board => Vec3::new(0.0, BOARD_SIZE.y, 0.0),
        Landmark::Awa => bowl(8),
        Landmark::Seeds => bowl(7) - Vec3::Y * 0.15,
        Landmark::Seats => site::SEATS + Vec3::Y * 3.4,
        Landmark::Pafta => site::PAFTA + Vec3::new(-9.0, 22.0, 7.0),
        Landmark::Wall => site::WALL + Vec3::Y * 10.0,
        Landmark::Houses => site::NEAREST_HOUSE + Vec3::Y * 17.0,
        Landmark::Terraces => site::TERRACED_HILL + Vec3::new(-50.0, -90.0, 290.0),
        Landmark::Eave => site::eave(Vec3::new(-0.45, 0.0, -0.9)),
        Landmark::Rain => Vec3::new(-2.0, 3.0, -28.0),
    }
}

/// A view with the landmark to the right of a card that takes the left 40% of the window or, in a
/// tall window, above one that takes the bottom 45%.
pub fn view_of(subject: Landmark, aspect: f32) -> Pose {
    // Where the eye is, how high on the screen the landmark comes, and the field of view.
    let (eye, height, fov) = match subject {
        Landmark::Board => (Vec3::new(-7.4, 6.0, 8.2), -0.12, 42.0),
        Landmark::Awa => (Vec3::new(-0.9, 3.0, 3.0), -0.1, 34.0),
        Landmark::Seeds => (Vec3::new(-0.3, 2.9, 2.5), -0.05, 30.0),
        Landmark::Seats => (Vec3::new(-9.0, 5.5, 8.0), 0.0, 40.0),
        Landmark::Pafta => (Vec3::new(-6.0, 4.5, 15.0), 0.3, 44.0),
        Landmark::Wall => (Vec3::new(9.0, 5.0, -6.0), 0.3, 46.0),
        Landmark::Houses => (Vec3::new(0.0, 11.0, -7.0), -0.1, 34.0),
        Landmark::Terraces => (Vec3::new(2.0, 13.0, -6.0), 0.05, 26.0),
        Landmark::Eave => (Vec3::new(-4.0, 3.6, 11.0), 0.55, 56.0),
        Landmark::Rain => (Vec3::new(0.5, 3.8, 10.0), 0.25, 50.0),
    };
    let place = if aspect < 1.0 {
        Vec2::new(0.0, 0.42 + 0.3 * height)
    } else {
        Vec2::new(0.4, height)
    };
    looking(eye, landmark(subject), place, fov, aspect)
}

/// Looks from `eye` so that `subject` comes at `place` on the screen. A window narrower than
/// widescreen gets more sky and ground rather than less of the sides.
fn looking(eye: Vec3, subject: Vec3, place: Vec2, fov_degrees: f32, aspect: f32) -> Pose {
    /// The focus stays near, so that a flight from one pose to another stays in the clearing.
    const FURTHEST_FOCUS: f32 = 11.0;
    let half_height =
        (fov_degrees.to_radians() / 2.0).tan() * (WIDESCREEN / aspect).clamp(1.0, 1.9);
    let ray = (place * Vec2::new(aspect, 1.0) * half_height)
        .extend(1.0)
        .normalize();
    let back = (eye - subject).normalize();
    let pitch = ray.y.atan2(ray.z) + (back.y / ray.yz().length()).clamp(-1.0, 1.0).asin();
    let yaw = back.x.atan2(back.z) + (ray.x / back.xz().length()).clamp(-1.0, 1.0).asin();
    let unplaced = Pose {
        focus: Vec3::ZERO,
        yaw,
        pitch,
        distance: eye.distance(subject).min(FURTHEST_FOCUS),
        fov: 2.0 * half_height.atan(),
        tilt: 0.0,
    };
    Pose {
        focus: eye - unplaced.eye(),
        ..unplaced
    }
}

/// For a tall window: the board runs up the screen, with the player's row on the right.
fn lengthwise(side: Side, aspect: f32, pitch: f32) -> Pose {
    let fov = fov_spanning(26_f32.to_radians(), aspect).max(56_f32.to_radians());
    let pose = nearest_that_fits(aspect, Vec2::new(FILL, FREE_TOP), |distance| Pose {
        // The near end looks bigger, so the focus leans towards it.
        focus: Vec3::new(-1.7 * pitch.cos(), BOARD_SIZE.y, 0.0),
        yaw: -FRAC_PI_2,
        pitch,
        distance,
        fov,
        tilt: 0.0,
    });
    from_side(pose, side)
}

/// The vertical field of view that goes with a horizontal one.
fn fov_spanning(horizontal: f32, aspect: f32) -> f32 {
    (2.0 * ((horizontal / 2.0).tan() / aspect).atan()).clamp(0.1, 2.2)
}

/// The nearest pose in which the board and all the captured pairs lie within `bounds` on screen.
fn nearest_that_fits(aspect: f32, bounds: Vec2, pose_at: impl Fn(f32) -> Pose) -> Pose {
    let seeds = Side::BOTH.into_iter().flat_map(|side| {
        (0..Board::SEEDS).map(move |seed| place_captured(side, seed.into()).translation * 1.035)
    });
    let reach = seeds.fold(Vec3::ZERO, |reach, seed| reach.max(seed.abs()));
    let pairs = [-1.0, 1.0].map(|x| [-1.0, 1.0].map(|z| reach * Vec3::new(x, 1.0, z)));
    let ends = [-0.5, 0.5].map(|x| [-0.5, 0.5].map(|z| BOARD_SIZE * Vec3::new(x, 1.0, z)));
    pose_at(bisect(4.0..15.0, |distance| {
        let pose = pose_at(distance);
        let fits = |&point: &Vec3| pose.on_screen(point, aspect).abs().cmple(bounds).all();
        pairs.iter().chain(&ends).flatten().all(fits)
    }))
}

/// The least number in a range that is enough, or the range's end if none is.
pub(super) fn bisect(mut range: Range<f32>, is_enough: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..20 {
        let middle = range.start.midpoint(range.end);
        if is_enough(middle) {
            range.end = middle;
        } else {
            range.start = middle;
        }
    }
    range.end
}

/// A pose that was composed for South, as this side has it.
pub(super) fn from_side(pose: Pose, side: Side) -> Pose {
    match side {
        Side::South => pose,
        Side::North => Pose {
            focus: pose.focus * Vec3::new(-1.0, 1.0, -1.0),
            yaw: pose.yaw + PI,
            ..pose
        },
    }
}
