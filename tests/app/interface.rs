//! What the interface says, and when: read from the text that it really paints.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use lamlameta::game::Awa;
use lamlameta::internals::common::{Course, Framing, InterfaceArea, Page, Screen};
use lamlameta::internals::events::{FileRequested, LessonRequested, PageRequested, PlayRequested};
use lamlameta::internals::files::{Exhibit, Log, Words, check_languages};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::modes::{Card, Cards, Coach};
use lamlameta::internals::ui::Canvas;
use lamlameta::record::Record;

use crate::table::{Table, awa, from, level, vectors};

const THREE_PAIRS: &str = "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-2-1-0-0-0-0-0-2-1 S 9 9 20";

fn portrait(exhibit: Exhibit) -> Table {
    let mut table = Table::sized(Mode::Exhibit(exhibit), (720, 1280));
    table.press("touch-to-play");
    table
}

#[test]
fn a_watched_result_leaves_the_board_in_view_and_can_be_closed() {
    let mut table = Table::watching(vectors("short-games.jsonl").remove(0), (1280, 720));
    table.press("standing");
    table.key(Key::End);
    table.wait(6.0);
    assert!(
        table.says("Captured pairs") && !table.says("stands better") && !table.says("is level")
    );
    for awa in Awa::all() {
        assert!(
            !table.get::<InterfaceArea>().hides(table.pixel_of(awa)),
            "{awa}"
        );
    }
    table.press("close");
    assert!(!table.says("Captured pairs"));
}

#[test]
fn two_pairs_are_both_and_not_all() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-0-1-0-0-0-0-0-2-1 S 10 9 20",
    ));
    table.request(awa('A'));
    table.until_still();
    assert!(table.says("captures both pairs"));
}

#[test]
fn the_reply_stays_in_view_until_the_pointer_moves() {
    for by_key in [false, true] {
        let mut table = Table::against(level(1), Record::default());
        table.until_framed();
        if by_key {
            table.letter("k")
        } else {
            table.click(awa('K'))
        }
        table.until_my_turn();
        table.frames(3);
        assert!(table.game().preview(awa('K')).is_ok());
        assert!(table.says("North ") && !table.says("This sowing"));
        let aside = table.pixel_of(awa('K')) + Vec2::X * 12.0;
        table.input().point(aside);
        table.frames(3);
        assert!(table.says("This sowing"));
    }
}

#[test]
fn a_preview_does_not_hide_that_this_is_the_last_move() {
    let record = "[Format \"short\"]\n[Position \"2-2-2-2-2-2-2-2-2-2-2-2/2-2-2-2-2-2-2-2-2-2-2-2 S 0 0 39\"]";
    let mut table = Table::two_people(record.parse().unwrap());
    table.key(Key::ArrowRight);
    assert!(table.says("This sowing") && table.says("This is your last move"));
}

#[test]
fn a_drag_on_a_plate_or_the_caption_leaves_the_camera_alone() {
    let mut table = Table::two_people(Record::default());
    table.until_framed();
    for text in ["North", "South", "Choose a hollow"] {
        let at = table.place_of(text).unwrap().center();
        table.input().drag(at, at + Vec2::X * 40.0);
        table.frames(3);
        assert!(!table.get::<Framing>().is_taken_over, "{text}");
    }
}

#[test]
fn a_name_in_another_script_gets_the_systems_font() {
    let mut table = Table::two_people("[South \"سلمى\"]".parse().unwrap());
    let mut frames = 0;
    table.until("the font", |table| {
        frames += 1;
        assert!(frames < 200);
        let font = bevy_egui::egui::FontId::proportional(14.0);
        table
            .get::<Canvas>()
            .ctx
            .fonts_mut(|fonts| fonts.has_glyphs(&font, "سلمى"))
    });
}

#[test]
fn the_timelines_knob_keeps_clear_of_a_long_count() {
    let game = vectors("games.jsonl")
        .into_iter()
        .max_by_key(|record| record.game().moves().len())
        .unwrap();
    let length = game.game().moves().len();
    let mut table = Table::watching(game, (800, 600));
    table.press("spoilers");
    table.key(Key::End);
    let count = table.place_of(&format!("{length} / {length}")).unwrap();
    assert!(table.control("timeline").unwrap().max.x <= count.min.x);
}

#[test]
fn the_move_list_shows_a_capture_only_once_the_board_has() {
    let mut table = Table::two_people(from(THREE_PAIRS));
    table.request(awa('A'));
    table.press("moves");
    assert!(!table.shown().is_still() && !table.says("+3"));
    table.until_still();
    assert!(table.says("+3"));
}

#[test]
fn the_move_list_can_be_typed_as_a_record() {
    let record = vectors("short-games.jsonl").remove(0);
    let mut table = Table::watching(record.clone(), (1280, 720));
    table.key(Key::End);
    table.press("menu");
    table.press("moves");
    let listed =
        (0..record.game().moves().len()).map(|index| table.text_of(&format!("move-{index}")));
    let listed = listed.collect::<Vec<_>>().join(" ");
    assert!(
        listed.contains('+')
            && record
                .to_string()
                .contains(listed.split(" 2. ").next().unwrap()),
        "{listed}"
    );
    assert_eq!(
        listed.parse::<Record>().unwrap().game().moves(),
        record.game().moves()
    );
}

#[test]
fn a_tap_in_a_puzzle_says_to_tap_again() {
    let mut table = Table::open(Mode::Title);
    table.press("learn");
    table.press("puzzles-0");
    table.until_framed();
    let at = table.pixel_of(table.game().legal_moves().iter().next().unwrap());
    for moves in [0, 1] {
        table.input().tap(at);
        table.frames(3);
        assert_eq!(
            (table.game().moves().len(), table.says("Tap again")),
            (moves, moves == 0)
        );
    }
}

#[test]
fn a_dropped_file_closes_the_dialog() {
    let mut table = Table::open(Mode::Title);
    table.press("settings");
    let path_buf = table.folder.path().join("game.lam");
    fs::write(&path_buf, "K c").unwrap();
    table.send(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf,
    }));
    table.wait(0.2);
    assert!(table.screen() == Screen::Play && !table.get::<InterfaceArea>().modal);
}

#[test]
fn why_a_game_cannot_be_saved_is_said_in_the_players_language() {
    let options = Options {
        language: Some("de".to_owned()),
        ..default()
    };
    let mut table = Table::open_in(tempfile::tempdir().unwrap(), Mode::Title, options);
    let file = table.folder.path().join("file");
    fs::write(&file, "").unwrap();
    table.send(FileRequested::SaveAs(file.join("game.lam")));
    table.wait(0.2);
    assert!(table.says("wo ein Ordner sein müsste") && !table.says("os error"));
}

#[test]
fn the_reviews_close_button_stays_put() {
    let mut table = Table::against(level(1), vectors("short-games.jsonl").remove(1));
    table.press("review");
    table.frames(3);
    let close = table.control("close");
    table.until("the review", |table| {
        table.control("turning-point-0").is_some()
    });
    for name in ["turning-point-0", "step-move", "back-a-move"] {
        table.press(name);
        assert_eq!(table.control("close"), close);
    }
}

#[test]
fn a_lesson_speaks_of_an_arrow_only_while_there_is_one() {
    let mut table = Table::open(Mode::Title);
    table.press("learn");
    table.press("lessons-1");
    assert!(table.says("arrow") && table.get::<Coach>().suggestion.is_some());
    table.letter("e");
    table.until_still();
    table.frames(2);
    assert_eq!(
        table.says("arrow"),
        table.get::<Coach>().suggestion.is_some()
    );
}

#[test]
fn the_portrait_title_has_its_languages_and_its_note() {
    let table = portrait(default());
    assert!(table.control("language-de").is_some() && table.says("artist’s impression"));
}

#[test]
fn no_lesson_calls_a_row_near_or_far() {
    let mut table = portrait(default());
    for index in 0..5 {
        table.send(LessonRequested::Start(Course::Lessons, index));
        table.frames(5);
        assert!(table.says(&format!("{} of 5", index + 1)));
        assert!(!table.says("near row") && !table.says("far row"));
    }
}

#[test]
fn a_portrait_card_leaves_its_subject_and_its_labels_in_view() {
    let mut table = portrait(default());
    table.press("visit-discover");
    for card in 0..9 {
        table.until_framed();
        table.frames(2);
        let cards = table.get::<Cards>();
        let Card::Scene(scene) = &cards.cards()[card] else {
            unreachable!()
        };
        for landmark in &scene.labels {
            let text = table
                .get::<Words>()
                .get(&format!("label-{landmark:?}").to_lowercase());
            let label = table.painted().iter().find(|(painted, _)| *painted == text);
            let (_, label) = label.unwrap_or_else(|| panic!("no {text} on card {card}"));
            assert!(
                !table.get::<InterfaceArea>().hides(label.center()),
                "{text}"
            );
        }
        table.key(Key::ArrowRight);
    }
}

#[test]
fn only_our_own_translations_are_called_model_made_and_missing_sentences_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("languages")).unwrap();
    fs::write(
        folder.path().join("languages/fr.ftl"),
        "language-name = Français\nquit = Quitter",
    )
    .unwrap();
    let warnings = check_languages(&default(), Some(folder.path())).unwrap();
    assert!(
        warnings
            .iter()
            .any(|it| it.contains("`fr` has 2 of") && it.contains("English")),
        "{warnings:?}"
    );
    let mut table = Table::open_in(folder, Mode::Title, default());
    for (language, note, is_noted) in [
        ("language-fr", "model-made", false),
        ("language-de", "Sprachmodell", true),
    ] {
        table.press(language);
        assert_eq!(table.says(note), is_noted);
    }
}

fn counts(table: Table) -> String {
    let counts = fs::read_to_string(table.quit().path().join("counts.csv")).unwrap_or_default();
    counts.lines().nth(1).map_or(String::new(), |today| {
        today.splitn(3, ',').last().unwrap().to_owned()
    })
}

#[test]
fn each_lesson_and_game_counts_once_and_the_staff_never() {
    let mut table = Table::exhibit(default());
    table.set_frame_rate(8);
    table.press("touch-to-play");
    table.press("visit-learn");
    for letter in ["d", "d"] {
        table.letter(letter);
        table.until_still();
        table.press("try-again");
    }
    let record = "[Format \"short\"]\n[South \"A\"]\n[North \"B\"]\n[Position \"2-2-2-2-2-2-2-2-2-2-2-2/2-2-2-2-2-2-2-2-2-2-2-2 N 0 0 40\"]";
    table.send(PlayRequested::resume(record.parse().unwrap()));
    table.frames(3);
    for _ in 0..2 {
        table.letter("a");
        table.until_still();
        table.press("close");
        table.press("undo");
    }
    table.wait(95.0);
    assert_eq!(table.screen(), Screen::Attract);
    table
        .input()
        .point(Vec2::splat(30.0))
        .button(bevy::input::ButtonState::Pressed);
    table.wait(6.0);
    table.input().button(bevy::input::ButtonState::Released);
    table.press("resume");
    assert_eq!(counts(table), "1,1,1");
}

#[test]
fn the_staff_panel_shows_what_the_log_has() {
    let folder = tempfile::tempdir().unwrap();
    Log::new(Some(folder.path())).echo("warning: no sound device could be opened");
    let exhibit = Exhibit {
        warnings: vec!["line 3 is wrong".to_owned()],
        ..default()
    };
    let options = Options {
        language: Some("xx".to_owned()),
        ..default()
    };
    let mut table = Table::open_in(folder, Mode::Exhibit(exhibit), options);
    table.press("touch-to-play");
    assert!(!table.says("line 3"), "visitors are not told");
    table.send(PageRequested::Open(Page::Staff));
    table.wait(0.2);
    for warning in [
        "no sound device",
        "line 3 is wrong",
        "\"xx\" is not available",
    ] {
        assert!(table.says(warning), "{warning}");
    }
    assert!(!table.says("no warnings"));
}
