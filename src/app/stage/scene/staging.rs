//! Has the wanted place built in the background, and swaps it in when it is done.

use std::time::Duration;

use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::light::cluster::GlobalClusterSettings;
use bevy::prelude::*;

use super::backdrop::{Backdrop, PLACE};
use super::bake::{Chunk, Painting};
use super::distance::DISTANCE;
use super::make::{self, BuiltScene};
use super::material::{Brush, Layer, Paint, Surface};
use super::rain::Rain;
use super::seeds::SeedLooks;
use super::{MainCamera, SceneChoice, Tier};
use crate::app::platform::worker::Job;
use crate::files::settings::Place;

pub fn plugin(app: &mut App) {
    app.init_resource::<Staging>()
        .add_systems(Startup, stop_clustering_lights)
        .add_systems(Update, (order_scene, receive_scene, smooth_edges).chain());
}

#[derive(Resource, Default)]
pub struct Staging {
    shown: Option<(Place, Tier)>,
    building: Option<Job<BuiltScene>>,
}

impl Staging {
    pub fn shows(&self, place: Place, tier: Tier) -> bool {
        self.shown == Some((place, tier))
    }
}

/// Part of the place that is shown. Its assets are freed with it.
#[derive(Component)]
struct Staged;

/// There are no lights for Bevy to sort, but it would run its passes for them all the same.
fn stop_clustering_lights(settings: Option<ResMut<GlobalClusterSettings>>) {
    if let Some(mut settings) = settings {
        settings.gpu_clustering = None;
    }
}

fn order_scene(choice: Res<SceneChoice>, tier: Res<Tier>, mut staging: ResMut<Staging>) {
    let (place, tier) = (choice.place, *tier);
    if staging.building.is_some() || staging.shows(place, tier) {
        return;
    }
    staging.building = Some(Job::apart(move |_| Some(make::build(place, tier))));
}

fn receive_scene(world: &mut World) {
    let mut staging = world.resource_mut::<Staging>();
    // With nothing to show yet, frames would only take the processor from the builders.
    let patience = if staging.shown.is_none() {
        Duration::from_millis(200)
    } else {
        Duration::ZERO
    };
    let Some(scene) = staging
        .building
        .as_ref()
        .and_then(|job| job.result_within(patience))
    else {
        return;
    };
    staging.building = None;
    staging.shown = Some((scene.place, scene.tier));
    let old: Vec<Entity> = world
        .query_filtered::<Entity, With<Staged>>()
        .iter(world)
        .collect();
    for entity in old {
        world.despawn(entity);
    }
    put_up(world, scene);
}

fn put_up(world: &mut World, scene: BuiltScene) {
    let brush =
        scene
            .tier
            .pick::<fn(Surface) -> Brush>(Brush::Baked, Brush::Baked, Brush::Physical);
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
    let ground = match scene.place {
        Place::Mora => Surface::Gritty,
        Place::Veranda => Surface::Wet,
    };
    for ((mesh, Painting { colour, relief }), brush, layer) in [
        (scene.board, brush(Surface::Wood), Layer::Board),
        (scene.slab, brush(Surface::Gritty), Layer::Slab),
        (scene.ground, brush(ground), Layer::Ground),
        (scene.sky, Brush::Baked(Surface::Painted), Layer::Sky),
    ] {
        let paint = Paint {
            colours: world.add_asset(colour),
            reliefs: relief.map(|relief| world.add_asset(relief)),
            ..base.with(brush, layer)
        };
        // Always drawn, so that their shaders are compiled at the start wherever the camera looks.
        spawn(world, mesh, paint).insert(NoFrustumCulling);
    }
    for Chunk { ring, mesh } in scene.things {
        spawn(world, mesh, base.with(base.brush, Layer::Things { ring }));
    }
    let colours = world.add_asset(scene.terraces);
    for Chunk { mesh, .. } in scene.land {
        let colours = colours.clone();
        spawn(
            world,
            mesh,
            Paint {
                colours,
                ..base.clone()
            },
        );
    }
    if let Some(mesh) = scene.rain {
        spawn(world, mesh, base.with(Brush::Rain, Layer::Rain))
            .insert((Rain::default(), NoFrustumCulling));
    }
    if scene.tier == Tier::Low {
        let backdrop = Backdrop::bundle(world, &base);
        world.spawn((Staged, backdrop));
    }
    let looks = SeedLooks::new(world, &base, scene.tier);
    world.insert_resource(looks);
}

fn spawn(world: &mut World, mesh: Mesh, paint: Paint) -> EntityWorldMut<'_> {
    let layers = match paint.layer {
        Layer::Sky | Layer::Land | Layer::Things { ring: 1.. } => DISTANCE,
        Layer::Rain => RenderLayers::default(),
        _ => PLACE,
    };
    let (mesh, paint) = (world.add_asset(mesh), world.add_asset(paint));
    world.spawn((Staged, Mesh3d(mesh), MeshMaterial3d::<Paint>(paint), layers))
}

fn smooth_edges(staging: Res<Staging>, mut cameras: Query<&mut Msaa, With<MainCamera>>) {
    let tier = staging.shown.map_or(Tier::Low, |(_, tier)| tier);
    for mut msaa in &mut cameras {
        msaa.set_if_neq(tier.pick(Msaa::Off, Msaa::Sample4, Msaa::Sample4));
    }
}
