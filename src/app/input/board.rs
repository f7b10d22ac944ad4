//! What choosing an awa does: previews it, plays it, or finishes the move being shown.

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::Screen;
use crate::app::events::{Intent, PlaybackRequested};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::session::{Action, Asker};

pub(super) fn point_and_choose(
    mut intents: MessageReader<Intent>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut pointing: ResMut<Pointing>,
    mut commands: Commands,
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
                    commands.write_message(PlaybackRequested::Finish);
                }
            }
            Intent::Choose(choice) => {
                let is_first_tap = choice.device == Device::Touch && *pointing != choice;
                *pointing = choice;
                let Some(awa) = choice.awa.filter(|_| screen.is_played()) else {
                    continue;
                };
                if !(is_first_tap && settings.preview && current.game().preview(awa).is_ok()) {
                    commands.write_message(current.ask(Asker::Person, Action::Move(awa)));
                }
            }
        }
    }
    pointing.is_stale |= !shown.is_still();
}
