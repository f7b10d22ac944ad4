//! Brings the board to where the server's game is, a move at a time.

use bevy::prelude::*;

use super::connection::Connection;
use crate::app::animation::{Playback, Shown};
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, ScreenRequested};
use crate::app::rules::CurrentGame;
use crate::session::{Action, Asker, Kind, Opening};

/// With more moves than these to show, the board jumps to the last.
const MOST_BEHIND: usize = 3;

#[derive(Default)]
pub struct Follower {
    /// What the rules were last given.
    given: Option<Opening>,
    may_be_behind: bool,
    /// Whether a watcher was at the newest moves when more came.
    was_keeping_up: bool,
}

fn moves_ahead(current: &CurrentGame) -> usize {
    current
        .length()
        .saturating_sub(current.game().moves().len())
}

impl Follower {
    pub fn has_opened(&self) -> bool {
        self.given.is_some()
    }

    pub fn follow(
        &mut self,
        connection: &Connection,
        has_news: bool,
        current: &CurrentGame,
        shown: &Shown,
        commands: &mut Commands,
    ) {
        self.may_be_behind |= has_news;
        let is_sowing = current.kind() == Kind::Live && !shown.is_still();
        if !self.may_be_behind || is_sowing {
            return;
        }
        let Some(mut opening) = connection.opening() else {
            self.may_be_behind = false;
            return;
        };
        let is_same = |given: &&Opening| {
            given.kind == opening.kind && given.record.id() == opening.record.id()
        };
        let Some(given) = self.given.as_ref().filter(is_same) else {
            if opening.kind.is_played() {
                commands.write_message(ScreenRequested(Screen::Play));
            } else if !connection.is_on_the_big_screen() {
                commands.write_message(ScreenRequested(Screen::Watch));
            }
            commands.write_message(current.ask(Asker::Server, self.given.insert(opening).clone()));
            return;
        };
        // A study has set the game aside.
        if !current.is_live() {
            return;
        }
        let (old, new) = (given.record.game().moves(), opening.record.game());
        let behind = new.moves().strip_prefix(old).map_or(0, <[_]>::len);
        self.may_be_behind = opening.kind.is_played() && behind > 1;
        if self.may_be_behind {
            let skipped = if behind > MOST_BEHIND { behind - 1 } else { 1 };
            opening.record.set_game(new.up_to(old.len() + skipped));
        }
        if opening != *given {
            self.was_keeping_up = !opening.kind.is_played() && moves_ahead(current) <= MOST_BEHIND;
            let action = Action::Follow(self.given.insert(opening).clone().into());
            commands.write_message(current.ask(Asker::Server, action));
            commands.write_message(FrameRequested::AtOnce);
        }
    }

    /// A watcher who has paused or gone back stays where they are.
    pub fn catch_up(
        &mut self,
        current: &CurrentGame,
        playback: &Playback,
        commands: &mut Commands,
    ) {
        let follows = std::mem::take(&mut self.was_keeping_up) && !playback.is_paused();
        if follows && moves_ahead(current) > MOST_BEHIND {
            let last_move = Action::Seek(current.length() - 1);
            commands.write_message(current.ask(Asker::Playback, last_move));
        }
    }
}
