//! `lamlameta bench race`: how often the scoreboard's count of spare moves names the winner.

use serde::Serialize;

use super::matches::{play_until, random_openings};
use super::players::Player;
use crate::cli::console;
use crate::engine::{Engine, Level, Race, Strength};
use crate::game::{Rules, Side};

const PAIRINGS: [[usize; 2]; 4] = [[2, 2], [2, 3], [3, 3], [4, 4]];

#[derive(clap::Args)]
pub struct Args {
    /// How many games each pairing of levels plays
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1000))]
    games: u32,
}

/// Counts of positions. The last two are among those with a forecast.
#[derive(Default, Serialize)]
struct Figures {
    levels: [usize; 2],
    in_a_race: usize,
    with_a_forecast: usize,
    forecast_right: usize,
    leader_in_captures_won: usize,
}

pub fn run(args: Args, json: bool) -> anyhow::Result<()> {
    let figures = PAIRINGS.map(|levels| measure(levels, args.games as usize));
    if json {
        return console::say(serde_json::to_string(&figures)?);
    }
    for it in figures {
        let share = |count| 100 * count / it.with_a_forecast.max(1);
        console::say(format_args!(
            "Levels {} and {}: a forecast in {} of {} positions, right in {}%. \
             There, the captures alone are right in {}%.",
            it.levels[0],
            it.levels[1],
            it.with_a_forecast,
            it.in_a_race,
            share(it.forecast_right),
            share(it.leader_in_captures_won),
        ))?;
    }
    Ok(())
}

fn measure(levels: [usize; 2], games: usize) -> Figures {
    let players = levels.map(|number| Player::Opponent(Strength::Level(Level::ALL[number - 1])));
    let (mut engine, sides) = (Engine::new(), Side::BOTH.into_iter().cycle());
    let mut figures = Figures {
        levels,
        ..Figures::default()
    };
    for ((mut game, mut rng), side) in random_openings(2, Rules::Standard).zip(sides).take(games) {
        play_until(&mut game, side, players, &mut engine, &mut rng, |_| false);
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        for position in &game.positions()[..game.moves().len()] {
            let Some(race) = Race::at(position, game.format()) else {
                continue;
            };
            figures.in_a_race += 1;
            if let Some(leader) = race.leader() {
                let forecast = race.score_if_won_by(leader).leader();
                figures.with_a_forecast += 1;
                figures.forecast_right += usize::from(forecast == winner);
                figures.leader_in_captures_won +=
                    usize::from(position.captured().leader() == winner);
            }
        }
    }
    figures
}
