//! Turns Rapier's contacts into landings that can be heard.

use bevy::prelude::*;
use bevy_rapier3d::prelude::CollisionEvent;

use super::{Body, Tick};
use crate::app::events::{SeedLanded, Surface};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, report_landings.in_set(Tick::Settle));
}

/// Slower contacts, in units a second, are only seeds leaning on one another.
const MIN_AUDIBLE_SPEED: f32 = 0.6;

fn report_landings(
    mut contacts: MessageReader<CollisionEvent>,
    bodies: Query<(&Body, &Transform)>,
    mut landed: MessageWriter<SeedLanded>,
) {
    for contact in contacts.read() {
        let &CollisionEvent::Started(one, other, _) = contact else {
            continue;
        };
        let seeds = [one, other].map(|entity| bodies.get(entity).ok());
        let on = match seeds {
            [Some(_), Some(_)] => Surface::Seed,
            _ => Surface::Wood,
        };
        let speeds = seeds.into_iter().flatten();
        let faster = speeds.max_by(|a, b| a.0.previous_speed.total_cmp(&b.0.previous_speed));
        if let Some((body, transform)) = faster
            && body.previous_speed >= MIN_AUDIBLE_SPEED
        {
            landed.write(SeedLanded {
                at: transform.translation,
                speed: body.previous_speed,
                on,
            });
        }
    }
}
