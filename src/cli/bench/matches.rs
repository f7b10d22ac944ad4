//! Seeded matches between two players.

use std::fmt;

use fastrand::Rng;
use serde::Serialize;

use super::players::Player;
use crate::cli::console;
use crate::engine::Engine;
use crate::game::{Format, Game, Rules, Score, Side};

/// How a match is played.
#[derive(Clone, Copy)]
pub struct Terms {
    pub games: u32,
    pub rules: Rules,
    /// How many moves at the start of a game are random.
    pub opening_moves: usize,
}

impl Terms {
    /// One random move each. After two each, many a game is lost before it has begun.
    pub const OPENING_MOVES: usize = 2;

    /// With the usual openings.
    pub fn new(games: u32, rules: Rules) -> Self {
        Self {
            games,
            rules,
            opening_moves: Self::OPENING_MOVES,
        }
    }
}

/// The result of a match, for the first player.
#[derive(Default, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The share of the points, from 0 to 1. A draw is half a point.
    pub points: f64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            losses,
            points,
        } = self;
        write!(
            f,
            "{:.1}% of the points ({wins} won, {draws} drawn, {losses} lost)",
            100.0 * points
        )
    }
}

/// Plays full games in pairs, which share a random opening and swap the sides.
pub fn play_match(players: [Player; 2], terms: Terms, engine: &mut Engine) -> Tally {
    let Terms {
        games,
        rules,
        opening_moves,
    } = terms;
    let bar = console::progress_bar("Games", games.into());
    let mut tally = Tally::default();
    for number in bar.wrap_iter(0..games) {
        let mut game = Game::new(rules, Format::Full);
        let mut rng = Rng::with_seed((number / 2).into());
        let opened = |game: &Game| game.moves().len() >= opening_moves;
        play_until(
            &mut game,
            Side::South,
            [Player::Random; 2],
            engine,
            &mut rng,
            opened,
        );
        let side = Side::BOTH[number as usize % 2];
        play_until(&mut game, side, players, engine, &mut rng, is_decided);
        let score = game
            .outcome()
            .map_or(game.position().captured(), |end| end.score());
        match score.leader() {
            Some(winner) if winner == side => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
    }
    tally.points = (f64::from(tally.wins) + f64::from(tally.draws) / 2.0) / f64::from(games);
    tally
}

/// Plays on, with the first player as `side`, until the game ends or is far `enough`.
pub fn play_until(
    game: &mut Game,
    side: Side,
    players: [Player; 2],
    engine: &mut Engine,
    rng: &mut Rng,
    enough: impl Fn(&Game) -> bool,
) {
    while !enough(game) {
        let player = players[usize::from(game.position().mover() != side)];
        let Some(awa) = player.choose(game, engine, rng) else {
            return;
        };
        game.play(awa)
            .expect("every player chooses among the legal moves");
    }
}

fn is_decided(game: &Game) -> bool {
    Side::BOTH
        .into_iter()
        .any(|side| game.position().captured()[side] >= Score::DECISIVE)
}
