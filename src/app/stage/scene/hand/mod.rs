//! Draws the hands, as the animation holds them.

mod flesh;
mod shape;
mod skin;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::SceneStatus;
use super::bake::Light;
use super::piece::{Part, Piece, panes};
use super::tier::Tier;
use crate::app::animation::DrawnHand;
use crate::app::animation::hand::Skeleton;
use crate::game::Side;
use flesh::Flesh;
use skin::Skin;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, pose_hands.before(TransformSystems::Propagate));
}

/// One of the things that are drawn for a side's hand.
#[derive(Component)]
pub struct HandPart {
    side: Side,
    part: Part,
    sculpted: Skeleton,
}

/// All that is drawn for both hands.
pub fn parts(world: &mut World, light: Light, tier: Tier) -> Vec<impl Bundle + use<>> {
    let flesh = Flesh::new();
    let skin = world.add_asset(Skin::over(&flesh, tier.pick(0.058, 0.04, 0.028)).mesh(&flesh));
    let shadow = world.add_asset(panes(2));
    let mut parts = Vec::new();
    for side in Side::BOTH {
        for (part, mesh) in [
            (Part::HandShadow, &shadow),
            (Part::HandDepth, &skin),
            (Part::Hand, &skin),
        ] {
            parts.push((
                HandPart {
                    side,
                    part,
                    sculpted: flesh.skeleton,
                },
                Mesh3d(mesh.clone()),
                MeshMaterial3d::<Piece>(world.add_asset(Piece::new(part, light, tier))),
                NoFrustumCulling,
            ));
        }
    }
    parts
}

fn pose_hands(
    status: Res<SceneStatus>,
    hands: Query<Ref<DrawnHand>>,
    mut parts: Query<(Ref<HandPart>, &MeshMaterial3d<Piece>, &mut Visibility)>,
    mut pieces: ResMut<Assets<Piece>>,
) {
    for (part, piece, mut visibility) in &mut parts {
        let hand = hands.iter().find(|hand| hand.side == part.side);
        let opacity = hand.as_ref().map_or(0.0, |hand| hand.opacity);
        let is_seen = opacity > 0.0 && (part.part != Part::HandDepth || opacity < 1.0);
        // Even a hand that is away is drawn at first, to have its shaders compiled.
        visibility.set_if_neq(if is_seen || !status.ready {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(hand) = hand.filter(|hand| hand.is_changed() || part.is_added())
            && (is_seen || !status.ready)
            && let Some(mut piece) = pieces.get_mut(&piece.0)
        {
            piece.hand = shape::of(&hand.skeleton, &part.sculpted, piece.light.to_sun);
            piece.hand.opacity = match part.part {
                Part::HandShadow => hand.presence,
                Part::HandDepth => 0.0,
                _ => hand.opacity,
            };
        }
    }
}
