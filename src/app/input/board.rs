//! What choosing an awa does: previews it, plays it, keeps it for the next turn, or finishes a long
//! move that is being shown.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::{MoveTiming, Shown};
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{Intent, PlaybackRequested, PositionReplaced};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::Awa;
use crate::session::{Action, Asker, Player};

/// A player further ahead of the board than this is no longer looking at it.
const MOST_QUEUED: usize = 3;

#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    interface: Res<'w, InterfaceArea>,
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
}

impl Situation<'_> {
    fn shows_a_long_move(&self) -> bool {
        let is_short = (self.shown.sowing()).is_some_and(|it| MoveTiming::is_small(&it.played));
        !self.shown.is_still() && !is_short || self.shown.demonstration().is_some()
    }

    /// Whether the person's turn is about to come, after a short move or the answer to one.
    fn is_between_quick_moves(&self) -> bool {
        let follows_a_short_move = self.shown.last_move().is_some_and(MoveTiming::is_small);
        let thinks = self.current.decider().is_some_and(Player::is_computer);
        !self.shown.is_still() || thinks && follows_a_short_move
    }
}

pub(super) fn point_and_choose(
    mut intents: MessageReader<Intent>,
    mut replaced: MessageReader<PositionReplaced>,
    now: Situation,
    mut pointing: ResMut<Pointing>,
    mut queued: Local<VecDeque<Awa>>,
    mut commands: Commands,
) {
    let (current, screen) = (&now.current, *now.screen.get());
    // A finger's preview belongs to the position in which it was made.
    if pointing.device == Device::Touch && current.is_changed() {
        pointing.awa = None;
    }
    let takes_more = matches!(current.decider(), Some(Player::Human | Player::Computer(_)));
    if replaced.read().count() > 0 || now.interface.modal || !takes_more {
        queued.clear();
    }
    for &intent in intents.read() {
        match intent {
            Intent::Point(to) => *pointing = to,
            // With no turn to come, there is nothing to keep a choice for.
            Intent::Choose(_)
                if now.shows_a_long_move() || !now.shown.is_still() && !takes_more =>
            {
                if screen.is_played() || screen == Screen::Watch {
                    commands.write_message(PlaybackRequested::Finish);
                }
            }
            Intent::Choose(choice) => {
                let is_first_tap = choice.device == Device::Touch && *pointing != choice;
                let previews = is_first_tap && now.settings.preview;
                *pointing = choice;
                let Some(awa) = choice.awa.filter(|_| screen.is_played()) else {
                    continue;
                };
                if now.is_between_quick_moves() || !queued.is_empty() {
                    if !previews && queued.len() < MOST_QUEUED {
                        queued.push_back(awa);
                    }
                } else if !(previews && current.game().preview(awa).is_ok()) {
                    commands.write_message(current.ask(Asker::Person, Action::Move(awa)));
                }
            }
        }
    }
    if now.shown.is_still()
        && current.awaits_human()
        && let Some(awa) = queued.pop_front()
    {
        if current.game().legal_moves().contains(awa) {
            commands.write_message(current.ask(Asker::Person, Action::Move(awa)));
        } else {
            // The choices after it were made for a board that has not come about.
            queued.clear();
        }
    }
    pointing.is_stale |= !now.shown.is_still();
}
