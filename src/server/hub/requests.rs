//! What each request does.

use chrono::{DateTime, Local};

use super::{Change, Hub};
use crate::game::Side;
use crate::live::{Code, GameId, OfferKind, Refusal, Reply, Request, Termination, Terms, Token};
use crate::server::game::{LiveGame, Seat, too_late};
use crate::server::room::SocketId;

/// Games that one socket has made, and has not seen begin.
const MOST_INVITATIONS: usize = 100;

pub(super) fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    bytes
}

impl Hub {
    pub(super) fn answer(&mut self, asker: SocketId, request: Result<Request, Refusal>) {
        let named = match &request {
            Ok(
                Request::Join { game, .. }
                | Request::Resume { game, .. }
                | Request::Watch { game }
                | Request::Look { game },
            ) => Some(game),
            _ => None,
        };
        let own = self.place_of(asker).map(|(game, _)| game);
        let comes_first =
            |it: &Change| it.asker == Some(asker) || [named, own].contains(&Some(&it.id));
        if self.pending.iter().any(comes_first) {
            self.commit();
        }
        if self.admits(asker, &request)
            && let Err(refusal) = request.and_then(|request| self.carry_out(asker, request))
        {
            self.tell(asker, &Reply::Refused(refusal));
        }
    }

    fn carry_out(&mut self, asker: SocketId, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Create { name, terms } => self.create(asker, &name, terms)?,
            Request::Join { game, name, token } => self.join(asker, &game, &name, token)?,
            Request::Resume { game, token } => {
                let cause = "that token has no seat in this game";
                let side = self.room(&game)?.game().side_of(&token);
                let side = side.ok_or(Code::WrongToken.because(cause))?;
                self.enter(asker, &game, Some((side, token)));
            }
            Request::Watch { game } => {
                self.room(&game)?;
                self.enter(asker, &game, None);
            }
            Request::Look { game } => self.tell_state(asker, &game)?,
            Request::Attend { event, token, name } => {
                self.attend(asker, &event, token.as_ref(), name.as_deref())?;
            }
            Request::Ready { ready } => self.set_ready(asker, ready)?,
            Request::Ping => self.tell(asker, &Reply::Pong),
            request => self.act(asker, request)?,
        }
        Ok(())
    }

    fn create(&mut self, asker: SocketId, name: &str, terms: Terms) -> Result<(), Refusal> {
        let (id, token) = (GameId::new(random()), Token::new(random()));
        let game = LiveGame::new(id, self.today(), terms, Seat::new(name, &token)?)?;
        self.check_room_for_a_game()?;
        if (self.sockets.get(&asker)).is_some_and(|it| it.invitations >= MOST_INVITATIONS) {
            let cause =
                format!("this socket has made {MOST_INVITATIONS} games and not seen them begin");
            return Err(Code::Full.because(cause));
        }
        self.pending.push(Change {
            seat: Some((terms.side, token)),
            ..Change::to(game, Some(asker))
        });
        Ok(())
    }

    fn join(
        &mut self,
        asker: SocketId,
        id: &GameId,
        name: &str,
        token: Option<Token>,
    ) -> Result<(), Refusal> {
        let token = token.unwrap_or_else(|| Token::new(random()));
        let mut game = self.room(id)?.game().clone();
        let seat = Seat::new(name, &token)?;
        let is_seated = matches!(self.place_of(asker), Some((own, Some(_))) if own == id);
        match (game.side_of(&token), game.free_side()) {
            (Some(side), _) => self.enter(asker, id, Some((side, token))),
            _ if is_seated => {
                return Err(Code::AlreadySeated.because("you have a seat in this game"));
            }
            (None, None) => self.enter(asker, id, None),
            (None, Some(side)) => {
                game.seat(side, seat);
                self.pending.push(Change {
                    seat: Some((side, token)),
                    ..Change::to(game, Some(asker))
                });
            }
        }
        Ok(())
    }

    /// A request that needs a seat.
    fn act(&mut self, asker: SocketId, request: Request) -> Result<(), Refusal> {
        let Some((id, Some(side))) = self.place_of(asker).map(|(id, side)| (id.clone(), side))
        else {
            return Err(Code::NotSeated.because("create, join or resume a game first"));
        };
        let (now, room) = (self.now, self.room(&id)?);
        let (mut game, mut rematch) = (room.game().clone(), None);
        match request {
            Request::Move {
                number,
                awa,
                takebacks,
            } => game.play(side, number, awa, takebacks)?,
            Request::Concede => game.concede(side, None)?,
            Request::Claim if room.may_claim(side, now) => {
                game.concede(side.opponent(), Some(Termination::Abandoned))?;
            }
            Request::Claim => return Err(Code::NotNow.because("the other player has not left")),
            // Two people who both want a rematch have agreed.
            Request::Offer { offer, moves }
                if offer == OfferKind::Rematch && game.has_offer_for(side, offer, moves) =>
            {
                rematch = Some(self.rematch(&mut game, side)?);
            }
            Request::Offer { offer, moves } => game.offer(side, offer, moves)?,
            Request::Answer {
                offer,
                moves,
                accept,
            } => match offer {
                _ if !game.has_offer_for(side, offer, moves) => return Err(too_late()),
                _ if !accept => game.decline(),
                OfferKind::Takeback => game.take_back(),
                OfferKind::Rematch => rematch = Some(self.rematch(&mut game, side)?),
            },
            Request::Cancel if game.free_side().is_some() => {
                self.pending.push(Change::deleting(&game, Some(asker)));
                return Ok(());
            }
            _ => return Err(Code::NotNow.because("the game has begun; concede it instead")),
        }
        if game == *self.room(&id)?.game() {
            return self.tell_state(asker, &id);
        }
        let change = Change::to(game, Some(asker));
        self.pending.push(Change { rematch, ..change });
        Ok(())
    }

    fn rematch(&mut self, game: &mut LiveGame, accepter: Side) -> Result<LiveGame, Refusal> {
        self.check_room_for_a_game()?;
        // They would never hear of it.
        if !self.room(game.id())?.is_present(accepter.opponent()) {
            return Err(Code::NotNow.because("the other player has left"));
        }
        Ok(game.rematch(GameId::new(random()), self.today()))
    }

    fn check_room_for_a_game(&self) -> Result<(), Refusal> {
        let is_new = |it: &&Change| it.rematch.is_some() || !self.rooms.contains_key(&it.id);
        let count = self.open_games + self.pending.iter().filter(is_new).count();
        let cause = "the server is full, and begins no more games until some have ended";
        (count < self.limits.games)
            .then_some(())
            .ok_or(Code::Full.because(cause))
    }

    pub(super) fn today(&self) -> String {
        let now = DateTime::UNIX_EPOCH + self.now;
        now.with_timezone(&Local).format("%Y-%m-%d").to_string()
    }
}
