//! `lamlameta bench sparring`: where the sparring partner settles against stand-ins for a player.

use rayon::prelude::*;
use serde::Serialize;

use super::matches::{is_decided, play_until, random_openings};
use super::players::Player;
use crate::cli::console;
use crate::engine::{Engine, Level, Skill, Sparring, Strength};
use crate::game::{Rules, Side};

/// These first games are not counted.
const GAMES_TO_SETTLE: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// How many games are counted for each stand-in
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
}

/// For the stand-in.
#[derive(Serialize)]
struct Figures {
    level: u8,
    lost: u32,
    drawn: u32,
    won: u32,
    median_skill: Skill,
}

pub fn run(args: Args, json: bool) -> anyhow::Result<()> {
    let stand_ins = Level::ALL
        .into_par_iter()
        .filter(|&level| level != Level::TOP);
    let figures: Vec<_> = stand_ins
        .map(|it| measure(it, args.games as usize))
        .collect();
    if json {
        return console::say(serde_json::to_string(&figures)?);
    }
    figures.into_iter().try_for_each(|it| {
        console::say(format_args!(
            "Level {} wins {}, draws {} and loses {}. The partner settles at {}.",
            it.level, it.won, it.drawn, it.lost, it.median_skill
        ))
    })
}

fn measure(level: Level, games: usize) -> Figures {
    let (mut engine, mut partner) = (Engine::new(), Sparring::default());
    let (mut results, mut skills) = ([0; 3], Vec::new());
    let openings = random_openings(2, Rules::Standard).take(GAMES_TO_SETTLE + games);
    for (number, (mut game, mut rng)) in openings.enumerate() {
        let side = Side::BOTH[number % 2];
        let players =
            [Strength::Level(level), Strength::Sparring(partner.skill)].map(Player::Opponent);
        play_until(&mut game, side, players, &mut engine, &mut rng, is_decided);
        let score = game
            .outcome()
            .map_or(game.position().captured(), |it| it.score());
        let result = score.margin(side).cmp(&0);
        if number >= GAMES_TO_SETTLE {
            results[(result as isize + 1) as usize] += 1;
            skills.push(partner.skill);
        }
        partner.follow(result);
    }
    skills.sort_unstable();
    let [lost, drawn, won] = results;
    Figures {
        level: level.number(),
        lost,
        drawn,
        won,
        median_skill: skills[games / 2],
    }
}
