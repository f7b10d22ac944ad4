//! The bones of a right hand. Its wrist is the origin, its fingers point along -Z, its back is up,
//! and its thumb is towards -X.

use bevy::prelude::*;

use super::Grip;

/// The forearm, the palm, and three for each digit from the thumb outwards.
pub const BONES: usize = 17;
pub const FOREARM: usize = 0;
pub const PALM: usize = 1;
/// How far behind the wrist the forearm has faded to nothing.
pub const FOREARM_LENGTH: f32 = 0.62;

/// Scales an adult's measurements down, so that the hand hides less of the board.
const SIZE: f32 = 0.86;

struct Digit {
    root: Vec3,
    lengths: [f32; 3],
    /// At each joint, and at the tip.
    radii: [f32; 4],
}

const DIGITS: [Digit; 5] = [
    Digit {
        root: Vec3::new(-0.17, -0.05, -0.19),
        lengths: [0.43, 0.31, 0.21],
        radii: [0.165, 0.122, 0.108, 0.088],
    },
    Digit {
        root: Vec3::new(-0.275, 0.02, -0.87),
        lengths: [0.41, 0.24, 0.155],
        radii: [0.114, 0.1, 0.088, 0.076],
    },
    Digit {
        root: Vec3::new(-0.07, 0.05, -0.9),
        lengths: [0.45, 0.27, 0.16],
        radii: [0.116, 0.102, 0.09, 0.078],
    },
    Digit {
        root: Vec3::new(0.125, 0.025, -0.855),
        lengths: [0.42, 0.255, 0.155],
        radii: [0.108, 0.096, 0.084, 0.074],
    },
    Digit {
        root: Vec3::new(0.3, -0.025, -0.775),
        lengths: [0.33, 0.19, 0.14],
        radii: [0.1, 0.087, 0.077, 0.068],
    },
];

/// A tapering rod with round ends. Each end is a centre and a radius.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limb {
    pub from: Vec4,
    pub to: Vec4,
}

impl Limb {
    /// How far a point lies outside it.
    pub fn distance(&self, point: Vec3) -> f32 {
        let axis = (self.to - self.from).xyz();
        let along = (point - self.from.xyz()).dot(axis) / axis.length_squared();
        let ball = self.from.lerp(self.to, along.clamp(0.0, 1.0));
        point.distance(ball.xyz()) - ball.w
    }

    /// Balls that stand for it, each a centre and a radius.
    pub fn balls(self) -> [Vec4; 4] {
        [0.0, 0.33, 0.67, 1.0].map(|along| self.from.lerp(self.to, along))
    }

    fn on(bone: Isometry3d, from: Vec4, to: Vec4) -> Self {
        let place = |end: Vec4| (bone * (SIZE * end.xyz())).extend(SIZE * end.w);
        Self {
            from: place(from),
            to: place(to),
        }
    }
}

/// Where each bone begins, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skeleton(pub [Isometry3d; BONES]);

impl Skeleton {
    /// How many [`limbs`](Self::limbs) there are.
    pub const LIMBS: usize = 20;

    pub fn new(palm: Isometry3d, grip: &Grip) -> Self {
        let mut bones = [palm; BONES];
        let [raised, aside] = grip.wrist().to_array();
        bones[FOREARM].rotation *= Quat::from_rotation_y(aside) * Quat::from_rotation_x(raised);
        for (index, (digit, angles)) in DIGITS.iter().zip(grip.digits()).enumerate() {
            // The further the thumb comes under the palm, the more its pad turns to the fingers.
            let twist = if index == 0 {
                0.75 + 0.7 * angles.y
            } else {
                0.0
            };
            let bend = |angle: f32| Quat::from_rotation_x(-angle);
            let first =
                Quat::from_rotation_y(angles.x) * bend(angles.y) * Quat::from_rotation_z(twist);
            let (mut bone, mut joint) = (palm, digit.root);
            for (part, turn) in [first, bend(angles.z), bend(angles.w)]
                .into_iter()
                .enumerate()
            {
                bone = bone * Isometry3d::new(SIZE * joint, turn);
                bones[Self::bone(index, part)] = bone;
                joint = Vec3::NEG_Z * digit.lengths[part];
            }
        }
        Self(bones)
    }

    /// The number of a digit's bone, counted from its root.
    pub fn bone(digit: usize, part: usize) -> usize {
        PALM + 1 + 3 * digit + part
    }

    /// The flesh on one of a digit's bones.
    pub fn phalanx(&self, digit: usize, part: usize) -> Limb {
        let Digit { lengths, radii, .. } = DIGITS[digit];
        Limb::on(
            self.0[Self::bone(digit, part)],
            Vec4::W * radii[part],
            Vec4::new(0.0, 0.0, -lengths[part], radii[part + 1]),
        )
    }

    /// The flesh from the wrist to a finger's knuckle.
    pub fn metacarpal(&self, finger: usize) -> Limb {
        let Digit { root, radii, .. } = DIGITS[finger];
        let wrist = Vec4::new(0.42 * root.x, 0.0, -0.12, 0.165);
        Limb::on(self.0[PALM], wrist, root.extend(1.05 * radii[0]))
    }

    /// The whole hand, roughly: what must keep off the wood, and what casts its shadow. The
    /// forearm comes first, then the palm, then the digits in the order of their bones.
    pub fn limbs(&self) -> [Limb; Self::LIMBS] {
        let end = Vec4::new(0.0, 0.0, 0.45, 0.21);
        std::array::from_fn(|index| match index {
            0 => Limb::on(self.0[FOREARM], Vec4::W * 0.22, end),
            1..5 => self.metacarpal(index),
            _ => self.phalanx((index - 5) / 3, (index - 5) % 3),
        })
    }
}
