//! The values of all moves, and the review.

use lamlameta::game::{Format, Game, Rules, Side};
use lamlameta::internals::engine::{Engine, Grade, Limit, Review, Stop, Theme, puzzles};

use crate::engine::{level, self_play};
use crate::engine_endings::{ending, engine_with_tables};
use crate::support::{record, vectors};

fn review(game: &Game) -> Review {
    let review = Engine::new().review(game, &Stop::default(), |_| {});
    review.unwrap()
}

#[test]
fn each_proven_value_is_the_margin_after_its_move() {
    let (mut engine, stop, limit) = (engine_with_tables(), Stop::default(), Limit::Nodes(30_000));
    let mut checked = 0;
    for game in vectors("endgames.jsonl").iter().map(ending) {
        let Some(values) = engine.values(&game, limit, &stop) else {
            continue;
        };
        assert!(values.are_all_proven());
        for value in values.moves {
            let mut after = game.clone();
            after.play(value.awa).unwrap();
            let margin = match after.outcome() {
                Some(outcome) => outcome.score().margin(value.awa.owner()) as f32,
                None => -engine.analyse(&after, limit, &stop).unwrap().margin,
            };
            assert_eq!(value.margin, margin, "{} in {}", value.awa, game.position());
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn every_legal_move_has_a_value_and_a_puzzles_solution_stands_out() {
    for puzzle in puzzles().iter().step_by(40) {
        let game = Game::starting_at(puzzle.position, Rules::Standard, Format::Full);
        let values = Engine::new().values(&game, Limit::Nodes(250_000), &Stop::default());
        let moves = values.unwrap().moves;
        let valued = moves.iter().map(|value| value.awa).collect();
        assert_eq!(
            (game.legal_moves(), game.legal_moves().len()),
            (valued, moves.len())
        );
        assert!(moves.is_sorted_by(|a, b| a.margin >= b.margin));
        assert_eq!(moves[0].awa, puzzle.solution);
        assert!(moves[0].margin > moves[1].margin, "{moves:?}");
    }
}

#[test]
fn a_review_grades_every_move_and_follows_the_game_to_its_result() {
    let game = self_play(Game::default(), level(1), 2);
    let mut shares = Vec::new();
    let review = engine_with_tables().review(&game, &Stop::default(), |done| shares.push(done));
    let review = review.unwrap();
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    assert_eq!(review.standing.len(), game.positions().len());
    let margin = game.outcome().unwrap().score().margin(Side::South);
    assert_eq!(review.standing.last(), Some(&(margin as f32)));

    assert_eq!(review.grades.len(), game.moves().len());
    let blamed = review
        .grades
        .iter()
        .filter(|grade| !grade.sign().is_empty());
    assert_eq!(blamed.count(), review.turning_points.len());
    let grades = review.turning_points[1..]
        .iter()
        .map(|it| review.grades[it.index] as u8);
    assert!(
        grades.rev().is_sorted(),
        "after the move that lost, the worst come first"
    );
    assert!(review.turning_points.len() >= 3);
    for point in review.turning_points {
        assert_eq!(point.played, game.moves()[point.index]);
        assert!(game.up_to(point.index).legal_moves().contains(point.better));
        assert!(point.better != point.played && point.loss >= 1.0);
    }
}

#[test]
fn the_customary_openings_are_never_blamed() {
    for opening in ["K", "L"] {
        assert_eq!(review(record(opening).game()).grades, [Grade::Given]);
    }
    assert_ne!(review(record("A").game()).grades, [Grade::Given]);
}

#[test]
fn a_review_finds_a_missed_capture_in_a_conceded_game() {
    let puzzle = puzzles()
        .iter()
        .filter(|it| it.theme == Theme::Capture)
        .max_by_key(|it| it.pairs)
        .unwrap();
    let mut game = Game::starting_at(puzzle.position, Rules::Standard, Format::Full);
    assert!(review(&game).turning_points.is_empty());

    let mistake = (game.legal_moves().iter()).find(|&awa| awa != puzzle.solution);
    game.play(mistake.unwrap()).unwrap();
    game.concede(Side::South).unwrap();
    let review = review(&game);
    assert!(review.standing[0] > review.standing[1]);
    let point = &review.turning_points[0];
    assert_eq!(
        (point.index, Some(point.played), point.better),
        (0, mistake, puzzle.solution)
    );
}
