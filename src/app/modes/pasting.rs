//! Opens a record, a position or a link that has been pasted.

use bevy::prelude::*;

use super::exhibit::RunningExhibit;
use super::saving::take_up;
use crate::app::common::programme::Programme;
use crate::app::events::{Notice, Pasted, Phase, PlayRequested, WatchRequested};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::{Format, Game, Position, Rules};
use crate::record::{Record, link};

pub fn plugin(app: &mut App) {
    let open = open_pasted_games.run_if(not(resource_exists::<RunningExhibit>));
    app.add_systems(Update, open.in_set(Phase::Presentation));
}

fn open_pasted_games(
    mut pasted: MessageReader<Pasted>,
    settings: Res<Settings>,
    mut notices: MessageWriter<Notice>,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    for Pasted(text) in pasted.read() {
        match read(text, settings.rules) {
            Ok(record) if link::is_link(text) => join(record, &mut commands),
            // An empty clipboard reads as a new game, which nobody meant.
            Ok(record) if is_blank(record.game()) && !is_position(text) => {
                notices.write(Notice::NothingPasted);
            }
            Ok(record) => take_up(record, None, &current, &mut commands),
            Err(cause) => _ = notices.write(Notice::NotPasted(cause.to_string())),
        }
    }
}

/// A link's game is played on or, if it is over, watched.
fn join(record: Record, commands: &mut Commands) {
    if let Some(doubt) = Notice::about(&record) {
        commands.write_message(doubt);
    }
    match record.game().outcome() {
        None => commands.write_message(PlayRequested::Join(record.into())),
        Some(_) => commands.write_message(WatchRequested::Start(Programme::Record(record.into()))),
    };
}

fn read(text: &str, rules: Rules) -> anyhow::Result<Record> {
    if link::is_link(text) {
        return Ok(link::read(text, default())?);
    }
    if is_position(text) {
        let position = text.parse()?;
        return Ok(Record::new(Game::starting_at(
            position,
            rules,
            Format::Full,
        )));
    }
    // As a file's contents, so that the same limit on size holds.
    Ok(Record::from_bytes(text.as_bytes())?)
}

/// Whether it is meant for one, so that a mistake in it is named as a position's.
fn is_position(text: &str) -> bool {
    let south_row = text.split_once('/').map_or("", |(row, _)| row.trim());
    let counts = south_row.split(|sign: char| !sign.is_alphanumeric());
    counts.clone().count() > 3 && counts.into_iter().all(|count| count.parse::<u32>().is_ok())
}

fn is_blank(game: &Game) -> bool {
    game.moves().is_empty() && *game.position() == Position::START
}
