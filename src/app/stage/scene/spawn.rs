//! Spawns the meshes of a built setting, each with its material.

use bevy::camera::primitives::MeshAabb;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::ambient::Animated;
use super::backdrop::{Backdrop, FAR, LOW_DETAIL, NEAR, OVERLAY, Uncaptured};
use super::bake::{Chunk, within_size};
use super::make::BuiltScene;
use super::render::{DrawOrder, Material, ShaderKey, SurfaceKind};
use super::{SceneStatus, SceneryRoot};
use crate::app::platform::adapter::Graphics;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, end_warm_up);
}

/// Part of the place that is shown. Its assets are freed with it.
#[derive(Component)]
pub struct SceneEntity;

/// Not culled until the scene is ready, so that its shader is compiled by then. Some drivers
/// compile a shader only when it is first drawn with.
#[derive(Component)]
#[require(NoFrustumCulling)]
struct WarmUp;

fn end_warm_up(
    mut commands: Commands,
    status: Res<SceneStatus>,
    meshes: Query<Entity, With<WarmUp>>,
) {
    for mesh in meshes.iter().filter(|_| status.ready) {
        commands.entity(mesh).remove_with_requires::<WarmUp>();
    }
}

pub fn scenery(world: &mut World, scene: BuiltScene) {
    use {ShaderKey::*, SurfaceKind::*};
    let mut graphics = SystemState::<Graphics>::new(world);
    let graphics = graphics.get(world).expect("a scene has a renderer");
    let (largest, srgb_texture) = (graphics.max_texture_size(), !graphics.reinterprets_srgb());
    let add = |world: &mut World, image| world.add_asset(within_size(image, largest));
    let lit = (scene.tier).pick::<fn(SurfaceKind) -> ShaderKey>(Baked, Baked, Physical);
    let grain = add(world, scene.grain);
    let tinted = Material {
        colours: grain.clone(),
        grain: grain.clone(),
        ..Material::new(lit(Tinted), DrawOrder::Land)
    };
    let textured = [
        (scene.board, lit(Wood), DrawOrder::Board, NEAR),
        (scene.slab, lit(Gritty), DrawOrder::Slab, NEAR),
        (scene.ground, lit(Gritty), DrawOrder::Ground, NEAR),
        (scene.sky, Baked(Textured), DrawOrder::Sky, FAR),
    ];
    let [board, slab, ground, sky] = textured.map(|((mesh, maps), shader, order, layers)| {
        let material = Material {
            colours: add(world, maps.colour),
            reliefs: (maps.relief).map_or_else(default, |relief| add(world, relief)),
            grain: grain.clone(),
            ..Material::new(shader, order)
        };
        let mut entity = spawn(world, mesh, material.clone(), layers);
        let mesh = entity.insert(WarmUp).get::<Mesh3d>().cloned();
        (mesh.unwrap_or_default(), material)
    });
    spawn_chunks(world, scene.near, &tinted, NEAR);
    spawn_chunks(world, scene.far, &tinted, FAR);
    let terraced = Material {
        colours: add(world, scene.terraces),
        ..tinted.clone()
    };
    for Chunk { mesh, .. } in scene.land {
        spawn(world, mesh, terraced.clone(), FAR);
    }

    let foliage = (scene.foliage).map(|mesh| (mesh, Foliage, DrawOrder::Foliage));
    let flecks = scene.flecks.map(|mesh| (mesh, Flecks, DrawOrder::Flecks));
    let particles = (scene.particles, Particles, DrawOrder::Particles);
    for (mesh, shader, order) in foliage.into_iter().chain(flecks).chain([particles]) {
        let material = Material::new(shader, order);
        spawn(world, mesh, material, default()).insert((Animated::default(), WarmUp));
    }

    let Some(low_detail) = scene.low_detail else {
        return;
    };
    spawn(world, low_detail.board, board.1, LOW_DETAIL);
    spawn(world, low_detail.high_sky, sky.1, LOW_DETAIL);
    for (mesh, mut material) in [slab, ground] {
        material.shader = Baked(Textured);
        spawn_part(world, mesh, material, LOW_DETAIL);
    }
    spawn_chunks(world, low_detail.near, &tinted, LOW_DETAIL);
    let panorama = Panorama { srgb_texture };
    for (face, sheet) in low_detail.panorama {
        let invisible = Material {
            strength: 0.0,
            ..Material::new(panorama, DrawOrder::Panorama)
        };
        spawn(world, sheet, invisible, OVERLAY).insert((Uncaptured(face), WarmUp));
    }
    let backdrop = Backdrop::bundle(world);
    world.spawn((SceneEntity, backdrop));
}

fn spawn_chunks(world: &mut World, chunks: Vec<Chunk>, material: &Material, layers: RenderLayers) {
    for Chunk { ring, mesh } in chunks {
        let mut material = material.clone();
        material.order = match ring {
            0 => DrawOrder::NearScenery,
            ring => DrawOrder::FarScenery { ring },
        };
        spawn(world, mesh, material, layers.clone());
    }
}

fn spawn(
    world: &mut World,
    mesh: Mesh,
    material: Material,
    layers: RenderLayers,
) -> EntityWorldMut<'_> {
    // Bevy finds no bounds during the warm-up, and afterwards the vertices are with the renderer.
    let bounds = mesh.compute_aabb().unwrap_or_default();
    let mesh = Mesh3d(world.add_asset(mesh));
    let mut part = spawn_part(world, mesh, material, layers);
    part.insert(bounds);
    part
}

fn spawn_part(
    world: &mut World,
    mesh: Mesh3d,
    material: Material,
    layers: RenderLayers,
) -> EntityWorldMut<'_> {
    let mut roots = world.query_filtered::<Entity, With<SceneryRoot>>();
    let is_tilted = !matches!(material.order, DrawOrder::Board | DrawOrder::Slab);
    let root = roots.single(world).ok().filter(|_| is_tilted);
    let mut part = world.spawn((SceneEntity, mesh, material, layers));
    if let Some(root) = root {
        part.insert(ChildOf(root));
    }
    part
}
