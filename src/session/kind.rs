//! What kind of game is on the board. Callers ask a question of it, and do not list its variants.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// No game: the board stands ready, behind the title or the cards.
    #[default]
    Idle,
    /// A lesson or a puzzle.
    Lesson,
    /// The player's own game, which Continue brings back.
    Own,
    /// A game that came in a link. It is saved apart from the player's own.
    Linked,
    /// A game that a server holds. What the person here does is sent there, and comes back.
    Live,
    /// A visitor's game in the exhibit.
    Visit,
    /// A record that is played back, a game between two levels, or a live one between others.
    Watched,
    /// A line on the study board, where one person moves for both sides.
    Study,
}

impl Kind {
    /// Whether it is played for a result.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Own | Self::Linked | Self::Live | Self::Visit)
    }

    /// Whether it goes among the saved games. A study stores its whole tree by itself.
    pub fn is_saved(self) -> bool {
        matches!(self, Self::Own | Self::Linked | Self::Live)
    }

    /// Whether captures and hints are pointed out unasked.
    pub fn is_coached(self) -> bool {
        self == Self::Visit
    }

    /// Whether it may reach an ending that the engine's tables hold.
    pub fn is_whole_game(self) -> bool {
        !matches!(self, Self::Idle | Self::Lesson)
    }
}
