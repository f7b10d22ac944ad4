//! Turns a skeleton into what the shaders need to bend a hand and to cast its shadow.

use bevy::prelude::*;

use crate::app::animation::hand::{BONES, Limb, PALM, Skeleton};
use crate::app::common::layout::{BOARD_SIZE, BOWL_DEPTH, TABLE_HALF_SIZE};
use crate::app::stage::scene::render::{HandShape, PALM_REACH};

pub fn of(posed: &Skeleton, rest_pose: &Skeleton, to_sun: Vec3) -> HandShape {
    let ends = posed.limbs().map(|Limb { from, to }| [from, to]);
    let ends = ends.as_flattened();
    let (across, up) = to_sun.any_orthonormal_pair();
    let sun_frame = Mat3::from_cols(across, up, to_sun);
    let palm = posed.metacarpal(2).to.xyz();
    let bones: [_; BONES] = std::array::from_fn(|bone| {
        dual_quaternion(
            posed.0[bone] * rest_pose.0[bone].inverse(),
            posed.0[PALM].rotation,
        )
    });
    let levels = [
        (0.0, 0.0, TABLE_HALF_SIZE + 0.25),
        (BOARD_SIZE.y, BOWL_DEPTH, BOARD_SIZE.xz() / 2.0),
    ];
    HandShape {
        bones: std::array::from_fn(|half| bones[half / 2][half % 2]),
        limbs: std::array::from_fn(|end| {
            (sun_frame.transpose() * ends[end].xyz()).extend(ends[end].w)
        }),
        sun_frame,
        shaded: levels.map(|(level, depth, half_size)| {
            let under = Rect::from_center_half_size(palm.xz(), Vec2::splat(PALM_REACH));
            let shadows = ends.iter().map(|&end| shadow(end, level, depth, to_sun));
            let all = shadows.fold(under, |all, one| all.union(one));
            let Rect { min, max } =
                all.intersect(Rect::from_center_half_size(Vec2::ZERO, half_size));
            Vec4::new(min.x, min.y, max.x, max.y)
        }),
        palm,
        ..HandShape::INVISIBLE
    }
}

/// Bounds the shadow of a ball on a level, in which there may be hollows of some depth.
fn shadow(ball: Vec4, level: f32, depth: f32, to_sun: Vec3) -> Rect {
    let slant = -to_sun.xz() / to_sun.y;
    let height = (ball.y - level).max(0.0);
    let reach = (ball.w + 0.04 + 0.15 * height) * (1.0 + slant * slant).map(f32::sqrt);
    let [near, far] = [height, height + depth].map(|fall| ball.xz() + slant * fall);
    Rect::from_corners(near.min(far) - reach, near.max(far) + reach)
}

/// A turn has two quaternions. Only those on one side, as that of `like`, can be blended.
fn dual_quaternion(motion: Isometry3d, like: Quat) -> [Vec4; 2] {
    let turn = motion.rotation * motion.rotation.dot(like).signum();
    let shift = Quat::from_vec4(motion.translation.extend(0.0)) * turn * 0.5;
    [turn.into(), shift.into()]
}
