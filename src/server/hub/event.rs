//! What the event's players ask for, and what time does to it. Its changes are few, so each is
//! stored at once, and joins no batch.

use super::requests::random;
use super::{Change, Hub};
use crate::game::Side;
use crate::live::event::{EventId, EventPhase, PlayerId, PlayerStatus};
use crate::live::{BySide, Code, GameId, Refusal, Reply, Termination, Token};
use crate::server::database::Write;
use crate::server::event::Event;
use crate::server::event_room::EventRoom;
use crate::server::game::LiveGame;
use crate::server::room::{LONGEST_ABSENCE, SocketId, TIME_TO_COME};

pub(super) fn no_event() -> Refusal {
    Code::NoEvent.because("there is no such event here; it may have been deleted")
}

impl Hub {
    /// Its games that are under way come into memory with it, so that their clocks can run.
    pub(super) fn load_event(&mut self) -> Result<(), Refusal> {
        let loaded = self.database.load_event().map_err(|cause| {
            Code::Storage.because(format!("the server cannot read the event ({cause})"))
        })?;
        if let Some((event, games)) = loaded {
            for game in games.iter().filter(|it| !it.is_over()) {
                self.room(game.id())?;
            }
            self.event = Some(EventRoom::new(event, games));
        }
        Ok(())
    }

    /// With every move that is on its way to the disk.
    pub(super) fn event_room(&mut self) -> Result<&mut EventRoom, Refusal> {
        self.commit();
        self.event.as_mut().ok_or_else(no_event)
    }

    pub(super) fn attend(
        &mut self,
        asker: SocketId,
        id: &EventId,
        token: Option<&Token>,
        name: Option<&str>,
    ) -> Result<(), Refusal> {
        let named = self.event.as_ref().map(|it| &it.event);
        named
            .filter(|it| Some(&it.id) == EventId::parse(id.as_str()).as_ref())
            .ok_or_else(no_event)?;
        let mut event = self.event_room()?.event.clone();
        let is_new = token.is_some_and(|token| event.holder(token).is_none());
        let enrolled = token.map(|token| event.enrol(token, name)).transpose();
        let (id, now) = (event.id.clone(), self.now);
        let enrolled = enrolled.and_then(|it| self.store_event(event, Vec::new()).map(|()| it));
        // One who is refused a place still looks on, and can try another name.
        let player = enrolled.clone().ok().flatten();
        if let Some(player) = player.filter(|_| is_new) {
            self.close_old_phone(player)?;
        }
        let room = self.event_room()?;
        room.sockets.insert(asker, player);
        let state = room.state(now);
        if let Some(player) = player {
            (self.sockets.entry(asker)).and_modify(|it| it.over_the_limit = None);
            self.tell(asker, &Reply::Enrolled { event: id, player });
        }
        self.tell(asker, &Reply::Event(state.into()));
        enrolled.map(drop)
    }

    /// Its token no longer holds the seat, as it will hear when it connects again.
    fn close_old_phone(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let room = self.event.as_mut().ok_or_else(no_event)?;
        let attending = room.sockets.extract_if(|_, it| *it == Some(player));
        self.to_close.extend(attending.map(|(socket, _)| socket));
        for (game, players) in room.under_way() {
            if let Some((side, board)) = players.side_of(&player).zip(self.rooms.get(game.id())) {
                self.to_close.extend(&board.players[side]);
            }
        }
        Ok(())
    }

    pub(super) fn set_ready(&mut self, asker: SocketId, is_ready: bool) -> Result<(), Refusal> {
        let room = self.event_room()?;
        let player = room.sockets.get(&asker).copied().flatten();
        let player = player.ok_or(Code::NotSeated.because("attend an event with a token first"))?;
        let is_free = room.statuses().get(&player) != Some(&PlayerStatus::Playing);
        let (mut event, begun) = (room.event.clone(), room.event.games_begun);
        let since = &mut event.entrant(player)?.ready_since;
        *since = since.or(Some(begun)).filter(|_| is_ready && is_free);
        self.store_event(event, Vec::new())
    }

    /// Stores the event with these changes to its games, and gives every game its players' seats
    /// as they now are.
    pub(super) fn store_event(
        &mut self,
        event: Event,
        mut changes: Vec<Change>,
    ) -> Result<(), Refusal> {
        let old = self.event.as_ref();
        if old.is_some_and(|it| it.event == event) && changes.is_empty() {
            return Ok(());
        }
        let same_event = old.filter(|it| it.event.id == event.id);
        for (game, players) in same_event.into_iter().flat_map(EventRoom::games) {
            let reseat = |game: &mut LiveGame| {
                let seats = Side::BOTH.map(|side| (side, event.seat(players[side]).clone()));
                seats.into_iter().for_each(|(side, it)| game.seat(side, it));
            };
            if let Some(change) = changes.iter_mut().find(|it| it.id == *game.id()) {
                change.game.iter_mut().for_each(reseat);
            } else {
                let mut reseated = game.clone();
                reseat(&mut reseated);
                changes.extend((reseated != *game).then(|| Change::to(reseated, None)));
            }
        }
        // A game that is announced with no room would be counted as a new one.
        for change in &changes {
            _ = self.room(&change.id);
        }
        let writes = changes.iter().flat_map(Change::writes);
        let stored = (self.database).commit(writes.chain([Write::Event(&event)]), self.now);
        self.note_storage(stored)?;
        match &mut self.event {
            Some(room) => room.event = event,
            None => self.event = Some(EventRoom::new(event, Vec::new())),
        }
        changes.into_iter().for_each(|change| self.announce(change));
        Ok(())
    }

    /// After a failure of the disk, the next tick tries again.
    pub(super) fn run_event(&mut self) {
        if self.event.is_some() {
            _ = self.end_deserted_games();
            _ = self.begin_games();
            self.broadcast_event();
        }
    }

    fn end_deserted_games(&mut self) -> Result<(), Refusal> {
        let (now, room) = (self.now, self.event_room()?);
        let (mut event, mut changes) = (room.event.clone(), Vec::new());
        for (id, players) in Vec::from_iter(room.under_way().map(|(a, b)| (a.id().clone(), b))) {
            let room = self.room(&id)?;
            let is_late = |side| {
                room.has_been_away(side, TIME_TO_COME, now) || room.out_of_time(now) == Some(side)
            };
            let is_gone = |side| room.has_been_away(side, LONGEST_ABSENCE, now);
            let absentee = match room.game().has_begun() {
                false => Side::BOTH.into_iter().find(|&side| is_late(side)),
                // With nobody there its clock may stand, and the prizes would wait for ever.
                true if event.phase == EventPhase::Ended
                    && Side::BOTH.map(is_gone) == [true; 2] =>
                {
                    room.game().mover()
                }
                true => None,
            };
            let Some(side) = absentee else { continue };
            let other = side.opponent();
            if !room.game().has_begun() && room.is_present(other) {
                event.put_first(players[other])?;
            }
            changes.push(forfeit(room.game(), side)?);
        }
        self.store_event(event, changes)
    }

    fn begin_games(&mut self) -> Result<(), Refusal> {
        let (now, date) = (self.now, self.today());
        let room = self.event_room()?;
        let (mut event, mut changes) = (room.event.clone(), Vec::new());
        for players in room.next_pairs(now) {
            changes.push(begin_game(&mut event, players, date.clone())?);
        }
        self.store_event(event, changes)
    }

    /// Only if anything has changed. No move does that, so phones get little to read.
    pub(super) fn broadcast_event(&mut self) {
        let Some(room) = &mut self.event else { return };
        let state = room.state(self.now);
        if room.last_told.replace(state.clone()).as_ref() != Some(&state) {
            let sockets = Vec::from_iter(room.sockets.keys().copied());
            self.tell_all(sockets, &Reply::Event(state.into()));
        }
    }
}

fn begin_game(
    event: &mut Event,
    players: BySide<PlayerId>,
    date: String,
) -> Result<Change, Refusal> {
    event.games_begun += 1;
    for side in Side::BOTH {
        event.entrant(players[side])?.ready_since = None;
    }
    let seats = BySide::from_fn(|side| event.seat(players[side]).clone());
    let game = LiveGame::in_event(GameId::new(random()), date, &event.terms, players, seats)?;
    Ok(Change::to(game, None))
}

/// A game that has not begun is called off, and counts for nobody.
pub(super) fn forfeit(game: &LiveGame, absentee: Side) -> Result<Change, Refusal> {
    if !game.has_begun() {
        return Ok(Change::deleting(game, None));
    }
    let mut game = game.clone();
    game.concede(absentee, Some(Termination::Abandoned))?;
    Ok(Change::to(game, None))
}
