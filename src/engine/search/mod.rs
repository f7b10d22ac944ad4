//! Iterative deepening: searches the root's moves ever deeper until the limit or a proof.

mod alpha_beta;

use fastrand::Rng;

use super::limit::Budget;
use super::referee::Referee;
use super::tables::Tables;
use super::transpositions::Transpositions;
use super::worth::{INFINITE, Worth};
use super::{Analysis, Limit, Stop};
use crate::game::AwaSet;
use alpha_beta::{Child, Search};

const MOST_DEPTH: u32 = 200;

/// How hard a search tries, and which human failings it has.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub limit: Limit,
    /// A relay of more laps is not followed to its end, and is taken to change nothing.
    pub laps_followed: u32,
    /// Each of the root's moves is favoured by a random amount up to this.
    pub whim: i32,
    pub seed: u64,
    /// Whether it may consult the endgame tables.
    pub knows_endings: bool,
}

impl Manner {
    pub fn flawless(limit: Limit) -> Self {
        Self {
            limit,
            laps_followed: u32::MAX,
            whim: 0,
            seed: 0,
            knows_endings: true,
        }
    }
}

/// One of the root's moves.
struct Candidate {
    child: Child,
    whim: i32,
    /// Exact for the first candidate. For the others it may be only an upper bound.
    worth: Worth,
}

/// Finds the best of `moves`, which are legal at the referee's root.
pub(super) fn run(
    referee: &Referee,
    moves: AwaSet,
    manner: Manner,
    tables: Option<&Tables>,
    transpositions: &mut Transpositions,
    stop: &Stop,
) -> Option<Analysis> {
    if moves.is_empty() || stop.is_stopped() {
        return None;
    }
    let tables = tables.filter(|_| referee.allows_tables() && manner.knows_endings);
    let perfect_line = tables.and_then(|tables| tables.line(&referee.root));
    let table_move = perfect_line.as_ref().and_then(|line| line.first().copied());
    if let Some(best) = table_move.filter(|&best| moves.contains(best))
        && let Some(worth) = tables?
            .worth(&referee.root, referee)
            .filter(|worth| worth.proven)
    {
        let line = perfect_line?;
        let depth = line.len() as u32;
        let nodes = depth.into();
        return Some(Analysis {
            best,
            margin: worth.pairs(),
            exact: true,
            line,
            depth,
            nodes,
        });
    }

    let budget = Budget::new(manner.limit, stop);
    transpositions.reset(manner.limit.expected_nodes());
    let mut search = Search::new(
        referee,
        tables,
        transpositions,
        budget,
        manner.laps_followed,
    );
    let mut rng = Rng::with_seed(manner.seed);
    let mut candidates: Vec<_> = (moves.iter())
        .filter_map(|awa| Child::of(&referee.root, awa))
        .map(|child| Candidate {
            child,
            whim: rng.i32(0..=manner.whim),
            worth: Worth::default(),
        })
        .collect();
    // Ties go to the first, and of the moves that keep the value only the table's makes progress.
    candidates.sort_by_key(|candidate| Some(candidate.child.awa) != table_move);

    let (mut depth, mut exact) = (0, false);
    while !exact && depth < MOST_DEPTH && search.budget.allows_depth(depth + 1) {
        if deepen(&mut search, &mut candidates, depth + 1).is_none() {
            break;
        }
        depth += 1;
        let best = candidates[0].worth.score;
        exact = candidates
            .iter()
            .all(|other| other.worth.proven && other.worth.score <= best);
    }
    let best = candidates.first().filter(|_| !stop.is_stopped())?;
    Some(Analysis {
        best: best.child.awa,
        margin: best.worth.pairs(),
        exact,
        line: search.line(&best.child, depth),
        depth,
        nodes: search.budget.nodes(),
    })
}

/// Searches every candidate to `depth`, and keeps the best first even if the budget runs out.
fn deepen(search: &mut Search, candidates: &mut [Candidate], depth: u32) -> Option<()> {
    let root = search.referee.root;
    let mut to_beat = -INFINITE;
    for index in 0..candidates.len() {
        let Candidate { child, whim, worth } = &mut candidates[index];
        *worth = search.weigh(&root, child, index, depth, to_beat - *whim, INFINITE)?;
        if worth.score + *whim > to_beat {
            to_beat = worth.score + *whim;
            candidates[..=index].rotate_right(1);
        }
    }
    Some(())
}
