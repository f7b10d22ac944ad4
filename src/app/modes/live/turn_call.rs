//! Tells a player who is looking elsewhere that it is their move: by a sound, and in the window's title.

use std::time::Duration;

use bevy::prelude::*;

use super::open_game::Live;
use crate::app::events::{BrowserRequested, Cue, Phase};
use crate::files::language::Words;
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Live>.or_eager(resource_changed::<Settings>);
    app.add_systems(Update, call.run_if(has_changed).in_set(Phase::Presentation));
}

/// After a shorter wait the player is still at the board, and hears the sowing.
const LONG_WAIT: Duration = Duration::from_secs(15);

fn call(
    live: Res<Live>,
    words: Res<Words>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut window: Single<&mut Window>,
    mut waits_since: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let (name, game) = (
        words.get("game-name"),
        live.game().filter(|it| it.side().is_some()),
    );
    let call = format!("{} · {name}", words.get("live-your-move"));
    let has_the_move = game.is_some_and(|it| it.has_the_move());
    match game {
        Some(_) if !has_the_move => _ = waits_since.get_or_insert(time.elapsed()),
        Some(_)
            if waits_since
                .take()
                .is_some_and(|since| !window.focused || time.elapsed() >= since + LONG_WAIT) =>
        {
            commands.write_message(Cue::TURN);
        }
        _ => *waits_since = None,
    }
    let volume = if settings.muted {
        0.0
    } else {
        100.0 * settings.volume
    };
    commands.write_message(BrowserRequested::TurnCall(call.clone(), volume as u8));
    let title = if has_the_move { call } else { name };
    if window.title != title {
        window.title = title;
    }
}
