//! Brings the seeds in each bowl to rest, and puts back any that has strayed.

use bevy::prelude::*;

use super::physics::{COLLAR_HEIGHT, PhysicsOff};
use super::seeds::Seeds;
use super::{Body, Bowls, Tick};
use crate::app::common::layout;
use crate::game::Awa;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bowls>().add_systems(
        FixedUpdate,
        (
            find_strays
                .pipe(put_back)
                .run_if(not(resource_exists::<PhysicsOff>)),
            settle_seeds,
        )
            .chain()
            .in_set(Tick::Settle),
    );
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
    }
}

fn settle_seeds(time: Res<Time>, mut seeds: Seeds) {
    seeds.settle(time.delta_secs());
}
