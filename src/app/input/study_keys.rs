//! The keys of the study board.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::keyboard::{Held, Keystroke};
use crate::app::common::pointing::{Device, Pointing};
use crate::app::events::{
    AnalysisRequested, Intent, ReplayRequested, StepRequested, StudyRequested,
};
use crate::files::storage::SaveTo;
use crate::game::Awa;

/// Says whether the key was one of them.
pub(super) fn study_key(
    stroke: &Keystroke,
    cursor: &mut Option<Awa>,
    commands: &mut Commands,
) -> bool {
    match (&stroke.key, stroke.letter) {
        (Key::ArrowLeft, _) => commands.write_message(StepRequested::Back),
        (Key::ArrowRight, _) => commands.write_message(StepRequested::Forward),
        (Key::Home, _) => commands.write_message(StepRequested::First),
        (Key::End, _) => commands.write_message(StepRequested::Last),
        (Key::ArrowDown, _) => commands.write_message(walk(cursor, 1)),
        (Key::ArrowUp, _) => commands.write_message(walk(cursor, Awa::COUNT - 1)),
        (Key::Delete, _) => commands.write_message(StudyRequested::Delete),
        (_, Some('O')) => commands.write_message(StepRequested::OtherVariation),
        (_, Some('W')) => commands.write_message(ReplayRequested),
        (_, Some('T')) => commands.write_message(AnalysisRequested::ToggleValues),
        (_, Some('P')) => commands.write_message(AnalysisRequested::PlayBestLine),
        (_, Some('N')) => commands.write_message(AnalysisRequested::RetryNext),
        _ => return false,
    };
    true
}

pub(super) fn study_chord(stroke: &Keystroke, commands: &mut Commands) {
    if let (Held::Control, Some('S')) = (stroke.held, stroke.letter) {
        commands.write_message(StudyRequested::Save(SaveTo::Source));
    }
}

/// Round both rows in the order of sowing, because either side's moves can be looked at.
fn walk(cursor: &mut Option<Awa>, steps: usize) -> Intent {
    *cursor = Awa::all()
        .cycle()
        .nth(cursor.map_or(0, |awa| awa.index() + steps));
    Intent::Point(Pointing {
        awa: *cursor,
        device: Device::Keyboard,
        is_stale: false,
    })
}
