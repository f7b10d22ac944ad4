//! `lamlameta bench course`: whether the course on playing well is enough to beat level 2, and
//! whether the engine agrees with each of its claims.

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::matches::{Tally, learners_games, play_match, random_openings};
use super::players::Player;
use super::principles::Principle;
use crate::cli::console;
use crate::engine::{
    Engine, Level, Limit, Race, Stop, Strength, is_a_trap, largest_capture, spare_moves, threats,
};
use crate::game::{Format, Game, Move, Rules, Side};

const RULES: Rules = Rules::Standard;
const GAMES_FOR_CLAIMS: usize = 20;
const NODES: u64 = 20_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games a match has
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many of the seeded openings to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

/// Whether a move heeds a claim or goes against it, if the claim speaks of it.
type Claim = fn(&Move) -> Option<bool>;

const CLAIMS: [(&str, Claim); 9] = [
    ("leave nothing to capture", |it| {
        it.captured().is_empty().then(|| is_safe(it))
    }),
    ("break a pair of your own", |it| {
        let pairs = [it.before(), it.after()].map(|at| at.board().pairs(it.awa().owner()).len());
        (it.captured().is_empty() && !threats(it.before(), RULES).is_empty())
            .then_some(pairs[1] < pairs[0])
    }),
    ("make a threat that can be met", |it| {
        (is_quiet(it) && !is_a_trap(it, 1, RULES)).then(|| !threats(it.after(), RULES).is_empty())
    }),
    ("make a threat that cannot be met", |it| {
        is_quiet(it).then(|| is_a_trap(it, 1, RULES))
    }),
    ("decline a capture that gives more away", |it| {
        let is_bait = (1..largest_capture(it.after(), RULES).into()).contains(&it.captured().len());
        (is_bait || is_quiet(it)).then_some(!is_bait)
    }),
    ("spend one spare move at a time", |it| {
        is_in_the_race(it).then(|| change_in_spare_moves(it, it.awa().owner()) >= -1)
    }),
    ("walk seeds singly", |it| {
        (is_in_the_race(it) && Race::seeds_handed_over(it) == 0).then(|| it.drops() == 1)
    }),
    ("keep seeds in your row", |it| {
        is_in_the_race(it).then(|| Race::seeds_handed_over(it) == 0)
    }),
    ("give the other row no moves", |it| {
        is_in_the_race(it).then(|| change_in_spare_moves(it, it.awa().owner().opponent()) <= 0)
    }),
];

fn is_safe(played: &Move) -> bool {
    largest_capture(played.after(), RULES) == 0
}

fn is_quiet(played: &Move) -> bool {
    played.captured().is_empty() && is_safe(played)
}

fn is_in_the_race(played: &Move) -> bool {
    is_quiet(played) && Race::counted(played.before(), Format::Full).is_some()
}

fn change_in_spare_moves(played: &Move, side: Side) -> i32 {
    let [before, after] = [played.before(), played.after()].map(|it| spare_moves(it.board(), side));
    after as i32 - before as i32
}

#[derive(Serialize)]
struct Match {
    player: String,
    #[serde(rename = "match")]
    tally: Tally,
}

#[derive(Serialize)]
struct Finding {
    claim: &'static str,
    /// Those that have a move of each kind.
    positions: usize,
    /// By the engine's values, on average.
    pairs_better: f32,
}

pub fn run(args: Args, json: bool) -> anyhow::Result<()> {
    let without = Principle::ALL.map(|it| (format!("without {it:?}"), Player::Pupil(Some(it))));
    let players = [
        ("the largest capture".to_owned(), Player::OneMoveAhead),
        ("the course".to_owned(), Player::Pupil(None)),
    ];
    let level_2 = Player::Opponent(Strength::Level(Level::ALL[1]));
    let mut matches = Vec::new();
    for (name, player) in players.into_iter().chain(without) {
        let openings = random_openings(2, RULES).skip(args.skip);
        let tally = play_match([player, level_2], args.games, openings, &mut Engine::new());
        matches.push(Match {
            player: name,
            tally: tally.context("there are no openings")?,
        });
    }
    let claims = test_claims();
    if json {
        return console::say(serde_json::json!({ "matches": matches, "claims": claims }));
    }
    for Match { player, tally } in matches {
        console::say(format_args!("{player:>24} against level 2: {tally}"))?;
    }
    claims.into_iter().try_for_each(|it| {
        console::say(format_args!(
            "{:>40}: {:+.2} pairs, in {} positions",
            it.claim, it.pairs_better, it.positions
        ))
    })
}

fn test_claims() -> Vec<Finding> {
    let games = learners_games(RULES).take(GAMES_FOR_CLAIMS);
    let stages: Vec<Game> = games
        .flat_map(|game| (2..game.moves().len()).map(move |moves| game.up_to(moves)))
        .collect();
    let valued = stages.par_iter().map_init(Engine::new, |engine, game| {
        let values = engine.values(game, Limit::Nodes(NODES), &Stop::default());
        let values = values.into_iter().flat_map(|it| it.moves);
        Vec::from_iter(values.filter_map(|it| Some((game.preview(it.awa).ok()?, it.margin))))
    });
    let valued: Vec<_> = valued.collect();
    let test = |(claim, heeds): (&'static str, Claim)| {
        let gap = |moves: &Vec<(Move, f32)>| {
            let of_kind = |kind| {
                mean(
                    moves
                        .iter()
                        .filter(|it| heeds(&it.0) == Some(kind))
                        .map(|it| it.1)
                        .collect(),
                )
            };
            Some(of_kind(true)? - of_kind(false)?)
        };
        let gaps = Vec::from_iter(valued.iter().filter_map(gap));
        Finding {
            claim,
            positions: gaps.len(),
            pairs_better: mean(gaps).unwrap_or(0.0),
        }
    };
    CLAIMS.map(test).into()
}

fn mean(values: Vec<f32>) -> Option<f32> {
    (!values.is_empty()).then(|| values.iter().sum::<f32>() / values.len() as f32)
}
