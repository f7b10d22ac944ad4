//! The exhibit's opponent. It sets up captures for the visitor, and keeps the score close.

use fastrand::Rng;

use super::Analysis;
use super::evaluation::Evaluator;
use super::margin::Margin;
use super::search_context::{SearchContext, gain, successors};
use crate::game::{AwaSet, Game, Position};

/// It takes what it can until it is this many pairs ahead, and declines beyond that.
const MAX_LEAD: i32 = 2;
/// What a pair of its own counts for, against the certainty of a capture for the visitor.
const OWN_CAPTURE_WEIGHT: f32 = 0.3;
/// It sets up captures of at most so many pairs, as a larger one would end the game too soon.
const MAX_OFFERED_CAPTURE: u8 = 3;
/// Moves this close in score are chosen between by chance.
const NOISE: f32 = 0.05;

pub(super) fn choose(
    game: &Game,
    evaluator: Evaluator,
    moves: AwaSet,
    seed: u64,
) -> Option<Analysis> {
    let (context, mut rng) = (SearchContext::of(game), Rng::with_seed(seed));
    let mut nodes = 0;
    let (_, best, after) = successors(&context.root, context.rules)
        .filter(|&(awa, _)| moves.contains(awa))
        .map(|(awa, after)| {
            (
                move_score(&context, &after, &mut nodes) + NOISE * rng.f32(),
                awa,
                after,
            )
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let score = context
        .verdict(&after)
        .unwrap_or_else(|| evaluator.score(&after));
    let margin = Margin::estimated(-score).pairs();
    Some(Analysis {
        best,
        margin,
        exact: false,
        line: vec![best],
        depth: 2,
        nodes,
    })
}

fn move_score(context: &SearchContext, after: &Position, nodes: &mut u64) -> f32 {
    let before = &context.root;
    let taken = f32::from(gain(before, after));
    let too_far_ahead = after.captured().margin(before.mover()) > MAX_LEAD;
    let own = if too_far_ahead {
        -taken
    } else {
        OWN_CAPTURE_WEIGHT * taken
    };
    *nodes += 1;
    if context.verdict(after).is_some() {
        return own;
    }
    let (mut replies, mut chances) = (0_u8, 0_u8);
    for (_, reply) in successors(after, context.rules) {
        replies += 1;
        chances += u8::from((1..=MAX_OFFERED_CAPTURE).contains(&gain(after, &reply)));
    }
    *nodes += u64::from(replies);
    own + f32::from(chances) / f32::from(replies.max(1))
}
