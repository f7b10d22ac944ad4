//! The house before whose door the veranda's board stands.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::scenery::{Scenery, around};
use super::site::{DOOR, HOUSE};
use crate::app::stage::scene::bake::noise::smooth_noise;
use crate::app::stage::scene::bake::{Vertex, rgb, smoothstep};

impl Scenery {
    /// A round wall of daubed staves, and the firelit door in it.
    pub fn house_front(&mut self) {
        let (staves, courses) = (self.sides(70), self.sides(10));
        const DOOR_HALF_TURNS: f32 = 0.026;
        const LINTEL: f32 = 10.5;
        let to_door = (DOOR - HOUSE).with_y(0.0);
        let front = to_door.x.atan2(to_door.z) / TAU;
        let on_wall = |turns: f32, up: f32, proud: f32| {
            HOUSE + around(front + turns) * (to_door.length() + proud) + Vec3::Y * up
        };
        let (daub, damp) = (rgb(0x68584A), rgb(0x3E3630));
        let mut panel = |from: f32, to: f32, bottom: f32, staves: usize| {
            self.solid.grid(staves, courses, |stave, row| {
                let (turns, up) = (
                    from.lerp(to, stave as f32 / staves as f32),
                    bottom.lerp(48.0, (row as f32 / courses as f32).powi(2)),
                );
                let signed = turns - turns.round();
                let patch = smooth_noise(Vec2::new(signed * 45.0, up * 0.22));
                let at = on_wall(
                    turns,
                    up,
                    0.16 * patch + 0.1 * smooth_noise(Vec2::new(signed * 130.0, up * 0.1)),
                );
                let colour =
                    damp.lerp(daub, smoothstep(0.0, 6.0, up + 2.5 * patch)) * (1.0 + 0.15 * patch);
                Vertex::of(colour, 0.6)
                    .at(at)
                    .mapped(Vec2::new(turns * 8.0, up * 0.055))
            });
        };
        panel(DOOR_HALF_TURNS, 1.0 - DOOR_HALF_TURNS, 0.0, staves);
        panel(-1.1 * DOOR_HALF_TURNS, 1.1 * DOOR_HALF_TURNS, LINTEL, 8);
        for side in [-1.0, 1.0] {
            self.post(on_wall(side * DOOR_HALF_TURNS, 0.0, 0.1), LINTEL + 0.5, 0.7);
        }
        for stave in [-0.2, -0.155, -0.11, -0.068, 0.068, 0.11, 0.155, 0.2, 0.25] {
            self.post(on_wall(stave, 0.0, -0.05), 36.0, 0.5);
        }
        let lintel =
            [-1.5, 0.0, 1.5].map(|side| (on_wall(side * DOOR_HALF_TURNS, LINTEL, 0.5), 0.75));
        self.solid.tube(&lintel, 8, Vertex::of(rgb(0x4C3E32), 1.0));
        self.boulder(on_wall(0.0, 0.0, 1.2), Vec3::new(3.0, 0.5, 2.6));
        for (from, to) in [(0.04, 0.4), (-0.04, -0.4)] {
            self.wall(
                |along| on_wall(f32::lerp(from, to, along), 0.0, 0.3),
                |_| 2.2,
                1.1,
            );
        }
        // The door, of poles, is drawn half aside.
        for pole in 0..5 {
            self.post(
                on_wall((0.17 * pole as f32 - 0.85) * DOOR_HALF_TURNS, 0.0, -0.7),
                LINTEL,
                0.36,
            );
        }
        // The room within, which glows towards the hearth on its floor.
        self.solid.grid(24, 8, |column, row| {
            let at = Vec2::new(column as f32 / 12.0 - 1.0, row as f32 / 8.0);
            let from_fire = (at - Vec2::new(0.2, 0.05)) * Vec2::new(1.1, 1.0);
            let glow = smoothstep(0.95, 0.0, from_fire.length());
            let stave = if column % 3 == 0 { 0.5 } else { 1.0 };
            let colour = rgb(0x120A06).lerp(rgb(0xB87840), stave * glow.powi(5));
            let (turns, up) = (at.x * 3.0 * DOOR_HALF_TURNS, at.y * (LINTEL + 3.0));
            Vertex::of(colour, 0.9)
                .at(on_wall(turns, up, -3.8))
                .mapped(at * 0.6)
        });
        self.pot(on_wall(0.6 * DOOR_HALF_TURNS, 0.0, -2.0), 1.5, 0x1C1410);
    }
}
