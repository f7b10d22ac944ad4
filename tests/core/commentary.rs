//! Every claim of the commentary, checked against the rules or a search of its own.

use std::collections::HashMap;
use std::mem::discriminant;

use lamlameta::game::{AwaSet, Format, Game, Position, Rules, Side};
use lamlameta::internals::engine::{
    Engine, Level, Limit, Point, Remark, Stop, Strength, Verdict, examples, highlights, spare_moves,
};

use crate::explanations::shown_by;
use crate::support::record;

/// What each legal move of `side` would capture on this board.
fn captures(position: &Position, side: Side) -> Vec<AwaSet> {
    let position = Position::new(*position.board(), side, position.captured(), 9).unwrap();
    let moves = position.legal_moves(Rules::Standard).iter();
    moves
        .map(|awa| position.trace(awa, Rules::Standard).unwrap().captured())
        .collect()
}

fn can_take(position: &Position, side: Side, pairs: AwaSet) -> bool {
    let captures = captures(position, side);
    pairs.iter().all(|awa| {
        position.board().is_pair(awa) && captures.iter().any(|taken| taken.contains(awa))
    })
}

#[test]
fn every_remark_is_true_and_most_moves_get_none() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    let (mut kinds, mut moves) = (HashMap::new(), 0);
    for seed in 0..16 {
        let mut game = Game::new(Rules::Standard, Format::ALL[seed as usize % 2]);
        let mut remarks = Vec::new();
        let level = Strength::Level(Level::ALL[seed as usize / 8]);
        while let Some(choice) = engine.choose(&game, level, seed, &stop) {
            let earlier = game.clone();
            let played = game.play(choice.best).unwrap();
            let (before, after, mover) = (played.before(), played.after(), played.awa().owner());
            let remark = engine.remark(&game, &remarks, &stop).unwrap();
            let mut search = |game: &Game| {
                engine
                    .analyse(game, Limit::Nodes(2 * Remark::NODES), &stop)
                    .unwrap()
            };
            let has_a_true_verdict = match remark.verdict {
                None => true,
                Some(Verdict::Decided(side)) => {
                    after.captured()[side] > 12 || game.outcome().unwrap().winner == Some(side)
                }
                // Until a game is over, nobody knows that it will not turn again.
                Some(Verdict::Turns(_)) => false,
                Some(Verdict::Proves(side)) => {
                    let mut on = game.clone();
                    while on.outcome().is_none() {
                        on.play(search(&on).best).unwrap();
                    }
                    on.outcome().unwrap().winner == Some(side)
                }
            };
            let has_a_true_point = match &remark.point {
                None => true,
                Some(Point::Mistake(it)) => {
                    it.worse.moves[0] == played && shown_by(it, &earlier) >= 1
                }
                &Some(Point::LeadsTheRace(side)) => {
                    spare_moves(after.board(), side) > spare_moves(after.board(), side.opponent())
                }
                &Some(Point::Rescues(pairs)) => {
                    can_take(before, mover.opponent(), pairs)
                        && captures(after, mover.opponent())
                            .iter()
                            .all(|it| it.is_empty())
                }
                &Some(Point::Threatens(pairs)) => can_take(after, mover, pairs),
            };
            assert!(
                has_a_true_verdict && has_a_true_point,
                "{remark:?} on {} at {before}",
                played.awa()
            );
            let told = remark.clone().without_spoilers();
            assert!(matches!(told.verdict, None | Some(Verdict::Decided(_))));
            *kinds
                .entry(told.point.as_ref().map(discriminant))
                .or_insert(0) += 1;
            remarks.push(remark);
            moves += 1;
        }

        let chosen = highlights(&game, &remarks, 12);
        let deciding = remarks.iter().rposition(|it| it.verdict.is_some());
        let is_drawn = game.outcome().unwrap().winner.is_none();
        assert!(is_drawn || chosen.contains(&deciding.unwrap()));
        assert!(chosen.len() <= 12 && chosen.last() == Some(&(remarks.len() - 1)));
    }
    assert_eq!(kinds.len(), 5, "each kind was met, and silence: {kinds:?}");
    assert!(3 * kinds[&None] > 2 * moves, "{kinds:?}");
}

#[test]
fn of_several_turns_only_the_last_is_said_to_decide() {
    let (_, text) = examples()
        .into_iter()
        .find(|it| it.0 == "last-move")
        .unwrap();
    let (record, mut engine, mut remarks) = (record(text), Engine::new(), Vec::new());
    for _ in record.game().moves() {
        remarks.push(
            engine
                .remark(record.game(), &remarks, &Stop::default())
                .unwrap(),
        );
    }
    assert_eq!(
        Vec::from_iter(remarks.iter().filter_map(|it| it.verdict)),
        [Verdict::Proves(Side::South), Verdict::Turns(Side::North)]
    );
    assert_eq!(remarks[36].verdict, Some(Verdict::Turns(Side::North)));
    assert!(matches!(remarks[36].point, Some(Point::Mistake(_))));
}
