//! Every claim of the commentary, checked against the rules or a search of its own.

use std::collections::HashMap;
use std::mem::discriminant;

use lamlameta::game::{AwaSet, Format, Game, Position, Rules, Side};
use lamlameta::internals::engine::{
    Engine, Level, Limit, Remark, Stop, Strength, examples, highlights,
};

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
            let remark = engine.remark(&game, &remarks, &stop);
            let mut search =
                |game: &Game, nodes| engine.analyse(game, Limit::Nodes(nodes), &stop).unwrap();
            let is_true = match remark {
                None => true,
                Some(Remark::Decides(side)) => {
                    after.captured()[side] > 12 || game.outcome().unwrap().winner == Some(side)
                }
                // Until a game is over, nobody knows that it will not turn again.
                Some(Remark::Turns(_)) => false,
                Some(Remark::Proves(side)) => {
                    let mut on = game.clone();
                    while on.outcome().is_none() {
                        on.play(search(&on, 2 * Remark::NODES).best).unwrap();
                    }
                    on.outcome().unwrap().winner == Some(side)
                }
                Some(Remark::Missed(better, pairs)) => {
                    let gap = search(&earlier, Remark::NODES).margin
                        + search(&game, Remark::NODES).margin;
                    earlier.preview(better).unwrap().captured().len() == usize::from(pairs)
                        && gap >= 2.0
                }
                Some(Remark::LeavesOpen(pairs)) => can_take(after, mover.opponent(), pairs),
                Some(Remark::Rescues(pairs)) => {
                    can_take(before, mover.opponent(), pairs)
                        && captures(after, mover.opponent())
                            .iter()
                            .all(|it| it.is_empty())
                }
                Some(Remark::Threatens(pairs)) => can_take(after, mover, pairs),
            };
            assert!(is_true, "{remark:?} on {} at {before}", played.awa());
            *kinds.entry(remark.as_ref().map(discriminant)).or_insert(0) += 1;
            remarks.push(remark);
            moves += 1;
        }

        let chosen = highlights(&game, &remarks, 12);
        let deciding = remarks
            .iter()
            .rposition(|it| it.and_then(Remark::winner).is_some());
        let is_drawn = game.outcome().unwrap().winner.is_none();
        assert!(is_drawn || chosen.contains(&deciding.unwrap()));
        assert!(chosen.len() <= 12 && chosen.last() == Some(&(remarks.len() - 1)));
    }
    assert_eq!(kinds.len(), 7, "each kind was met, and silence: {kinds:?}");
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
        remarks.push(engine.remark(record.game(), &remarks, &Stop::default()));
    }
    let verdicts = remarks.iter().flatten().filter(|it| it.winner().is_some());
    assert_eq!(
        Vec::from_iter(verdicts.copied()),
        [Remark::Proves(Side::South), Remark::Turns(Side::North)]
    );
    assert_eq!(remarks[36], Some(Remark::Turns(Side::North)));
}
