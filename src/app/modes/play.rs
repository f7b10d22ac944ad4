//! Begins a game to play, and decides who sits where.

use bevy::prelude::*;

use super::exhibit::RunningExhibit;
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Company, Player, Purpose, Seats};
use crate::app::events::{GameRequested, Phase, PlayRequested, ScreenRequested};
use crate::app::platform::clock;
use crate::app::rules::CurrentGame;
use crate::engine::Level;
use crate::files::settings::Settings;
use crate::game::{Format, Game, Rules, Side};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, begin_games.in_set(Phase::Modes));
}

pub fn new_game(seats: Seats, rules: Rules, format: Format, settings: &Settings) -> GameRequested {
    let mut record = Record::new(Game::new(rules, format));
    record.set_tag("Date", &clock::today());
    let people = Side::BOTH
        .into_iter()
        .filter(|&side| seats[side] == Player::Human);
    for (side, name) in people.zip([settings.name.trim(), settings.friend.trim()]) {
        if !name.is_empty() {
            record.set_tag(&side.to_string(), name);
        }
    }
    GameRequested::open(record, seats, Purpose::Play)
}

/// The players that a record names, or else a person against the usual level.
pub fn seats_of(record: &Record) -> Seats {
    Seats::of(
        record,
        Seats::against(Side::South, Player::level(Level::default())),
    )
}

fn begin_games(
    mut requests: MessageReader<PlayRequested>,
    settings: Res<Settings>,
    current: Res<CurrentGame>,
    exhibit: Option<Res<RunningExhibit>>,
    mut games: MessageWriter<GameRequested>,
    mut screens: MessageWriter<ScreenRequested>,
) {
    for request in requests.read() {
        let (computer, format) = match &exhibit {
            Some(exhibit) => (exhibit.opponent(), Format::Short),
            None => (
                Player::level(Level::new(settings.level).unwrap_or_default()),
                settings.format,
            ),
        };
        let game = current.game();
        games.write(match request {
            PlayRequested::New(company) => {
                let seats = match company {
                    Company::ComputerAsNorth => Seats::against(Side::South, computer),
                    Company::ComputerAsSouth => Seats::against(Side::North, computer),
                    Company::Friend => Seats::TWO_PEOPLE,
                };
                new_game(seats, settings.rules, format, &settings)
            }
            PlayRequested::Resume(record) => {
                GameRequested::open(Record::clone(record), seats_of(record), Purpose::Play)
            }
            PlayRequested::Join(record) => {
                GameRequested::Join(record.clone(), Seats::of(record, Seats::TWO_PEOPLE))
            }
            PlayRequested::Again => {
                new_game(current.seats(), game.rules(), game.format(), &settings)
            }
            PlayRequested::FromHere if current.is_studied() => {
                let usual = seats_for_a_watcher(&current, computer);
                let named = Seats::of(current.record(), usual);
                let has_a_person = Side::BOTH.iter().any(|&side| named[side] == Player::Human);
                GameRequested::PlayOn(if has_a_person { named } else { usual })
            }
            PlayRequested::FromHere if current.purpose() == Purpose::Watch => {
                GameRequested::PlayOn(seats_for_a_watcher(&current, computer))
            }
            PlayRequested::FromHere => GameRequested::PlayOn(current.seats()),
        });
        screens.write(ScreenRequested(Screen::Play));
    }
}

/// The watcher takes the side to move, against the level that had the other.
fn seats_for_a_watcher(current: &CurrentGame, usual: Player) -> Seats {
    let side = current.game().position().mover();
    let other = Seats::name_in(current.record(), side.opponent()).map(Player::named);
    let computer = other.filter(|other| matches!(other, Player::Computer(_)));
    Seats::against(side, computer.unwrap_or(usual))
}
