//! What a player sees from the seat: how much is place, board and slab, and that seeds can be counted.

use bevy::prelude::*;
use lamlameta::game::{Awa, Side};
use lamlameta::internals::animation::Body;
use lamlameta::internals::common::{
    BOARD_SIZE, InterfaceArea, Lens, SEED_HALF_LENGTH, SEED_RADIUS, Viewpoint, layout,
};
use lamlameta::internals::events::CameraRequested;
use lamlameta::internals::files::Place;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::session::Player;
use lamlameta::internals::stage::{Tier, scene, views};
use lamlameta::record::Record;

use crate::table::{Table, awa, vectors};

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
fn covered<'a>(lens: &Lens, turn: Quat, meshes: impl IntoIterator<Item = &'a Mesh>) -> Vec<bool> {
    let size = WINDOW.as_ivec2() / SQUARE as i32;
    let mut squares = vec![false; size.element_product() as usize];
    for triangle in meshes
        .into_iter()
        .flat_map(|mesh| mesh.triangles().unwrap())
    {
        let [Some(a), Some(b), Some(c)] = triangle.vertices.map(|at| lens.project(turn * at))
        else {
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
fn the_place_fills_the_top_quarter_and_more_and_bare_slab_a_fifth_at_most() {
    for place in [Place::Mora, Place::Veranda] {
        let built = scene::build(place, Tier::Low);
        for side in Side::BOTH {
            let lens = lens(side);
            let tilt = lens.pose.scenery_rotation();
            let [board, slab] =
                [&built.board.0, &built.slab.0].map(|mesh| covered(&lens, Quat::IDENTITY, [mesh]));
            let ground = covered(&lens, tilt, [&built.ground.0]);
            let [near, town, land] = [&built.near, &built.far, &built.land]
                .map(|chunks| covered(&lens, tilt, chunks.iter().map(|chunk| &chunk.mesh)));

            let all = 0..board.len();
            let top = 0..board.len() / 4;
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
            assert!(far >= 0.25 && sky >= 0.04 && roofs >= 0.05, "{seen}");
            // Only a trunk, a post or a wall at the picture's edge may stand in the top quarter.
            let is_floor = |at: usize| board[at] || slab[at] || ground[at] && !near[at];
            assert!(share(top.map(is_floor)) < 0.005, "{seen}");
        }
    }
}

#[test]
fn the_rows_are_at_least_68_pixels_apart() {
    for side in Side::BOTH {
        let height = |letter| {
            lens(side)
                .project(layout::awa_centre(awa(letter)))
                .unwrap()
                .y
        };
        let apart = (height('F') - height('g')).abs();
        assert!(apart >= 68.0, "{apart} from {side}");
    }
}

#[test]
fn the_panorama_and_the_reflections_are_made_for_the_seats_eye() {
    let pose = lens(Side::South).pose;
    let eye = pose.scenery_rotation().inverse() * pose.eye();
    assert!(eye.distance(layout::SEAT_EYE) < 0.1, "{eye}");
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
fn nothing_of_the_interface_covers_the_place_of_any_captured_seed() {
    for size in [(960, 720), (1280, 720), (2520, 1080), (720, 1280)] {
        for side in Side::BOTH {
            let mode = Mode::Play {
                record: Some(Record::default()),
                south: Some(Player::Human),
                north: Some(Player::Human),
                format: None,
            };
            let mut table = Table::sized(mode, size);
            table.send(CameraRequested::Use(Viewpoint::Seat(side)));
            table.until_framed();
            table.frames(2);
            let lens = table.get::<Lens>();
            for (captor, seed) in (0..48).flat_map(|seed| Side::BOTH.map(|it| (it, seed))) {
                let at = layout::place_captured(captor, seed).translation;
                let radius = SEED_HALF_LENGTH * lens.scale_at(at);
                let place =
                    Rect::from_center_half_size(lens.project(at).unwrap(), Vec2::splat(radius));
                let is_under_panel =
                    [place.min, place.max].map(|it| table.get::<InterfaceArea>().hides(it));
                let mut texts = table.painted().iter().filter(|(text, _)| !text.is_empty());
                let text = texts.find(|(_, text)| !text.intersect(place).is_empty());
                assert!(
                    is_under_panel == [false; 2] && text.is_none(),
                    "{captor}'s seed {seed} from {side} in {size:?}: {text:?}"
                );
            }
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
fn up_to_four_seeds_come_to_rest_with_wood_between_them_from_both_seats() {
    let game = vectors("games.jsonl")[0].game().up_to(12);
    let mut table = Table::two_people(Record::default());
    let mut bowls_seen = [0; 5];
    for &awa in game.moves() {
        table.request(awa);
        table.until_calm();
        let world = table.app.world_mut();
        let mut bodies = world.query_filtered::<&Transform, With<Body>>();
        let seeds: Vec<Transform> = bodies.iter(world).copied().collect();
        for (awa, side) in Awa::all().flat_map(|awa| Side::BOTH.map(|side| (awa, side))) {
            let lens = lens(side);
            let lying = (seeds.iter()).filter(|it| layout::bowl_at(it.translation) == Some(awa));
            // Each seed is a capsule, for which three points on its axis stand.
            let axis = |seed: &Transform| {
                let half = seed.up() * (SEED_HALF_LENGTH - SEED_RADIUS);
                [-half, Vec3::ZERO, half].map(|out| lens.project(seed.translation + out).unwrap())
            };
            let axes: Vec<_> = lying.map(axis).collect();
            let Some(seen) = bowls_seen.get_mut(axes.len()) else {
                continue;
            };
            *seen += 1;
            let width = 2.0 * SEED_RADIUS * lens.scale_at(layout::awa_centre(awa));
            for (index, one) in axes.iter().enumerate() {
                let others = axes[..index].as_flattened();
                let gaps = others
                    .iter()
                    .flat_map(|other| one.map(|it| it.distance(*other)));
                let gap = gaps.fold(f32::MAX, f32::min) - width;
                assert!(
                    width >= 13.0 && gap > 2.0,
                    "{gap} between {axes:?} in {awa}"
                );
            }
        }
    }
    assert!(bowls_seen.iter().all(|&seen| seen > 10), "{bowls_seen:?}");
}
