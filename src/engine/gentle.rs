//! The exhibit's opponent. It sets up captures for the visitor, and keeps the score close.

use fastrand::Rng;

use super::Analysis;
use super::evaluation::Judge;
use super::referee::{Referee, gain, successors};
use super::worth::Worth;
use crate::game::{AwaSet, Game, Position};

/// It takes what it can until it is this many pairs ahead, and declines beyond that.
const WELCOME_LEAD: i32 = 2;
/// What a pair of its own counts for, against the certainty of a capture for the visitor.
const APPETITE: f32 = 0.3;
/// It sets up captures of at most so many pairs, as a larger one would end the game too soon.
const MODEST_CAPTURE: u8 = 3;
/// Moves this close in appeal are chosen between by chance.
const WHIM: f32 = 0.05;

pub(super) fn choose(game: &Game, judge: Judge, moves: AwaSet, seed: u64) -> Option<Analysis> {
    let (referee, mut rng) = (Referee::of(game), Rng::with_seed(seed));
    let mut nodes = 0;
    let (_, best, after) = successors(&referee.root, referee.rules)
        .filter(|&(awa, _)| moves.contains(awa))
        .map(|(awa, after)| {
            (
                appeal(&referee, &after, &mut nodes) + WHIM * rng.f32(),
                awa,
                after,
            )
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let score = referee
        .verdict(&after)
        .unwrap_or_else(|| judge.score(&after));
    let margin = Worth::estimated(-score).pairs();
    Some(Analysis {
        best,
        margin,
        exact: false,
        line: vec![best],
        depth: 2,
        nodes,
    })
}

fn appeal(referee: &Referee, after: &Position, nodes: &mut u64) -> f32 {
    let before = &referee.root;
    let taken = f32::from(gain(before, after));
    let too_far_ahead = after.captured().margin(before.mover()) > WELCOME_LEAD;
    let own = if too_far_ahead {
        -taken
    } else {
        APPETITE * taken
    };
    *nodes += 1;
    if referee.verdict(after).is_some() {
        return own;
    }
    let (mut replies, mut chances) = (0_u8, 0_u8);
    for (_, reply) in successors(after, referee.rules) {
        replies += 1;
        chances += u8::from((1..=MODEST_CAPTURE).contains(&gain(after, &reply)));
    }
    *nodes += u64::from(replies);
    own + f32::from(chances) / f32::from(replies.max(1))
}
