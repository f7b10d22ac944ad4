//! Hands the cues and the weather to the mixer, which runs on the speaker's thread.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::mixer::{Levels, Mixer};
use crate::app::events::{Cue, Phase};
use crate::app::platform::speaker::Speaker;
use crate::app::stage::presence::Presence;
use crate::app::stage::scene::SceneChoice;
use crate::files::settings::Settings;

/// No more cues than this wait, as they would when nothing is there to play them.
const INBOX_LIMIT: usize = 64;

pub fn plugin(app: &mut App) {
    app.insert_resource(SoundOutput::start())
        .add_systems(Update, send_to_mixer.after(Phase::Presentation));
}

#[derive(Resource)]
pub struct SoundOutput {
    inbox: Arc<Mutex<Inbox>>,
    _speaker: Speaker,
}

#[derive(Default)]
struct Inbox {
    cues: Vec<Cue>,
    levels: Levels,
}

impl SoundOutput {
    pub fn start() -> Self {
        let inbox = Arc::<Mutex<Inbox>>::default();
        let shared = Arc::clone(&inbox);
        let _speaker = Speaker::start(move || {
            let inbox = Arc::clone(&shared);
            // Its levels are 0 at first, so it passes over the cues that have gone stale.
            let mut mixer = Mixer::new(Levels::default(), fastrand::u64(..));
            Box::new(move |block| {
                // The device cannot wait for the game's thread. What is missed now is taken next time.
                if let Ok(mut inbox) = inbox.try_lock() {
                    inbox.cues.drain(..).for_each(|cue| mixer.play(cue));
                    mixer.set_levels(inbox.levels);
                }
                mixer.render(block);
            })
        });
        Self { inbox, _speaker }
    }

    pub fn send(&self, levels: Levels, cues: impl Iterator<Item = Cue>) {
        if let Ok(mut inbox) = self.inbox.lock() {
            inbox.levels = levels;
            inbox.cues.extend(cues);
            inbox.cues.truncate(INBOX_LIMIT);
        }
    }
}

fn send_to_mixer(
    output: Res<SoundOutput>,
    settings: Res<Settings>,
    choice: Res<SceneChoice>,
    presence: Res<Presence>,
    mut cues: MessageReader<Cue>,
) {
    let levels = Levels::new(&settings, choice.place, presence.is_felt);
    output.send(levels, cues.read().copied());
}
