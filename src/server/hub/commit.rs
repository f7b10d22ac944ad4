//! Stores the pending changes, and then announces them or refuses them.

use super::{Change, Hub};
use crate::live::{Code, Refusal, Reply};
use crate::server::room::Room;

impl Hub {
    pub(super) fn commit(&mut self) {
        let changes = std::mem::take(&mut self.pending);
        if changes.is_empty() {
            return;
        }
        let writes = changes.iter().flat_map(Change::writes);
        let stored = self.database.commit(writes, self.now);
        let Err(refusal) = self.note_storage(stored).map_err(Reply::Refused) else {
            return changes.into_iter().for_each(|change| self.announce(change));
        };
        for Change { id, asker, .. } in changes {
            asker.inspect(|&asker| self.tell(asker, &refusal));
            if let Some(room) = self.rooms.get_mut(&id)
                && room.game().seconds().is_some()
            {
                room.begin_waits_again(self.now);
                self.broadcast(&id);
            }
        }
    }

    /// The host is told when the disk begins to fail, and not again for each move.
    pub(super) fn note_storage(&mut self, stored: anyhow::Result<()>) -> Result<(), Refusal> {
        let was_failing = std::mem::replace(&mut self.is_storage_failing, stored.is_err());
        stored.map_err(|cause| {
            if !was_failing {
                (self.warn)(&format!(
                    "moves are refused until the database can be written ({cause})"
                ));
            }
            Code::Storage.because(format!(
                "the server could not store that ({cause}); try again"
            ))
        })
    }

    pub(super) fn announce(&mut self, change: Change) {
        let (id, now) = (&change.id, self.now);
        if let Some(event) = &mut self.event {
            event.note(id, change.game.as_ref(), now);
        }
        let before = self.rooms.get(id).map(Room::game);
        let was_open = before.is_some_and(|it| !it.is_over());
        let was_an_invitation = before.is_some_and(|it| it.free_side().is_some());
        let farewell = match before.is_some_and(|it| it.players().is_some() && !it.has_begun()) {
            true => Code::CalledOff.because("the game is called off, as a player did not come"),
            false => Refusal::no_game(id),
        };
        let is_open = change.game.as_ref().is_some_and(|it| !it.is_over());
        let opened = usize::from(is_open) + usize::from(change.rematch.is_some());
        self.open_games = (self.open_games + opened).saturating_sub(was_open.into());

        // All that can happen to an invitation ends it.
        let inviters = self.rooms.get(id).filter(|_| was_an_invitation);
        for socket in inviters.into_iter().flat_map(Room::sockets) {
            (self.sockets.entry(socket))
                .and_modify(|it| it.invitations = it.invitations.saturating_sub(1));
        }
        match (change.game, self.rooms.get_mut(id)) {
            (Some(game), Some(room)) => room.update(game, now),
            (Some(game), None) => {
                self.rooms.insert(id.clone(), Room::new(game, now, now));
                let creator = change.asker.and_then(|it| self.sockets.get_mut(&it));
                creator.into_iter().for_each(|it| it.invitations += 1);
            }
            (None, _) => {
                for socket in self.rooms.remove(id).iter().flat_map(Room::sockets) {
                    self.leave(socket);
                    self.tell(socket, &Reply::Refused(farewell.clone()));
                }
            }
        }
        match change.asker.zip(change.seat) {
            Some((asker, seat)) => self.enter(asker, id, Some(seat)),
            None => self.broadcast(id),
        }
    }
}
