//! The only writer of the settings: changes them when asked, saves them, and sets the language.

use bevy::prelude::*;

use super::store::Store;
use crate::app::events::{Notice, SettingsRequested};
use crate::files::language::Words;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_settings);
}

/// What `settings.toml` holds. The command line may have overridden some of it for this run.
#[derive(Resource)]
pub struct StoredSettings(pub Settings);

pub(super) fn change_settings(
    mut requests: MessageReader<SettingsRequested>,
    mut settings: ResMut<Settings>,
    mut stored: ResMut<StoredSettings>,
    mut words: ResMut<Words>,
    store: Option<Res<Store>>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let before = settings.clone();
        match request {
            SettingsRequested::Replace(new) => *settings = Settings::clone(new),
            SettingsRequested::ToggleSpeech => settings.speech ^= true,
            // The exhibit has no store, and a visitor's keys leave the curator's choices alone.
            _ if store.is_none() => {}
            SettingsRequested::ReloadWords => {
                let wanted = words.language().to_owned();
                *words = Words::load(&[]);
                words.select(Some(&wanted));
                notices.write_batch(words.check_selected(&wanted).err().map(|_| Notice::NoFont));
            }
            SettingsRequested::ToggleMute => settings.muted ^= true,
            SettingsRequested::ToggleFullscreen => settings.fullscreen ^= true,
        }
        if settings.language != before.language {
            words.select(settings.language.as_deref());
        }
        if let Some(store) = store.as_ref().filter(|_| *settings != before) {
            stored.0 = worth_keeping(&settings, &before, &stored.0);
            let chosen = stored.0.clone();
            store.change(move |storage| storage.folder.save_settings(&chosen));
        }
    }
}

/// An option from the command line is for this run only, unless the player then changes it.
fn worth_keeping(now: &Settings, before: &Settings, stored: &Settings) -> Settings {
    fn chosen<T: PartialEq + Clone>(now: &T, before: &T, stored: &T) -> T {
        T::clone(if now == before { stored } else { now })
    }
    Settings {
        language: chosen(&now.language, &before.language, &stored.language),
        quality: chosen(&now.quality, &before.quality, &stored.quality),
        fullscreen: chosen(&now.fullscreen, &before.fullscreen, &stored.fullscreen),
        rules: chosen(&now.rules, &before.rules, &stored.rules),
        ..now.clone()
    }
}
