//! `bench visits`: how a visitor who moves at random fares in the exhibit, and how long a game takes.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use bevy::input::keyboard::Key;
use serde::Serialize;

use super::exhibit;
use crate::app::animation::{PhysicsOff, Shown};
use crate::app::dev::simulation::Simulation;
use crate::app::platform::store;
use crate::app::rules::CurrentGame;
use crate::app::ui::Canvas;
use crate::game::Side;
use crate::launch::Options;

const FRAME_RATE: u32 = 5;
/// Added for each of the visitor's moves.
const THINKING_SECS: f32 = 4.0;
/// Nothing in a game takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, Default, Serialize)]
pub struct Figures {
    pub games: u32,
    /// The games in which the visitor captured.
    pub captured: u32,
    pub won: u32,
    pub median_seconds: f32,
}

pub fn run(options: Options, games: u32, json: bool) -> anyhow::Result<()> {
    let figures = play(options, games, store::scratch_folder()?.path())?;
    let Figures {
        captured,
        won,
        median_seconds,
        ..
    } = figures;
    if json {
        writeln!(io::stdout(), "{}", serde_json::json!(figures))?;
    } else {
        writeln!(
            io::stdout(),
            "Of {games} games the visitor captured in {captured} and won {won}. \
             The median game took {median_seconds:.0} s."
        )?;
    }
    let share = |count| f64::from(count) / f64::from(games);
    ensure!(
        share(captured) >= 0.9,
        "the visitor captured in under 90% of the games"
    );
    ensure!(share(won) >= 0.4, "the visitor won under 40% of the games");
    ensure!(
        median_seconds < 120.0,
        "the median game took over two minutes"
    );
    Ok(())
}

/// Plays at least one game, in an exhibit that keeps its counts in `folder`.
pub fn play(options: Options, games: u32, folder: &Path) -> anyhow::Result<Figures> {
    let mut game = Simulation::start(exhibit(options, folder))?;
    game.app.insert_resource(PhysicsOff);
    game.set_frame_rate(FRAME_RATE);
    press(&mut game, "touch-to-play")?;
    let mut rng = fastrand::Rng::with_seed(11);
    let (mut figures, mut lengths) = (Figures::default(), Vec::new());
    for number in 0..games {
        press(
            &mut game,
            if number == 0 {
                "visit-play"
            } else {
                "play-again"
            },
        )?;
        let (start, mut thinking) = (game.elapsed(), 0.0);
        let outcome = loop {
            let now = game.get::<CurrentGame>().game();
            if let Some(outcome) = now.outcome() {
                break outcome;
            }
            let played = now.moves().len();
            let legal: Vec<_> = now.legal_moves().iter().collect();
            let awa = rng.choice(legal).context("there is no legal move")?;
            thinking += THINKING_SECS;
            game.input().key(Key::Character(awa.to_string().into()));
            run_until(&mut game, "the visitor's next turn", |game| {
                let current = game.get::<CurrentGame>();
                let may_act = current.awaits_human() || current.game().outcome().is_some();
                let has_moved = current.game().moves().len() > played;
                (has_moved && may_act && game.get::<Shown>().is_still()).then_some(())
            })?;
        };
        lengths.push((game.elapsed() - start).as_secs_f32() + thinking);
        figures.games += 1;
        figures.captured += u32::from(outcome.captured[Side::South] > 0);
        figures.won += u32::from(outcome.winner == Some(Side::South));
    }
    lengths.sort_by(f32::total_cmp);
    figures.median_seconds = lengths[lengths.len() / 2];
    Ok(figures)
}

fn press(game: &mut Simulation, name: &str) -> anyhow::Result<()> {
    let centre = run_until(game, name, |game| {
        let mut controls = game.get::<Canvas>().controls.iter();
        controls
            .find(|it| it.name == name)
            .map(|it| it.rect.center())
    })?;
    game.input().click(centre);
    (0..4).for_each(|_| game.frame());
    Ok(())
}

fn run_until<T>(
    game: &mut Simulation,
    what: &str,
    find: impl Fn(&Simulation) -> Option<T>,
) -> anyhow::Result<T> {
    let deadline = game.elapsed() + TIMEOUT;
    loop {
        game.wait_for_workers();
        game.frame();
        if let Some(found) = find(game) {
            return Ok(found);
        }
        ensure!(
            game.elapsed() < deadline,
            "the exhibit never came to {what}"
        );
    }
}
