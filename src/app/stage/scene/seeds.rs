//! Gives each seed its shape and its shadow. `seed.wgsl` makes them differ from one another.

use std::f32::consts::{PI, TAU};

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::Tier;
use super::bake::{Shape, Vertex, sheet_mesh};
use super::render::{DrawOrder, Material, ShaderKey, shadow_quads};
use crate::app::animation::Body;
use crate::app::common::layout::Seed;
use crate::app::common::screen::Screen;
use crate::app::events::Phase;
use crate::app::modes::lessons::Lessons;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_meshes.run_if(resource_exists::<SeedMeshes>))
        .add_systems(
            Update,
            hide_unexplained_pairs
                .run_if(resource_exists::<Lessons>)
                .in_set(Phase::Presentation),
        );
}

#[derive(Resource)]
pub struct SeedMeshes {
    seed: Mesh3d,
    shadow: Mesh3d,
}

/// The child that draws a seed's shadow.
#[derive(Component)]
struct Shadow(Entity);

impl SeedMeshes {
    pub fn new(world: &mut World, tier: Tier) -> Self {
        Self {
            seed: Mesh3d(world.add_asset(sheet_mesh(&bean(tier)))),
            shadow: Mesh3d(world.add_asset(shadow_quads(1))),
        }
    }
}

/// In seed radii: flat, blunt at both ends, and bent round its eye.
fn bean(tier: Tier) -> Shape {
    const HALF_SIZE: Vec3 = Vec3::new(1.0, 1.5, 0.88);
    let surface = |round: f32, along: f32| {
        let (out, up) = (along * PI).sin_cos();
        let girth = Vec2::from_angle(-round * TAU) * out.max(0.0).powf(0.72);
        let dent = 0.2 * girth.x.max(0.0) * (-7.0 * up * up).exp();
        Vec3::new(girth.x - dent + 0.42 * (up * up - 0.3), -up, girth.y) * HALF_SIZE
    };
    let (sides, rings) = tier.pick((8, 8), (14, 14), (20, 22));
    let mut shape = Shape::default();
    shape.grid(sides, rings, |side, ring| {
        Vertex::of(Vec3::ONE, 0.0).at(surface(
            side as f32 / sides as f32,
            ring as f32 / rings as f32,
        ))
    });
    // A pole is a ring of no size, which has no normal of its own.
    let poles = shape.vertices.iter_mut();
    for vertex in poles.filter(|vertex| vertex.position.y.abs() > 0.9999 * HALF_SIZE.y) {
        vertex.normal = Vec3::Y * vertex.position.y.signum();
    }
    shape
}

fn add_meshes(
    mut commands: Commands,
    meshes: Res<SeedMeshes>,
    seeds: Query<(Entity, Option<&Shadow>), With<Seed>>,
) {
    for (entity, shadow) in &seeds {
        let shadow = match shadow {
            Some(_) if !meshes.is_changed() => continue,
            Some(shadow) => shadow.0,
            None => commands.spawn((ChildOf(entity), NoFrustumCulling)).id(),
        };
        commands.entity(entity).insert((
            meshes.seed.clone(),
            Material::new(ShaderKey::Seed, DrawOrder::Seed),
            Shadow(shadow),
            NoFrustumCulling,
        ));
        commands.entity(shadow).insert((
            meshes.shadow.clone(),
            Material::new(ShaderKey::SeedShadow, DrawOrder::SeedShadow),
        ));
    }
}

fn hide_unexplained_pairs(
    screen: Res<State<Screen>>,
    lessons: Res<Lessons>,
    bodies: Query<&Body>,
    mut seeds: Query<&mut Visibility>,
) {
    let lesson = (*screen.get() == Screen::Lesson).then(|| lessons.exercise());
    let pairs = lesson.and_then(|lesson| lesson.unexplained_pairs());
    let pairs = pairs.unwrap_or_default();
    for body in &bodies {
        let is_earlier = |(captor, index)| index / 2 < usize::from(pairs[captor]);
        if let Ok(mut seed) = seeds.get_mut(body.drawn) {
            seed.set_if_neq(match body.captured().is_some_and(is_earlier) {
                true => Visibility::Hidden,
                false => Visibility::Inherited,
            });
        }
    }
}
