//! What ends a search: its limit, or a request to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The flag and the clock are read once in this many positions, about a tenth of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1_024;
/// A guess at the search's speed, used only to size its memory.
const NODES_PER_MICROSECOND: u128 = 10;

/// Cancels work from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks all work that was given this flag to give up.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search may go. It always looks at least one move ahead, and ends early on a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// About this many positions, with the same answer on every machine.
    Nodes(u64),
    /// About this long.
    Time(Duration),
    /// About this many positions, unless this time runs out first.
    NodesWithin(u64, Duration),
    /// This many moves ahead.
    Depth(u32),
}

impl Limit {
    pub(super) fn expected_nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) | Self::NodesWithin(nodes, _) => nodes,
            Self::Time(time) => (time.as_micros() * NODES_PER_MICROSECOND)
                .try_into()
                .unwrap_or(u64::MAX),
            Self::Depth(depth) => 4_u64.saturating_pow(depth),
        }
    }
}

/// Counts a search's positions against its limit.
pub(super) struct Budget<'a> {
    limit: Limit,
    stop: &'a Stop,
    deadline: Option<Instant>,
    nodes: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, stop: &'a Stop) -> Self {
        let deadline = match limit {
            Limit::Time(time) | Limit::NodesWithin(_, time) => Instant::now().checked_add(time),
            _ => None,
        };
        Self {
            limit,
            stop,
            deadline,
            nodes: 0,
            next_check: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
    }

    pub fn allows_depth(&self, depth: u32) -> bool {
        !matches!(self.limit, Limit::Depth(deepest) if depth > deepest.max(1))
    }

    /// Whether the search must end now.
    #[inline]
    pub fn is_spent(&mut self) -> bool {
        self.nodes >= self.next_check && self.check()
    }

    #[cold]
    fn check(&mut self) -> bool {
        let most = match self.limit {
            Limit::Nodes(most) | Limit::NodesWithin(most, _) => most,
            _ => u64::MAX,
        };
        let late = self.deadline.is_some_and(|end| Instant::now() >= end);
        let spent = late || self.nodes >= most || self.stop.is_stopped();
        if !spent {
            self.next_check = most.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        spent
    }
}
