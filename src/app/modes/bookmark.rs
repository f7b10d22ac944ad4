//! Tells a page what it is showing, so that a reload comes back to it.

use bevy::prelude::*;

use super::event::Attendance;
use super::live::Live;
use super::study::Study;
use crate::app::events::{BrowserRequested, Phase};
use crate::app::platform::abilities::Abilities;
use crate::app::platform::store::Store;
use crate::app::rules::CurrentGame;
use crate::engine::Strength;
use crate::launch::{Bookmark, Showing};
use crate::session::{Kind, Player, Seats};

pub fn plugin(app: &mut App) {
    let has_an_address = |abilities: Res<Abilities>| abilities.link;
    let has_changed = resource_changed::<CurrentGame>.or_eager(resource_changed::<Study>);
    let has_changed = has_changed
        .or_eager(resource_changed::<Live>)
        .or_eager(resource_changed::<Attendance>);
    let is_due = (has_an_address.and_then(resource_exists::<Store>)).and_then(has_changed);
    app.add_systems(
        Update,
        send_bookmark.run_if(is_due).in_set(Phase::Interface),
    );
}

fn send_bookmark(
    current: Res<CurrentGame>,
    study: Res<Study>,
    live: Res<Live>,
    attendance: Res<Attendance>,
    mut last: Local<Option<Bookmark>>,
    mut requests: MessageWriter<BrowserRequested>,
) {
    let game = || current.to_save().unwrap_or_else(|| current.whole_game());
    let Seats { south, north } = current.seats();
    let showing = match (current.kind(), [south, north]) {
        // The lobby leads back to any game. A study could be lost.
        (kind, _)
            if kind != Kind::Study
                && let Some(invitation) = attendance.invitation() =>
        {
            Showing::Event(invitation.clone())
        }
        _ if let Some(invitation) = live.invitation() => Showing::Live(invitation),
        (Kind::Study, _) => Showing::Study(study.record().to_string()),
        (Kind::Own, _) => Showing::Play(game().to_string()),
        (Kind::Linked, _) => Showing::Join(game().to_string()),
        (
            Kind::Watched,
            [
                Player::Computer(Strength::Level(south)),
                Player::Computer(Strength::Level(north)),
            ],
        ) => Showing::Levels([south, north]),
        (Kind::Watched, _) => Showing::Watch(game().to_string()),
        (Kind::Idle | Kind::Lesson | Kind::Live | Kind::Visit, _) => Showing::Title,
    };
    let place = (current.kind() == Kind::Study).then(|| study.place());
    let bookmark = Bookmark { showing, place };
    if last.replace(bookmark.clone()).as_ref() != Some(&bookmark) {
        requests.write(BrowserRequested::Bookmark(bookmark));
    }
}
