//! Every puzzle and every lesson on playing well, against the rules.

use std::collections::HashSet;

use lamlameta::game::{Format, Game, Move, Position, Rules, Score, Side};
use lamlameta::internals::engine::{
    Engine, Limit, Puzzle, Race, Stop, Theme, puzzle_of_the_day, puzzles, spare_moves,
    strategy_lessons,
};

use crate::engine_teaching::{most_captured, moves, threats};

const RULES: Rules = Rules::Standard;

fn others(played: &Move) -> Vec<Move> {
    let mut all = moves(played.before(), RULES);
    all.retain(|it| it != played);
    all
}

fn reply_takes(played: &Move) -> usize {
    most_captured(&moves(played.after(), RULES))
}

fn cannot_be_met(played: &Move) -> bool {
    moves(played.after(), RULES)
        .iter()
        .all(|reply| reply_takes(reply) >= 2)
}

fn check_puzzle(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    let mut game = puzzle.game();
    let line = Vec::from_iter(puzzle.line().into_iter().map(|awa| game.play(awa).unwrap()));
    let (first, last, pairs) = (&line[0], &line[line.len() - 1], usize::from(puzzle.pairs));
    let takes_most = |it: &Move| it.captured().len() == pairs && most_captured(&others(it)) < pairs;
    let mut is_the_only_win = |played: &Move| {
        let game = Game::starting_at(*played.before(), RULES, Format::Full);
        let values = engine
            .values(&game, Limit::Nodes(Puzzle::NODES), &Stop::default())
            .unwrap();
        values.are_all_proven()
            && values
                .moves
                .iter()
                .all(|it| (it.margin > 0.0) == (it.awa == played.awa()))
    };
    last.awa().owner() == Side::South
        && first.awa().owner() == Side::South
        && others(first).len() >= 2
        && match puzzle.theme {
            Theme::Capture => takes_most(first),
            Theme::Defend => {
                most_captured(&threats(first.before(), RULES)) == pairs
                    && reply_takes(first) == 0
                    && others(first).iter().all(|it| reply_takes(it) > 0)
            }
            Theme::Trap => {
                most_captured(&moves(first.before(), RULES)) == 0
                    && cannot_be_met(first)
                    && takes_most(last)
            }
            Theme::Race => {
                let at_stake = Race::at(first.before(), Format::Full).map(Race::pairs_at_stake);
                at_stake == Some(puzzle.pairs) && line.iter().step_by(2).all(&mut is_the_only_win)
            }
        }
}

#[test]
fn every_puzzle_is_what_its_theme_says() {
    let mut engine = Engine::new();
    for puzzle in puzzles() {
        assert!(check_puzzle(puzzle, &mut engine), "{puzzle:?}");
    }
    let ids: HashSet<_> = puzzles().iter().map(Puzzle::id).collect();
    assert!(ids.len() == puzzles().len() && ids.len() >= 300);
    assert!(puzzles().iter().filter(|it| it.turns() > 1).count() >= 80);
}

#[test]
fn each_theme_has_every_grade_and_captures_rise_from_one_seed_to_long_relays() {
    assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.grade));
    for (theme, grade) in Theme::ALL
        .into_iter()
        .flat_map(|theme| (1..=4).map(move |it| (theme, it)))
    {
        let count = puzzles()
            .iter()
            .filter(|it| (it.theme, it.grade) == (theme, grade));
        assert!(count.count() >= 15, "{theme:?} {grade}");
    }
    for (index, puzzle) in puzzles()
        .iter()
        .filter(|it| it.theme == Theme::Capture)
        .enumerate()
    {
        let solution = puzzle.game().preview(puzzle.solution).unwrap();
        assert!(index > 0 || solution.drops() == 1);
        assert!(match puzzle.grade {
            1 => solution.laps() == 1,
            2 => (2..=3).contains(&solution.laps()),
            3 => !solution.skipped().is_empty(),
            _ => solution.laps() >= 7,
        });
    }
}

#[test]
fn no_puzzle_of_the_day_comes_twice_in_four_months() {
    let days = 739_000..739_120;
    let ids: HashSet<_> = days
        .clone()
        .map(|day| puzzle_of_the_day(day).id())
        .collect();
    assert_eq!(ids.len(), days.len());
}

#[test]
fn best_play_in_each_lesson_does_what_its_words_say_and_another_first_move_is_refuted() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    assert_eq!(strategy_lessons().len(), 10);
    for lesson in strategy_lessons() {
        let start = Game::starting_at(lesson.position, RULES, Format::Full);
        let (mut game, mut own) = (start.clone(), Vec::new());
        while lesson.turns != Some(own.len())
            && let Some(best) = engine.best_at_second_look(&game, &stop)
        {
            let played = game.play(best.best).unwrap();
            own.extend((played.awa().owner() == Side::South).then_some(played));
        }
        let (first, second) = (&own[0], &own[1]);
        let threat = |it: &Move| {
            threats(it.before(), RULES)
                .into_iter()
                .max_by_key(|it| it.captured().len())
        };
        let meets = |it: &Move| {
            threat(it).is_some_and(|it| !it.captured().is_empty()) && reply_takes(it) == 0
        };
        let faced = || threat(first).unwrap().end().facing();
        let spare = |at: &Position| spare_moves(at.board(), Side::South) as i32;
        let cost = |it: &Move| spare(it.before()) - spare(it.after());
        let keeps = |it: &Move| Race::seeds_handed_over(it) == 0;
        let wins = game.outcome().map(|it| it.score()) == Some(Score::new(13, 11));
        let is_as_said = match lesson.id.as_str() {
            "see-threat" => first.awa() == faced() && own.iter().all(meets),
            "break-pair" => first.after().board()[faced()] == 3 && own.iter().all(meets),
            "trap" => cannot_be_met(first) && !second.captured().is_empty(),
            "follow" => {
                first.laps() > 1
                    && !first.captured().is_empty()
                    && meets(second)
                    && threat(second).unwrap().laps() > 1
            }
            "decline" => {
                let is_bait = |it: &Move| it.captured().len() == 2 && reply_takes(it) > 2;
                first.captured().is_empty()
                    && others(first).iter().any(is_bait)
                    && !second.captured().is_empty()
            }
            "count" => {
                own.iter().all(|it| cost(it) == 1) && others(first).iter().all(|it| cost(it) > 1)
            }
            "walk" => {
                own.iter().all(|it| it.drops() == 1) && others(first).iter().all(|it| it.laps() > 1)
            }
            "keep" => {
                own.iter().all(keeps) && others(first).iter().all(|it| !keeps(it) && it.drops() > 1)
            }
            "starve" => {
                wins && own.iter().all(keeps)
                    && others(first).iter().all(|it| !keeps(it) && cost(it) == 0)
            }
            "whole-race" => wins && own.iter().all(keeps),
            _ => false,
        };
        assert!(is_as_said, "{}: {:?}", lesson.id, game.moves());
        for other in others(first) {
            let judged = engine.judge(&start, other.awa(), None, &stop).unwrap();
            assert!(
                !judged.is_right && judged.explanation.is_some(),
                "{}: {}",
                lesson.id,
                other.awa()
            );
        }
    }
}
