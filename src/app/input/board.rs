//! What choosing an awa does: previews it, plays it, or finishes the move being shown.

use bevy::prelude::*;

use super::{Device, Intent, Pointing};
use crate::app::animation::Shown;
use crate::app::common::screen::Screen;
use crate::app::events::{MoveRequested, PlaybackRequested};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;

pub(super) fn act(
    mut intents: MessageReader<Intent>,
    (screen, settings): (Res<State<Screen>>, Res<Settings>),
    (current, shown): (Res<CurrentGame>, Res<Shown>),
    mut pointing: ResMut<Pointing>,
    mut moves: MessageWriter<MoveRequested>,
    mut playback: MessageWriter<PlaybackRequested>,
) {
    // A finger's preview belongs to the position in which it was made.
    if pointing.device == Device::Touch && current.is_changed() {
        pointing.awa = None;
    }
    for &intent in intents.read() {
        match intent {
            Intent::Point(to) => *pointing = to,
            Intent::Choose(_) if !shown.is_still() => {
                if screen.is_played() || *screen.get() == Screen::Watch {
                    playback.write(PlaybackRequested::Finish);
                }
            }
            Intent::Choose(choice) => {
                let is_first_tap = choice.device == Device::Touch && *pointing != choice;
                *pointing = choice;
                let Some(awa) = choice
                    .awa
                    .filter(|_| screen.is_played() && current.awaits_human())
                else {
                    continue;
                };
                if !(is_first_tap && settings.preview && current.game().preview(awa).is_ok()) {
                    let revision = current.revision();
                    moves.write(MoveRequested { awa, revision });
                }
            }
        }
    }
}
