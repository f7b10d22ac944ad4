//! Tells a page what it is showing, so that a reload comes back to it.

use bevy::prelude::*;

use super::study::Study;
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Purpose, Seats};
use crate::app::events::{BrowserRequested, Phase};
use crate::app::platform::store::Store;
use crate::app::rules::CurrentGame;
use crate::files::disk::IN_BROWSER;
use crate::launch::Bookmark;

pub fn plugin(app: &mut App) {
    let has_changed = (state_changed::<Screen>)
        .or_eager(resource_changed::<CurrentGame>)
        .or_eager(resource_changed::<Study>);
    let mark = mark_the_page.run_if(resource_exists::<Store>.and_then(has_changed));
    if IN_BROWSER {
        app.add_systems(Update, mark.in_set(Phase::Interface));
    }
}

fn mark_the_page(
    screen: Res<State<Screen>>,
    current: Res<CurrentGame>,
    study: Res<Study>,
    mut last: Local<Option<Bookmark>>,
    mut requests: MessageWriter<BrowserRequested>,
) {
    let game = || current.whole_game().to_string();
    let bookmark = match (screen.get(), current.purpose()) {
        (Screen::Study, _) if current.is_studied() => Bookmark::Study(study.record().to_string()),
        (Screen::Play, Purpose::Play) if current.is_guest() => Bookmark::Join(game()),
        (Screen::Play, Purpose::Play) => Bookmark::Play(game()),
        (Screen::Watch, Purpose::Watch) if current.seats() == Seats::default() => {
            Bookmark::Watch(game())
        }
        _ => Bookmark::Elsewhere,
    };
    if last.replace(bookmark.clone()).as_ref() != Some(&bookmark) {
        requests.write(BrowserRequested::Bookmark(bookmark));
    }
}
