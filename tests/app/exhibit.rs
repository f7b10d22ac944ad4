//! The exhibit: a visit, the reset, and what a visitor cannot do.

use std::collections::BTreeSet;
use std::fs;

use bevy::input::ButtonState;
use bevy::prelude::*;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::{Framing, Screen, Viewpoint};
use lamlameta::internals::dev::{Visitor, soak, visits};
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
fn a_reset_frees_the_glyphs_that_the_visitor_saw() {
    let atlas_fill = |table: &Table| {
        let ctx = &table.get::<Canvas>().ctx;
        ctx.fonts(|fonts| fonts.font_atlas_fill_ratio())
    };
    let mut table = visited();
    for language in ["language-de", "language-am"] {
        let at_the_start = atlas_fill(&table);
        for name in [language, "visit-discover", "next", "next", "contents"] {
            table.press(name);
        }
        assert!(atlas_fill(&table) > at_the_start);
        table.until("the reset", |table| table.screen() == Screen::Attract);
        table.frames(2);
        assert!(atlas_fill(&table) <= at_the_start, "{language}");
        table.press("touch-to-play");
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
fn a_random_visitors_games_are_played_through_and_only_counted() {
    const GAMES: u32 = 3;
    let folder = tempfile::tempdir().unwrap();
    let figures = visits::play(default(), GAMES, folder.path()).unwrap();
    assert!(
        figures.games == GAMES && figures.captured > 0,
        "{figures:?}"
    );
    let counts = fs::read_to_string(folder.path().join("counts.csv")).unwrap();
    let games: u32 = counts
        .lines()
        .skip(1)
        .map(|day| day.rsplit(',').next().unwrap().parse::<u32>().unwrap())
        .sum();
    assert_eq!(games, GAMES, "{counts}");
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        1,
        "nothing else is kept"
    );
}

#[test]
fn no_visitor_finds_a_dead_end_a_way_out_the_files_or_the_settings() {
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
    let visitor = table.get::<Visitor>();
    assert!(
        visitor.visits > 5 && visitor.dead_ends.is_empty(),
        "{:?}",
        visitor.dead_ends
    );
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
fn a_soak_fails_on_each_kind_of_growth_and_on_a_dead_end() {
    let level = soak::Part {
        entities: 200,
        assets: 10,
        memory_kb: 100_000,
        ..default()
    };
    let verdict = |spoil: fn(&mut soak::Part)| {
        let mut parts = vec![level.clone(); 12];
        parts[6..].iter_mut().for_each(spoil);
        soak::check(&parts).map_or_else(|error| error.to_string(), |()| "passes".to_owned())
    };
    assert_eq!(verdict(|part| part.memory_kb += 1_900), "passes");
    assert_eq!(
        verdict(|part| part.memory_kb += 2_200),
        "memory grew by 2.2%"
    );
    assert!(verdict(|part| part.entities += 1).contains("entities"));
    assert!(verdict(|part| part.assets += 1).contains("assets"));
    assert!(verdict(|part| part.messages = 1_000).contains("queue"));
    assert!(verdict(|part| part.dead_ends.push("no reset".into())).contains("no reset"));
}
