//! What the event's organiser orders. None of it can come through a socket.

use tokio::sync::oneshot::Sender;

use super::event::{forfeit, no_event};
use super::requests::random;
use super::{Change, Hub};
use crate::live::event::{EventId, Order, PlayerId};
use crate::live::{Code, Refusal, Reply, ServerAddress};
use crate::server::event::Event;
use crate::server::event_room::EventRoom;
use crate::server::export::EventExport;

pub enum HostCommand {
    /// The event that is stored, or else a new one.
    Open(Sender<Result<EventId, Refusal>>),
    Advertise(Option<ServerAddress>),
    Order(Order, Sender<Result<(), Refusal>>),
    Export(Sender<Result<EventExport, Refusal>>),
}

impl Hub {
    pub(super) fn obey(&mut self, command: HostCommand) {
        match command {
            HostCommand::Open(reply) => _ = reply.send(self.open_event()),
            HostCommand::Advertise(address) => _ = self.event_room().map(|it| it.address = address),
            HostCommand::Order(order, reply) => _ = reply.send(self.carry_out_order(order)),
            HostCommand::Export(reply) => _ = reply.send(self.event_room().map(|it| it.export())),
        }
        self.broadcast_event();
    }

    fn open_event(&mut self) -> Result<EventId, Refusal> {
        // One that could not be read at the start must not be written over.
        if self.event.is_none() {
            self.load_event()?;
        }
        if self.event.is_none() {
            self.store_event(Event::new(EventId::new(random())), Vec::new())?;
        }
        Ok(self.event_room()?.event.id.clone())
    }

    fn carry_out_order(&mut self, order: Order) -> Result<(), Refusal> {
        let room = self.event_room()?;
        let (mut event, mut changes) = (room.event.clone(), Vec::new());
        match order.clone() {
            Order::SetTerms(terms) => event.terms = terms,
            Order::SetPhase(phase) => event.phase = phase,
            Order::Rename(player, name) => event.rename(player, &name)?,
            Order::AllowNewPhone(player) => event.entrant(player)?.awaits_a_new_phone = true,
            Order::Pin(game) => event.pinned = game,
            Order::Remove(player) => {
                event.remove(player)?;
                for (game, players) in room.under_way() {
                    let Some(side) = players.side_of(&player) else {
                        continue;
                    };
                    if !game.has_begun() {
                        event.put_first(players[side.opponent()])?;
                    }
                    changes.push(forfeit(game, side)?);
                }
            }
            Order::Delete => {
                event = Event::new(EventId::new(random()));
                changes.extend(room.games().map(|(game, _)| Change::deleting(game, None)));
            }
        }
        self.store_event(event, changes)?;
        match order {
            Order::Remove(player) => self.dismiss(player),
            Order::Delete => self.close_event(),
            _ => Ok(()),
        }
    }

    fn dismiss(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let sockets = self.event_room()?.sockets.iter_mut();
        let theirs = sockets.filter_map(|(id, it)| it.take_if(|it| *it == player).map(|_| *id));
        let refusal = Code::Removed.because("the organiser has removed you from the event");
        let theirs = Vec::from_iter(theirs);
        self.tell_all(theirs, &Reply::Refused(refusal));
        Ok(())
    }

    /// The next event has another link, which those who were here do not get.
    fn close_event(&mut self) -> Result<(), Refusal> {
        let room = self.event_room()?;
        let old = std::mem::replace(room, EventRoom::new(room.event.clone(), Vec::new()));
        room.address = old.address;
        self.tell_all(old.sockets.into_keys(), &Reply::Refused(no_event()));
        (self.database.empty_the_log()).map_err(|cause| Code::Storage.because(cause))
    }
}
