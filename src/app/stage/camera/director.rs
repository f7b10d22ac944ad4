//! The director: plans a shot for a whole move before it is shown.
//!
//! At each moment the frame must hold a stretch of the board: wherever the hand is. The director
//! widens that stretch to all that is needed within [`REACH_SECS`] either way, then averages it over
//! the same reach. Every stretch in that average holds the present one, so nothing can happen out
//! of frame, and the average cannot jerk.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::app::animation::Sowing;
use crate::app::common::layout::BOARD_SIZE;
use crate::app::common::pose::Pose;
use crate::game::Step;

const REACH_SECS: f32 = 0.7;
const SAMPLE_SECS: f32 = 0.02;

/// The least board that is kept in frame on each side of the hand.
const MARGIN: f32 = 1.3;
const WHOLE: Stretch = Stretch {
    left: -BOARD_SIZE.x / 2.0 - 0.3,
    right: BOARD_SIZE.x / 2.0 + 0.3,
};
/// Wide enough for a relay at its usual pace, so that the camera travels and does not pump.
const NARROWEST: f32 = 7.0;
const HORIZONTAL_FOV: f32 = 0.87;
/// This lifts the board in the frame, so that the near captured pairs clear the controls.
const FOCUS_IN_FRONT: f32 = 0.6;
const PITCH: f32 = 0.88;
/// A close shot looks from a little lower, and a little from the side that it is on.
const CLOSE_DIP: f32 = 0.05;
const YAW_PER_UNIT: f32 = 0.035;

/// A part of the board's length.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    left: f32,
    right: f32,
}

impl Stretch {
    fn around(x: f32) -> Self {
        Self {
            left: x - MARGIN,
            right: x + MARGIN,
        }
    }

    /// No narrower than a close shot, and no further out than the board's ends.
    fn framed(self) -> Self {
        let width = (self.right - self.left).clamp(NARROWEST, WHOLE.right - WHOLE.left);
        let left = self.left.midpoint(self.right) - width / 2.0;
        let left = left.min(WHOLE.right - width).max(WHOLE.left);
        Self {
            left,
            right: left + width,
        }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    fn pose(self, aspect: f32) -> Pose {
        let (width, centre) = (self.right - self.left, self.left.midpoint(self.right));
        let whole = WHOLE.right - WHOLE.left;
        let closeness = (whole - width) / (whole - NARROWEST);
        // Beyond 16:9 the height is what limits the shot.
        let half_width = (HORIZONTAL_FOV / 2.0).tan();
        let pose = Pose {
            focus: Vec3::new(
                centre,
                BOARD_SIZE.y,
                FOCUS_IN_FRONT * (1.0 - 0.75 * closeness),
            ),
            yaw: YAW_PER_UNIT * centre,
            pitch: PITCH - CLOSE_DIP * closeness,
            distance: width / 2.0 / half_width,
            fov: 2.0 * (half_width / aspect.min(16.0 / 9.0)).atan(),
        };
        if aspect >= 1.0 {
            return pose;
        }
        Pose {
            yaw: -FRAC_PI_2,
            pitch: 1.3,
            fov: 1.45 * HORIZONTAL_FOV,
            ..pose
        }
    }
}

/// The whole board: where every shot begins and ends, and where small moves are watched from.
pub fn home(aspect: f32) -> Pose {
    WHOLE.pose(aspect)
}

/// A close view of one place on the board.
pub fn near(x: f32, aspect: f32) -> Pose {
    Stretch::around(x).framed().pose(aspect)
}

/// The shot at `time` in a move.
pub fn shot(sowing: &Sowing, time: f32, aspect: f32) -> Pose {
    if sowing.lead == 0.0 {
        return home(aspect);
    }
    // Samples lie on a grid that is fixed in the move, so they do not shimmer as time passes.
    let reach = (REACH_SECS / SAMPLE_SECS) as usize;
    let first = (time / SAMPLE_SECS).floor() - 2.0 * reach as f32;
    let moment = |sample: usize| (first + sample as f32) * SAMPLE_SECS;
    let needs: Vec<Stretch> = (0..=4 * reach + 1)
        .map(|sample| need(sowing, moment(sample)))
        .collect();
    let (mut edges, mut total) = (Vec2::ZERO, 0.0);
    for (start, window) in needs.windows(2 * reach + 1).enumerate() {
        let wide = window
            .iter()
            .fold(window[0], |wide, need| wide.joined(*need))
            .framed();
        let away = ((moment(start + reach) - time) / REACH_SECS).clamp(-1.0, 1.0);
        let weight = 1.0 + (PI * away).cos();
        edges += weight * Vec2::new(wide.left, wide.right);
        total += weight;
    }
    let (left, right) = (edges / total).into();
    Stretch { left, right }.pose(aspect)
}

fn need(sowing: &Sowing, time: f32) -> Stretch {
    let choreography = &sowing.choreography;
    if time < -sowing.lead || time > choreography.duration() + sowing.lead {
        return WHOLE;
    }
    // Captured pairs are laid down beside the board, where a close shot would not show them.
    if let Some(last) = choreography.beats().last()
        && matches!(last.step, Step::Capture(_))
        && time > last.end
    {
        return WHOLE;
    }
    Stretch::around(choreography.hand_at(time).x)
}
