//! Has the wanted place built in the background, and swaps it in when it is done.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::make::{self, BuiltScene};
use super::render::SceneLight;
use super::seeds::SeedMeshes;
use super::spawn::{self, SceneEntity};
use super::{SceneChoice, Tier, hand};
use crate::app::platform::jobs::{AnyJob, BakeScene, LongJob};
use crate::app::platform::store::Store;
use crate::app::platform::worker::Job;
use crate::files::settings::Place;

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneLoader>().add_systems(
        Update,
        (start_building, receive_scene).chain().in_set(SwapScene),
    );
}

/// It holds the scene that was last built.
const CACHE_FILE: &str = "scene.bin";

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SwapScene;

#[derive(Resource, Default)]
pub struct SceneLoader {
    shown: Option<(Place, Tier)>,
    building: Option<Job<BuiltScene>>,
}

impl SceneLoader {
    pub fn shows(&self, place: Place, tier: Tier) -> bool {
        self.shown == Some((place, tier))
    }

    /// The tier that is shown, which lags behind the one that is wanted.
    pub fn tier(&self) -> Tier {
        self.shown.map_or(Tier::Low, |(_, tier)| tier)
    }
}

#[derive(SystemParam)]
pub struct Wanted<'w> {
    choice: Res<'w, SceneChoice>,
    tier: Res<'w, Tier>,
}

impl Wanted<'_> {
    pub fn place(&self) -> Place {
        self.choice.place
    }

    pub fn tier(&self) -> Tier {
        *self.tier
    }
}

fn start_building(wanted: Wanted, store: Option<Res<Store>>, mut loader: ResMut<SceneLoader>) {
    let (place, tier) = (wanted.place(), wanted.tier());
    if loader.building.is_some() || loader.shows(place, tier) {
        return;
    }
    let cache = store.and_then(|store| store.cache_file(CACHE_FILE));
    loader.building = Some(Job::spawn(BakeScene { place, tier }, cache));
}

impl LongJob for BakeScene {
    type Output = BuiltScene;
    const VARIANT: fn(Self) -> AnyJob = AnyJob::BakeScene;

    fn run(self) -> BuiltScene {
        make::build(self.place, self.tier)
    }
}

fn receive_scene(world: &mut World) {
    let mut loader = world.resource_mut::<SceneLoader>();
    // With nothing to show yet, frames would only take the processor from the builders.
    let wait = if loader.shown.is_none() {
        Duration::from_millis(200)
    } else {
        Duration::ZERO
    };
    let Some(scene) = loader
        .building
        .as_ref()
        .and_then(|job| job.result_within(wait))
    else {
        return;
    };
    loader.building = None;
    loader.shown = Some((scene.place, scene.tier));
    let old: Vec<Entity> = world
        .query_filtered::<Entity, With<SceneEntity>>()
        .iter(world)
        .collect();
    for entity in old {
        world.despawn(entity);
    }
    let tier = scene.tier;
    world.insert_resource(SceneLight(scene.light));
    spawn::scenery(world, scene);
    for part in hand::parts(world, tier) {
        world.spawn((SceneEntity, part));
    }
    let meshes = SeedMeshes::new(world, tier);
    world.insert_resource(meshes);
}
