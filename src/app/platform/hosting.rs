//! What the interface knows of the server inside this program.

use bevy::prelude::*;

use crate::live::Network;

#[derive(Resource, Debug, Default, PartialEq)]
pub struct Hosting {
    pub is_on: bool,
    /// The likeliest first.
    pub networks: Vec<Network>,
}

impl Hosting {
    /// The one that the big screen shows.
    pub fn network(&self, wanted: &str) -> Option<&Network> {
        let wanted = self.networks.iter().find(|it| it.name == wanted);
        wanted.or(self.networks.first())
    }
}
