//! Puts a run of the program together, from the command line and what is on the disk.

use bevy::prelude::*;

use super::events::Notice;
use super::modes::discover::Cards;
use super::modes::exhibit::RunningExhibit;
use super::modes::launching;
use super::modes::opponent::RandomSeed;
use super::modes::progress::PlayerProgress;
use super::modes::saving::SavedGames;
use super::modes::staff::StaffData;
use super::platform::abilities::Abilities;
use super::platform::graphics_file::GraphicsFile;
use super::platform::settings::StoredSettings;
use super::platform::store::Store;
use super::platform::worker::JobCounter;
use super::platform::{kiosk, window};
use super::stage::scene::SceneChoice;
use crate::files::DataFolder;
use crate::files::exhibit::Exhibit;
use crate::files::language::{self, Words};
use crate::files::settings::Settings;
use crate::files::storage::Storage;
use crate::launch::{Launch, Mode, Options};

/// The game in a real window, with its picture and its sound.
pub fn in_a_window(launch: Launch) -> anyhow::Result<App> {
    window::check_display()?;
    let size = launch.options.size;
    let start = Start::read(launch)?;
    let is_exhibit = matches!(start.mode, Mode::Exhibit(_));
    let mut app = window::open(start.words.get("game-name"), size)?;
    app.insert_resource(GraphicsFile::open(&start.folder));
    start.install(&mut app);
    app.add_plugins(super::window_plugin);
    if is_exhibit {
        app.add_plugins(kiosk::plugin);
    }
    Ok(app)
}

/// All that is read from the disk before the first frame.
pub struct Start {
    mode: Mode,
    folder: DataFolder,
    stored: Settings,
    settings: Settings,
    words: Words,
    seed: Option<u64>,
    mistakes: Vec<String>,
}

impl Start {
    pub fn read(Launch { mut mode, options }: Launch) -> anyhow::Result<Self> {
        let data_dir = options.data_dir.clone();
        let (exhibit, folder, stored) = match &mode {
            // The exhibit keeps no games and no settings, so it neither locks nor reads them.
            Mode::Exhibit(exhibit) => (
                Some(exhibit),
                DataFolder::locate(data_dir),
                settings_of(exhibit),
            ),
            _ => {
                let mut folder = DataFolder::open(data_dir);
                let stored = folder.load_settings();
                (None, folder, stored)
            }
        };
        let settings = overridden(stored.clone(), &options);

        let curators = exhibit.and_then(|exhibit| exhibit.languages_dir.as_deref());
        let mut words = Words::load(&language::folders(folder.path(), curators));
        words.offer_only(exhibit.map_or(&[], |exhibit| &exhibit.languages));
        words.select(settings.language.as_deref());
        language::fetch_fonts_for(&words.get("language-name"));
        let mut mistakes = options.mistakes;
        let checked = options
            .language
            .as_ref()
            .map_or(Ok(()), |wanted| words.check_selected(wanted));
        match (checked, &mut mode) {
            // Nothing keeps a gallery dark.
            (Err(cause), Mode::Exhibit(exhibit)) => exhibit.warnings.push(cause.to_string()),
            // An address has no terminal to fail in.
            (Err(cause), _) if Abilities::default().link => mistakes.push(cause.to_string()),
            (checked, _) => checked?,
        }
        Ok(Self {
            mode,
            folder,
            stored,
            settings,
            words,
            seed: options.seed,
            mistakes,
        })
    }

    /// Adds the game to an app that has Bevy's own plugins.
    pub fn install(self, app: &mut App) {
        let job_counter = JobCounter::default();
        if let Mode::Exhibit(setup) = &self.mode {
            let folder = self.folder.path().map(ToOwned::to_owned);
            app.insert_resource(RunningExhibit::new(setup.clone(), self.settings.clone()))
                .insert_resource(StaffData::new(setup, folder, &job_counter))
                .insert_resource(Cards::new(setup))
                .init_resource::<SavedGames>();
        } else {
            let mut storage = Storage::new(self.folder);
            let progress = storage.update_progress(Vec::new()).unwrap_or_default();
            app.insert_resource(SavedGames::new(storage.last_game().cloned()))
                .insert_resource(PlayerProgress::new(progress))
                .insert_resource(Cards::new(&Exhibit::default()))
                .insert_resource(Store::new(storage, &job_counter));
        }
        let Settings { place, quality, .. } = self.settings;
        app.insert_resource(job_counter)
            .insert_resource(SceneChoice { place, quality })
            .insert_resource(StoredSettings(self.stored))
            .init_resource::<Abilities>()
            .insert_resource(self.settings.clone())
            .insert_resource(self.words)
            .add_plugins(super::game_plugin);
        if let Some(seed) = self.seed {
            app.insert_resource(RandomSeed(seed));
        }
        (app.world_mut()).write_message_batch(self.mistakes.into_iter().map(Notice::Address));
        let world = app.world_mut();
        let screen = launching::launch(self.mode, &self.settings, &mut world.commands());
        world.flush();
        app.insert_state(screen);
    }
}

fn settings_of(exhibit: &Exhibit) -> Settings {
    let usual = Settings::default();
    Settings {
        language: exhibit.languages.first().cloned(),
        place: exhibit.place,
        quality: exhibit.quality,
        fullscreen: exhibit.fullscreen,
        high_contrast: exhibit.high_contrast,
        four_keys: exhibit.four_keys,
        low_controls: exhibit.low_controls,
        volume: exhibit.volume,
        ambience: exhibit.volume * usual.ambience / usual.volume,
        ..usual
    }
}

fn overridden(settings: Settings, options: &Options) -> Settings {
    Settings {
        language: options.language.clone().or(settings.language.clone()),
        quality: options.quality.unwrap_or(settings.quality),
        rules: options.rules.unwrap_or(settings.rules),
        fullscreen: options.fullscreen || settings.fullscreen && options.size.is_none(),
        ..settings
    }
}
