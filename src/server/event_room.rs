//! The event in memory: its games, who is there, and what follows from those.

use std::collections::HashMap;
use std::time::Duration;

use super::event::Event;
use super::export::EventExport;
use super::game::LiveGame;
use super::room::{SocketId, Time};
use crate::game::Side;
use crate::live::event::{
    EventPhase, EventState, Moment, Pairing, PlayerId, PlayerStatus, Standing, Tally, Waiting,
    best_moments, interest, pair, rank,
};
use crate::live::{BySide, GameId, ServerAddress};

/// For this long after a game, its players are expected to ask for another.
const TIME_FOR_A_RESULT: Duration = Duration::from_secs(40);
/// The big screen stays with a game for at least this long, and then leaves it only for one that
/// is ahead by this much interest.
const SHORTEST_FEATURE: Duration = Duration::from_secs(45);
const CLEAR_LEAD: i32 = 6;

pub struct EventRoom {
    pub event: Event,
    /// As they are stored, the oldest first.
    games: Vec<LiveGame>,
    /// Each with its player, unless it only looks on.
    pub sockets: HashMap<SocketId, Option<PlayerId>>,
    pub address: Option<ServerAddress>,
    last_result: HashMap<PlayerId, Time>,
    /// With the time since when.
    featured: Option<(GameId, Time)>,
    /// Worked out once, as that retraces every move.
    moments: Option<Vec<Moment>>,
    pub last_told: Option<EventState>,
}

impl EventRoom {
    pub fn new(event: Event, games: Vec<LiveGame>) -> Self {
        Self {
            event,
            games,
            sockets: HashMap::new(),
            address: None,
            last_result: HashMap::new(),
            featured: None,
            moments: None,
            last_told: None,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = (&LiveGame, BySide<PlayerId>)> {
        self.games.iter().filter_map(|it| Some((it, it.players()?)))
    }

    pub fn under_way(&self) -> impl Iterator<Item = (&LiveGame, BySide<PlayerId>)> {
        self.games().filter(|(game, _)| !game.is_over())
    }

    /// Takes any game as it has just been stored, or none if it has been deleted.
    pub fn note(&mut self, id: &GameId, game: Option<&LiveGame>, now: Time) {
        let Some((game, players)) = game.and_then(|it| Some((it, it.players()?))) else {
            return self.games.retain(|it| it.id() != id);
        };
        self.moments = None;
        match self.games.iter_mut().rfind(|it| it.id() == id) {
            Some(old) => {
                if game.is_over() && !old.is_over() {
                    (self.last_result).extend(Side::BOTH.map(|side| (players[side], now)));
                }
                old.clone_from(game);
            }
            None => self.games.push(game.clone()),
        }
    }

    fn is_present(&self, player: PlayerId) -> bool {
        self.sockets.values().any(|it| *it == Some(player))
    }

    /// For each player who has not been removed.
    pub fn statuses(&self) -> HashMap<PlayerId, PlayerStatus> {
        let playing = Vec::from_iter(self.under_way().flat_map(|(_, it)| [it.south, it.north]));
        HashMap::from_iter(self.event.players().map(|(player, entrant)| {
            let status = match entrant.ready_since {
                _ if playing.contains(&player) => PlayerStatus::Playing,
                _ if !self.is_present(player) => PlayerStatus::Away,
                Some(_) => PlayerStatus::Waiting,
                None => PlayerStatus::Resting,
            };
            (player, status)
        }))
    }

    pub fn next_pairs(&self, now: Time) -> Vec<BySide<PlayerId>> {
        if self.event.phase != EventPhase::Running {
            return Vec::new();
        }
        let (statuses, mut waiting, mut busy) = (self.statuses(), Vec::new(), Vec::new());
        for (player, entrant) in self.event.players() {
            let ended = self.last_result.get(&player);
            let reads_a_result = ended.is_some_and(|&ended| now < ended + TIME_FOR_A_RESULT);
            match (statuses[&player], entrant.ready_since) {
                (PlayerStatus::Waiting, Some(since)) => waiting.push(Waiting {
                    player,
                    passed_over: self.event.games_begun - since,
                }),
                // After a restart, a game that both have left has no clock to end it.
                (PlayerStatus::Playing, _) if self.is_present(player) => busy.push(player),
                (PlayerStatus::Resting, _) if reads_a_result => busy.push(player),
                _ => {}
            }
        }
        pair(
            &waiting,
            &busy,
            &Vec::from_iter(self.games().map(|it| it.1)),
        )
    }

    fn standings(&self) -> Vec<Standing> {
        let mut tallies = HashMap::<_, Tally>::new();
        for (game, players) in self.games() {
            for (outcome, side) in game
                .game()
                .outcome()
                .iter()
                .flat_map(|&it| Side::BOTH.map(|side| (it, side)))
            {
                tallies.entry(players[side]).or_default().add(outcome, side);
            }
        }
        let statuses = self.statuses();
        let mut standings = Vec::from_iter(self.event.players().map(|(player, it)| Standing {
            player,
            name: it.seat.name().to_owned(),
            place: 0,
            tally: tallies.remove(&player).unwrap_or_default(),
            status: statuses[&player],
        }));
        rank(&mut standings);
        standings
    }

    fn choose_featured(&self, standings: &[Standing], now: Time) -> Option<GameId> {
        let place = |player| standings.iter().find(|it| it.player == player);
        let merit = |(game, players): (&LiveGame, BySide<PlayerId>)| {
            let places =
                BySide::from_fn(|side| place(players[side]).map_or(usize::MAX, |it| it.place));
            let bonus = match &self.featured {
                Some((id, since)) if id == game.id() && now < *since + SHORTEST_FEATURE => 1000,
                Some((id, _)) if id == game.id() => CLEAR_LEAD,
                _ => 0,
            };
            let is_pinned = self.event.pinned.as_ref() == Some(game.id());
            let interest = interest(game.game(), places) + bonus;
            (is_pinned, game.has_begun(), interest)
        };
        let is_attended = |it: BySide<_>| self.is_present(it.south) || self.is_present(it.north);
        let games = self
            .under_way()
            .filter(|&(_, players)| is_attended(players));
        let best = games.max_by_key(|&it| merit(it));
        best.map(|(game, _)| game.id().clone())
    }

    fn best_moments(&self) -> Vec<Moment> {
        let name = |player| self.event.seat(player).name().to_owned();
        best_moments(&Vec::from_iter(self.games().map(|(game, players)| {
            (BySide::from_fn(|side| name(players[side])), game.game())
        })))
    }

    pub fn state(&mut self, now: Time) -> EventState {
        let standings = self.standings();
        let featured = self.choose_featured(&standings, now);
        if self.featured.as_ref().map(|(id, _)| id) != featured.as_ref() {
            self.featured = featured.clone().map(|id| (id, now));
        }
        let mut state = EventState {
            event: self.event.id.clone(),
            terms: self.event.terms.clone(),
            phase: self.event.phase,
            address: self.address.clone(),
            standings,
            games: Vec::from_iter(self.under_way().map(|(game, players)| Pairing {
                game: game.id().clone(),
                players,
            })),
            pinned: featured
                .clone()
                .filter(|it| self.event.pinned.as_ref() == Some(it)),
            featured,
            moments: Vec::new(),
        };
        if state.is_over() {
            state.moments = self.moments.take().unwrap_or_else(|| self.best_moments());
            self.moments = Some(state.moments.clone());
        }
        state
    }

    pub fn export(&self) -> EventExport {
        let records = self.games.iter().filter_map(|it| it.state().record());
        EventExport {
            title: self.event.terms.title.clone(),
            standings: self.standings(),
            records: records.collect(),
        }
    }
}
