//! A live game on an event's big screen.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use super::board::Follower;
use super::connection::Connection;
use crate::app::animation::{Playback, Shown};
use crate::app::rules::CurrentGame;
use crate::live::{GameId, LiveLink};

pub struct FeaturedGame {
    pub id: GameId,
    pub connection: Connection,
    follower: Follower,
    has_news: bool,
}

impl FeaturedGame {
    pub fn open(link: LiveLink, window: Option<&EventLoopProxyWrapper>) -> Self {
        Self {
            id: link.game.clone(),
            connection: Connection::for_the_big_screen(link, window),
            follower: default(),
            has_news: false,
        }
    }

    pub fn listen(&mut self, now: Duration, commands: &mut Commands) {
        self.has_news |= self.connection.listen(now, commands);
    }

    /// Puts it on the board, and keeps it up to date there.
    pub fn follow(
        &mut self,
        current: &CurrentGame,
        shown: &Shown,
        playback: &Playback,
        commands: &mut Commands,
    ) {
        let has_news = std::mem::take(&mut self.has_news);
        self.follower.catch_up(current, playback, commands);
        (self.follower).follow(&self.connection, has_news, current, shown, commands);
    }
}
