//! Fits the network to games that the engine plays against itself, starting from no knowledge.

use std::collections::VecDeque;
use std::sync::Arc;

use fastrand::Rng;

use super::Network;
use crate::engine::search_context::lead;
use crate::engine::{Engine, Limit, Stop, Tables};
use crate::game::{Format, Game, Position, Rules};

const GAMES_PER_ROUND: usize = 200;
/// The share of games in the short format.
const SHORT_SHARE: f32 = 0.15;
/// The first moves are random, and so is this share of the rest, to meet odd positions too.
const RANDOM_OPENING_MOVES: usize = 4;
const RANDOM_SHARE: f32 = 0.05;
/// How much of a lesson comes from what happened later, rather than from the search (TD's λ).
const TD_LAMBDA: f32 = 0.75;
const STEPS_PER_ROUND: usize = 400_000;
const FIRST_RATE: f32 = 0.02;
/// The search deepens as the network improves: from the first round's to the last one's.
const NODES: [f32; 2] = [40.0, 600.0];

struct Lesson {
    position: Position,
    format: Format,
    future_pairs: f32,
}

/// Trains for so many rounds, calling `on_round` after each. Gives the text of the weights.
pub fn train(tables: Arc<Tables>, rounds: u64, mut on_round: impl FnMut()) -> String {
    let mut rng = Rng::with_seed(0);
    let mut engine = Engine {
        network: Arc::new(Network::untrained(&mut rng)),
        ..Engine::new()
    };
    engine.set_tables(tables);
    let mut lessons = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let limit = Limit::Nodes((NODES[0] + done * (NODES[1] - NODES[0])) as u64);
        let earlier = lessons.len();
        for _ in 0..GAMES_PER_ROUND {
            lessons.extend(play(&mut engine, limit, &mut rng));
        }
        // Only the latest third of all games is kept, as the older ones were played worse.
        lessons.drain(..(lessons.len() - earlier) * 2 / 3);
        let network = Arc::make_mut(&mut engine.network);
        let rate = FIRST_RATE * (1.0 - done);
        for _ in 0..STEPS_PER_ROUND {
            let lesson: &Lesson = &lessons[rng.usize(..lessons.len())];
            network.learn(&lesson.position, lesson.format, lesson.future_pairs, rate);
        }
        on_round();
    }
    engine.network.to_string()
}

/// Plays one game, and gives what each of its positions turned out to be worth.
fn play(engine: &mut Engine, limit: Limit, rng: &mut Rng) -> Vec<Lesson> {
    let format = if rng.f32() < SHORT_SHARE {
        Format::Short
    } else {
        Format::Full
    };
    let (mut game, stop) = (Game::new(Rules::Standard, format), Stop::default());
    let mut searches = Vec::new();
    while let Some(found) = engine.analyse(&game, limit, &stop) {
        let explores = game.moves().len() < RANDOM_OPENING_MOVES || rng.f32() < RANDOM_SHARE;
        let legal: Vec<_> = game.legal_moves().iter().collect();
        let awa = if explores {
            legal[rng.usize(..legal.len())]
        } else {
            found.best
        };
        // After another move than the best, what happened later says nothing of this position.
        let hindsight = if awa == found.best && !found.exact {
            TD_LAMBDA
        } else {
            0.0
        };
        searches.push((*game.position(), found.margin, hindsight));
        game.play(awa).expect("the move is one of the legal ones");
    }
    let outcome = game
        .outcome()
        .map(|outcome| outcome.score().margin(game.position().mover()));
    let mut margin = outcome.unwrap_or(0) as f32;
    let lesson = |(position, searched, hindsight): (Position, f32, f32)| {
        margin = hindsight * -margin + (1.0 - hindsight) * searched;
        Lesson {
            position,
            format,
            future_pairs: margin - lead(&position) as f32,
        }
    };
    searches.into_iter().rev().map(lesson).collect()
}
