//! Opens a record, a position or a link that has been pasted.

use bevy::prelude::*;

use super::exhibit::RunningExhibit;
use super::launching::launch;
use super::saving::take_up;
use crate::app::events::{Notice, Pasted, Phase};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::{Format, Game, Position, Rules};
use crate::launch::address::Address;
use crate::record::Record;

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
        if Address::is_in(text) {
            let mut address = Address::find_in(text);
            let rules = address.choice("rules");
            match address.mode(rules) {
                Ok(mode) => _ = launch(mode, &settings, &mut commands),
                Err(cause) => _ = notices.write(Notice::NotPasted(cause.to_string())),
            }
            notices.write_batch(address.mistakes.into_iter().map(Notice::Address));
            continue;
        }
        match read(text, settings.rules) {
            // An empty clipboard reads as a new game, which nobody meant.
            Ok(record) if is_blank(record.game()) && !is_position(text) => {
                notices.write(Notice::NothingPasted);
            }
            Ok(record) => take_up(record, None, &current, &mut commands),
            Err(cause) => _ = notices.write(Notice::NotPasted(cause.to_string())),
        }
    }
}

fn read(text: &str, rules: Rules) -> anyhow::Result<Record> {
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
