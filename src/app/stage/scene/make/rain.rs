//! The rain's mesh. Each streak and ripple stands at its foot, and `rain.wgsl` moves it.

use bevy::prelude::*;
use fastrand::Rng;

use super::ground::{puddle, wetness};
use super::site::{GROUND, ROOF_CENTRE, ROOF_RADIUS, eave};
use super::thatch::around;
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::Chance;
use crate::app::stage::scene::bake::{Shape, Vertex};

/// In place of a normal, each corner carries the height of the fall (0 for a ripple), the phase and
/// the strength.
pub fn shape(tier: Tier) -> Shape {
    let mut rng = Rng::with_seed(3);
    let mut shape = Shape::default();
    let mut add = |foot: Vec3, fall: f32, strength: f32, rng: &mut Rng| {
        let corner =
            Vertex::of(Vec3::ONE, 0.0)
                .at(foot)
                .facing(Vec3::new(fall, rng.f32(), strength));
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        shape.fan(corners.into_iter().map(|uv| corner.mapped(uv.into())));
    };
    for _ in 0..tier.pick(2200, 3000, 3000) {
        let foot = (around(rng.between(0.38, 1.0)) * (8.0 + 50.0 * rng.f32().powf(1.9)))
            .with_y(GROUND + 0.03);
        if wetness(foot.xz()) > 0.9 {
            // Rain that has blown in under the roof must not be seen to fall through it.
            let sheltered = foot.xz().distance(ROOF_CENTRE.xz()) < ROOF_RADIUS;
            add(
                foot,
                if sheltered { 14.0 } else { 30.0 },
                rng.between(0.08, 0.28),
                &mut rng,
            );
            if rng.bool() && puddle(foot.xz()) > 0.7 && foot.length() < 36.0 && foot.z > -30.0 {
                add(foot, 0.0, 0.5, &mut rng);
            }
        }
    }
    for _ in 0..170 {
        let drip = eave(around(rng.between(0.48, 1.0)).xz());
        add(drip.with_y(GROUND), drip.y - GROUND - 2.0, 0.6, &mut rng);
    }
    shape
}
