//! Seeded matches between two players.

use std::collections::HashSet;
use std::fmt;

use fastrand::Rng;
use serde::Serialize;

use super::players::Player;
use crate::cli::console;
use crate::engine::{Engine, Level, Limit, Stop, Strength};
use crate::game::{Format, Game, Rules, Score, Side};

/// An opening is balanced if a search of so many positions finds a margin of at most so many pairs.
const BALANCE_NODES: u64 = 1_000_000;
const BALANCED_PAIRS: f32 = 1.0;
/// Very short openings are few, so the search for more must end.
const SEEDS_TRIED: u64 = 100_000;

/// Where a pair of games begins, and the random generator that they continue with.
pub type Opening = (Game, Rng);

/// Seeded openings of so many random moves.
pub fn random_openings(moves: usize, rules: Rules) -> impl Iterator<Item = Opening> {
    let mut engine = Engine::new();
    (0..SEEDS_TRIED).map(move |seed| {
        let (mut game, mut rng) = (Game::new(rules, Format::Full), Rng::with_seed(seed));
        let opened = |game: &Game| game.moves().len() >= moves;
        play_until(
            &mut game,
            Side::South,
            [Player::Random; 2],
            &mut engine,
            &mut rng,
            opened,
        );
        (game, rng)
    })
}

/// Whole games between levels 2 and 3, which change sides, after one random move each.
pub fn learners_games(rules: Rules) -> impl Iterator<Item = Game> {
    let players = [1, 2].map(|index| Player::Opponent(Strength::Level(Level::ALL[index])));
    let mut engine = Engine::new();
    let sides = Side::BOTH.into_iter().cycle();
    (random_openings(2, rules).zip(sides)).map(move |((mut game, mut rng), side)| {
        play_until(&mut game, side, players, &mut engine, &mut rng, |_| false);
        game
    })
}

/// Those openings that favour neither side, each once.
pub fn balanced_openings(moves: usize, rules: Rules) -> impl Iterator<Item = Opening> {
    let (mut engine, mut seen) = (Engine::new(), HashSet::new());
    random_openings(moves, rules).filter(move |(game, _)| {
        seen.insert(*game.position())
            && (engine.analyse(game, Limit::Nodes(BALANCE_NODES), &Stop::default()))
                .is_some_and(|found| found.margin.abs() <= BALANCED_PAIRS)
    })
}

/// The result of a match, for the first player.
#[derive(Default, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The share of the points, from 0 to 1. A draw is half a point.
    pub points: f64,
    /// Where that share lies with 95% confidence.
    pub interval: [f64; 2],
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            losses,
            points,
            interval,
        } = self;
        let [points, least, most] = [*points, interval[0], interval[1]].map(|share| 100.0 * share);
        write!(
            f,
            "{points:.1}% of the points ({wins} won, {draws} drawn, {losses} lost; \
             95% interval {least:.1}% to {most:.1}%)"
        )
    }
}

/// Plays each opening from both sides. If the openings run out, they are played again.
pub fn play_match(
    players: [Player; 2],
    games: u32,
    openings: impl Iterator<Item = Opening>,
    engine: &mut Engine,
) -> Option<Tally> {
    let openings: Vec<_> = openings.take(games.div_ceil(2) as usize).collect();
    let bar = console::progress_bar("Games", games.into());
    let mut tally = Tally::default();
    for number in bar.wrap_iter(0..games) {
        let (mut game, mut rng) =
            openings[(number as usize / 2).checked_rem(openings.len())?].clone();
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
    // Two games from one opening are not independent, so they count as one trial.
    tally.interval = wilson_interval(tally.points, openings.len() as f64);
    Some(tally)
}

fn wilson_interval(share: f64, trials: f64) -> [f64; 2] {
    let weight = 1.96_f64.powi(2) / trials;
    let reach = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + weight / 2.0 + reach) / (1.0 + weight)).clamp(0.0, 1.0))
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

pub fn is_decided(game: &Game) -> bool {
    Side::BOTH
        .into_iter()
        .any(|side| game.position().captured()[side] >= Score::DECISIVE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percent =
            |share, trials| wilson_interval(share, trials).map(|it| (1e3 * it).round() / 10.0);
        assert_eq!(percent(0.5, 100.0), [40.4, 59.6]);
        assert_eq!(percent(1.0, 50.0), [92.9, 100.0]);
    }
}
