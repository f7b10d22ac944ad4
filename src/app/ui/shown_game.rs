//! The game as far as it has been shown. The interface reads this, and so gives nothing away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::rules::CurrentGame;
use crate::game::Outcome;

#[derive(SystemParam)]
pub struct ShownGame<'w> {
    pub current: Res<'w, CurrentGame>,
    pub shown: Res<'w, Shown>,
}

impl ShownGame<'_> {
    /// The result, once the last move has been seen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current
            .game()
            .outcome()
            .filter(|_| self.shown.is_still())
    }
}
