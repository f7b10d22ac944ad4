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

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// People in a room, whose games take from 1 to 20 turns.
    #[derive(Default)]
    struct Room {
        waiting: Vec<Waiting>,
        /// Each with the turns that are left.
        playing: Vec<(BySide<PlayerId>, u32)>,
        history: Vec<BySide<PlayerId>>,
        arrivals: usize,
    }

    impl Room {
        fn of(people: usize) -> Self {
            let mut room = Self::default();
            (0..people).for_each(|_| room.arrive());
            room
        }

        fn arrive(&mut self) {
            self.wait(PlayerId(self.arrivals));
            self.arrivals += 1;
        }

        fn wait(&mut self, player: PlayerId) {
            let passed_over = 0;
            self.waiting.push(Waiting {
                player,
                passed_over,
            });
        }

        fn busy(&self) -> Vec<PlayerId> {
            Vec::from_iter(self.playing.iter().flat_map(|(it, _)| [it.south, it.north]))
        }

        fn turn(&mut self, random: &mut Rng) {
            self.playing.iter_mut().for_each(|(_, left)| *left -= 1);
            for (game, _) in Vec::from_iter(self.playing.extract_if(.., |(_, left)| *left == 0)) {
                self.wait(game.south);
                self.wait(game.north);
            }
            for game in pair(&self.waiting, &self.busy(), &self.history) {
                let before = self.waiting.len();
                self.waiting.retain(|it| game.side_of(&it.player).is_none());
                assert_eq!(
                    self.waiting.len(),
                    before - 2,
                    "{game:?} were not both free"
                );
                self.waiting.iter_mut().for_each(|it| it.passed_over += 1);
                self.playing.push((game, random.u32(1..=20)));
                self.history.push(game);
            }
        }

        fn pairs_met(&self) -> usize {
            let pairs = self.history.iter().map(|it| (it.south, it.north));
            HashSet::<_>::from_iter(pairs.map(|(a, b)| (a.min(b), a.max(b)))).len()
        }
    }

    #[test]
    fn a_group_that_stays_plays_all_against_all_with_few_repeats_and_even_sides() {
        for (people, seed) in (2..=30).flat_map(|people| (0..5).map(move |seed| (people, seed))) {
            let (mut room, mut random) = (Room::of(people), Rng::with_seed(seed));
            let all = people * (people - 1) / 2;
            while room.pairs_met() < all {
                room.turn(&mut random);
                assert!(room.history.len() <= 2 * all, "{people}, seed {seed}");
            }
            for player in (0..people).map(PlayerId) {
                let south = room.history.iter().filter(|it| it.south == player).count();
                let north = room.history.iter().filter(|it| it.north == player).count();
                assert!(south.abs_diff(north) <= 4, "{people}, seed {seed}");
            }
        }
    }

    #[test]
    fn as_people_come_and_go_nobody_is_in_two_games_or_passed_over_for_ever() {
        const MOST: usize = 30;
        for seed in 0..40 {
            let (mut room, mut random) = (Room::of(2 + seed % 20), Rng::with_seed(seed as u64));
            for _ in 0..600 {
                // The first two stay to the end.
                room.waiting
                    .retain(|it| it.player.0 < 2 || random.u8(..12) > 0);
                if random.u8(..4) == 0 && room.waiting.len() + room.busy().len() < MOST {
                    room.arrive();
                }
                room.turn(&mut random);
                let busy = room.busy();
                assert_eq!(HashSet::<_>::from_iter(&busy).len(), busy.len());
                assert!(!busy.is_empty(), "seed {seed}: nobody plays");
                let longest = room.waiting.iter().map(|it| it.passed_over).max();
                assert!(longest < Some(2 * MOST), "seed {seed}");
            }
        }
    }

    #[test]
    fn a_latecomer_keeps_only_one_person_waiting() {
        let (mut room, mut random) = (Room::of(9), Rng::with_seed(1));
        while room.pairs_met() < 36 {
            room.turn(&mut random);
        }
        let everyone = Room::of(9).waiting;
        assert_eq!(pair(&everyone, &[PlayerId(9)], &room.history).len(), 4);
    }
}
