//! The endgame tables, and every claim that a margin is exact.

use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use lamlameta::game::{Awa, Board, Ending, Format, Game, Position, Rules, Score, Side};
use lamlameta::internals::engine::{Analysis, Engine, Limit, Stop, Tables};

use crate::support::{play_at_random, vectors};

pub static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    let tables = Tables::build(&Stop::default(), |_| {}).unwrap();
    Arc::new(tables)
});

pub fn engine_with_tables() -> Engine {
    let mut engine = Engine::new();
    engine.set_tables(TABLES.clone());
    engine
}

/// The game of a line of `endgames.jsonl`.
pub fn ending(line: &serde_json::Value) -> Game {
    let position = line["position"].as_str().unwrap().parse().unwrap();
    Game::starting_at(position, Rules::Standard, Format::Full)
}

/// So many seeds scattered at random, and the others captured.
fn scattered(seeds: u8, rules: Rules, rng: &mut Rng) -> Game {
    let mut board = Board::EMPTY;
    for _ in 0..seeds {
        board[Awa::all().nth(rng.usize(..Awa::COUNT)).unwrap()] += 1;
    }
    let pairs = (Board::SEEDS - seeds) / 2;
    let captured = Score::new(pairs / 2, pairs - pairs / 2);
    let position = Position::new(board, Side::BOTH[rng.usize(..2)], captured, 101).unwrap();
    Game::starting_at(position, rules, Format::Full)
}

/// The final margin of the side that was to move in `from`.
fn result(ended: &Game, from: &Game) -> f32 {
    ended
        .outcome()
        .unwrap()
        .score()
        .margin(from.position().mover()) as f32
}

fn analyse(engine: &mut Engine, game: &Game) -> Option<Analysis> {
    engine.analyse(game, Limit::Nodes(20_000), &Stop::default())
}

/// Plays to the end. The engine has the side to move, and its opponent errs with this chance.
fn play_out(engine: &mut Engine, from: &Game, errors: f32, rng: &mut Rng) -> f32 {
    let mut game = from.clone();
    while game.outcome().is_none() {
        if game.position().mover() != from.position().mover() && rng.f32() < errors {
            play_at_random(&mut game, 1, rng);
        } else {
            game.play(analyse(engine, &game).unwrap().best).unwrap();
        }
    }
    result(&game, from)
}

/// Plays a move that keeps the tables' margin. It returns to an earlier board where it can.
fn dawdle(game: &mut Game, rng: &mut Rng) {
    let margin = TABLES.margin(game.position()).unwrap();
    let after = |awa| game.position().play(awa, Rules::Standard).unwrap();
    let keeps = |&awa: &Awa| TABLES.margin(&after(awa)) == Some(-margin);
    let mut moves: Vec<_> = game.legal_moves().iter().filter(keeps).collect();
    rng.shuffle(&mut moves);
    let returns = |&awa: &Awa| {
        game.positions()
            .iter()
            .any(|it| it.board() == after(awa).board())
    };
    let awa = moves.into_iter().max_by_key(returns).unwrap();
    game.play(awa).unwrap();
}

#[test]
fn every_vector_is_exact_and_is_played_out_to_its_margin() {
    let mut engine = engine_with_tables();
    for line in vectors("endgames.jsonl") {
        let margin = line["margin"].as_f64().unwrap() as f32;
        let game = ending(&line);
        let analysis = analyse(&mut engine, &game).unwrap();
        assert_eq!((analysis.margin, analysis.exact), (margin, true), "{line}");
        assert_eq!(
            play_out(&mut engine, &game, 0.0, &mut Rng::with_seed(0)),
            margin,
            "{line}"
        );

        let mut finished = game.clone();
        for awa in engine.finish(&game, &Stop::default()).unwrap() {
            finished.play(awa).unwrap();
        }
        assert_eq!(result(&finished, &game), margin, "{line}");
    }
}

#[test]
fn sampled_entries_are_the_best_of_their_successors() {
    assert_eq!(Tables::POSITIONS, 8_381_595);
    let mut rng = Rng::with_seed(1);
    for _ in 0..100_000 {
        let game = scattered(
            [2, 4, 6, 8, 8, 8][rng.usize(..6)],
            Rules::Standard,
            &mut rng,
        );
        let after = |awa| -TABLES.margin(game.preview(awa).unwrap().after()).unwrap();
        let best = game.legal_moves().iter().map(after).max();
        let expected = best.unwrap_or_else(|| result(&game, &game) as i32);
        assert_eq!(
            TABLES.margin(game.position()),
            Some(expected),
            "{}",
            game.position()
        );
    }
    assert_eq!(
        TABLES.margin(scattered(10, Rules::Standard, &mut rng).position()),
        None
    );
}

#[test]
fn an_opponent_who_dawdles_cannot_spoil_an_ending() {
    let (mut engine, mut rng) = (engine_with_tables(), Rng::with_seed(2));
    for seeds in [4, 6, 8].repeat(200) {
        let start = scattered(seeds, Rules::Standard, &mut rng);
        let mut game = start.clone();
        while let Some(analysis) = analyse(&mut engine, &game) {
            if game.position().mover() == start.position().mover() {
                game.play(analysis.best).unwrap();
            } else {
                dawdle(&mut game, &mut rng);
            }
        }
        let promised = TABLES.margin(start.position()).unwrap() as f32;
        assert!(result(&game, &start) >= promised, "{}", start.position());
    }
}

#[test]
fn exact_margins_hold_when_the_history_is_full_of_repetitions() {
    let (mut engine, mut rng) = (engine_with_tables(), Rng::with_seed(3));
    let (mut changed_by_history, mut unproven) = (0, 0);
    for _ in 0..300 {
        let mut circle = scattered(4, Rules::Standard, &mut rng);
        while circle.outcome().is_none() {
            dawdle(&mut circle, &mut rng);
        }
        if circle.outcome().unwrap().ending != Ending::Repetition {
            continue;
        }
        for moves_left in [1, 2, 3, 6, 12] {
            let game = circle.up_to(circle.moves().len() - moves_left);
            let analysis = analyse(&mut engine, &game).unwrap();
            if !analysis.exact {
                unproven += 1;
                continue;
            }
            let without_history = TABLES.margin(game.position()).unwrap() as f32;
            changed_by_history += usize::from(analysis.margin != without_history);
            assert_eq!(play_out(&mut engine, &game, 0.0, &mut rng), analysis.margin);
            assert!(play_out(&mut engine, &game, 0.2, &mut rng) >= analysis.margin);
        }
    }
    assert!(
        changed_by_history >= 10,
        "{changed_by_history}, with {unproven} unproven"
    );
}

/// The true margin, by trying every continuation with the rules alone, if all end within `depth`.
fn brute_force(game: &Game, depth: u32) -> Option<f32> {
    if game.outcome().is_some() {
        return Some(result(game, game));
    }
    game.legal_moves().iter().try_fold(f32::MIN, |best, awa| {
        let mut next = game.clone();
        next.play(awa).unwrap();
        Some(best.max(-brute_force(&next, depth.checked_sub(1)?)?))
    })
}

#[test]
fn the_last_moves_of_a_short_game_are_proven_by_its_own_limits() {
    let (mut engine, mut rng) = (engine_with_tables(), Rng::with_seed(4));
    let mut checked = 0;
    while checked < 60 {
        let mut game = Game::new(Rules::ALL[checked % 2], Format::Short);
        play_at_random(&mut game, Format::SHORT_MOVES as usize - 4, &mut rng);
        if let Some(analysis) = analyse(&mut engine, &game) {
            assert!(analysis.exact);
            assert_eq!(
                Some(analysis.margin),
                brute_force(&game, 4),
                "{}",
                game.position()
            );
            checked += 1;
        }
    }
}

#[test]
fn proofs_by_search_alone_agree_with_the_tables() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(5));
    let mut proofs = 0;
    for seeds in [2, 4, 6, 8].repeat(100) {
        let game = scattered(seeds, Rules::Standard, &mut rng);
        if let Some(proof) = analyse(&mut engine, &game).filter(|analysis| analysis.exact) {
            assert_eq!(Some(proof.margin as i32), TABLES.margin(game.position()));
            proofs += 1;
        }
    }
    assert!(proofs > 50, "{proofs}");
}

#[test]
fn larger_endings_are_finished_with_the_margin_that_was_proven() {
    let (mut engine, mut rng) = (engine_with_tables(), Rng::with_seed(6));
    let mut finished = 0;
    for (seeds, rules) in [(10, Rules::Standard), (4, Rules::Strict)].repeat(60) {
        let start = scattered(seeds, rules, &mut rng);
        let Some(moves) = engine.finish(&start, &Stop::default()) else {
            continue;
        };
        let proof = engine
            .analyse(&start, Limit::Nodes(1_000_000), &Stop::default())
            .unwrap();
        let mut game = start.clone();
        for awa in moves {
            game.play(awa).unwrap();
        }
        assert_eq!((result(&game, &start), true), (proof.margin, proof.exact));
        finished += 1;
    }
    assert!(finished > 10, "{finished}");
    assert_eq!(engine.finish(&Game::default(), &Stop::default()), None);
}

#[test]
fn the_tables_are_not_used_where_they_do_not_apply() {
    let (mut with, mut without, mut rng) = (engine_with_tables(), Engine::new(), Rng::with_seed(7));
    let mut proven_different = 0;
    for _ in 0..300 {
        let game = scattered(4, Rules::Strict, &mut rng);
        let analysis = analyse(&mut with, &game);
        assert_eq!(analysis, analyse(&mut without, &game));
        let standard = TABLES.margin(game.position()).unwrap() as f32;
        proven_different +=
            usize::from(analysis.is_some_and(|it| it.exact && it.margin != standard));
    }
    assert!(
        proven_different > 0,
        "the strict rules should change some margin"
    );

    // A short game is over before the board is so bare, and an opening skips nothing.
    let bare = *scattered(6, Rules::Standard, &mut rng).position();
    let short = Game::starting_at(bare, Rules::Standard, Format::Short);
    assert!(!Engine::tables_apply(&short));
    assert_eq!(analyse(&mut with, &short), None);
    let opening = Position::new(*bare.board(), bare.mover(), bare.captured(), 1).unwrap();
    assert_eq!(TABLES.margin(&opening), None);
}
