//! Sets Rapier up, and builds the bowls that the seeds fall into.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_rapier3d::dynamics::MassModifiedEvent;
use bevy_rapier3d::prelude::*;

use super::Bowls;
use crate::app::common::layout::{self, BOWL_RADIUS};
use crate::game::Awa;

pub(super) fn plugin(app: &mut App) {
    let dt = Time::<Fixed>::default().timestep().as_secs_f32();
    let world = RapierContextInitialization::InitializeDefaultRapierContext {
        integration_parameters: default(),
        rapier_configuration: RapierConfiguration {
            gravity: Vec3::NEG_Y * GRAVITY,
            ..RapierConfiguration::new(1.0)
        },
    };
    // Rapier inserts these buffers without registering them, so they would never be cleared.
    app.add_message::<CollisionEvent>()
        .add_message::<ContactForceEvent>()
        .add_message::<MassModifiedEvent>()
        .insert_resource(TimestepMode::Fixed { dt, substeps: 2 })
        .add_plugins(
            RapierPhysicsPlugin::<NoUserData>::default()
                .with_custom_initialization(world)
                .in_fixed_schedule(),
        )
        .configure_sets(
            FixedUpdate,
            (
                PhysicsSet::SyncBackend,
                PhysicsSet::StepSimulation,
                PhysicsSet::Writeback,
            )
                .run_if(is_needed),
        )
        .add_systems(Startup, spawn_bowls);
}

/// In units a second squared: less than the real 98, so that the eye can follow a falling seed.
const GRAVITY: f32 = 60.0;
/// An unseen collar continues each bowl upwards, so that a heap of 48 stays in its awa.
pub(super) const COLLAR_HEIGHT: f32 = 1.2;

/// While this resource exists Rapier does not run. Long simulations use it to save time.
#[derive(Resource)]
pub struct PhysicsOff;

fn is_needed(bowls: Res<Bowls>, off: Option<Res<PhysicsOff>>) -> bool {
    !bowls.are_calm() && off.is_none()
}

fn spawn_bowls(mut commands: Commands) -> Result {
    let bowl = bowl_collider()?;
    for awa in Awa::all() {
        commands.spawn((
            bowl.clone(),
            Friction::coefficient(0.45),
            Transform::from_translation(layout::awa_centre(awa)),
        ));
    }
    Ok(())
}

/// Rings of the same profile as the carved bowl, with their faces turned inwards.
fn bowl_collider() -> Result<Collider> {
    const SIDES: u32 = 12;
    const RINGS: [f32; 5] = [0.3, 0.56, 0.78, 0.93, 1.0];
    let wood = RINGS.map(|share| {
        let radius = share * BOWL_RADIUS;
        (radius, -layout::bowl_depth_at(radius))
    });
    let mut vertices = vec![Vec3::NEG_Y * layout::BOWL_DEPTH];
    for (radius, height) in wood.into_iter().chain([(BOWL_RADIUS, COLLAR_HEIGHT)]) {
        vertices.extend((0..SIDES).map(|side| {
            let around = Vec2::from_angle(TAU * side as f32 / SIDES as f32) * radius;
            Vec3::new(around.x, height, around.y)
        }));
    }
    let at = |ring: u32, side: u32| 1 + ring * SIDES + side % SIDES;
    let mut faces = Vec::new();
    for side in 0..SIDES {
        faces.push([0, at(0, side + 1), at(0, side)]);
        for ring in 0..RINGS.len() as u32 {
            faces.push([at(ring, side), at(ring, side + 1), at(ring + 1, side + 1)]);
            faces.push([at(ring, side), at(ring + 1, side + 1), at(ring + 1, side)]);
        }
    }
    let flags = TriMeshFlags::FIX_INTERNAL_EDGES;
    Ok(Collider::trimesh_with_flags(vertices, faces, flags)?)
}
