//! `lamlameta bench reasons`: how many of the moves that a review blames get a reason that shows
//! half of their loss.

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::matches::learners_games;
use super::study::engine_with;
use crate::cli::{console, endings};
use crate::engine::{Explanation, Line, Race, Stop, TurningPoint};
use crate::game::{Game, Rules};
use crate::launch::Options;

#[derive(clap::Args)]
pub struct Args {
    /// How many blamed moves are checked. A third of them are from endings
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(3..))]
    mistakes: u32,
    /// How many of the seeded games to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

#[derive(Serialize)]
struct Figures {
    endings: bool,
    blamed: usize,
    shown: usize,
    /// Of the longer line, among those that are shown.
    median_moves: usize,
}

pub fn run(args: Args, json: bool, options: Options) -> anyhow::Result<()> {
    let tables = endings::tables(&options)?;
    let (mut engine, stop) = (engine_with(Some(&tables)), Stop::default());
    let from_endings = args.mistakes.div_ceil(3) as usize;
    let wanted = [args.mistakes as usize - from_endings, from_endings];
    let mut blamed = [Vec::new(), Vec::new()];
    for game in learners_games(Rules::Standard).skip(args.skip) {
        if blamed.iter().map(Vec::len).eq(wanted) {
            break;
        }
        let review = engine.review(&game, &stop, |_| {});
        let mut points = review.context("the review was stopped")?.turning_points;
        points.sort_by_key(|point| point.index);
        for point in points {
            let before = game.up_to(point.index);
            let part = usize::from(Race::counted(before.position(), game.format()).is_some());
            if blamed[part].len() < wanted[part] {
                blamed[part].push((before, point));
            }
        }
    }
    let figures = [false, true].map(|endings| {
        let blamed = &blamed[usize::from(endings)];
        let lengths = blamed.par_iter().map_init(
            || engine_with(Some(&tables)),
            |engine, (game, point)| {
                let judged = engine.judge(game, point.played, Some(point.played), &stop)?;
                length_if_shown(game, point, &judged.explanation?)
            },
        );
        let mut lengths: Vec<_> = lengths.flatten().collect();
        lengths.sort_unstable();
        Figures {
            endings,
            blamed: blamed.len(),
            shown: lengths.len(),
            median_moves: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
        }
    });
    if json {
        return console::say(serde_json::to_string(&figures)?);
    }
    for it in figures {
        let part = if it.endings {
            "In endings"
        } else {
            "Before the ending"
        };
        console::say(format_args!(
            "{part}, {} of {} blamed moves get a reason that shows half the loss. The median line has {} moves.",
            it.shown, it.blamed, it.median_moves
        ))?;
    }
    Ok(())
}

/// Plays both lines out by the rules, and counts at their ends what the reason speaks of.
fn length_if_shown(game: &Game, point: &TurningPoint, reason: &Explanation) -> Option<usize> {
    let margin_after = |line: &Line| {
        let mut game = game.clone();
        let played: Result<Vec<_>, _> = line.moves.iter().map(|it| game.play(it.awa())).collect();
        let long_moves = played.ok()?.iter().filter(|it| it.drops() > 1).count();
        let is_short = line.moves.len() <= Explanation::MOST_MOVES
            && long_moves <= Explanation::MOST_LONG_MOVES;
        is_short.then(|| reason.difference.margin(&game, point.played.owner()))
    };
    let shown = margin_after(&reason.better)? - margin_after(&reason.worse)?;
    let is_about_it = [reason.better.awa(), reason.worse.awa()] == [point.better, point.played];
    let length = reason.better.moves.len().max(reason.worse.moves.len());
    (is_about_it && shown as f32 >= point.loss / 2.0).then_some(length)
}
