//! The director: shots with the valley behind the board, each of which is held still.
//!
//! Quiet moves are watched from [`home`]. A dramatic move waits while the camera goes to a shot of
//! its own, which holds all that the move touches and looks as far along the board as leaves every
//! bowl in it large enough to read. A game begins and ends on shots of the place.
//!
//! Shots are composed for South. For North the board is turned round first, and the shot afterwards.

use bevy::prelude::*;

use super::views;
use crate::app::animation::Sowing;
use crate::app::common::layout::{self, BOARD_SIZE, BOWL_RADIUS, ROW_OFFSET};
use crate::app::common::pose::Pose;
use crate::game::{Game, Position, Side};

const WIDESCREEN: f32 = 16.0 / 9.0;
const NARROW_SCREEN: f32 = 4.0 / 3.0;
/// How much of the window's half width a shot fills, and how low the transport lets it come.
const FILL: f32 = 0.975;
const LOWEST: f32 = -0.64;
/// Any higher, and the far counts would be under an event's QR code, and a hand against the sky.
const HIGHEST: f32 = 0.08;
/// The least width of a bowl that is sown, in window heights.
const LEGIBLE: f32 = 0.086;
/// Enough to bring the far pairs out from behind the counts.
const TILT: f32 = 0.3;
const MAX_YAW: f32 = 0.52;
/// The camera stands this long before a move begins and after it ends.
const HOLD_SECS: f32 = 0.25;

/// A part of the board's length, and how far towards South it must be seen.
#[derive(Clone, Copy, Debug)]
struct BoardSpan {
    left: f32,
    right: f32,
    front: f32,
}

impl BoardSpan {
    const END: f32 = BOARD_SIZE.x / 2.0;
    /// A closer shot would have room for the hand, but not for the place.
    const NARROWEST: f32 = 5.4;

    /// The board and South's line of pairs.
    fn whole() -> Self {
        Self {
            left: -Self::END,
            right: Self::END,
            front: layout::place_captured(Side::South, 0).translation.z,
        }
    }

    fn holding(places: impl Iterator<Item = Vec3>) -> Self {
        const MARGIN: f32 = 0.8;
        let start = (Vec3::MAX, Vec3::MIN);
        let (least, most) = places.fold(start, |(least, most), at| (least.min(at), most.max(at)));
        let (least, most, front) = (
            (least.x - MARGIN).max(-Self::END),
            (most.x + MARGIN).min(Self::END),
            most.z,
        );
        let width = (most - least).max(Self::NARROWEST);
        let left = (least.midpoint(most) - width / 2.0)
            .min(Self::END - width)
            .max(-Self::END);
        Self {
            left,
            right: left + width,
            front: front.max(BOARD_SIZE.z / 2.0),
        }
    }

    /// The nearest pose from this direction in which all of it is seen, low in the window.
    fn seen_from(self, yaw: f32, aspect: f32) -> Pose {
        if aspect < 1.0 {
            return views::seat(Side::South, aspect);
        }
        // A narrow window needs a longer lens, or the far row would be too small.
        let wideness = ((aspect - NARROW_SCREEN) / (WIDESCREEN - NARROW_SCREEN)).clamp(0.0, 1.0);
        let half_width = 0.47.lerp(0.88, wideness);
        let half_height = half_width / aspect.min(WIDESCREEN);
        let mut unplaced = Pose {
            focus: Vec3::ZERO,
            yaw,
            pitch: 0.31 + 0.06 * yaw.abs(),
            distance: 0.0,
            fov: 2.0 * half_height.atan(),
            tilt: TILT,
        };
        unplaced.pitch += unplaced.scenery_angle();
        // In the camera's own frame, each edge of the window is a plane that must clear each corner.
        let turn = unplaced.transform().rotation;
        let edge = 0.43 * BOARD_SIZE.z;
        let corners = [self.left, self.right].into_iter().flat_map(|x| {
            let inner = x.clamp(0.25 - Self::END, Self::END - 0.25);
            [
                Vec3::new(x, BOARD_SIZE.y, -edge),
                Vec3::new(x, BOARD_SIZE.y, edge),
                Vec3::new(inner, 0.0, self.front),
            ]
        });
        let corners = corners.map(|corner| turn.inverse() * corner);
        let (aside, below) = (FILL * half_width, LOWEST * half_height);
        let most = |of: &dyn Fn(Vec3) -> f32| corners.clone().map(of).fold(f32::MIN, f32::max);
        let (right, left) = (
            most(&|at| at.x + aside * at.z),
            most(&|at| aside * at.z - at.x),
        );
        let above = HIGHEST * half_height;
        // The board runs on beyond the span, and rises in the picture as it does.
        let [top_left, top_right] = [-Self::END, Self::END].map(|x| {
            let at = turn.inverse() * Vec3::new(x, BOARD_SIZE.y, -edge);
            at.y + above * at.z
        });
        let (top, bottom) = (top_left.max(top_right), most(&|at| -at.y - below * at.z));
        let back = ((right + left) / (2.0 * aside)).max((top + bottom) / (above - below));
        let height = -most(&|at| below * (back - at.z) - at.y);
        let eye = Vec3::new((right - left) / 2.0, height, back);
        let middle = Vec3::new(self.left.midpoint(self.right), BOARD_SIZE.y, 0.0);
        let distance = back - (turn.inverse() * middle).z;
        Pose {
            focus: turn * (eye - Vec3::Z * distance),
            distance,
            ..unplaced
        }
    }

    /// From as far round towards one end as leaves its furthest bowl legible.
    fn seen_along(self, end: f32, aspect: f32) -> Pose {
        const STEPS: u8 = 16;
        let far = if end > 0.0 {
            self.left + 0.6
        } else {
            self.right - 0.6
        };
        let furthest = Vec3::new(far, BOARD_SIZE.y, -ROW_OFFSET);
        let is_legible = |pose: &Pose| {
            let depth = (furthest - pose.eye()).dot(*pose.transform().forward());
            BOWL_RADIUS / depth / (pose.fov / 2.0).tan() >= LEGIBLE
        };
        let yaws = (1..=STEPS)
            .rev()
            .map(|step| end * MAX_YAW * f32::from(step) / f32::from(STEPS));
        let mut poses = yaws.map(|yaw| self.seen_from(yaw, aspect));
        poses
            .find(is_legible)
            .unwrap_or_else(|| self.seen_from(0.0, aspect))
    }
}

/// The whole board, square on.
pub fn home(aspect: f32) -> Pose {
    BoardSpan::whole().seen_from(0.0, aspect)
}

/// A close view of one place on the board.
pub fn near(x: f32, aspect: f32) -> Pose {
    BoardSpan::holding([Vec3::X * x].into_iter()).seen_from(0.0, aspect)
}

/// Where the camera waits for the next move, or stays after the last.
pub fn between_moves(game: &Game, near: Side, aspect: f32) -> Pose {
    let pose = match game.outcome() {
        Some(outcome) => closing(outcome.winner, near, aspect),
        None => before(game.position(), aspect),
    };
    views::from_side(pose, near)
}

/// Before the first move the camera stands further off, with more of the place in view.
fn before(position: &Position, aspect: f32) -> Pose {
    if *position != Position::START || aspect < 1.0 {
        return home(aspect);
    }
    let pose = BoardSpan::whole().seen_from(-0.36, aspect);
    Pose {
        focus: pose.focus + Vec3::Y * 0.9,
        pitch: 0.16 + pose.scenery_angle(),
        distance: pose.distance + 0.4,
        ..pose
    }
}

/// The last shot: low over the pairs, from the end at which the winner's line begins.
fn closing(winner: Option<Side>, near: Side, aspect: f32) -> Pose {
    if aspect < 1.0 {
        return home(aspect);
    }
    let end = -winner.map_or(0.0, layout::towards) * layout::towards(near);
    let pose = BoardSpan::whole().seen_from(0.3 * end, aspect);
    Pose {
        focus: pose.focus + Vec3::Y * 0.3,
        pitch: 0.17 + pose.scenery_angle(),
        distance: pose.distance + 0.6,
        ..pose
    }
}

/// The shot at `time` in a move.
pub fn shot(sowing: &Sowing, time: f32, near: Side, aspect: f32) -> Pose {
    let (played, timing) = (&sowing.played, &sowing.timing);
    if sowing.camera_pause == 0.0 {
        return views::from_side(home(aspect), near);
    }
    let bowls = timing.steps().iter().map(|step| step.place());
    let places = bowls.chain(timing.releases().iter().map(|(_, at)| *at));
    let turn = layout::towards(near);
    let stretch = BoardSpan::holding(places.map(|at| at * Vec3::new(turn, 1.0, turn)));
    // From the nearer end, so that the rest of the board runs on into the picture.
    let end = match stretch.left.midpoint(stretch.right) {
        middle if middle.abs() > 0.3 => middle.signum(),
        _ => -layout::towards(played.before().mover()) * turn,
    };
    let held = stretch.seen_along(end, aspect);
    let (outside, secs) = if time < 0.0 {
        (before(played.before(), aspect), -time)
    } else {
        (home(aspect), time - timing.duration())
    };
    let share = (secs - HOLD_SECS) / (sowing.camera_pause - HOLD_SECS);
    let pose = between(held, outside, SmootherStepCurve.sample_clamped(share));
    views::from_side(pose, near)
}

fn between(from: Pose, to: Pose, share: f32) -> Pose {
    Pose {
        focus: from.focus.lerp(to.focus, share),
        yaw: from.yaw.lerp(to.yaw, share),
        pitch: from.pitch.lerp(to.pitch, share),
        distance: from.distance.lerp(to.distance, share),
        fov: from.fov.lerp(to.fov, share),
        tilt: from.tilt.lerp(to.tilt, share),
    }
}
