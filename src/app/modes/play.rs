//! Begins a game to play, and decides who sits where.

use bevy::prelude::*;

use super::exhibit::RunningExhibit;
use super::progress::PlayerProgress;
use crate::app::common::screen::Screen;
use crate::app::events::{GameRequested, Phase, PlayRequested, ScreenRequested};
use crate::app::platform::clock;
use crate::app::rules::CurrentGame;
use crate::engine::Strength;
use crate::files::settings::Settings;
use crate::game::{Format, Game, Side};
use crate::record::Record;
use crate::session::{Action, Asker, Help, Kind, Opening, Player, Seats};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, begin_games.in_set(Phase::Modes));
}

/// Dated, and with the names that the settings have for the people.
pub(super) fn new_game(game: Game, seats: Seats, settings: &Settings) -> Opening {
    let mut record = Record::new(game);
    record.set_tag("Date", &clock::today());
    let people = Side::BOTH
        .into_iter()
        .filter(|&side| seats[side] == Player::Human);
    for (side, name) in people.zip([settings.name.trim(), settings.friend.trim()]) {
        if !name.is_empty() {
            record.set_tag(&side.to_string(), name);
        }
    }
    Opening::new(record, seats, Kind::Own)
}

fn begin_games(
    mut requests: MessageReader<PlayRequested>,
    settings: Res<Settings>,
    current: Res<CurrentGame>,
    exhibit: Option<Res<RunningExhibit>>,
    progress: Res<PlayerProgress>,
    mut games: MessageWriter<GameRequested>,
    mut screens: MessageWriter<ScreenRequested>,
) {
    let partner = Player::Computer(Strength::Sparring(progress.sparring().skill));
    for request in requests.read() {
        let (opponent, format, kind) = match &exhibit {
            Some(exhibit) => (exhibit.opponent(), Format::Short, Kind::Visit),
            None if settings.sparring => (partner, settings.format, Kind::Own),
            None => (Player::level(settings.level), settings.format, Kind::Own),
        };
        let begin = |game, seats: Seats, help: Option<Help>| {
            let mut opening = new_game(game, seats, &settings);
            if let Some(help) = help.filter(|&help| help != seats.usual_help()) {
                help.write_into(&mut opening.record);
            }
            Opening { kind, ..opening }
        };
        let ask = |action: Action| current.ask(Asker::Person, action);
        games.write(match request {
            &PlayRequested::New { computer, help } => {
                let against = |side: Side| Seats::against(side.opponent(), opponent);
                let seats = computer.map_or(Seats::TWO_PEOPLE, against);
                ask(begin(Game::new(settings.rules, format), seats, help).into())
            }
            PlayRequested::Again => {
                let game = Game::new(current.game().rules(), current.game().format());
                let anew = |side| {
                    matches!(
                        current.seats()[side],
                        Player::Computer(Strength::Sparring(_))
                    )
                    .then_some(partner)
                };
                let seats = current.seats().with(anew(Side::South), anew(Side::North));
                let mut opening = begin(game, seats, Help::chosen_for(current.record()));
                if let Some(remote) = opening.seats.remote() {
                    opening.kind = Kind::Linked;
                    if let Some(name) = Seats::name_in(current.record(), remote) {
                        opening.record.set_tag(&remote.to_string(), name);
                    }
                }
                ask(opening.into())
            }
            &PlayRequested::AgainAt(level) => {
                let game = Game::new(current.game().rules(), current.game().format());
                let own = current.own_side().unwrap_or(Side::South);
                let seats = Seats::against(own, Player::level(level));
                ask(begin(game, seats, Help::chosen_for(current.record())).into())
            }
            PlayRequested::Open(opening) if is_own_link(&current, opening) => continue,
            PlayRequested::Open(opening) => friends_answer(&current, opening)
                .unwrap_or_else(|| ask(Action::Open(opening.clone()))),
            PlayRequested::FromHere if !current.may_play_on() => continue,
            PlayRequested::FromHere => ask(Action::PlayOn(seats_from_here(&current, opponent))),
        });
        screens.write(ScreenRequested(Screen::Play));
    }
}

/// Whoever opens the link that they have just sent would otherwise get the friend's seat.
fn is_own_link(current: &CurrentGame, link: &Opening) -> bool {
    current.awaits_a_link() && current.whole_game() == link.record
}

/// A link that adds one move to the match on the board is the friend's move, and is sown as such.
fn friends_answer(current: &CurrentGame, link: &Opening) -> Option<GameRequested> {
    let awa = *link.record.game().moves().last()?;
    let (mut game, mut expected) = (current.game().clone(), current.whole_game());
    game.play(awa).ok()?;
    expected.set_game(game);
    let is_awaited = current.awaits_a_link() && link.seats == current.seats();
    (is_awaited && expected == link.record)
        .then(|| current.ask(Asker::Remote(awa.owner()), Action::Move(awa)))
}

/// The game's own players, if a person is among them. Else the person takes the side to move,
/// against the level that had the other.
fn seats_from_here(current: &CurrentGame, usual: Player) -> Seats {
    if current.kind().is_played() && current.seats().remote().is_none() {
        return current.seats();
    }
    let (record, mover) = (current.record(), current.game().position().mover());
    let other = Seats::name_in(record, mover.opponent()).map(Player::named);
    let newcomer = Seats::against(mover, other.filter(|it| it.is_computer()).unwrap_or(usual));
    let named = Seats::of(record, newcomer);
    let has_a_person = Side::BOTH.iter().any(|&side| named[side] == Player::Human);
    match has_a_person && current.kind() != Kind::Watched {
        true => named,
        false => newcomer,
    }
}
