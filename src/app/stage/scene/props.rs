//! Hands a built setting to the renderer, piece by piece.

use bevy::camera::primitives::MeshAabb;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::prelude::*;

use super::SceneStatus;
use super::backdrop::{Backdrop, FAR, NEAR, OVERLAY, SKETCH, Unphotographed};
use super::bake::{Chunk, Painting};
use super::life::Life;
use super::make::{BuiltScene, Sketch};
use super::material::{Brush, Layer, Paint, Surface};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, cull_primers);
}

/// Part of the place that is shown. Its assets are freed with it.
#[derive(Component)]
pub struct Prop;

/// Drawn wherever the camera looks until the scene is ready, so that its shader is compiled by then.
#[derive(Component)]
#[require(NoFrustumCulling)]
struct Primer;

fn cull_primers(
    mut commands: Commands,
    status: Res<SceneStatus>,
    primers: Query<Entity, With<Primer>>,
) {
    for primer in primers.iter().filter(|_| status.ready) {
        commands.entity(primer).remove_with_requires::<Primer>();
    }
}

pub fn put_up(world: &mut World, scene: BuiltScene) {
    let brush =
        (scene.tier).pick::<fn(Surface) -> Brush>(Brush::Baked, Brush::Baked, Brush::Physical);
    let grain = world.add_asset(scene.grain);
    let base = Paint {
        brush: brush(Surface::Tinted),
        layer: Layer::Land,
        light: scene.light,
        opacity: Vec4::ONE,
        colours: grain.clone(),
        reliefs: None,
        grain,
    };
    let painted = [
        (scene.board, brush(Surface::Wood), Layer::Board, NEAR),
        (scene.slab, brush(Surface::Gritty), Layer::Slab, NEAR),
        (scene.ground, brush(Surface::Gritty), Layer::Ground, NEAR),
        (scene.sky, Brush::Baked(Surface::Painted), Layer::Sky, FAR),
    ];
    let [board, slab, ground, _] = painted.map(|((mesh, painting), brush, layer, seen_on)| {
        let Painting { colour, relief } = painting;
        let paint = Paint {
            colours: world.add_asset(colour),
            reliefs: relief.map(|relief| world.add_asset(relief)),
            ..base.with(brush, layer)
        };
        let mesh = spawn(world, mesh, paint.clone(), seen_on)
            .insert(Primer)
            .get::<Mesh3d>()
            .cloned();
        (mesh.unwrap_or_default(), paint)
    });
    spawn_things(world, scene.near, &base, NEAR);
    spawn_things(world, scene.far, &base, FAR);
    let terraced = Paint {
        colours: world.add_asset(scene.terraces),
        ..base.clone()
    };
    for Chunk { mesh, .. } in scene.land {
        spawn(world, mesh, terraced.clone(), FAR);
    }

    let foliage = (scene.foliage).map(|mesh| (mesh, Brush::Foliage, Layer::Foliage));
    let flecks = scene.flecks.map(|mesh| (mesh, Brush::Flecks, Layer::Air));
    for (mesh, brush, layer) in
        foliage
            .into_iter()
            .chain(flecks)
            .chain([(scene.air, Brush::Air, Layer::Air)])
    {
        spawn(world, mesh, base.with(brush, layer), default()).insert((Life::default(), Primer));
    }
    if let Some(sketch) = scene.sketch {
        put_up_sketch(world, sketch, board.1, [slab, ground]);
        let backdrop = Backdrop::bundle(world, &base);
        world.spawn((Prop, backdrop));
    }
}

/// The sketch has the paintings of the place itself, without their grit.
fn put_up_sketch(world: &mut World, sketch: Sketch, wood: Paint, floors: [(Mesh3d, Paint); 2]) {
    for (mesh, paint) in floors {
        let plain = world.add_asset(paint.with(Brush::Baked(Surface::Painted), paint.layer));
        world.spawn((Prop, mesh, MeshMaterial3d::<Paint>(plain), SKETCH));
    }
    let tinted = Paint {
        colours: wood.grain.clone(),
        ..wood.with(Brush::Baked(Surface::Tinted), Layer::Land)
    };
    spawn_things(world, sketch.near, &tinted, SKETCH);
    for (face, sheet) in sketch.panorama {
        let unseen = Paint {
            opacity: Vec4::ZERO,
            ..tinted.with(Brush::Panorama, Layer::Sky)
        };
        spawn(world, sheet, unseen, OVERLAY).insert((Unphotographed(face), Primer));
    }
    spawn(world, sketch.board, wood, SKETCH);
}

fn spawn_things(world: &mut World, things: Vec<Chunk>, base: &Paint, seen_on: RenderLayers) {
    for Chunk { ring, mesh } in things {
        let paint = base.with(base.brush, Layer::Things { ring });
        spawn(world, mesh, paint, seen_on.clone());
    }
}

fn spawn(world: &mut World, mesh: Mesh, paint: Paint, seen_on: RenderLayers) -> EntityWorldMut<'_> {
    // Bevy would not measure a primer while it is one, and afterwards the mesh is with the renderer.
    let bounds = mesh.compute_aabb().unwrap_or_default();
    let (mesh, paint) = (world.add_asset(mesh), world.add_asset(paint));
    world.spawn((
        Prop,
        Mesh3d(mesh),
        MeshMaterial3d::<Paint>(paint),
        bounds,
        seen_on,
    ))
}
