//! Hints, puzzles and example games say only what is true.

use std::collections::HashSet;
use std::mem::discriminant;

use lamlameta::game::{Awa, AwaSet, Board, Format, Game, Move, Position, Rules, Side};
use lamlameta::internals::engine::{
    Engine, Hint, Limit, Reason, Stop, examples, puzzles, spare_moves,
};

use crate::engine::{level, self_play};
use crate::engine_endings::{ending, engine_with_tables};
use crate::support::{record, vectors};

fn moves(position: &Position, rules: Rules) -> Vec<Move> {
    Awa::all()
        .filter_map(|awa| position.trace(awa, rules).ok())
        .collect()
}

/// What the other player could do, if it were their turn.
fn threats(position: &Position, rules: Rules) -> Vec<Move> {
    let (board, other) = (*position.board(), position.mover().opponent());
    moves(
        &Position::new(board, other, position.captured(), 2).unwrap(),
        rules,
    )
}

fn most_captured(moves: &[Move]) -> usize {
    moves
        .iter()
        .map(|it| it.captured().len())
        .max()
        .unwrap_or(0)
}

fn check_hint(engine: &mut Engine, game: &Game, Hint { awa, reason }: &Hint) {
    let (played, rules) = (game.preview(*awa).unwrap(), game.rules());
    let (before, after) = (played.before(), played.after());
    let mut final_margin = || {
        let mut ended = game.clone();
        ended.play(*awa).unwrap();
        while let Some(next) = engine.analyse(&ended, Limit::Nodes(200_000), &Stop::default()) {
            ended.play(next.best).unwrap();
        }
        ended.outcome().unwrap().score().margin(before.mover())
    };
    match *reason {
        Reason::OnlyMove => assert_eq!(game.legal_moves().len(), 1),
        Reason::CustomaryOpening => assert!(game.moves().is_empty() && "KL".contains(awa.letter())),
        Reason::Captures { pairs } => {
            assert_eq!(played.captured().len(), usize::from(pairs.max(1)))
        }
        Reason::ProvenWin { margin } => assert!(margin > 0 && final_margin() >= margin.into()),
        Reason::ProvenDraw => assert_eq!(final_margin(), 0),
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
        Reason::Threatens { pairs } => {
            assert_eq!(most_captured(&threats(after, rules)), usize::from(pairs));
            assert!(most_captured(&moves(before, rules)) < pairs.into());
        }
        Reason::KeepsSpareMoves { own, opposing } => {
            let counted = [before.mover(), after.mover()].map(|it| spare_moves(after.board(), it));
            assert!(own > opposing && counted == [own, opposing]);
        }
        Reason::ProvenLoss { margin } => assert_eq!(final_margin(), -i32::from(margin)),
        Reason::Prepares { ref line, pairs } => {
            let mut on = game.clone();
            let last = line
                .iter()
                .map(|&awa| on.play(awa).unwrap())
                .last()
                .unwrap();
            assert_eq!((line[0], last.awa().owner()), (*awa, before.mover()));
            assert_eq!(last.captured().len(), usize::from(pairs.max(1)));
        }
        Reason::StaysSafe { risky, pairs } => {
            let exposed = before.play(risky, rules).unwrap();
            let lost = [after, &exposed].map(|it| most_captured(&moves(it, rules)));
            assert_eq!(lost, [0, usize::from(pairs.max(1))]);
        }
        Reason::BestInSight { ref line } => {
            let mut on = game.clone();
            assert!(line[0] == *awa && line.iter().all(|&awa| on.play(awa).is_ok()));
        }
    }
}

#[test]
fn every_kind_of_hint_is_true_of_its_position() {
    const KINDS: usize = 12;
    let mut engine = engine_with_tables();
    let mut games: Vec<_> = vectors("endgames.jsonl").iter().map(ending).collect();
    for rules in Rules::ALL {
        let game = self_play(Game::new(rules, Format::Full), level(2), 1);
        games.extend(
            (0..game.moves().len().min(48))
                .step_by(3)
                .map(|moves| game.up_to(moves)),
        );
    }
    let mut kinds = HashSet::new();
    // Some kinds are rare, so more games are gone through until each has been met.
    let usual = games.len();
    for seed in 0..12 {
        let game = self_play(Game::new(Rules::Standard, Format::Short), level(2), seed);
        games.extend((1..game.moves().len()).map(|moves| game.up_to(moves)));
    }
    let games = games.iter().enumerate();
    for (index, game) in games.filter(|(_, game)| game.outcome().is_none()) {
        if index >= usual && kinds.len() == KINDS {
            break;
        }
        let hint = engine.hint(game, &Stop::default()).unwrap();
        check_hint(&mut engine, game, &hint);
        kinds.insert(discriminant(&hint.reason));
    }
    assert_eq!(kinds.len(), KINDS, "{kinds:?}");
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
fn each_puzzle_has_one_best_move() {
    let (puzzles, mut engine) = (puzzles(), Engine::new());
    let boards: HashSet<_> = puzzles
        .iter()
        .map(|puzzle| puzzle.position.board())
        .collect();
    assert!(boards.len() == puzzles.len() && puzzles.len() >= 24);
    for puzzle in &puzzles {
        let (solution, others): (Vec<_>, Vec<_>) = moves(&puzzle.position, Rules::Standard)
            .into_iter()
            .partition(|it| it.awa() == puzzle.solution);
        assert_eq!(most_captured(&solution), usize::from(puzzle.pairs));
        assert!(others.len() >= 3 && most_captured(&others) < puzzle.pairs.into());
        let game = Game::starting_at(puzzle.position, Rules::Standard, Format::Full);
        let analysis = engine.analyse(&game, Limit::Nodes(1_000_000), &Stop::default());
        assert_eq!(
            analysis.unwrap().best,
            puzzle.solution,
            "{}",
            puzzle.position
        );
    }
}

#[test]
fn puzzles_rise_from_one_seed_to_long_relays() {
    let puzzles = puzzles();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    assert_eq!((puzzles[0].grade, puzzles[puzzles.len() - 1].grade), (1, 4));
    for (index, puzzle) in puzzles.iter().enumerate() {
        let solution = puzzle
            .position
            .trace(puzzle.solution, Rules::Standard)
            .unwrap();
        assert_eq!(puzzle.position.mover(), Side::South);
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
