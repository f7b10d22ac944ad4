//! The hands, over whole games.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use lamlameta::game::{Awa, Side, Step};
use lamlameta::internals::animation::{DrawnHand, Limb, PhysicsOff};
use lamlameta::internals::common::{
    BOARD_SIZE, BOWL_DEPTH, BOWL_RADIUS, Lens, SEED_HALF_LENGTH, SEED_RADIUS, Seed, Viewpoint,
    layout,
};
use lamlameta::internals::events::{CameraRequested, FrameRequested, PlaybackRequested, StepShown};
use lamlameta::internals::files::Speed;
use lamlameta::internals::session::{Action, Kind, Opening, Seats};
use lamlameta::record::Record;

use crate::table::{LONGEST_RELAY, ONE_SEED_RACE, Table, awa, from, level, vectors};

const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Fastest];

fn hand(table: &Table, side: Side) -> DrawnHand {
    let world = table.app.world();
    let mut hands = world.try_query::<&DrawnHand>().unwrap();
    *hands.iter(world).find(|hand| hand.side == side).unwrap()
}

fn fingertip(hand: &DrawnHand) -> Vec3 {
    hand.skeleton.phalanx(2, 2).to.xyz()
}

/// How far a point is from a hand's flesh.
fn gap(hand: &DrawnHand, point: Vec3) -> f32 {
    let gaps = hand.skeleton.limbs().map(|limb| limb.distance(point));
    gaps.into_iter().fold(f32::MAX, f32::min)
}

/// How deep a hand is in the board or the slab, by their true shapes.
fn depth_in_wood(hand: &DrawnHand) -> f32 {
    let surface = |at: Vec3| match layout::bowl_at(at) {
        Some(awa) => {
            BOARD_SIZE.y - layout::bowl_depth_at(layout::awa_centre(awa).xz().distance(at.xz()))
        }
        None if at.xz().abs().cmplt(BOARD_SIZE.xz() / 2.0).all() => BOARD_SIZE.y,
        None => 0.0,
    };
    let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::ZERO]
        .map(|out| (out - Vec3::Y).normalize());
    let balls = hand.skeleton.limbs().into_iter().flat_map(Limb::balls);
    let low = balls.filter(|ball| ball.y - ball.w < BOARD_SIZE.y);
    let skin = low.flat_map(|ball| ways.map(|way| ball.xyz() + way * ball.w));
    skin.map(|at| surface(at) - at.y).fold(0.0, f32::max)
}

/// Plays a game through by hand, and looks at every frame.
fn play(record: &Record, speed: Speed, viewpoint: Viewpoint, mut look: impl FnMut(&Table)) {
    let mut table = Table::two_people(Record::new(record.game().up_to(0)));
    table.app.insert_resource(PhysicsOff);
    table.settings().speed = speed;
    table.send(CameraRequested::Use(viewpoint));
    table.until_framed();
    for &awa in record.game().moves() {
        table.request(awa);
        table.until("the move to end", |table| {
            look(table);
            table.shown().is_still()
        });
    }
}

#[test]
fn no_hand_goes_through_the_board_and_each_keeps_up_at_every_speed() {
    for (speed, record) in SPEEDS.into_iter().zip(vectors("games.jsonl")) {
        let (mut steps, mut drops) = (MessageCursor::<StepShown>::default(), 0);
        play(&record, speed, Viewpoint::Overhead, |table| {
            for side in Side::BOTH {
                let depth = depth_in_wood(&hand(table, side));
                assert!(depth < 0.02, "{side}'s hand is {depth} deep at {speed:?}");
            }
            let step = steps.read(table.get()).last().map(|shown| shown.0);
            let (Some(Step::Drop(awa)), Some(sowing)) = (step, table.shown().sowing()) else {
                return;
            };
            // A frame shows the step before the last, so a hand may be that much of its way behind.
            let step = sowing.timing.steps()[sowing.steps_shown - 1];
            let behind = 0.9 / 64.0 / (step.end - step.start);
            let sower = hand(table, table.shown().mover());
            let off = fingertip(&sower)
                .xz()
                .distance(layout::awa_centre(awa).xz());
            assert!(
                sower.presence == 1.0 && off < BOWL_RADIUS + behind,
                "{off} from {awa} at {speed:?}"
            );
            drops += 1;
        });
        assert!(drops > 100);
    }
}

#[test]
fn no_hand_hides_where_a_seed_lands() {
    const FALL_SECS: f32 = 0.11;
    let views = [Side::South, Side::North].map(Viewpoint::Seat);
    for (viewpoint, record) in views
        .into_iter()
        .chain([Viewpoint::Director])
        .zip(vectors("games.jsonl"))
    {
        let mut looks = 0;
        play(&record, Speed::Normal, viewpoint, |table| {
            let Some(sowing) = table.shown().sowing() else {
                return;
            };
            let steps = sowing.timing.steps()[..sowing.steps_shown].iter();
            for step in steps.filter(|step| sowing.time - step.moment <= FALL_SECS) {
                let Step::Drop(awa) = step.step else { continue };
                let landing = layout::awa_centre(awa) + Vec3::Y * (SEED_RADIUS - BOWL_DEPTH);
                let sight = (table.get::<Lens>().pose.eye() - landing).normalize();
                for hand in Side::BOTH.map(|side| hand(table, side)) {
                    let gaps = (0..60).map(|step| gap(&hand, landing + sight * 0.05 * step as f32));
                    let least = gaps.fold(f32::MAX, f32::min);
                    assert!(
                        least > SEED_RADIUS || hand.presence < 0.5,
                        "{least} at {awa} from {viewpoint:?}, {step:?} at {}",
                        sowing.time
                    );
                }
                looks += 1;
            }
        });
        assert!(looks > 1_000);
    }
}

/// The least distance between the two hands' flesh, while both are seen.
fn gap_between_hands(table: &Table) -> Option<f32> {
    let [south, north] = Side::BOTH.map(|side| hand(table, side));
    let limbs = north.skeleton.limbs();
    let balls = south.skeleton.limbs().into_iter().flat_map(Limb::balls);
    let gaps = balls.flat_map(|ball| limbs.map(|limb| limb.distance(ball.xyz()) - ball.w));
    (south.presence * north.presence > 0.0).then(|| gaps.fold(f32::MAX, f32::min))
}

#[test]
fn the_hands_never_pass_through_each_other() {
    let views = [Viewpoint::Overhead, Viewpoint::Seat(Side::South)];
    let (mut least, mut looks) = (f32::MAX, 0);
    let mut look = |table: &Table| {
        if let Some(gap) = gap_between_hands(table) {
            (least, looks) = (least.min(gap), looks + 1);
        }
    };
    for ((viewpoint, speed), record) in views
        .into_iter()
        .zip([Speed::Normal, Speed::Fastest])
        .zip(vectors("games.jsonl"))
    {
        play(&record, speed, viewpoint, &mut look);
    }
    let mut dice = fastrand::Rng::with_seed(5);
    let mut table = Table::against(level(1), Record::default());
    table.app.insert_resource(PhysicsOff);
    table.send(CameraRequested::Use(Viewpoint::Overhead));
    table.until_framed();
    while let Some(awa) = dice.choice(table.game().legal_moves().iter().collect::<Vec<_>>()) {
        table.request(awa);
        table.until("my turn", |table| {
            look(table);
            let is_over = table.game().outcome().is_some();
            table.shown().is_still() && (is_over || table.shown().mover() == Side::South)
        });
    }
    assert!(least > 0.0 && looks > 10_000, "{least} in {looks} looks");
}

#[test]
fn no_hand_hangs_against_the_sky() {
    let views = [Viewpoint::Seat(Side::South), Viewpoint::Director];
    for (viewpoint, record) in views.into_iter().zip(vectors("short-games.jsonl")) {
        let mut highest = f32::MIN;
        play(&record, Speed::Normal, viewpoint, |table| {
            let lens = table.get::<Lens>();
            let hands = Side::BOTH.map(|side| hand(table, side));
            let seen = hands.iter().filter(|hand| hand.presence > 0.5);
            for limb in seen.flat_map(|hand| hand.skeleton.limbs()) {
                let top = limb.from.xyz() + Vec3::Y * limb.from.w;
                let height = lens.pose.on_screen(top, lens.aspect()).y;
                highest = highest.max(height - lens.pose.horizon());
            }
        });
        assert!(highest < -0.1, "{highest} from {viewpoint:?}");
    }
}

#[test]
fn both_hands_stay_over_the_board_between_quick_moves_and_leave_it_afterwards() {
    let mut table = Table::against(level(1), from(ONE_SEED_RACE));
    table.until_framed();
    for (round, letter) in "ABCDE".chars().enumerate() {
        table.request(awa(letter));
        for _ in 0..50 {
            table.wait_for_workers();
            table.frame();
            for hand in Side::BOTH.map(|side| hand(&table, side)) {
                let is_there = hand.presence == 1.0 && fingertip(&hand).z.abs() < 1.6;
                assert!(is_there || round == 0, "{:?} after {letter}", hand.side);
            }
        }
    }
    table.wait(3.0);
    assert_eq!(hand(&table, Side::South).presence, 0.0);
    assert!(fingertip(&hand(&table, Side::North)).y < 0.2);
    assert_eq!(table.recent::<FrameRequested>(), []);
}

#[test]
fn the_computers_hand_turns_its_palm_up_at_a_good_capture() {
    for (position, is_good) in [
        (
            "1-0-0-0-0-0-0-0-0-0-0-0/2-0-2-0-0-2-1-0-0-0-2-0 S 9 10 21",
            true,
        ),
        (
            "1-0-0-0-0-0-0-0-0-0-0-0/0-0-0-0-0-0-1-0-0-0-2-0 S 12 10 21",
            false,
        ),
    ] {
        let mut table = Table::against(level(1), from(position));
        table.until_framed();
        table.request(awa('A'));
        let mut has_turned = false;
        table.until("the capture", |table| {
            let back = hand(table, Side::North).skeleton.0[1].rotation * Vec3::Y;
            has_turned |= back.y < -0.3;
            table.shown().last_move().is_some()
        });
        assert!(!table.shown().last_move().unwrap().captured().is_empty());
        assert_eq!(has_turned, is_good);
    }
}

#[test]
fn a_resting_hand_lies_clear_of_any_number_of_pairs() {
    for pairs in [0, 14, 18, 23] {
        let position = format!(
            "1-0-0-0-0-0-0-0-0-0-0-0/1-0-0-0-0-0-0-0-0-0-0-0 S {} {pairs} 91",
            23 - pairs
        );
        let mut table = Table::two_people(from(&position));
        table.until_framed();
        table.wait(1.0);
        let (far, eye) = (hand(&table, Side::North), table.get::<Lens>().pose.eye());
        assert!(far.presence == 1.0 && fingertip(&far).y < 0.2);
        for seed in 0..2 * pairs {
            let at = layout::place_captured(Side::North, seed).translation;
            let mut sight = (0..40).map(|step| at.lerp(eye, step as f32 / 100.0));
            assert!(
                sight.all(|on| gap(&far, on) > SEED_HALF_LENGTH),
                "seed {seed} of {pairs} pairs"
            );
        }
    }
}

#[test]
fn a_hand_is_solid_from_a_seat_and_seen_through_from_above() {
    let mut table = Table::two_people(Record::default());
    for (viewpoint, opacity) in [
        (Viewpoint::Seat(Side::South), 1.0),
        (Viewpoint::Overhead, 0.5),
    ] {
        table.send(CameraRequested::Use(viewpoint));
        table.until_framed();
        table.wait(1.0);
        assert_eq!(hand(&table, Side::North).opacity, opacity);
    }
}

#[test]
fn seeds_leave_the_board_only_in_the_hand() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-0/2-0-2-0-0-2-1-0-0-0-2-0 S 9 10 21",
    ));
    table.until_calm();
    table.request(awa('A'));
    let mut most_carried = 0;
    table.until("the capture", |table| {
        let world = table.app.world();
        let mut drawn = world
            .try_query_filtered::<&Transform, With<Seed>>()
            .unwrap();
        let seeds = drawn.iter(world).map(|seed| seed.translation);
        let carried: Vec<Vec3> = seeds.filter(|seed| seed.y > BOARD_SIZE.y + 0.3).collect();
        most_carried = carried.len().max(most_carried);
        let gaps = carried
            .iter()
            .map(|&seed| gap(&hand(table, Side::South), seed));
        assert!(
            gaps.clone().all(|gap| gap < 0.3),
            "{:?}",
            gaps.collect::<Vec<_>>()
        );
        table.shown().is_still()
    });
    assert_eq!(most_carried, 8);
    table.assert_seeds_match_the_rules();
}

#[test]
fn an_interrupted_hand_goes_home_without_a_jump() {
    let mut dice = fastrand::Rng::with_seed(3);
    let mut table = Table::two_people(Record::default());
    table.app.insert_resource(PhysicsOff);
    table.send(CameraRequested::Use(Viewpoint::Seat(Side::North)));
    for round in 0..30 {
        table.ask(Opening::new(
            from(LONGEST_RELAY),
            Seats::TWO_PEOPLE,
            Kind::Own,
        ));
        table.frame();
        table.request(awa('B'));
        table.wait(if round % 5 == 0 {
            11.4 + dice.f32()
        } else {
            1.5 * dice.f32()
        });
        match round % 3 {
            0 => table.ask(Action::Undo),
            1 => table.ask(Action::Seek(0)),
            _ => table.send(PlaybackRequested::Finish),
        }
        table.frames(2);
        let mut last = hand(&table, Side::South);
        for _ in 0..64 {
            table.frame();
            let now = hand(&table, Side::South);
            assert!(
                fingertip(&now).distance(fingertip(&last)) < 0.35 && depth_in_wood(&now) < 0.02
            );
            last = now;
        }
        assert!(fingertip(&last).y < BOARD_SIZE.y, "it rests");
    }
}

#[test]
fn at_rest_the_far_hand_lies_clear_of_the_bowls_the_near_one_is_away_and_the_game_sleeps() {
    let mut table = Table::two_people(Record::default());
    table.request(awa('K'));
    table.until_calm();
    table.until_framed();
    table.wait(1.0);
    assert_eq!(hand(&table, Side::South).presence, 0.0);
    let far = hand(&table, Side::North);
    assert!(far.presence == 1.0 && fingertip(&far).y < 0.2);
    let mut places = Awa::all().map(layout::awa_centre);
    assert!(places.all(|place| gap(&far, place) > SEED_HALF_LENGTH));
    assert_eq!(table.recent::<FrameRequested>(), []);
}

#[test]
fn the_computers_hand_rises_to_decide_once_the_other_has_sown_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut table = Table::against(level(1), Record::default());
        table.settings().reduced_motion = is_reduced;
        table.until_framed();
        table.request(awa('K'));
        table.wait(2.0);
        let resting = fingertip(&hand(&table, Side::North));
        table.wait(0.5);
        assert!(!table.shown().is_still() && resting.y < BOARD_SIZE.y);
        assert_eq!(fingertip(&hand(&table, Side::North)), resting);
        table.until_still();
        table.wait(0.1);
        let has_risen = fingertip(&hand(&table, Side::North)).y > resting.y;
        assert_eq!(has_risen, !is_reduced);
    }
}

#[test]
fn the_setting_takes_both_hands_away() {
    let mut table = Table::two_people(Record::default());
    table.settings().hand = false;
    table.request(awa('K'));
    table.until("the move to end", |table| {
        assert_eq!(Side::BOTH.map(|side| hand(table, side).opacity), [0.0; 2]);
        table.shown().is_still()
    });
    table.assert_seeds_match_the_rules();
}
