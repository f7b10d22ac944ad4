//! Hints and example games say only what is true.

use std::collections::HashSet;
use std::mem::discriminant;

use lamlameta::game::{Awa, AwaSet, Board, Format, Game, Move, Position, Rules};
use lamlameta::internals::engine::{Hint, Reason, Stop, examples, spare_moves};

use crate::engine::{level, self_play};
use crate::engine_endings::{ending, engine_with_tables};
use crate::explanations::shown_by;
use crate::support::{record, vectors};

pub fn moves(position: &Position, rules: Rules) -> Vec<Move> {
    Awa::all()
        .filter_map(|awa| position.trace(awa, rules).ok())
        .collect()
}

/// What the other player could do, if it were their turn.
pub fn threats(position: &Position, rules: Rules) -> Vec<Move> {
    let (board, other) = (*position.board(), position.mover().opponent());
    moves(
        &Position::new(board, other, position.captured(), 2).unwrap(),
        rules,
    )
}

pub fn most_captured(moves: &[Move]) -> usize {
    moves
        .iter()
        .map(|it| it.captured().len())
        .max()
        .unwrap_or(0)
}

fn check_hint(game: &Game, hint: &Hint) {
    let (played, rules) = (game.preview(hint.awa).unwrap(), game.rules());
    let (before, after) = (played.before(), played.after());
    match hint.reason {
        Reason::OnlyMove => assert_eq!(game.legal_moves().len(), 1),
        Reason::CustomaryOpening => {
            assert!(game.moves().is_empty() && "KL".contains(hint.awa.letter()))
        }
        Reason::Captures { pairs } => assert_eq!(played.captured().len(), pairs.max(1)),
        Reason::Rescues { endangered } => {
            let lost = threats(before, rules)
                .into_iter()
                .flat_map(|it| it.captured().iter());
            let (lost, pairs): (AwaSet, _) = (lost.collect(), before.board().pairs(before.mover()));
            assert!(!endangered.is_empty());
            assert!(
                endangered
                    .iter()
                    .all(|awa| lost.contains(awa) && pairs.contains(awa))
            );
            assert_eq!(most_captured(&moves(after, rules)), 0);
        }
        Reason::AsGoodAsAny => assert_eq!(hint.explanation, None),
        Reason::Best => assert!(game.legal_moves().len() > 1),
    }
    if let Some(explanation) = &hint.explanation {
        assert_eq!(explanation.better.awa(), hint.awa);
        assert!(shown_by(explanation, game) > 0, "{hint:?}");
    }
}

#[test]
fn every_kind_of_hint_is_true_of_its_position() {
    let mut engine = engine_with_tables();
    let mut games: Vec<_> = vectors("endgames.jsonl").iter().map(ending).collect();
    for rules in Rules::ALL {
        let game = self_play(Game::new(rules, Format::Full), level(2), 1);
        games.extend(
            (0..game.moves().len().min(48))
                .step_by(5)
                .map(|moves| game.up_to(moves)),
        );
    }
    let (mut kinds, mut explained) = (HashSet::new(), HashSet::new());
    for game in games.iter().filter(|game| game.outcome().is_none()) {
        let hint = engine.hint(game, &Stop::default()).unwrap();
        check_hint(game, &hint);
        kinds.insert(discriminant(&hint.reason));
        explained.extend(hint.explanation.map(|it| discriminant(&it.difference)));
    }
    assert_eq!((kinds.len(), explained.len()), (6, 2), "{kinds:?}");
}

#[test]
fn a_lone_seed_has_as_many_spare_moves_as_awa_ahead() {
    for (letter, seeds, spare) in [
        ('A', 1, 11),
        ('K', 1, 1),
        ('L', 1, 0),
        ('j', 2, 2),
        ('k', 2, 0),
    ] {
        let (mut board, awa) = (Board::EMPTY, Awa::from_letter(letter).unwrap());
        board[awa] = seeds;
        assert_eq!(
            spare_moves(&board, awa.owner()),
            spare,
            "{seeds} in {letter}"
        );
        assert_eq!(spare_moves(&board, awa.owner().opponent()), 0);
    }
}

#[test]
fn the_examples_are_labelled_and_have_their_drama() {
    let keys: Vec<_> = examples().iter().map(|&(key, _)| key).collect();
    assert_eq!(keys, ["comeback", "long-relay", "last-move"]);
    for (key, text) in examples() {
        let record = record(text);
        assert_eq!(
            (record.tag("Event"), record.warning()),
            (Some("Computer game"), None)
        );
        assert!(!text.contains('{'), "a comment would need translating");
        let game = record.game();
        let winner = game.outcome().unwrap().winner.unwrap();
        let mut leads = game
            .positions()
            .iter()
            .map(|it| it.captured().margin(winner));
        let mut moves = (0..game.moves().len()).map(|index| game.retrace(index).unwrap());
        assert!(match key {
            "comeback" => leads.any(|lead| lead <= -4),
            "long-relay" => moves.any(|it| it.drops() >= 80 && !it.captured().is_empty()),
            _ => leads.nth_back(1).unwrap() < 0,
        });
    }
}
