//! Iterative deepening: searches the root's moves ever deeper until the limit or a proof.

mod alpha_beta;
mod ordering;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::evaluation::Evaluator;
use super::limit::Budget;
use super::margin::{INFINITE, Margin};
use super::search_context::SearchContext;
use super::tables::Tables;
use super::{Analysis, Engine, Limit, Stop};
use crate::game::{Awa, AwaSet};
use alpha_beta::Search;
use ordering::Child;

const MOST_DEPTH: u32 = 200;

/// How hard a search tries, and which human failings it has.
#[derive(Clone, Copy)]
pub(super) struct SearchOptions {
    pub limit: Limit,
    /// A relay of more laps is not followed to its end, and is taken to change nothing.
    pub laps_followed: u32,
    /// How much it sees beyond the captured pairs, from 0 to 1.
    pub network_share: f32,
    /// Each of the root's moves is favoured by a random amount up to this.
    pub noise: i32,
    pub seed: u64,
    /// Whether it may consult the endgame tables.
    pub knows_endings: bool,
}

impl SearchOptions {
    pub fn flawless(limit: Limit) -> Self {
        Self {
            limit,
            laps_followed: u32::MAX,
            network_share: 1.0,
            noise: 0,
            seed: 0,
            knows_endings: true,
        }
    }
}

/// One move's worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    pub awa: Awa,
    /// The expected final margin in pairs after it, for its player.
    pub margin: f32,
    /// Whether the margin is proven.
    pub exact: bool,
}

/// One of the root's moves.
struct Candidate {
    child: Child,
    noise: i32,
    /// For all but the first candidate, it may be only an upper bound.
    worth: Margin,
}

impl Engine {
    /// Finds the best of `moves`, which are legal at the referee's root.
    pub(super) fn search(
        &mut self,
        context: &SearchContext,
        moves: AwaSet,
        search_options: SearchOptions,
        stop: &Stop,
    ) -> Option<Analysis> {
        if moves.is_empty() || stop.is_stopped() {
            return None;
        }
        let mut search = self.prepare(context, search_options, stop);
        let tables = search.tables;
        let known = tables.and_then(|tables| look_up(tables, context));
        if let Some(known) = known.filter(|known| moves.contains(known.best)) {
            return Some(known);
        }
        search
            .transpositions
            .reset(search_options.limit.expected_nodes());
        let mut rng = Rng::with_seed(search_options.seed);
        let mut candidates: Vec<_> = (moves.iter())
            .filter_map(|awa| Child::of(&context.root, awa))
            .map(|child| Candidate {
                child,
                noise: rng.i32(0..=search_options.noise),
                worth: Margin::default(),
            })
            .collect();
        // Ties go to the first, and of the moves that keep the margin the table's makes progress.
        let table_move = tables.and_then(|tables| tables.best_move(&context.root));
        candidates.sort_by_key(|candidate| Some(candidate.child.awa) != table_move);
        conclude(&mut search, &mut candidates).filter(|_| !stop.is_stopped())
    }

    /// Searches all of `moves` to the same depth, each for its own worth and not just for a bound.
    pub(super) fn weigh_each(
        &mut self,
        context: &SearchContext,
        moves: AwaSet,
        search_options: SearchOptions,
        stop: &Stop,
    ) -> Option<Vec<Value>> {
        let mut search = self.prepare(context, search_options, stop);
        search
            .transpositions
            .reset(search_options.limit.expected_nodes());
        let children = moves.iter().filter_map(|awa| Child::of(&context.root, awa));
        let mut weighed: Vec<_> = children.map(|child| (child, Margin::default())).collect();
        for depth in 1..=MOST_DEPTH {
            let deeper = weighed.iter().map(|&(child, worth)| match worth.proven {
                true => Some((child, worth)),
                false => (search.weigh(&context.root, &child, 0, depth, -INFINITE, INFINITE))
                    .map(|worth| (child, worth)),
            });
            match deeper.collect() {
                Some(deeper) => weighed = deeper,
                None => break,
            }
        }
        let values = weighed.into_iter().map(|(child, worth)| Value {
            awa: child.awa,
            margin: worth.pairs(),
            exact: worth.proven,
        });
        (!stop.is_stopped()).then(|| values.collect())
    }

    fn prepare<'a>(
        &'a mut self,
        context: &'a SearchContext,
        search_options: SearchOptions,
        stop: &'a Stop,
    ) -> Search<'a> {
        let may_consult = context.allows_tables() && search_options.knows_endings;
        Search {
            context,
            budget: Budget::new(search_options.limit, stop),
            evaluator: Evaluator {
                network: &self.network,
                format: context.format,
                network_share: search_options.network_share,
            },
            tables: self.tables.as_deref().filter(|_| may_consult),
            transpositions: &mut self.transpositions,
            laps_followed: search_options.laps_followed,
        }
    }
}

/// The tables' answer, if they cover the root and its history cannot spoil it.
fn look_up(tables: &Tables, context: &SearchContext) -> Option<Analysis> {
    let worth = tables
        .worth(&context.root, context)
        .filter(|worth| worth.proven)?;
    let line = tables.line(&context.root)?;
    Some(Analysis {
        best: *line.first()?,
        margin: worth.pairs(),
        exact: true,
        depth: line.len() as u32,
        nodes: line.len() as u64,
        line,
    })
}

/// Deepens until the budget runs out or the margin is proven.
fn conclude(search: &mut Search, candidates: &mut [Candidate]) -> Option<Analysis> {
    let (mut depth, mut exact, mut line) = (0, false, Vec::new());
    while !exact && depth < MOST_DEPTH && search.budget.allows_depth(depth + 1) {
        if deepen(search, candidates, depth + 1, &mut line).is_none() {
            break;
        }
        depth += 1;
        let best = candidates.first()?.worth.score;
        exact = candidates
            .iter()
            .all(|other| other.worth.proven && other.worth.score <= best);
    }
    let best = candidates.first()?;
    let nodes = search.budget.nodes();
    Some(Analysis {
        best: best.child.awa,
        margin: best.worth.pairs(),
        exact,
        line,
        depth,
        nodes,
    })
}

/// Searches every candidate to `depth`, and keeps the best first even if the budget runs out.
fn deepen(
    search: &mut Search,
    candidates: &mut [Candidate],
    depth: u32,
    line: &mut Vec<Awa>,
) -> Option<()> {
    let root = search.context.root;
    let mut to_beat = -INFINITE;
    for index in 0..candidates.len() {
        let Candidate {
            child,
            noise,
            worth,
        } = &mut candidates[index];
        *worth = search.weigh(&root, child, index, depth, to_beat - *noise, INFINITE)?;
        if worth.score + *noise > to_beat {
            to_beat = worth.score + *noise;
            // Read now, before other moves' searches overwrite it.
            *line = search.line(child, depth);
            candidates[..=index].rotate_right(1);
        }
    }
    Some(())
}
