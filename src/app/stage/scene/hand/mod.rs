//! Draws the hands, as the animation holds them.

mod sdf;
mod shape;
mod skin;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::SceneStatus;
use super::Tier;
use super::render::{DrawOrder, HandShape, Material, SceneLight, ShaderKey, shadow_quads};
use crate::app::animation::DrawnHand;
use crate::app::animation::hand::Skeleton;
use crate::game::Side;
use sdf::HandSdf;
use skin::HandMesh;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, pose_hands.before(TransformSystems::Propagate));
}

/// One of the things that are drawn for a side's hand.
#[derive(Component)]
pub struct HandPart {
    side: Side,
    rest_pose: Skeleton,
}

/// All that is drawn for both hands.
pub fn parts(world: &mut World, tier: Tier) -> Vec<impl Bundle + use<>> {
    let sdf = HandSdf::new();
    let skin = world.add_asset(HandMesh::over(&sdf, tier.pick(0.058, 0.04, 0.028)).mesh(&sdf));
    let shadow = world.add_asset(shadow_quads(2));
    let per_pixel = tier == Tier::High;
    let mut parts = Vec::new();
    for side in Side::BOTH {
        for (shader, order, mesh) in [
            (ShaderKey::HandShadow, DrawOrder::HandShadow, &shadow),
            (ShaderKey::Hand { per_pixel }, DrawOrder::HandDepth, &skin),
            (ShaderKey::Hand { per_pixel }, DrawOrder::Hand, &skin),
        ] {
            parts.push((
                HandPart {
                    side,
                    rest_pose: sdf.skeleton,
                },
                Mesh3d(mesh.clone()),
                Material::new(shader, order),
                HandShape::INVISIBLE,
                NoFrustumCulling,
            ));
        }
    }
    parts
}

/// Pale jade for South and dark lapis for North. Neither is the colour of a skin,
/// the wood or the paving, and they differ in lightness as well as in hue.
fn finish(side: Side) -> Vec4 {
    match side {
        Side::South => Vec4::new(0.13, 0.235, 0.2, 0.62),
        Side::North => Vec4::new(0.036, 0.056, 0.105, 0.62),
    }
}

fn pose_hands(
    status: Res<SceneStatus>,
    hands: Query<Ref<DrawnHand>>,
    mut parts: Query<(Ref<HandPart>, &Material, &mut HandShape, &mut Visibility)>,
    light: Res<SceneLight>,
) {
    for (part, material, mut posed, mut visibility) in &mut parts {
        let hand = hands.iter().find(|hand| hand.side == part.side);
        let opacity = hand.as_ref().map_or(0.0, |hand| hand.opacity);
        let is_seen = opacity > 0.0 && (material.order != DrawOrder::HandDepth || opacity < 1.0);
        // Even a hand that is away is drawn at first, to have its shaders compiled.
        visibility.set_if_neq(if is_seen || !status.ready {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(hand) = hand.filter(|hand| hand.is_changed() || part.is_added())
            && (is_seen || !status.ready)
        {
            *posed = shape::of(&hand.skeleton, &part.rest_pose, light.0.to_sun);
            posed.finish = finish(part.side);
            posed.opacity = match material.order {
                DrawOrder::HandShadow => hand.presence,
                DrawOrder::HandDepth => 0.0,
                _ => hand.opacity,
            };
        }
    }
}
