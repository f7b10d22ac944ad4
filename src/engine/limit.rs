//! What ends a search: its limit, or a request to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The flag and the clock are read once in this many positions, about a tenth of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1_024;
/// A guess at the search's speed, used only to size its memory.
const NODES_PER_MICROSECOND: u128 = 10;

/// Cancels work from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    pause: Option<fn()>,
}

impl Stop {
    /// Work that could stop here could also rest, so `pause` is called whenever the flag is read.
    pub fn pausing(pause: fn()) -> Self {
        Self {
            pause: Some(pause),
            ..Self::default()
        }
    }

    /// Asks all work that was given this flag to give up.
    pub fn stop(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_stopped(&self) -> bool {
        if let Some(pause) = self.pause {
            pause();
        }
        self.flag.load(Ordering::Relaxed)
    }
}

/// A length of time, with the clock to measure it by. The engine has none of its own.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub allowed: Duration,
    /// The time since any fixed moment.
    pub clock: fn() -> Duration,
}

/// How far a search may go. It always looks at least one move ahead, and ends early on a proof.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// About this many positions, with the same answer on every machine.
    Nodes(u64),
    /// About this long.
    Time(Time),
    /// About this many positions, unless this time runs out first.
    NodesWithin(u64, Time),
    /// This many moves ahead.
    Depth(u32),
}

impl Limit {
    fn time(self) -> Option<Time> {
        match self {
            Self::Time(time) | Self::NodesWithin(_, time) => Some(time),
            _ => None,
        }
    }

    pub(super) fn expected_nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) | Self::NodesWithin(nodes, _) => nodes,
            Self::Time(time) => (time.allowed.as_micros() * NODES_PER_MICROSECOND)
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
    started: Duration,
    nodes: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, stop: &'a Stop) -> Self {
        let started = limit.time().map_or(Duration::ZERO, |time| (time.clock)());
        Self {
            limit,
            stop,
            started,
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
        let is_up = |time: Time| (time.clock)().saturating_sub(self.started) >= time.allowed;
        let late = self.limit.time().is_some_and(is_up);
        let spent = late || self.nodes >= most || self.stop.is_stopped();
        if !spent {
            self.next_check = most.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        spent
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;

    fn nodes_allowed(limit: Limit) -> u64 {
        nodes_allowed_with(limit, &Stop::default())
    }

    fn nodes_allowed_with(limit: Limit, stop: &Stop) -> u64 {
        let mut budget = Budget::new(limit, stop);
        while !budget.is_spent() {
            budget.count_node();
        }
        budget.nodes()
    }

    #[test]
    fn a_search_pauses_at_each_check_and_goes_as_far() {
        static PAUSES: AtomicU64 = AtomicU64::new(0);
        let stop = Stop::pausing(|| _ = PAUSES.fetch_add(1, Ordering::Relaxed));
        let nodes = 7 * NODES_BETWEEN_CHECKS;
        assert_eq!(nodes_allowed_with(Limit::Nodes(nodes), &stop), nodes);
        assert_eq!(PAUSES.load(Ordering::Relaxed), 7);
    }

    #[test]
    fn a_budget_ends_at_its_nodes_or_its_time_whichever_is_first() {
        static READINGS: AtomicU64 = AtomicU64::new(0);
        let time = Time {
            allowed: Duration::from_secs(3),
            clock: || Duration::from_secs(READINGS.fetch_add(1, Ordering::Relaxed)),
        };
        assert_eq!(nodes_allowed(Limit::Nodes(5_000)), 5_000);
        assert_eq!(nodes_allowed(Limit::NodesWithin(60, time)), 60);
        assert_eq!(
            nodes_allowed(Limit::NodesWithin(5_000, time)),
            2 * NODES_BETWEEN_CHECKS
        );
    }
}
