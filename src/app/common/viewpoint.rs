//! Where the camera can stand, and where it does.

use bevy::prelude::*;

use crate::game::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    Director,
    Seat(Side),
    Overhead,
    /// Follows the hand.
    Hand,
    /// Wherever the player has dragged it.
    Free,
    /// The whole setting.
    #[default]
    Wide,
    Landmark(Landmark),
}

impl Viewpoint {
    /// The ones that a player can pick, in the order of the number keys.
    pub const CHOICES: [Self; 6] = [
        Self::Director,
        Self::Seat(Side::South),
        Self::Seat(Side::North),
        Self::Overhead,
        Self::Hand,
        Self::Free,
    ];

    /// Whether it is for following a game, rather than for the scenery.
    pub fn shows_the_board(self) -> bool {
        !matches!(self, Self::Wide | Self::Landmark(_))
    }
}

/// A thing that an exhibit's card can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Landmark {
    Board,
    Awa,
    Seeds,
    Seats,
    Pafta,
    Wall,
    Houses,
    Terraces,
    /// Only in the veranda.
    Eave,
    /// Only in the veranda.
    Rain,
}

/// What the camera is doing. Written by `camera`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    pub viewpoint: Viewpoint,
    /// Whether the player has chosen it, in place of the screen's own.
    pub is_taken_over: bool,
    /// Whether the camera has finished its way there.
    pub has_arrived: bool,
}
