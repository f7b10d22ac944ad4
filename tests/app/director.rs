//! The director's camera, over whole games.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use lamlameta::game::{Side, Step};
use lamlameta::internals::animation::{MoveTiming, PhysicsOff};
use lamlameta::internals::common::{
    BOWL_RADIUS, CLEARING_HEIGHT, CLEARING_RADIUS, Framing, InterfaceArea, Lens, Pose, Viewpoint,
    layout,
};
use lamlameta::internals::engine::examples;
use lamlameta::internals::events::{CameraRequested, StepShown};
use lamlameta::internals::stage::director;
use lamlameta::record::Record;

use crate::table::{LONGEST_RELAY, Table, awa, from, vectors};

/// In units of 10 cm, at the usual rate of playback.
const TOP_SPEED: f32 = 8.0;
const TOP_ACCELERATION: f32 = 35.0;
/// At 720p the plates, the caption and the transport leave these rows of pixels free.
const CLEAR_ROWS: (f32, f32) = (106.0, 596.0);

fn games() -> Vec<Record> {
    let mut longest = from(LONGEST_RELAY).game().clone();
    longest.play(awa('B')).unwrap();
    let examples = examples()
        .into_iter()
        .map(|(_, text)| text.parse().unwrap());
    examples
        .chain([Record::new(longest), vectors("games.jsonl").remove(1)])
        .collect()
}

fn watch(record: Record, size: (u32, u32), mut look: impl FnMut(&Table)) {
    let length = record.game().moves().len();
    let mut table = Table::watching(record, size);
    table.app.insert_resource(PhysicsOff);
    table.until_framed();
    table.until("the closing shot", |table| {
        look(table);
        let is_over = table.game().moves().len() == length && table.shown().is_still();
        is_over && table.get::<Framing>().has_arrived
    });
}

#[test]
fn whole_games_are_shown_in_frame_by_a_camera_that_is_calm_and_still_while_seeds_are_sown() {
    let (mut steps_seen, mut pairs_seen, mut shots) = (0, 0, [0, 0]);
    let (mut speed, mut acceleration) = (0.0_f32, 0.0_f32);
    for record in games() {
        let (mut steps, mut held, mut eyes) = (MessageCursor::default(), None, Vec::new());
        watch(record, (1280, 720), |table| {
            steps_seen += check_steps(table, &mut steps);
            pairs_seen += check_captured_pairs(table);
            check_shot(table, &mut held, &mut shots);
            eyes.push(table.get::<Lens>().pose.eye());
        });
        for three in eyes.windows(3) {
            speed = speed.max(three[1].distance(three[0]) * 64.0);
            acceleration =
                acceleration.max((three[2] - 2.0 * three[1] + three[0]).length() * 64.0 * 64.0);
        }
    }
    assert!(steps_seen > 1_000 && pairs_seen > 30);
    assert!(shots.iter().all(|&count| count > 10), "{shots:?}");
    println!("speed {speed}, acceleration {acceleration}");
    assert!(speed > 1.0 && speed <= TOP_SPEED, "{speed}");
    assert!(acceleration <= TOP_ACCELERATION, "{acceleration}");
}

#[test]
fn every_drop_and_capture_is_in_frame_in_a_narrow_window_too() {
    let mut seen = 0;
    for record in games() {
        let mut steps = MessageCursor::default();
        watch(record, (960, 720), |table| {
            seen += check_steps(table, &mut steps)
        });
    }
    assert!(seen > 1_000);
}

#[test]
fn the_far_counts_stay_below_an_events_code_while_seeds_are_sown() {
    // At 720p: the code's lower left corner, and the room that a count takes above its rim.
    const CODE_CORNER: Vec2 = Vec2::new(970.0, 310.0);
    const COUNT_HEIGHT: f32 = 26.0;
    let mut highest = f32::MAX;
    for record in games() {
        watch(record, (1280, 720), |table| {
            let sowing = table.shown().sowing();
            if !sowing.is_some_and(|it| (0.0..it.timing.duration()).contains(&it.time)) {
                return;
            }
            let rims = ('a'..='l').map(|it| layout::awa_centre(awa(it)) - Vec3::Z * BOWL_RADIUS);
            let pixels = rims.filter_map(|rim| table.get::<Lens>().project(rim));
            for pixel in pixels.filter(|it| (CODE_CORNER.x..1280.0).contains(&it.x)) {
                highest = highest.min(pixel.y - COUNT_HEIGHT);
            }
        });
    }
    assert!((CODE_CORNER.y..720.0).contains(&highest), "{highest}");
}

/// This frame's drops and captures are in frame, large and in the clear. Gives their number.
fn check_steps(table: &Table, steps: &mut MessageCursor<StepShown>) -> usize {
    let (lens, mut seen) = (table.get::<Lens>(), 0);
    for StepShown(step) in steps.read(table.get()) {
        let (Step::Drop(awa) | Step::Capture(awa)) = *step else {
            continue;
        };
        let rim = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|out| {
            lens.project(layout::awa_centre(awa) + out * BOWL_RADIUS)
                .unwrap()
        });
        let clear = Rect::new(0.0, CLEAR_ROWS.0, lens.size.x, CLEAR_ROWS.1);
        let is_hidden =
            |pixel: &Vec2| !clear.contains(*pixel) || table.get::<InterfaceArea>().hides(*pixel);
        assert!(!rim.iter().any(is_hidden), "{step:?} at {rim:?}");
        let width = 2.0 * BOWL_RADIUS * lens.scale_at(layout::awa_centre(awa));
        assert!(width >= 60.0, "{step:?} is {width} wide");
        assert!(
            lens.direction_of(Side::South).y > 0.85,
            "South stays at the bottom"
        );
        seen += 1;
    }
    seen
}

/// The pairs that are being laid down are in frame. Gives their number.
fn check_captured_pairs(table: &Table) -> usize {
    let Some(sowing) = table.shown().sowing() else {
        return 0;
    };
    let mut seen = 0;
    let releases = sowing.timing.releases().iter();
    for &(_, place) in releases.filter(|(time, _)| (time - sowing.time).abs() < 0.01) {
        let pixel = table.get::<Lens>().project(place).unwrap();
        let clear = Rect::new(0.0, CLEAR_ROWS.0, 1280.0, CLEAR_ROWS.1);
        assert!(clear.contains(pixel), "{place} at {pixel}");
        seen += 1;
    }
    seen
}

/// The camera holds one pose through a move, which is its own if the move is dramatic. `shots`
/// counts the quiet moves and the dramatic ones.
fn check_shot(table: &Table, held: &mut Option<Pose>, shots: &mut [usize; 2]) {
    let sowing = table.shown().sowing();
    let Some(sowing) = sowing.filter(|it| (0.0..it.timing.duration()).contains(&it.time)) else {
        *held = None;
        return;
    };
    let (pose, home) = (table.get::<Lens>().pose, director::home(16.0 / 9.0));
    let is_dramatic = MoveTiming::is_dramatic(&sowing.played);
    assert_eq!(pose.eye().distance(home.eye()) > 0.5, is_dramatic);
    shots[usize::from(is_dramatic)] += usize::from(held.is_none());
    assert_eq!(pose, *held.get_or_insert(pose));
}

#[test]
fn the_horizon_is_always_in_view_and_a_game_opens_and_closes_on_more_of_the_place() {
    for size in [(1280, 720), (960, 720)] {
        let mut horizons = Vec::new();
        watch(vectors("short-games.jsonl").remove(0), size, |table| {
            horizons.push(table.get::<Lens>().pose.horizon());
        });
        assert!(horizons.iter().all(|&height| height < 0.95));
        let usual = director::home(size.0 as f32 / size.1 as f32).horizon();
        for end in [horizons[0], horizons[horizons.len() - 1]] {
            assert!(end < usual - 0.2, "{end} against {usual}");
        }
    }
}

#[test]
fn no_camera_enters_the_scenery_or_cuts() {
    let mut dice = fastrand::Rng::with_seed(5);
    let mut table = Table::watching(games().remove(0), (1280, 720));
    let mut last = table.get::<Lens>().pose.eye();
    for _ in 0..150 {
        let by = Vec2::new(dice.f32() - 0.5, dice.f32() - 0.5);
        let request = match dice.u8(..6) {
            0 => CameraRequested::Orbit(by),
            1 => CameraRequested::Pan(by),
            2 => CameraRequested::Zoom(3.0 * dice.f32()),
            _ => CameraRequested::Use(dice.choice(Viewpoint::CHOICES).unwrap()),
        };
        table.send(request);
        for _ in 0..dice.u8(1..60) {
            table.frame();
            let pose = table.get::<Lens>().pose;
            let eye = pose.eye();
            for eye in [eye, pose.scenery_rotation().inverse() * eye] {
                assert!(
                    eye.xz().length() <= CLEARING_RADIUS
                        && (0.5..=CLEARING_HEIGHT).contains(&eye.y),
                    "{eye}"
                );
            }
            let is_dragged = table.get::<Framing>().viewpoint == Viewpoint::Free;
            assert!(
                is_dragged || eye.distance(last) < 1.5,
                "a cut from {last} to {eye}"
            );
            last = eye;
        }
    }
}

#[test]
fn touching_the_camera_takes_it_over_and_one_button_hands_it_back() {
    let mut table = Table::watching(games().remove(0), (1280, 720));
    table
        .input()
        .drag(Vec2::new(600.0, 300.0), Vec2::new(700.0, 320.0));
    table.frames(3);
    assert_eq!(table.get::<Framing>().viewpoint, Viewpoint::Free);
    table.press("camera-back");
    assert_eq!(table.get::<Framing>().viewpoint, Viewpoint::Director);
}

#[test]
fn reduced_motion_gives_a_still_camera() {
    let mut table = Table::watching(games().remove(1), (1280, 720));
    table.settings().reduced_motion = true;
    table.frames(2);
    let pose = table.get::<Lens>().pose;
    table.until("three moves", |table| {
        assert_eq!(table.get::<Lens>().pose, pose);
        table.game().moves().len() > 3
    });
}
