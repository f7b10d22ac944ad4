//! Playback: the transport, seeking and captions.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::math::{Rect, Vec2};
use bevy_egui::egui::Shape;
use lamlameta::game::{Side, Step};
use lamlameta::internals::animation::Playback;
use lamlameta::internals::common::{Framing, Lens, Screen, Viewpoint};
use lamlameta::internals::engine::{Level, examples};
use lamlameta::internals::events::{CameraRequested, PlaybackRequested};
use lamlameta::internals::files::Words;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::session::Action;
use lamlameta::internals::ui::captions;
use lamlameta::record::Record;

use crate::table::{Table, awa, from, moves_of, vectors};

fn watching(record: &Record) -> Table {
    Table::watching(record.clone(), (1280, 720))
}

fn caption(table: &Table) -> Option<String> {
    captions::of_board(table.get(), table.shown())
}

fn until_paused(table: &mut Table) {
    table.until("the pause", |table| table.get::<Playback>().is_paused());
}

#[test]
fn after_any_seek_the_seeds_the_score_and_the_caption_match_the_record() {
    let record = vectors("games.jsonl").remove(0);
    let mut table = watching(&record);
    let mut dice = fastrand::Rng::with_seed(7);
    let mut cut_short = 0;
    for _ in 0..120 {
        table.wait(2.5 * dice.f32());
        cut_short += usize::from(!table.shown().is_still());
        let moves = dice.usize(..=record.game().moves().len());
        table.ask(Action::Seek(moves));
        table.frame();
        assert_eq!(table.game(), &record.game().up_to(moves));
        table.assert_seeds_match_the_rules();
        let last = moves
            .checked_sub(1)
            .and_then(|index| record.game().retrace(index));
        assert_eq!(
            caption(&table),
            last.map(|last| captions::of_move(table.get(), &last))
        );
    }
    assert!(cut_short > 10);
}

#[test]
fn a_caption_tells_what_happened_and_not_before() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-2-1-0-0-0-0-0-2-1 S 9 9 20",
    ));
    let played = from("2-2-0-1-0-0-0-0-0-2-0-0/0-0-0-0-0-0-0-0-0-0-0-3 N 10 9 20");
    let words: &Words = table.get();
    let skipping = played.game().preview(awa('l')).unwrap();
    assert_eq!(
        captions::of_move(words, &skipping),
        "North sows one handful, skipping 2 pairs."
    );

    table.request(awa('A'));
    assert_eq!(caption(&table).unwrap(), "South picks up a seed.");
    table.until_still();
    assert_eq!(
        caption(&table).unwrap(),
        "South sows one handful, ends opposite a pair and captures all 3 pairs."
    );
}

#[test]
fn the_transport_steps_by_lap_and_by_move_and_goes_back() {
    let mut table = watching(&"K c C g".parse().unwrap());
    table.press("pause");
    for laps in 1..=3 {
        table.press("step-lap");
        until_paused(&mut table);
        let sowing = table.shown().sowing().unwrap();
        let seen = &sowing.played.steps()[..sowing.steps_shown];
        assert_eq!(
            seen.iter()
                .filter(|step| matches!(step, Step::Lift(_)))
                .count(),
            laps
        );
        assert_eq!(table.shown().in_hand(), 0);
    }
    for moves in 1..=2 {
        table.key(Key::ArrowRight);
        until_paused(&mut table);
        table.wait(3.0);
        assert!(table.shown().is_still());
        assert_eq!(table.game().moves().len(), moves);
    }
    table.press("back-a-move");
    assert_eq!(table.game().moves().len(), 1);
    table.assert_seeds_match_the_rules();
}

#[test]
fn next_capture_goes_to_a_move_that_captures() {
    let mut table = watching(&vectors("games.jsonl")[0]);
    table.press("pause");
    table.press("next-capture");
    until_paused(&mut table);
    let last = table.shown().last_move().unwrap();
    assert!(!last.captured().is_empty());
    assert_eq!(
        Side::BOTH.map(|side| last.before().captured()[side]),
        [0, 0]
    );
}

#[test]
fn playback_runs_from_a_quarter_to_eight_times() {
    let record = vectors("short-games.jsonl").remove(0);
    let secs_at = |request, presses, rate| {
        let mut table = watching(&record);
        table.set_frame_rate(10);
        table.send(CameraRequested::Use(Viewpoint::Overhead));
        (0..presses).for_each(|_| table.send(request));
        table.until("the end", |table| table.game().outcome().is_some());
        table.until_calm();
        assert_eq!(table.get::<Playback>().rate(), rate);
        table.assert_seeds_match_the_rules();
        table.elapsed().as_secs_f32()
    };
    let usual = secs_at(PlaybackRequested::Faster, 0, 1.0);
    let slowest = secs_at(PlaybackRequested::Slower, 5, 0.25) / usual;
    let fastest = usual / secs_at(PlaybackRequested::Faster, 5, 8.0);
    // Each move also waits for a frame or two, which no rate shortens.
    assert!(
        (3.5..4.1).contains(&slowest) && (5.0..8.1).contains(&fastest),
        "{slowest} and {fastest}"
    );
}

#[test]
fn a_watcher_can_take_a_seat() {
    let mut table = watching(&"K c C g".parse().unwrap());
    table.ask(Action::Seek(1));
    table.press("play-from-here");
    assert_eq!(table.screen(), Screen::Play);
    assert_eq!(
        table.get::<CurrentGame>().seats().lone_human(),
        Some(Side::North)
    );
    assert_eq!(
        table.get::<Framing>().viewpoint,
        Viewpoint::Seat(Side::North)
    );
}

#[test]
fn two_levels_play_game_after_game_with_a_rest_between_and_save_nothing() {
    let mut table = Table::open(Mode::Watch {
        record: None,
        south: Level::new(1),
        north: Level::new(2),
    });
    table.set_frame_rate(5);
    (0..3).for_each(|_| table.send(PlaybackRequested::Faster));
    table.until("a result", |table| {
        table.game().outcome().is_some() && table.shown().is_still()
    });
    let (ended, serial) = (table.elapsed(), table.get::<CurrentGame>().serial());
    table.until("the wide view", |table| {
        table.get::<Framing>().viewpoint == Viewpoint::Wide
    });
    assert!((table.elapsed() - ended).as_secs() >= 6);
    table.until("the next game", |table| {
        table.get::<CurrentGame>().serial() > serial && table.game().moves().len() > 2
    });
    assert!(
        !table.folder.path().join("autosave.lam").exists()
            && !table.folder.path().join("games").exists()
    );
}

#[test]
fn one_key_hides_the_whole_interface() {
    let mut table = watching(&Record::default());
    table.letter("x");
    assert_eq!(
        (table.control("menu"), table.control("pause")),
        (None, None)
    );
    table.letter("x");
    assert!(table.control("pause").is_some());
}

#[test]
fn the_highlights_of_a_long_game_take_under_three_minutes_and_say_what_decided_it() {
    let is_long = |record: &Record| (200..300).contains(&record.game().moves().len());
    let record = vectors("games.jsonl").into_iter().find(is_long).unwrap();
    let mut table = watching(&record);
    table.set_frame_rate(10);
    table.press("highlights");
    let (mut has_said, mut sown, mut skips) = (false, 0, 0);
    table.until("the end", |table| {
        has_said |= table.says("That move decides");
        let played = table.game().moves().len();
        if !table.shown().is_still() {
            sown = played;
        } else if played > sown + 1 && table.says("later…") {
            assert!(table.says(&format!("{} moves later…", played - sown)));
            skips += 1;
        }
        table.game().outcome().is_some() && table.shown().is_still()
    });
    assert!(
        has_said && skips > 0 && table.elapsed().as_secs() < 180,
        "{:?}",
        table.elapsed()
    );
    table.until_calm();
    table.assert_seeds_match_the_rules();
}

#[test]
fn an_examples_comments_count_the_pairs_and_the_laps_rightly_in_every_language() {
    let mut words = Words::load(&[]);
    let mut checked = 0;
    for language in ["en", "de", "am"] {
        words.select(Some(language));
        for (key, text) in examples() {
            let record: Record = text.parse().unwrap();
            for (played, number) in moves_of(record.game()).zip(1..) {
                let comment = words.find(&format!("example-{key}-{number}"));
                let Some(comment) = comment.filter(|_| !played.captured().is_empty()) else {
                    continue;
                };
                let numbers = comment.split(|sign: char| !sign.is_ascii_digit());
                let numbers: Vec<usize> = numbers.filter_map(|it| it.parse().ok()).collect();
                let facts = [played.laps(), played.captured().len()];
                assert!(
                    !numbers.is_empty() && facts.ends_with(&numbers),
                    "{comment}"
                );
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 3 * 7);

    let mut table = Table::open(Mode::Title);
    table.press("watch");
    table.press("example-comeback");
    table.until("the title", |it| {
        it.says("A comeback") && it.says("model-made")
    });
    table.until("a comment", |it| it.says("needs only one more"));
}

#[test]
fn a_missed_move_whose_seeds_have_gone_says_how_many_lay_there() {
    let record: Record = "B f A e J".parse().unwrap();
    let mut table = watching(&record);
    table.ask(Action::Seek(5));
    table.until("the remark", |table| table.says("missed a chance"));
    assert!(table.says("3 seeds lay here."));
}

#[test]
fn one_move_is_said_to_decide_a_game_and_for_the_side_that_won() {
    for (key, text) in examples() {
        let record: Record = text.parse().unwrap();
        let winner = record.game().outcome().unwrap().winner.unwrap();
        let mut table = watching(&record);
        table.set_frame_rate(4);
        table.press("highlights");
        let mut claims = BTreeSet::new();
        table.until("the end", |table| {
            let texts = table.painted().iter().map(|(text, _)| text.clone());
            let said = texts.filter(|text| text.starts_with("That move decides"));
            claims.extend(said.map(|text| (table.game().moves().len(), text)));
            table.says("has reached the target")
        });
        let names_winner = |(_, text): &(usize, String)| text.contains(&winner.to_string());
        assert!(
            claims.len() <= 1 && claims.iter().all(names_winner),
            "{key}: {claims:?}"
        );
    }
}

#[test]
fn a_lone_persons_game_is_watched_from_their_side() {
    for (south, north, near) in [
        ("Level 2", "Human", Side::North),
        ("Human", "Level 2", Side::South),
        ("Ann", "Bo", Side::South),
    ] {
        let text = format!("[South \"{south}\"]\n[North \"{north}\"]\nK c");
        let mut table = watching(&text.parse().unwrap());
        table.set_frame_rate(8);
        table.until_framed();
        table.until("both moves", |table| {
            let lens = table.get::<Lens>();
            assert!(lens.direction_of(near).y > 0.8, "{south} and {north}");
            if let Some(sowing) = table.shown().sowing().filter(|it| it.time > 0.0) {
                let hand = lens.project(sowing.timing.hand_at(sowing.time)).unwrap();
                assert!(Rect::from_corners(Vec2::ZERO, lens.size).contains(hand));
            }
            table.game().moves().len() == 2 && table.shown().is_still()
        });
    }
}

#[test]
fn nothing_tells_the_future_until_the_spectator_asks_and_a_relay_has_no_words() {
    let record: Record = include_str!("../../assets/examples/last-move.lam")
        .parse()
        .unwrap();
    let marks = |table: &Table| {
        let line = table.control("timeline").unwrap();
        let is_mark =
            |shape: &Shape| matches!(shape, Shape::Path(it) if it.closed && it.points.len() == 3);
        table
            .shapes()
            .filter(|it| is_mark(it.0) && line.contains(it.1.center()))
            .count()
    };
    let mut table = watching(&record);
    table.set_frame_rate(4);
    let mut laps = 0;
    table.until("move 38", |table| {
        let shown = &record.game().up_to(
            table
                .game()
                .moves()
                .len()
                .saturating_sub(usize::from(!table.shown().is_still())),
        );
        assert!(
            marks(table)
                <= moves_of(shown)
                    .filter(|it| !it.captured().is_empty())
                    .count()
        );
        assert!(
            ![
                "decides",
                "would win",
                "wins the game",
                "loses the game",
                "/ 40"
            ]
            .iter()
            .any(|it| table.says(it))
        );
        if captions::is_mid_relay(table.shown()) {
            assert!(!table.says("sows") && !table.says("picks up"));
            laps += 1;
        }
        table.game().moves().len() == 38
    });
    assert!(laps > 0);
    table.press("pause");
    table.press("spoilers");
    table.ask(Action::Seek(37));
    table.until("the verdict", |it| {
        it.says("That move decides it") && it.says("37 / 40")
    });
    assert!(table.says("That move l") || table.says("That move w"));
    assert_eq!(
        marks(&table),
        moves_of(record.game())
            .filter(|it| !it.captured().is_empty())
            .count()
    );
}
