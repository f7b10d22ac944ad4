//! "Save picture": what the window shows, into the data folder.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::app::events::{FrameRequested, Phase, PictureRequested};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::store::Store;

pub fn plugin(app: &mut App) {
    let take = take_pictures.run_if(resource_exists::<Store>);
    app.add_systems(Update, take.in_set(Phase::Presentation));
    request_frames_while(
        app,
        FrameRequested::AtOnce,
        any_with_component::<Screenshot>,
    );
}

fn take_pictures(mut requests: MessageReader<PictureRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.spawn(Screenshot::primary_window()).observe(keep);
    }
}

fn keep(shot: On<ScreenshotCaptured>, store: Res<Store>) -> Result {
    store.keep_picture(shot.image.clone().try_into_dynamic()?);
    Ok(())
}
