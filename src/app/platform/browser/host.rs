//! A page cannot listen on a network, so it never hosts.

use bevy::prelude::*;

use crate::app::platform::hosting::Hosting;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hosting>();
}
