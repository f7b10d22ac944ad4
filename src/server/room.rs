//! A game that is in memory: who is there, and its clock. None of that is stored, so after a
//! restart every wait begins again.

use std::time::Duration;

use super::game::LiveGame;
use crate::game::Side;
use crate::live::{BySide, State, sowing_time, time_for_move};

/// Since 1970. It never goes back.
pub type Time = Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SocketId(pub u64);

/// In a game with a clock, a player may be away for this long.
pub const LONGEST_ABSENCE: Duration = Duration::from_secs(60);
/// In one without, or before both have moved, a player who is away may leave their move for this long.
pub const LONGEST_WAIT: Duration = Duration::from_secs(3 * 24 * 3600);
/// An event's game is called off if a player stays away for this long before it has begun.
pub const TIME_TO_COME: Duration = Duration::from_secs(45);

pub struct Room {
    game: LiveGame,
    /// The oldest first.
    pub players: BySide<Vec<SocketId>>,
    pub watchers: Vec<SocketId>,
    last_change: Time,
    last_seen: BySide<Time>,
    deadline: Option<Time>,
    /// When the last move will have been shown.
    sown: Time,
    /// As it was last announced.
    told_claims: BySide<bool>,
}

impl Room {
    pub fn new(game: LiveGame, last_change: Time, now: Time) -> Self {
        Self {
            game,
            players: BySide::default(),
            watchers: Vec::new(),
            last_change,
            last_seen: BySide::from_fn(|_| now),
            deadline: None,
            sown: now,
            told_claims: BySide::default(),
        }
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The players first.
    pub fn sockets(&self) -> impl Iterator<Item = SocketId> {
        let players = self.players.south.iter().chain(&self.players.north);
        players.chain(&self.watchers).copied()
    }

    pub fn is_present(&self, side: Side) -> bool {
        !self.players[side].is_empty()
    }

    /// Until both have moved, the inviter may be away sending the link, and no clock runs for the absent.
    fn has_begun(&self) -> bool {
        self.game.has_begun()
    }

    pub fn is_idle(&self) -> bool {
        self.deadline.is_none() && self.sockets().next().is_none() && !self.keeps_others_waiting()
    }

    /// In an event, no clock waits for one player.
    fn keeps_others_waiting(&self) -> bool {
        self.game.players().is_some() && !self.game.is_over()
    }

    pub fn has_been_away(&self, side: Side, time: Duration, now: Time) -> bool {
        !self.is_present(side) && now >= self.last_seen[side] + time
    }

    pub fn enter(&mut self, socket: SocketId, side: Option<Side>, now: Time) {
        match side {
            Some(side) => self.players[side].push(socket),
            None => self.watchers.push(socket),
        }
        self.start_clock(now);
    }

    pub fn leave(&mut self, socket: SocketId, side: Option<Side>, now: Time) {
        let sockets = match side {
            Some(side) => {
                self.last_seen[side] = now;
                &mut self.players[side]
            }
            None => &mut self.watchers,
        };
        sockets.retain(|it| *it != socket);
        if !self.has_begun() && !self.has_somebody_to_time() {
            self.deadline = None;
        }
    }

    /// Takes the game as it has just been stored.
    pub fn update(&mut self, game: LiveGame, now: Time) {
        let before = std::mem::replace(&mut self.game, game).game().moves().len();
        let moves = self.game.game().moves().len();
        self.last_change = now;
        if moves != before || self.game.is_over() {
            self.deadline = None;
        }
        if let Some(played) = self.game.game().retrace(before) {
            // The receiver may still be watching their own move.
            let start = std::mem::replace(&mut self.sown, now + sowing_time(&played)).max(now);
            if self.has_begun() || self.has_somebody_to_time() {
                self.set_deadline(start + sowing_time(&played), !self.has_begun());
            }
        }
        self.start_clock(now);
    }

    /// For a fault of the server's, which is to cost nobody any time.
    pub fn begin_waits_again(&mut self, now: Time) {
        (self.deadline, self.last_seen) = (None, BySide::from_fn(|_| now));
        self.last_change = now;
        self.start_clock(now);
    }

    fn has_somebody_to_time(&self) -> bool {
        let is_there = |side| self.is_present(side);
        match self.keeps_others_waiting() {
            true => Side::BOTH.into_iter().any(is_there),
            false => self.game.mover().is_some_and(is_there),
        }
    }

    /// A clock that stands waits for its player to be there.
    fn start_clock(&mut self, now: Time) {
        if self.deadline.is_none() && self.has_somebody_to_time() {
            self.set_deadline(now.max(self.sown), true);
        }
    }

    /// In an event, a player who may still be on the way to the board has twice the time.
    fn set_deadline(&mut self, start: Time, may_be_on_the_way: bool) {
        let (seconds, moves) = (self.game.seconds(), self.game.game().moves().len());
        let time = |seconds: u32| match self.keeps_others_waiting() {
            true => Duration::from_secs(seconds.into()) * (1 + u32::from(may_be_on_the_way)),
            false => time_for_move(seconds, moves),
        };
        let seconds = seconds.filter(|_| self.game.mover().is_some());
        self.deadline = seconds.map(|seconds| start + time(seconds));
    }

    pub fn out_of_time(&self, now: Time) -> Option<Side> {
        let is_late = self.deadline.is_some_and(|deadline| now >= deadline);
        self.game.mover().filter(|_| is_late)
    }

    pub fn may_claim(&self, side: Side, now: Time) -> bool {
        let other = side.opponent();
        let has_left = match (self.game.mover(), self.game.seconds()) {
            (None, _) => false,
            (Some(_), Some(_)) if self.has_begun() => {
                now >= self.last_seen[other] + LONGEST_ABSENCE
            }
            (Some(mover), _) => mover == other && now >= self.last_change + LONGEST_WAIT,
        };
        has_left && !self.is_present(other)
    }

    fn claims(&self, now: Time) -> BySide<bool> {
        BySide::from_fn(|side| self.may_claim(side, now))
    }

    /// Whether time alone has changed what was last announced.
    pub fn has_news(&self, now: Time) -> bool {
        self.told_claims != self.claims(now)
    }

    pub fn announce(&mut self, now: Time) -> State {
        self.told_claims = self.claims(now);
        self.state(now)
    }

    pub fn state(&self, now: Time) -> State {
        State {
            millis_left: (self.deadline).map(|it| it.saturating_sub(now).as_millis() as u64),
            present: BySide::from_fn(|side| self.is_present(side)),
            may_claim: self.claims(now),
            ..self.game.state()
        }
    }
}
