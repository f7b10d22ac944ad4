//! An event's pairing, standings and highlights, with no server.

use std::collections::HashSet;

use fastrand::Rng;
use lamlameta::game::Game;
use lamlameta::internals::live::{
    BySide, PlayerId, PlayerStatus, Standing, Tally, Waiting, best_moments, interest, pair, rank,
};

use crate::support::record;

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

#[test]
fn points_rank_before_pairs_and_those_who_are_level_share_a_place() {
    let results = [(2, 9), (4, 1), (2, 9), (2, 10), (0, 20)]
        .into_iter()
        .enumerate();
    let mut standings = Vec::from_iter(results.map(|(index, (points, pairs))| Standing {
        player: PlayerId(index),
        name: String::new(),
        place: 0,
        tally: Tally {
            points,
            pairs,
            ..Tally::default()
        },
        status: PlayerStatus::Resting,
    }));
    rank(&mut standings);
    let places = Vec::from_iter(standings.iter().map(|it| (it.player.0, it.place)));
    assert_eq!(places, [(1, 1), (3, 2), (0, 3), (2, 3), (4, 5)]);
}

fn game(moves: &str) -> Game {
    record(moves).game().clone()
}

#[test]
fn a_rout_is_less_interesting_than_a_level_game_and_leaders_more_than_others() {
    let places = |south| BySide { south, north: 9 };
    assert!(interest(&game("B k K h"), places(9)) < interest(&game("B"), places(9)));
    assert!(interest(&game("B"), places(9)) < interest(&game("B"), places(1)));
}

#[test]
fn the_best_moments_begin_with_the_largest_capture_and_then_a_relay() {
    let (rout, names) = (game("B k K h"), BySide::<String>::default());
    let moments = best_moments(&[(names.clone(), &game("K c C")), (names, &rout)]);
    let [first, second] = [0, 1].map(|index| moments[index].played().unwrap());
    assert_eq!(moments[0].game, rout);
    assert!(!first.captured().is_empty() && second.captured().is_empty() && second.laps() > 1);
}
