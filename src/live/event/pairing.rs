//! Who plays whom next.
//!
//! All possible pairs are taken in order, those who have met least first. A pair of two who wait
//! begins. A pair with one who is busy keeps the other waiting, or two who finish together would
//! only ever play each other. Each busy player keeps at most one waiting, so a latecomer holds up
//! nobody else.

use std::collections::{HashMap, HashSet};

use super::PlayerId;
use crate::live::BySide;

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub player: PlayerId,
    /// How many games have begun while they waited.
    pub passed_over: usize,
}

/// `busy` are those who will soon be free, and `history` is every game so far.
pub fn pair(
    waiting: &[Waiting],
    busy: &[PlayerId],
    history: &[BySide<PlayerId>],
) -> Vec<BySide<PlayerId>> {
    let (mut meetings, mut surplus_of_south) = (HashMap::new(), HashMap::new());
    for &BySide { south, north } in history {
        for (player, other, side) in [(south, north, 1), (north, south, -1)] {
            *meetings.entry((player, other)).or_insert(0) += 1;
            *surplus_of_south.entry(player).or_insert(0) += side;
        }
    }
    let mut queue = waiting.to_vec();
    queue.sort_by_key(|it| (std::cmp::Reverse(it.passed_over), it.player));
    let everyone = Vec::from_iter(queue.iter().map(|it| it.player).chain(busy.iter().copied()));

    let mut candidates = Vec::new();
    for (first, it) in queue.iter().enumerate() {
        // Whoever has sat out a game for each person in the room chooses before all others.
        let precedence = match it.passed_over >= everyone.len() {
            true => first,
            false => usize::MAX,
        };
        for (second, &other) in everyone.iter().enumerate().skip(first + 1) {
            let met = meetings.get(&(it.player, other)).copied().unwrap_or(0);
            candidates.push((precedence, met, second >= queue.len(), first, second));
        }
    }
    candidates.sort_unstable();

    let (mut taken, mut games) = (HashSet::new(), Vec::new());
    for (.., is_busy, first, second) in candidates {
        if taken.contains(&first) || taken.contains(&second) {
            continue;
        }
        taken.extend([first, second]);
        let mut players = [everyone[first], everyone[second]];
        players.sort_by_key(|it| surplus_of_south.get(it).copied().unwrap_or(0));
        let [south, north] = players;
        games.extend((!is_busy).then_some(BySide { south, north }));
    }
    games
}
