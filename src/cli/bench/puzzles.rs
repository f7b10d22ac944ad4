//! `lamlameta bench puzzles`: every puzzle and lesson against a search ten times as large as the one
//! that chose its moves.

use rayon::prelude::*;
use serde::Serialize;

use crate::cli::console;
use crate::engine::{self, Engine, Puzzle, Review, Stop, StrategyLesson};
use crate::game::{Format, Game, Rules, Side};

const DEEPER: u64 = 10;
/// A lesson accepts any move that loses less than this, in pairs.
const ACCEPTED_LOSS: f32 = 1.0;

#[derive(Serialize)]
struct Figures {
    puzzles: usize,
    /// Their positions.
    refuted_puzzles: Vec<String>,
    lessons: usize,
    refuted_lessons: Vec<String>,
}

pub fn run(json: bool) -> anyhow::Result<()> {
    let (puzzles, lessons) = (engine::puzzles(), engine::strategy_lessons());
    let bar = console::progress_bar("Puzzles", puzzles.len() as u64);
    let refuted = puzzles
        .par_iter()
        .inspect(|_| bar.inc(1))
        .filter(|it| !is_confirmed(it));
    let refuted_puzzles = refuted.map(|it| it.position.to_string()).collect();
    bar.finish_and_clear();
    let refuted = lessons.par_iter().filter(|it| !is_sound(it));
    let figures = Figures {
        puzzles: puzzles.len(),
        refuted_puzzles,
        lessons: lessons.len(),
        refuted_lessons: refuted.map(|it| it.id.clone()).collect(),
    };
    if json {
        return console::say(serde_json::to_string(&figures)?);
    }
    for (name, count, refuted) in [
        ("puzzles", figures.puzzles, figures.refuted_puzzles),
        ("lessons", figures.lessons, figures.refuted_lessons),
    ] {
        let confirmed = count - refuted.len();
        console::say(format_args!(
            "A search with {DEEPER} times the positions confirms {confirmed} of {count} {name}."
        ))?;
        refuted
            .iter()
            .try_for_each(|it| console::say(format_args!("Not confirmed: {it}")))?;
    }
    Ok(())
}

/// Each of the player's moves must beat every other. A tie confirms nothing.
fn is_confirmed(puzzle: &Puzzle) -> bool {
    let (mut engine, mut game) = (Engine::new(), puzzle.game());
    puzzle.line().into_iter().all(|awa| {
        let mut lead = || engine.lead_of(&game, awa, DEEPER * Puzzle::NODES, &Stop::default());
        (awa.owner() == Side::North || lead() > Some(0.0)) && game.play(awa).is_ok()
    })
}

/// Each move that "Show me" gives must be one that the lesson would accept from the deeper search.
fn is_sound(lesson: &StrategyLesson) -> bool {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    let mut game = Game::starting_at(lesson.position, Rules::Standard, Format::Full);
    while lesson
        .turns
        .is_none_or(|turns| game.moves().len() + 1 < 2 * turns)
        && let Some(shown) = engine.best_at_second_look(&game, &stop)
    {
        let mut lead =
            || engine.lead_of(&game, shown.best, DEEPER * Review::SECOND_LOOK_NODES, &stop);
        let is_refuted =
            shown.best.owner() == Side::South && lead().is_some_and(|it| it <= -ACCEPTED_LOSS);
        if is_refuted || game.play(shown.best).is_err() {
            return false;
        }
    }
    true
}
