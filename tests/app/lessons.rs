//! The lessons, the puzzles and the cards.

use lamlameta::game::{Ending, Format, Game, Rules, Score};
use lamlameta::internals::engine::lessons;
use lamlameta::internals::files::{CARD_IDS, Place, Words};
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::{Card, Cards, Lessons, Verdict};
use lamlameta::internals::stage::SceneChoice;

use crate::table::{Table, awa};

#[test]
fn each_lesson_shows_its_own_rule_and_no_later_one() {
    let lessons = lessons();
    let shown: Vec<_> = (lessons.iter())
        .map(|lesson| {
            lesson
                .position
                .trace(lesson.answers[0], Rules::Standard)
                .unwrap()
        })
        .map(|played| {
            (
                played.laps(),
                played.skipped().len(),
                played.captured().len(),
            )
        })
        .collect();
    assert_eq!(
        shown,
        [(1, 0, 0), (2, 0, 0), (1, 1, 0), (1, 0, 3), (1, 0, 0)]
    );
    for &answer in &lessons[4].answers {
        let mut game = Game::starting_at(lessons[4].position, Rules::Standard, Format::Full);
        game.play(answer).unwrap();
        let outcome = game.outcome().unwrap();
        assert_eq!(
            (outcome.ending, outcome.score()),
            (Ending::NoMove, Score::new(13, 11))
        );
    }
}

#[test]
fn a_visitor_who_reads_for_five_seconds_at_each_step_captures_within_a_minute() {
    let mut table = Table::exhibit(Default::default());
    table.press("touch-to-play");
    let start = table.elapsed();
    table.wait(5.0);
    table.press("visit-learn");
    loop {
        table.wait(5.0);
        table.click(table.get::<Lessons>().marked().unwrap());
        table.until_still();
        if !table.shown().last_move().unwrap().captured().is_empty() {
            break;
        }
        table.wait(5.0);
        table.press("next");
    }
    assert!((table.elapsed() - start).as_secs() < 60);
}

#[test]
fn a_wrong_move_can_be_tried_again_and_lessons_save_nothing() {
    let mut table = Table::open(Mode::Title);
    table.press("learn");
    table.press("lessons-1");
    table.until_framed();
    table.click(awa('F'));
    table.until_still();
    assert!(matches!(
        table.get::<Lessons>().verdict(),
        Verdict::Wrong(_)
    ));
    table.press("try-again");
    table.click(awa('C'));
    table.until_still();
    assert!(matches!(table.get::<Lessons>().verdict(), Verdict::Right));
    assert!(!table.quit().path().join("autosave.lam").exists());
}

#[test]
fn cards_have_at_most_75_words_in_every_language() {
    let (cards, mut words) = (Cards::new(&Default::default()), Words::load(&[]));
    let ids: Vec<_> = cards.cards().iter().filter_map(Card::id).collect();
    assert_eq!(ids, CARD_IDS);
    for language in ["en", "de", "am"] {
        words.select(Some(language));
        for card in cards.cards() {
            let length = card.text(&words).split_whitespace().count();
            assert!(
                (15..=75).contains(&length),
                "{length} words in {}",
                card.title(&words)
            );
        }
    }
}

#[test]
fn the_card_about_rain_is_read_on_the_veranda() {
    let mut table = Table::open(Mode::Title);
    table.press("discover");
    table.press("contents");
    table.press("card-7");
    assert_eq!(table.get::<SceneChoice>().place, Place::Veranda);
    table.press("home");
    assert_eq!(table.get::<SceneChoice>().place, Place::Mora);
}
