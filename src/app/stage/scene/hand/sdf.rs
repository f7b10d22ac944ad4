//! The hand as a signed distance field, and which bones move that point.

use bevy::prelude::*;

use crate::app::animation::hand::{BONES, FOREARM, FOREARM_LENGTH, Grip, Limb, PALM, Skeleton};

/// The hand in its rest pose, lying flat with its fingers spread.
pub struct HandSdf {
    pub skeleton: Skeleton,
    digits: [[Limb; 3]; 5],
    metacarpals: [Limb; 4],
    /// The pad under the little finger, and the web from the thumb to the first finger.
    heel: Limb,
    web: Limb,
    /// The pad under the roots of the fingers, which joins them a little beyond the knuckles.
    pads: [Limb; 3],
}

impl HandSdf {
    pub fn new() -> Self {
        let skeleton = Skeleton::new(Isometry3d::IDENTITY, &Grip::SPREAD);
        let digits =
            [0, 1, 2, 3, 4].map(|digit| [0, 1, 2].map(|part| skeleton.phalanx(digit, part)));
        let metacarpals = [1, 2, 3, 4].map(|finger| skeleton.metacarpal(finger));
        let along = |limb: Limb, share: f32| limb.from.lerp(limb.to, share).xyz();
        Self {
            skeleton,
            digits,
            metacarpals,
            pads: [1, 2, 3].map(|finger| {
                let pad =
                    |finger: usize| (along(digits[finger][0], 0.24) - 0.022 * Vec3::Y).extend(0.06);
                Limb {
                    from: pad(finger),
                    to: pad(finger + 1),
                }
            }),
            heel: Limb {
                from: Vec4::new(0.14, -0.055, -0.2, 0.135),
                to: Vec4::new(0.235, -0.06, -0.52, 0.095),
            },
            web: Limb {
                from: along(digits[0][0], 0.85).extend(0.07),
                to: along(metacarpals[0], 0.62).extend(0.075),
            },
        }
    }

    /// Less than 0 inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        let bones = self.metacarpals.iter().map(|limb| limb.distance(point));
        let palm = bones.fold(f32::MAX, |palm, bone| blend(palm, bone, 0.07));
        let palm =
            (self.pads.iter()).fold(palm, |palm, pad| blend(palm, pad.distance(point), 0.04));
        let palm = blend(palm, self.heel.distance(point), 0.06);
        let palm = blend(palm, forearm(point), 0.1);
        let [thumb, fingers @ ..] = self.digits.map(|digit| {
            let [a, b, c] = digit.map(|limb| limb.distance(point));
            a.min(b).min(c)
        });
        // Each finger melts into the palm, and none into its neighbour.
        let fingers = fingers.into_iter().fold(f32::MAX, f32::min);
        let thumb = blend(thumb, self.web.distance(point), 0.08);
        blend(blend(palm, fingers, 0.035), thumb, 0.07)
    }

    pub fn normal(&self, point: Vec3, over: f32) -> Vec3 {
        let slope =
            |axis: Vec3| self.distance(point + over * axis) - self.distance(point - over * axis);
        Vec3::from(Vec3::AXES.map(slope)).normalize()
    }

    /// How much each bone moves a point of the skin. The shares add up to 1.
    pub fn weights(&self, point: Vec3) -> [f32; BONES] {
        let mut weights = [0.0; BONES];
        let gaps = self.digits.map(|digit| {
            let [a, b, c] = digit.map(|limb| limb.distance(point));
            a.min(b).min(c)
        });
        // Where two digits are equally near, as on the web between them, they share the point.
        let nearest = gaps.into_iter().fold(f32::MAX, f32::min);
        let claims = gaps.map(|gap| step(0.045, 0.0, gap - nearest));
        let all_claims: f32 = claims.iter().sum();
        for (digit, limbs) in self.digits.iter().enumerate() {
            let past = |part: usize, width: f32| {
                let Limb { from, to } = limbs[part];
                step(
                    -width,
                    width,
                    (point - from.xyz()).dot((to - from).xyz().normalize()),
                )
            };
            let moved = if digit == 0 {
                let palm = self.metacarpals[0].distance(point);
                step(-0.13, 0.13, palm - gaps[0]) * past(0, 0.16)
            } else {
                past(0, 0.1) * claims[digit] / all_claims
            };
            let (second, third) = (past(1, 0.06), past(2, 0.05));
            let shares = [1.0 - second, second * (1.0 - third), second * third];
            let is_near = if digit == 0 {
                step(0.1, 0.0, gaps[0] - nearest)
            } else {
                1.0
            };
            for (part, share) in shares.into_iter().enumerate() {
                weights[Skeleton::bone(digit, part)] = moved * share * is_near;
            }
        }
        let rest = (1.0 - weights.iter().sum::<f32>()).max(0.0);
        weights[FOREARM] = rest * step(-0.16, 0.16, point.z);
        weights[PALM] = rest - weights[FOREARM];
        weights
    }

    /// How much of the sky a point of the skin sees. The fingers close and the palm is cupped more
    /// than in the rest pose, so their sides and the palm count as tucked away.
    pub fn openness(&self, point: Vec3, normal: Vec3) -> f32 {
        let room = |reach: f32| (self.distance(point + reach * normal) / reach).clamp(0.0, 1.0);
        let between_fingers = step(-0.7, -0.9, point.z) * step(0.33, 0.24, point.x.abs());
        let tucked = 0.3 * between_fingers * normal.x * normal.x + 0.25 * step(0.1, -0.8, normal.y);
        (0.25 + 0.4 * room(0.07) + 0.35 * room(0.18)) * (1.0 - tucked)
    }

    /// From 1 on the hand to 0 where the forearm ends.
    pub fn opacity(point: Vec3) -> f32 {
        step(FOREARM_LENGTH, -0.05, point.z)
    }
}

/// Oval, and narrowest at the wrist.
fn forearm(point: Vec3) -> f32 {
    const WIDENING: f32 = 1.45;
    let arm = Limb {
        from: Vec4::new(0.0, 0.0, 0.0, 0.152),
        to: Vec4::new(0.0, 0.0, 1.0, 0.2),
    };
    arm.distance(point.with_x(point.x / WIDENING))
}

/// The lesser of two distances, with the crease between them filled in.
fn blend(one: f32, other: f32, fillet: f32) -> f32 {
    let close = (1.0 - (one - other).abs() / fillet).max(0.0);
    one.min(other) - close * close * fillet / 4.0
}

fn step(from: f32, to: f32, value: f32) -> f32 {
    SmoothStepCurve.sample_clamped((value - from) / (to - from))
}
