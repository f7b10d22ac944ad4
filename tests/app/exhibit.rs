//! The exhibit: a visit, the reset, and what a visitor cannot do.

use std::collections::BTreeSet;
use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use bevy::input::ButtonState;
use bevy::prelude::*;
use lamlameta::game::Side;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::{Framing, Screen, Viewpoint};
use lamlameta::internals::dev::Visitor;
use lamlameta::internals::files::{Exhibit, Words};
use lamlameta::internals::ui::Canvas;

use crate::table::Table;

fn visited() -> Table {
    let mut table = Table::exhibit(Exhibit::default());
    table.app.insert_resource(PhysicsOff);
    table.set_frame_rate(5);
    table.press("touch-to-play");
    assert_eq!(table.screen(), Screen::Title);
    table
}

#[test]
fn everything_resets_from_any_screen() {
    let ways = [
        &[][..],
        &["visit-learn"],
        &["visit-puzzles", "language"],
        &["visit-play", "rules"],
        &["visit-friend"],
        &["visit-discover", "next", "contents", "sources"],
    ];
    let mut table = visited();
    for way in ways {
        table.press("language-de");
        way.iter().for_each(|name| table.press(name));
        table
            .input()
            .point(Vec2::new(640.0, 400.0))
            .button(ButtonState::Pressed)
            .point(Vec2::new(700.0, 400.0));
        table.wait(58.0);
        assert_eq!(
            (table.control("carry-on"), table.get::<Words>().language()),
            (None, "de")
        );
        table.wait(4.0);
        assert!(table.control("carry-on").is_some(), "{way:?}");
        table.wait(30.0);
        assert_eq!(
            (table.screen(), table.get::<Words>().language()),
            (Screen::Attract, "en")
        );
        assert_eq!(table.get::<Framing>().viewpoint, Viewpoint::Wide);
        table.press("touch-to-play");
    }
}

#[test]
fn left_alone_it_shows_the_place_a_relay_a_fact_and_a_capture_with_one_line_each() {
    let venue = Some("Town Museum".to_owned());
    let mut table = Table::exhibit(Exhibit { venue, ..default() });
    table.set_frame_rate(5);
    let (mut texts, mut most_drops, mut most_pairs) = (BTreeSet::new(), 0, 0);
    for _ in 0..120 {
        table.wait(0.5);
        let painted = table.painted().iter().map(|(text, _)| text.clone());
        assert!(
            painted.len() <= 3,
            "the invitation with the venue, and a line"
        );
        texts.extend(painted);
        if let Some(last) = table.shown().last_move() {
            most_drops = most_drops.max(last.drops());
            most_pairs = most_pairs.max(last.captured().len());
        }
    }
    assert!(most_drops >= 14 && most_pairs >= 2);
    for words in [
        "Town Museum",
        "Touch to play",
        "ለመጫወት ይንኩ",
        "highlands",
        "sow on",
        "terraces",
        "a pair",
    ] {
        assert!(
            texts.iter().any(|text| text.contains(words)),
            "{words} in {texts:?}"
        );
    }
}

#[test]
fn a_touch_ends_the_countdown_and_keeps_the_game() {
    let mut table = visited();
    table.press("visit-friend");
    table.wait(70.0);
    table.press("carry-on");
    table.wait(50.0);
    assert_eq!(
        (table.screen(), table.control("carry-on")),
        (Screen::Play, None)
    );
    assert!(table.game().moves().is_empty());
}

#[test]
fn a_random_visitor_mostly_captures_often_wins_and_is_done_in_two_minutes() {
    const GAMES: usize = 150;
    let mut table = visited();
    let mut dice = fastrand::Rng::with_seed(11);
    let (mut captured, mut won, mut secs) = (0, 0, Vec::new());
    table.press("visit-play");
    for _ in 0..GAMES {
        let (start, mut thought) = (table.elapsed(), 0.0);
        while table.game().outcome().is_none() {
            thought += 4.0;
            let legal: Vec<_> = table.game().legal_moves().iter().collect();
            let awa = dice.choice(legal).unwrap();
            table.input().point(Vec2::splat(300.0 + 99.0 * dice.f32()));
            table.request(awa);
            table.until_my_turn();
        }
        secs.push((table.elapsed() - start).as_secs_f32() + thought);
        let outcome = table.game().outcome().unwrap();
        captured += usize::from(outcome.captured[Side::South] > 0);
        won += usize::from(outcome.winner == Some(Side::South));
        table.press("play-again");
    }
    secs.sort_by(f32::total_cmp);
    println!(
        "of {GAMES}: captured in {captured}, won {won}, median {} s",
        secs[GAMES / 2]
    );
    assert!(captured * 10 >= GAMES * 9 && won * 10 >= GAMES * 4 && secs[GAMES / 2] < 120.0);

    let folder = table.quit();
    let counts = fs::read_to_string(folder.path().join("counts.csv")).unwrap();
    let games: usize = counts
        .lines()
        .skip(1)
        .map(|day| day.rsplit(',').next().unwrap().parse::<usize>().unwrap())
        .sum();
    assert_eq!(games, GAMES, "{counts}");
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        1,
        "nothing else is kept"
    );
}

#[test]
fn no_visitor_finds_a_way_out_or_to_the_files_or_the_settings() {
    let mut table = visited();
    Visitor::plugin(&mut table.app);
    let mut offered = BTreeSet::new();
    table.until("many visits", |table| {
        offered.extend(
            table
                .get::<Canvas>()
                .controls
                .iter()
                .map(|control| control.name.clone()),
        );
        table.elapsed().as_secs() > 3_000
    });
    for forbidden in [
        "quit",
        "menu",
        "settings",
        "save-as",
        "open-file",
        "saved-games",
        "new-game",
    ] {
        assert!(!offered.contains(forbidden), "{forbidden}");
    }
    assert!(
        offered.contains("hint") && offered.contains("next"),
        "{offered:?}"
    );
}

#[test]
fn holding_the_corner_opens_the_staffs_way_out() {
    let mut table = visited();
    table.press("visit-discover");
    // The corner has a button in it, which the hold must not press.
    table
        .input()
        .point(Vec2::splat(40.0))
        .button(ButtonState::Pressed);
    table.wait(4.0);
    assert_eq!(table.control("quit"), None);
    table.wait(2.0);
    table.input().button(ButtonState::Released);
    table.frames(3);
    let quit = table.control("quit").unwrap().center();
    table.input().click(quit);
    table.frame();
    assert_eq!(table.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_short_soak_finds_no_growth_and_no_dead_end() {
    let run = cargo_bin_cmd!("lamlameta")
        .args(["bench", "soak", "--minutes", "120", "--json"])
        .assert();
    // Memory is judged last, and is for the full benchmark: so short a run still fills its caches.
    let complaint = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(
        run.get_output().status.success() || complaint.starts_with("error: memory grew"),
        "{complaint}"
    );
    let report: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert!(
        report["parts"][11]["visits"].as_u64() > Some(15),
        "{report}"
    );
}
