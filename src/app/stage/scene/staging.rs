//! Has the wanted place built in the background, and swaps it in when it is done.

use std::time::Duration;

use bevy::light::cluster::GlobalClusterSettings;
use bevy::prelude::*;

use super::make::{self, BuiltScene};
use super::props::{self, Prop};
use super::seeds::SeedLooks;
use super::{SceneChoice, Tier, hand};
use crate::app::platform::memory;
use crate::app::platform::worker::Job;
use crate::files::settings::Place;

pub fn plugin(app: &mut App) {
    app.init_resource::<Staging>()
        .add_systems(Startup, stop_clustering_lights)
        .add_systems(Update, (order_scene, receive_scene).chain());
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

    /// The tier that is shown, which lags behind the one that is wanted.
    pub fn tier(&self) -> Tier {
        self.shown.map_or(Tier::Low, |(_, tier)| tier)
    }
}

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
    staging.building = Some(Job::apart((place, tier), |(place, tier)| {
        let scene = make::build(place, tier);
        memory::give_back();
        scene
    }));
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
        .query_filtered::<Entity, With<Prop>>()
        .iter(world)
        .collect();
    for entity in old {
        world.despawn(entity);
    }
    let (light, tier) = (scene.light, scene.tier);
    props::put_up(world, scene);
    for part in hand::parts(world, light, tier) {
        world.spawn((Prop, part));
    }
    let looks = SeedLooks::new(world, light, tier);
    world.insert_resource(looks);
}
