//! The player's progress: its file, and where it leads.

use std::cmp::Ordering::{Greater, Less};
use std::fs;

use lamlameta::internals::engine::{Level, Strength, Theme, lessons, puzzles, strategy_lessons};
use lamlameta::internals::files::{Change, DataFolder, Problem, Progress, Storage, Suggestion};

use crate::disks::{Browser, Desktop, Store};
use crate::support::{as_people_save, fixture};

fn sample() -> String {
    fs::read_to_string(fixture("samples/v1-progress/progress.toml")).unwrap()
}

fn done(lesson: &str) -> Vec<Change> {
    vec![Change::LessonDone(lesson.into())]
}

fn win(progress: &mut Progress, id: &str, opponent: Strength) {
    let (id, players_result) = (id.to_owned(), Greater);
    progress.apply(&Change::GameEnded {
        id,
        opponent,
        players_result,
    });
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let expected = Progress::from_toml(&sample()).unwrap();
    assert!(
        expected.has_done("see-threat")
            && expected.has_solved(&puzzles()[0])
            && expected.is_unaided("00a1b2c3d4")
    );
    assert_eq!(
        (expected.puzzle_grade(), expected.levels_beaten().len()),
        (2, 2)
    );
    assert_eq!(
        (
            expected.sparring().skill.tenths(),
            expected.sparring().games
        ),
        (24, 9)
    );
    assert_eq!(expected.blunders()[0].better.letter(), 'K');
    assert_eq!(expected.to_toml(), sample());
    for (name, bytes) in as_people_save(&sample()) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("progress.toml"), bytes).unwrap();
        let mut storage = Storage::new(DataFolder::open(Some(folder.path().into())));
        assert_eq!(
            storage.update_progress(vec![]).as_ref(),
            Some(&expected),
            "{name}"
        );
    }
}

fn assert_two_copies_undo_nothing(store: &dyn Store) {
    let [mut first, mut second] = [0, 1].map(|copy| Storage::new(store.folder(copy)));
    first.update_progress(done("sow"));
    second.update_progress(done("relay"));
    let both = first.update_progress(done("skip")).unwrap();
    assert!(["sow", "relay", "skip"].iter().all(|it| both.has_done(it)));

    first.update_progress(vec![Change::Reset]);
    let anew = second.update_progress(done("capture")).unwrap();
    assert!(anew.has_done("capture") && !anew.has_done("relay"));
}

#[test]
fn a_second_window_undoes_nothing() {
    assert_two_copies_undo_nothing(&Desktop::new());
}

#[test]
fn a_second_tab_undoes_nothing() {
    assert_two_copies_undo_nothing(&Browser::start());
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_reported() {
    let (illegal, newer) = (
        sample().replace("\"K\"", "\"B\""),
        sample().replace("version = 1", "version = 2"),
    );
    for (text, why) in [
        (&sample()[..40], "line 2"),
        (&illegal, "not legal"),
        (&newer, "version 2"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("progress.toml"), text).unwrap();
        let mut storage = Storage::new(DataFolder::open(Some(folder.path().into())));
        assert!(
            storage
                .update_progress(done("sow"))
                .unwrap()
                .has_done("sow")
        );
        let [Problem::SetAside { kept_as, cause, .. }] = &storage.folder.take_problems()[..] else {
            panic!("{why} was not reported");
        };
        assert!(cause.contains(why), "{cause}");
        assert_eq!(fs::read_to_string(kept_as).unwrap(), text);
    }
}

#[test]
fn what_could_not_be_written_is_written_later() {
    let outer = tempfile::tempdir().unwrap();
    let path = outer.path().join("data");
    fs::write(&path, "a file in the folder's place").unwrap();
    let mut storage = Storage::new(DataFolder::unlocked(path.clone()));
    storage.update_progress(done("sow"));
    assert!(storage.status().needs_retry && !storage.folder.take_problems().is_empty());
    fs::remove_file(&path).unwrap();
    storage.retry();
    let written = fs::read_to_string(path.join("progress.toml")).unwrap();
    assert!(
        Progress::from_toml(&written).unwrap().has_done("sow") && !storage.status().needs_retry
    );
}

#[test]
fn a_game_moves_the_sparring_partner_once_however_often_it_is_ended() {
    let mut progress = Progress::default();
    let partner = Strength::Sparring(progress.sparring().skill);
    (0..2).for_each(|_| win(&mut progress, "a", partner));
    assert_eq!(progress.sparring().skill.tenths(), 20);
    progress.apply(&Change::GameEnded {
        id: "b".into(),
        opponent: partner,
        players_result: Less,
    });
    assert_eq!(progress.sparring().skill.tenths(), 15);
}

#[test]
fn the_suggestions_lead_through_every_lesson_and_level_in_order() {
    let (mut progress, today, mut path) = (Progress::default(), &puzzles()[100], String::new());
    loop {
        match progress.suggestion(today) {
            Suggestion::Rule(index) => {
                progress.apply(&done(&lessons()[index].id)[0]);
                path.push('r');
            }
            Suggestion::Strategy(index) => {
                progress.apply(&done(&strategy_lessons()[index].id)[0]);
                path.push('s');
            }
            Suggestion::Level(level) => {
                progress.apply(&Change::GameBegun("id".into()));
                win(&mut progress, "id", Strength::Level(level));
                path += &level.number().to_string();
            }
            Suggestion::PuzzleOfTheDay => {
                progress.apply(&Change::PuzzleSolved(today.id()));
                path.push('d');
            }
            Suggestion::Puzzle | Suggestion::Blunder => break,
        }
    }
    assert_eq!(path, "rrrrr1sssss2sssssd345");
    assert_eq!(progress.levels_beaten().last(), Some(&Level::TOP));
}

#[test]
fn puzzles_take_the_themes_in_turn_and_follow_the_players_grade() {
    let (mut progress, mut last, mut met) = (Progress::default(), None, Vec::new());
    for number in 0..40 {
        let index = progress.next_puzzle(None, last);
        let puzzle = &puzzles()[index];
        progress.apply(&if number < 24 {
            Change::PuzzleSolved(puzzle.id())
        } else {
            Change::PuzzleMissed(puzzle.id())
        });
        assert!(!met.contains(&puzzle));
        met.push(puzzle);
        last = Some(index);
    }
    assert!(
        met.iter()
            .zip(Theme::ALL.iter().cycle())
            .all(|(it, &theme)| it.theme == theme)
    );
    assert_eq!(
        [0, 8, 16, 23, 39].map(|number| met[number].grade),
        [1, 2, 3, 4, 1]
    );
}
