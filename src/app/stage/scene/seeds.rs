//! Gives each seed its shape and its shadow. `seed.wgsl` makes them differ from one another.

use std::f32::consts::{PI, TAU};

use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::Tier;
use super::bake::{Shape, Vertex, sheet_mesh};
use super::material::{Brush, Layer, Paint};
use crate::app::common::layout::{SEED_HALF_LENGTH, SEED_RADIUS, Seed};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dress.run_if(resource_exists::<SeedLooks>));
}

type Look = (Mesh3d, MeshMaterial3d<Paint>);

#[derive(Resource)]
pub struct SeedLooks {
    seed: Look,
    shadow: Look,
}

/// The child that draws a seed's shadow.
#[derive(Component)]
struct Shadow(Entity);

impl SeedLooks {
    pub fn new(world: &mut World, base: &Paint, tier: Tier) -> Self {
        let mut look = |shape: Shape, paint: Paint| {
            (
                Mesh3d(world.add_asset(sheet_mesh(&shape))),
                MeshMaterial3d(world.add_asset(paint)),
            )
        };
        Self {
            seed: look(ovoid(tier), base.with(Brush::Seed, Layer::Seeds)),
            shadow: look(
                square(tier),
                base.with(Brush::SeedShadow, Layer::SeedShadows),
            ),
        }
    }
}

fn ovoid(tier: Tier) -> Shape {
    let (sides, rings) = tier.pick((12, 9), (18, 14), (24, 18));
    let mut shape = Shape::default();
    shape.grid(sides, rings, |side, ring| {
        let uv = Vec2::new(side as f32 / sides as f32, ring as f32 / rings as f32);
        let (out, down) = (uv.y * PI).sin_cos();
        let girth = SEED_RADIUS * out * (1.0 + 0.14 * down);
        let local =
            Quat::from_rotation_y(uv.x * TAU) * Vec3::new(0.0, -SEED_HALF_LENGTH * down, girth);
        Vertex::of(Vec3::ONE, 1.0).at(local).mapped(uv)
    });
    let radii = Vec3::new(SEED_RADIUS, SEED_HALF_LENGTH, SEED_RADIUS);
    for vertex in &mut shape.vertices {
        vertex.normal = (vertex.position / (radii * radii)).normalize();
    }
    shape
}

/// A net from -1 to 1, fine enough to follow a bowl's curve.
fn square(tier: Tier) -> Shape {
    let steps = tier.pick(2, 6, 6);
    let mut shape = Shape::default();
    shape.grid(steps, steps, |column, row| {
        let uv = Vec2::new(column as f32, row as f32) * 2.0 / steps as f32 - 1.0;
        Vertex::of(Vec3::ONE, 0.0).mapped(uv)
    });
    shape
}

fn dress(
    mut commands: Commands,
    looks: Res<SeedLooks>,
    seeds: Query<(Entity, &Seed, Option<&Shadow>)>,
) {
    for (entity, seed, shadow) in &seeds {
        let shadow = match shadow {
            Some(_) if !looks.is_changed() => continue,
            Some(shadow) => shadow.0,
            None => commands.spawn((ChildOf(entity), NoFrustumCulling)).id(),
        };
        let own = (MeshTag(seed.0.into()), Shadow(shadow), NoFrustumCulling);
        commands.entity(entity).insert((looks.seed.clone(), own));
        commands.entity(shadow).insert(looks.shadow.clone());
    }
}
