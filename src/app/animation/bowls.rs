//! Brings the seeds in each bowl to rest, and puts back any that has strayed.

use bevy::prelude::*;

use super::physics::{COLLAR_HEIGHT, PhysicsOff};
use super::seeds::Seeds;
use super::{Body, Tick};
use crate::app::common::layout;
use crate::game::Awa;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bowls>().add_systems(
        FixedUpdate,
        (
            find_strays
                .pipe(put_back)
                .run_if(not(resource_exists::<PhysicsOff>)),
            settle,
        )
            .chain()
            .in_set(Tick::Settle),
    );
}

/// Left alone, a heap can shiver for many seconds, so it is put to sleep after this long.
const SETTLING_SECS: f32 = 1.1;

#[derive(Resource, Debug, Default)]
pub struct Bowls {
    /// For each awa, the seconds until its seeds are put to sleep.
    unrest: [f32; Awa::COUNT],
    put_back: u32,
}

impl Bowls {
    /// Whether every seed in a bowl has come to rest.
    pub fn are_calm(&self) -> bool {
        self.unrest.iter().all(|&secs| secs <= 0.0)
    }

    /// How many seeds have had to be put back since the program started.
    pub fn put_back(&self) -> u32 {
        self.put_back
    }

    pub(super) fn stir(&mut self, awa: Awa) {
        self.unrest[awa.index()] = SETTLING_SECS;
    }
}

fn find_strays(bodies: Query<(Entity, &Body, &Transform)>) -> Vec<(Entity, Awa)> {
    let strays = bodies.iter().filter_map(|(entity, body, transform)| {
        let awa = body.loose_in()?;
        let offset = transform.translation - layout::awa_centre(awa);
        let radius = offset.xz().length();
        let inside = radius < layout::BOWL_RADIUS
            && (-layout::bowl_depth_at(radius) - layout::SEED_RADIUS..COLLAR_HEIGHT)
                .contains(&offset.y);
        (!inside).then_some((entity, awa))
    });
    strays.collect()
}

fn put_back(In(strays): In<Vec<(Entity, Awa)>>, mut seeds: Seeds) {
    for (stray, awa) in strays {
        seeds.put_back(stray, awa);
        seeds.bowls.put_back += 1;
    }
}

fn settle(time: Res<Time>, mut seeds: Seeds) {
    if seeds.bowls.are_calm() {
        return;
    }
    for secs in &mut seeds.bowls.unrest {
        *secs = (*secs - time.delta_secs()).max(0.0);
    }
    for mut seed in &mut seeds.bodies {
        let Some(awa) = seed.body.loose_in() else {
            continue;
        };
        let is_settled = seeds.bowls.unrest[awa.index()] <= 0.0;
        if seed.sleeping.sleeping != is_settled {
            seed.sleeping.sleeping = is_settled;
        }
    }
}
