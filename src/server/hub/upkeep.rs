//! What time does with nobody asking: clocks run out, claims fall due, and old games go.

use std::time::Duration;

use super::{Change, Hub};
use crate::live::Termination;
use crate::server::room::{Room, Time};

/// Ticks come far more often, so after such a gap the server itself was held up.
const STALL: Duration = Duration::from_secs(3);
const SWEEP_INTERVAL: Duration = Duration::from_secs(3600);
/// How long a socket past the limit has to show that it has a seat.
const TIME_TO_RESUME: Duration = Duration::from_secs(3);

impl Hub {
    pub(super) fn advance_to(&mut self, now: Time) {
        if now > std::mem::replace(&mut self.now, now) + STALL {
            self.started = now;
            // After a closed lid they only seem to be there, and would start an event's clocks.
            let in_event = self
                .rooms
                .values()
                .filter(|it| it.game().players().is_some());
            for socket in Vec::from_iter(in_event.flat_map(Room::sockets)) {
                self.leave(socket);
                self.to_close.push(socket);
            }
            let restarted = Vec::from_iter(self.rooms.iter_mut().map(|(id, room)| {
                room.begin_waits_again(now);
                id.clone()
            }));
            restarted.iter().for_each(|id| self.broadcast(id));
        }
    }

    pub(super) fn tick(&mut self) {
        self.commit();
        self.run_event();
        let (now, mut changed) = (self.now, Vec::new());
        self.rooms.retain(|_, room| !room.is_idle());
        for (id, room) in &self.rooms {
            if let Some(side) = room.out_of_time(now) {
                let mut game = room.game().clone();
                let lost = game.concede(side, Some(Termination::Time));
                self.pending.extend(lost.map(|()| Change::to(game, None)));
            } else if room.has_news(now) {
                changed.push(id.clone());
            }
        }
        changed.iter().for_each(|id| self.broadcast(id));

        let is_late = |opened| now >= opened + TIME_TO_RESUME;
        let surplus = self
            .sockets
            .iter()
            .filter(|(_, it)| it.over_the_limit.is_some_and(is_late));
        for id in Vec::from_iter(surplus.map(|(id, _)| *id)) {
            self.turn_away(id);
        }
        if now >= self.next_sweep {
            self.delete_old_games();
        }
    }

    pub(super) fn delete_old_games(&mut self) {
        self.next_sweep = self.now + SWEEP_INTERVAL;
        let oldest = self.now.saturating_sub(self.limits.keep);
        if let Err(cause) = self.database.delete_unchanged_since(oldest) {
            (self.warn)(&format!("old games could not be deleted ({cause})"));
        }
        self.open_games = self.database.count_open_games().unwrap_or(self.open_games);
    }
}
