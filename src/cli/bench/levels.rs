//! `lamlameta bench levels`: each level against the one below, and the exhibit's opponent.

use anyhow::Context;
use fastrand::Rng;
use serde::Serialize;

use super::matches::{play_match, play_until, random_openings};
use super::players::Player;
use crate::cli::{console, endings};
use crate::engine::{Engine, Level, Strength};
use crate::game::{Format, Game, Rules, Side};
use crate::launch::Options;

const VISITS: u32 = 2_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games a match has
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The most games for level 5, which takes about half a minute for each. 0 leaves it out
    #[arg(long, value_name = "GAMES", default_value_t = 20)]
    top_games: u32,
}

pub fn run(args: Args, json: bool, options: Options) -> anyhow::Result<()> {
    let say = |line: String| if json { Ok(()) } else { console::say(line) };
    let rules = options.rules.unwrap_or_default();
    let mut engine = Engine::new();
    let entrant = |level: Level| {
        (
            format!("level {}", level.number()),
            Player::Opponent(Strength::Level(level)),
        )
    };

    let visits = Visits::simulate(VISITS, rules);
    say(format!(
        "Against the gentle opponent a random visitor captures in {:.1}% of short games and wins \
         {:.1}%. The median game has {} moves and {} drops.",
        100.0 * visits.capture_share,
        100.0 * visits.win_share,
        visits.median_moves,
        visits.median_drops
    ))?;

    let greedy = ("one move ahead".to_owned(), Player::OneMoveAhead);
    let mut pairings = vec![(greedy, entrant(Level::ALL[0]), args.games)];
    for &[lower, higher] in Level::ALL.array_windows() {
        let most = if higher == Level::TOP {
            args.top_games
        } else {
            u32::MAX
        };
        pairings.push((entrant(higher), entrant(lower), args.games.min(most)));
    }
    pairings.retain(|&(_, _, games)| games > 0);
    if args.top_games > 0 {
        engine.set_tables(endings::tables(&options)?);
    }
    let mut matches = Vec::new();
    for ((name, player), (against, opponent), games) in pairings {
        let tally = play_match(
            [player, opponent],
            games,
            random_openings(2, rules),
            &mut engine,
        )
        .context("there are no openings")?;
        say(format!("{name:>14} against {against}: {tally}"))?;
        matches.push(serde_json::json!({ "player": name, "against": against, "match": tally }));
    }
    if !json {
        return Ok(());
    }
    console::say(serde_json::json!({ "matches": matches, "gentle": visits }))
}

/// How a visitor who moves at random fares against the gentle opponent, as South.
#[derive(Serialize)]
pub struct Visits {
    pub capture_share: f64,
    pub win_share: f64,
    pub median_moves: usize,
    pub median_drops: usize,
}

impl Visits {
    /// Plays so many seeded short games, which must be at least one.
    pub fn simulate(count: u32, rules: Rules) -> Self {
        let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(0));
        let players = [Player::Random, Player::Opponent(Strength::Gentle)];
        let visit = |_| {
            let mut game = Game::new(rules, Format::Short);
            play_until(
                &mut game,
                Side::South,
                players,
                &mut engine,
                &mut rng,
                |_| false,
            );
            game
        };
        let games: Vec<_> = (0..count).map(visit).collect();
        let share =
            |test: fn(&&Game) -> bool| games.iter().filter(test).count() as f64 / f64::from(count);
        let median = |measure: fn(&Game) -> usize| {
            let mut all: Vec<_> = games.iter().map(measure).collect();
            *all.select_nth_unstable(games.len() / 2).1
        };
        Self {
            capture_share: share(|game| game.position().captured()[Side::South] > 0),
            win_share: share(|game| game.outcome().and_then(|end| end.winner) == Some(Side::South)),
            median_moves: median(|game| game.moves().len()),
            median_drops: median(|game| {
                let moves = (0..game.moves().len()).filter_map(|index| game.retrace(index));
                moves.map(|played| played.drops()).sum()
            }),
        }
    }
}
