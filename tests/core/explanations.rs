//! An explanation's lines are legal, and show what it says that they do.

use lamlameta::game::{Awa, Format, Game, Position, Rules, Side};
use lamlameta::internals::bench::learners_games;
use lamlameta::internals::engine::{
    Difference, Engine, Explanation, Judgement, Line, LineEnd, Stop, TurningPoint, spare_moves,
};

use crate::engine_endings::engine_with_tables;

/// Plays a line by the rules, checks what it says of its end, and counts there.
fn counted_after(line: &Line, difference: Difference, game: &Game) -> i32 {
    let (mut game, side) = (game.clone(), line.awa().owner());
    let lead = game.position().captured().margin(side);
    for played in &line.moves {
        assert_eq!(&game.play(played.awa()).unwrap(), played);
    }
    let (board, captured) = (game.position().board(), game.position().captured());
    assert_eq!(
        captured.margin(side) - lead,
        line.won() as i32 - line.lost() as i32
    );
    let at_stake = 24 - i32::from(captured[Side::South] + captured[Side::North]);
    let by_the_race = match line.end {
        LineEnd::GoesOn => captured.margin(side),
        LineEnd::Over { own, opposing } => {
            let score = game.outcome().unwrap().score();
            assert_eq!([own, opposing], [score[side], score[side.opponent()]]);
            score.margin(side)
        }
        LineEnd::Race {
            own,
            opposing,
            leader,
        } => {
            assert_eq!(
                [own, opposing],
                [side, side.opponent()].map(|it| spare_moves(board, it))
            );
            assert!(leader.is_none_or(|it| (it == side) == (own > opposing)));
            captured.margin(side)
                + leader.map_or(0, |it| if it == side { at_stake } else { -at_stake })
        }
    };
    match difference {
        Difference::Captures => captured.margin(side),
        Difference::Race => by_the_race,
    }
}

/// The difference in pairs between the ends of its two lines.
pub fn shown_by(it: &Explanation, game: &Game) -> i32 {
    counted_after(&it.better, it.difference, game) - counted_after(&it.worse, it.difference, game)
}

fn judge(position: &str, tried: char, mistake: Option<char>) -> Judgement {
    let position: Position = position.parse().unwrap();
    let (game, awa) = (
        Game::starting_at(position, Rules::Standard, Format::Full),
        |it| Awa::from_letter(it).unwrap(),
    );
    let judged = Engine::new().judge(&game, awa(tried), mistake.map(awa), &Stop::default());
    judged.unwrap()
}

/// `K` is safe and wins two pairs. `E` takes two at once, and loses four.
const BAIT: &str = "2-0-0-1-1-0-0-0-2-2-2-0/1-1-0-1-0-0-2-0-0-0-2-1 S 7 8 41";

#[test]
fn every_reason_for_a_blamed_move_shows_half_of_its_loss() {
    let (mut engine, stop, mut explained) = (engine_with_tables(), Stop::default(), 0);
    let game = learners_games(Rules::Standard).nth(2000).unwrap();
    for point in engine.review(&game, &stop, |_| {}).unwrap().turning_points {
        let before = game.up_to(point.index);
        let judged = engine
            .judge(&before, point.played, Some(point.played), &stop)
            .unwrap();
        assert!(!judged.is_right);
        if let Some(it) = judged.explanation {
            assert_eq!(
                [it.better.awa(), it.worse.awa()],
                [point.better, point.played]
            );
            assert!(
                shown_by(&it, &before) as f32 >= point.loss / 2.0,
                "{point:?}"
            );
            explained += 1;
        }
    }
    assert!(explained >= 3);
}

#[test]
fn a_capture_that_gives_more_away_is_refuted_by_the_reply() {
    let worse = judge(BAIT, 'E', None).explanation.unwrap().worse;
    assert_eq!((worse.moves.len(), worse.won(), worse.lost()), (2, 2, 4));
}

#[test]
fn a_try_gets_credit_for_what_it_gains_and_the_best_is_compared_with_the_mistake() {
    let partly = judge(BAIT, 'E', Some('D'));
    assert!(!partly.is_right && partly.gain >= 1.0, "{partly:?}");
    let best = judge(BAIT, 'K', Some('D'));
    assert!(best.is_right && best.gain > partly.gain);
    let it = best.explanation.unwrap();
    assert_eq!(
        [it.better.awa(), it.worse.awa()].map(Awa::letter),
        ['K', 'D']
    );
}

#[test]
fn a_seed_that_is_handed_over_is_explained_by_the_race() {
    let judged = judge(
        "0-0-0-0-0-0-1-0-0-0-0-1/0-0-0-0-0-0-0-0-1-0-1-0 S 11 11 41",
        'L',
        None,
    );
    let it = judged.explanation.unwrap();
    assert_eq!(it.difference, Difference::Race);
    assert!(
        matches!(
            it.worse.end,
            LineEnd::Race {
                leader: Some(Side::North),
                ..
            }
        ),
        "{it:?}"
    );
}

#[test]
fn the_move_that_lost_the_game_comes_first_even_when_another_cost_more() {
    let (mut engine, mut overtook) = (engine_with_tables(), 0);
    for game in learners_games(Rules::Standard).skip(2001).take(4) {
        let review = engine.review(&game, &Stop::default(), |_| {}).unwrap();
        let loser = game.outcome().unwrap().winner.unwrap().opponent();
        let for_loser = |&margin: &f32| {
            if loser == Side::South {
                margin
            } else {
                -margin
            }
        };
        let last_level = review
            .standing
            .iter()
            .map(for_loser)
            .rposition(|margin| margin >= 0.0);
        let mut own = review
            .turning_points
            .iter()
            .filter(|it| it.played.owner() == loser);
        let lost_it = |it: &&TurningPoint| {
            Some(it.index) >= last_level && it.margin > -1.0 && it.margin - it.loss <= -1.0
        };
        if let Some(fatal) = own.clone().filter(lost_it).min_by_key(|it| it.index) {
            assert_eq!(&review.turning_points[0], fatal);
            overtook += usize::from(own.any(|it| it.loss > fatal.loss));
        }
    }
    assert!(overtook > 0);
}
