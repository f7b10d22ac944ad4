//! What a player sees from the seat: how much is place, board and slab, and that seeds can be counted.

use bevy::prelude::*;
use lamlameta::game::{Awa, Side};
use lamlameta::internals::animation::Body;
use lamlameta::internals::common::{BOARD_SIZE, Lens, SEED_RADIUS, layout};
use lamlameta::internals::files::Place;
use lamlameta::internals::stage::{Tier, scene, views};
use lamlameta::record::Record;

use crate::table::{Table, vectors};

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
const LANDSCAPES: [f32; 4] = [4.0 / 3.0, 1.6, 16.0 / 9.0, 21.0 / 9.0];
/// Shares of the window are counted in squares of this many pixels.
const SQUARE: usize = 8;

fn lens(side: Side) -> Lens {
    Lens {
        pose: views::seat(side, WINDOW.x / WINDOW.y),
        size: WINDOW,
    }
}

/// The squares of the window whose corner some meshes cover, from the top left.
fn covered<'a>(lens: &Lens, meshes: impl IntoIterator<Item = &'a Mesh>) -> Vec<bool> {
    let size = WINDOW.as_ivec2() / SQUARE as i32;
    let mut squares = vec![false; size.element_product() as usize];
    for triangle in meshes
        .into_iter()
        .flat_map(|mesh| mesh.triangles().unwrap())
    {
        let [Some(a), Some(b), Some(c)] = triangle.vertices.map(|at| lens.project(at)) else {
            continue;
        };
        let [low, high] = [a.min(b).min(c), a.max(b).max(c)]
            .map(|pixel| (pixel.as_ivec2() / SQUARE as i32).clamp(IVec2::ZERO, size - 1));
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let at = IVec2::new(x, y).as_vec2() * SQUARE as f32;
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(at - from));
            squares[(y * size.x + x) as usize] |=
                sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0);
        }
    }
    squares
}

fn share(squares: impl ExactSizeIterator<Item = bool>) -> f32 {
    let all = squares.len();
    squares.filter(|&counts| counts).count() as f32 / all as f32
}

#[test]
fn the_place_fills_the_top_third_and_bare_slab_a_fifth_at_most() {
    for place in [Place::Mora, Place::Veranda] {
        let built = scene::build(place, Tier::Low);
        for side in Side::BOTH {
            let lens = lens(side);
            let [board, slab, ground] =
                [&built.board.0, &built.slab.0, &built.ground.0].map(|mesh| covered(&lens, [mesh]));
            let near = covered(&lens, built.near.iter().map(|chunk| &chunk.mesh));
            let town = covered(&lens, built.far.iter().map(|chunk| &chunk.mesh));
            let land = covered(&lens, built.land.iter().map(|chunk| &chunk.mesh));

            let all = 0..board.len();
            let top = 0..board.len() / 3;
            let bare_slab = share(all.clone().map(|at| slab[at] && !board[at]));
            let is_far = |at: usize| !(board[at] || slab[at] || ground[at] || near[at]);
            let far = share(all.clone().map(is_far));
            let sky = share(all.clone().map(|at| is_far(at) && !town[at] && !land[at]));
            let roofs = share(all.map(|at| is_far(at) && town[at]));
            let seen = format!(
                "{place:?}, {side}: slab {bare_slab:.2}, far {far:.2}, sky {sky:.2}, town {roofs:.2}"
            );
            println!("{seen}");
            assert!(bare_slab <= 0.2, "{seen}");
            assert!(far >= 1.0 / 3.0 && sky >= 0.06 && roofs >= 0.06, "{seen}");
            // Only a trunk, a post or a wall at the picture's edge may stand in the top third.
            let is_floor = |at: usize| board[at] || slab[at] || ground[at] && !near[at];
            assert!(share(top.map(is_floor)) < 0.005, "{seen}");
        }
    }
}

#[test]
fn the_horizon_is_in_the_window_unless_the_window_is_too_low() {
    for side in Side::BOTH {
        for aspect in LANDSCAPES {
            let horizon = views::seat(side, aspect).horizon();
            assert!((0.1..0.92).contains(&horizon), "{horizon} at {aspect}");
        }
        for aspect in [32.0 / 9.0, 9.0 / 16.0] {
            assert_eq!(views::seat(side, aspect), views::steep(side, aspect));
        }
    }
}

#[test]
fn the_board_sits_low_and_above_the_controls() {
    for side in Side::BOTH {
        for awa in Awa::all() {
            let edge = Vec3::Z * layout::towards(awa.owner()) * 0.57;
            let row = lens(side)
                .project(layout::awa_centre(awa) + edge)
                .unwrap()
                .y;
            assert!(
                (0.6 * WINDOW.y..WINDOW.y - 100.0).contains(&row),
                "{awa} at {row}"
            );
        }
    }
}

#[test]
fn the_plank_hides_no_captured_seed() {
    for aspect in LANDSCAPES {
        let eye = views::seat(Side::South, aspect).eye();
        for seed in 0..48 {
            let at = layout::place_captured(Side::North, seed).translation;
            let at_top = at.lerp(eye, (BOARD_SIZE.y - at.y) / (eye.y - at.y));
            assert!(at_top.z < -BOARD_SIZE.z / 2.0, "seed {seed} at {aspect}");
        }
    }
}

#[test]
fn a_few_seeds_come_to_rest_with_wood_between_them_from_both_seats() {
    let game = vectors("games.jsonl")[0].game().up_to(12);
    let mut table = Table::two_people(Record::default());
    let mut neighbours = 0;
    for &awa in game.moves() {
        table.request(awa);
        table.until_calm();
        let world = table.app.world_mut();
        let mut bodies = world.query_filtered::<&Transform, With<Body>>();
        let seeds: Vec<Vec3> = bodies.iter(world).map(|it| it.translation).collect();
        for (awa, side) in Awa::all().flat_map(|awa| Side::BOTH.map(|side| (awa, side))) {
            let lens = lens(side);
            let lying = seeds.iter().filter(|&&at| layout::bowl_at(at) == Some(awa));
            let mut across: Vec<f32> = lying.map(|&at| lens.project(at).unwrap().x).collect();
            across.sort_by(f32::total_cmp);
            let width = 2.0 * SEED_RADIUS * lens.scale_at(layout::awa_centre(awa));
            for two in across.windows(2).filter(|_| across.len() <= 3) {
                assert!(
                    width >= 12.0 && two[1] - two[0] > width,
                    "{across:?} in {awa}"
                );
                neighbours += 1;
            }
        }
    }
    assert!(neighbours > 100);
}
