//! Opens what the command line, a page's address or a pasted link asks for.

use bevy::prelude::*;

use super::event;
use super::play::new_game;
use super::saving::SavedGames;
use crate::app::common::programme::{Course, Programme};
use crate::app::common::screen::Screen;
use crate::app::events::{
    EventRequested, FirstChoice, LessonRequested, LiveRequested, Notice, Phase, PlayRequested,
    SaveRequested, StudyRequested, WatchRequested,
};
use crate::files::settings::Settings;
use crate::files::storage::GameState;
use crate::game::{Format, Game};
use crate::launch::Mode;
use crate::record::Record;
use crate::session::{Opening, Seats};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_first_choice.in_set(Phase::Input));
}

/// Play goes on with an unfinished game, which a new one would push out of Continue.
fn follow_first_choice(
    mut choices: MessageReader<FirstChoice>,
    saved: Res<SavedGames>,
    mut commands: Commands,
) {
    match (choices.read().last(), saved.unfinished()) {
        (Some(FirstChoice::Play), Some(record)) => {
            commands.write_message(PlayRequested::resume(record.clone()))
        }
        (Some(FirstChoice::Play), None) => {
            commands.write_message(PlayRequested::AGAINST_THE_COMPUTER)
        }
        (Some(FirstChoice::Learn), _) => {
            commands.write_message(LessonRequested::Start(Course::Lessons, 0))
        }
        (None, _) => return,
    };
}

/// Gives the screen that it leads to.
pub fn launch(mode: Mode, settings: &Settings, commands: &mut Commands) -> Screen {
    if let Some(doubt) = mode.record().and_then(Notice::about) {
        commands.write_message(doubt);
    }
    match mode {
        Mode::Play {
            record,
            south,
            north,
            format,
        } => {
            let opening = match record.map(Opening::of_saved) {
                Some(saved) => Opening {
                    seats: saved.seats.with(south, north),
                    ..saved
                },
                None => {
                    let game = Game::new(settings.rules, format.unwrap_or_default());
                    new_game(game, Seats::usual().with(south, north), settings)
                }
            };
            commands.write_message(PlayRequested::Open(opening.into()));
            Screen::Play
        }
        Mode::Open(opening) => {
            commands.write_message(PlayRequested::Open(opening.into()));
            Screen::Play
        }
        Mode::Live(invitation) => {
            commands.write_message(LiveRequested::Open(invitation));
            Screen::Title
        }
        Mode::Event(invitation) => {
            let screen = event::first_screen(&invitation);
            commands.write_message(EventRequested::Open(invitation));
            screen
        }
        Mode::Ended(record) => {
            commands.write_message(SaveRequested(GameState::received(record.clone()).into()));
            commands.write_message(WatchRequested::Start(Programme::Record(record.into())));
            Screen::Watch
        }
        Mode::Watch {
            record,
            south,
            north,
        } => {
            let [usual, _] = Programme::USUAL_LEVELS;
            let levels = [south, north].map(|level| level.unwrap_or(usual));
            commands.write_message(WatchRequested::Start(match record {
                Some(record) => Programme::Record(Box::new(record)),
                None => Programme::Levels(levels, settings.rules, Format::Full),
            }));
            Screen::Watch
        }
        Mode::Study {
            record,
            file,
            place,
        } => {
            let empty = || Record::new(Game::new(settings.rules, Format::Full));
            commands.write_message(StudyRequested::open(record.unwrap_or_else(empty), file));
            if let Some(place) = place {
                commands.write_message(StudyRequested::Resume(place));
            }
            Screen::Study
        }
        Mode::Exhibit(_) => Screen::Attract,
        _ => Screen::Title,
    }
}
