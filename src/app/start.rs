//! How things begin: a run of the program, a new game, a game taken up again.

use anyhow::ensure;
use bevy::prelude::*;

use super::common::screen::Screen;
use super::common::seats::{Player, Seats};
use super::events::{GameRequested, Notice, WatchRequested};
use super::modes::discover::Cards;
use super::modes::exhibit::RunningExhibit;
use super::modes::saving::SavedGames;
use super::modes::spectator::Programme;
use super::rules::Purpose;
use super::stage::scene::SceneChoice;
use crate::engine::Level;
use crate::files::DataFolder;
use crate::files::exhibit::{Counts, Exhibit};
use crate::files::language::{self, Words};
use crate::files::settings::Settings;
use crate::game::{Format, Game, Rules, Side};
use crate::launch::{Launch, Mode, Options, Who};
use crate::record::Record;

pub fn new_game(seats: Seats, rules: Rules, format: Format) -> GameRequested {
    let mut record = Record::new(Game::new(rules, format));
    record.set_tag("Date", &chrono::Local::now().format("%Y-%m-%d").to_string());
    GameRequested::open(record, seats, Purpose::Play)
}

/// Goes on with a record, and the players that it names.
pub fn resume(record: Record) -> GameRequested {
    let seats = Seats::of(&record, usual_seats());
    GameRequested::open(record, seats, Purpose::Play)
}

pub fn usual_level(settings: &Settings) -> Level {
    Level::new(settings.level).unwrap_or_default()
}

/// Strong enough to make sense, and weak enough to let captures happen.
pub fn watched_level() -> Level {
    Level::ALL[2]
}

fn usual_seats() -> Seats {
    Seats::against(Side::South, Player::level(Level::default()))
}

/// All that is read from the disk before the first frame.
pub(super) struct Start {
    mode: Mode,
    pub settings: Settings,
    pub words: Words,
    saved: SavedGames,
    running: Option<RunningExhibit>,
}

impl Start {
    pub fn read(Launch { mode, options }: Launch) -> anyhow::Result<Self> {
        let exhibit = match &mode {
            Mode::Exhibit(exhibit) => Some(exhibit),
            _ => None,
        };
        // The exhibit keeps no games and no settings, so it neither locks nor reads them.
        let (mut folder, data_dir) = if exhibit.is_some() {
            (
                None,
                DataFolder::locate(options.data_dir.clone())
                    .path()
                    .map(ToOwned::to_owned),
            )
        } else {
            let folder = DataFolder::open(options.data_dir.clone());
            let data_dir = folder.path().map(ToOwned::to_owned);
            (Some(folder), data_dir)
        };
        let stored = folder
            .as_mut()
            .map(DataFolder::load_settings)
            .unwrap_or_default();
        let settings = overridden(
            exhibit.map_or_else(|| stored.clone(), settings_of),
            &options,
        );

        let curators = exhibit.and_then(|exhibit| exhibit.languages_dir.as_deref());
        let mut words = Words::load(&language::folders(data_dir.as_deref(), curators));
        words.offer_only(exhibit.map_or(&[], |exhibit| &exhibit.languages));
        words.select(settings.language.as_deref());
        if let Some(wanted) = &options.language {
            check_language(&words, wanted)?;
        }
        let running = exhibit.map(|exhibit| {
            let counts = Counts::new(
                data_dir.map(|dir| dir.join(Counts::FILE)),
                exhibit.venue.clone(),
            );
            RunningExhibit::new(exhibit.clone(), settings.clone(), counts)
        });
        Ok(Self {
            saved: SavedGames::new(folder, stored, settings.clone()),
            mode,
            settings,
            words,
            running,
        })
    }

    pub fn is_exhibit(&self) -> bool {
        self.running.is_some()
    }

    /// Adds the game to an app that has Bevy's own plugins.
    pub fn install(self, app: &mut App) {
        let own_cards = self
            .running
            .as_ref()
            .map_or(&[][..], |running| &running.setup().cards);
        let (rules, choice) = (
            self.settings.rules,
            SceneChoice {
                place: self.settings.place,
                quality: self.settings.quality,
            },
        );
        app.insert_resource(Cards::new(own_cards))
            .insert_resource(choice)
            .insert_resource(self.settings)
            .insert_resource(self.words)
            .insert_resource(self.saved)
            .add_plugins(super::game);
        if let Some(running) = self.running {
            app.insert_resource(running);
        }
        let screen = first_screen(self.mode, rules, app.world_mut());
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

fn check_language(words: &Words, wanted: &str) -> anyhow::Result<()> {
    let base = |tag: &str| tag.split('-').next().map(str::to_lowercase);
    let offered: Vec<&str> = words
        .languages()
        .map(|language| language.tag.as_str())
        .collect();
    ensure!(
        base(words.language()) == base(wanted),
        "the language {wanted:?} is not available: choose from {}. {}",
        offered.join(", "),
        words.warnings().join(" ")
    );
    Ok(())
}

/// Asks for whatever the first screen shows.
fn first_screen(mode: Mode, rules: Rules, world: &mut World) -> Screen {
    let level = |number| Level::new(number).map(Player::level);
    let player = |who| match who {
        Who::Human => Some(Player::Human),
        Who::Level(number) => level(number),
    };
    if let Mode::Play {
        record: Some(record),
        ..
    }
    | Mode::Watch {
        record: Some(record),
        ..
    } = &mode
    {
        world.write_message_batch(Notice::about(record));
    }
    match mode {
        Mode::Play {
            record,
            south,
            north,
            format,
        } => {
            let named = record
                .as_ref()
                .map_or(usual_seats(), |record| Seats::of(record, usual_seats()));
            let seats = Seats {
                south: south.and_then(player).unwrap_or(named.south),
                north: north.and_then(player).unwrap_or(named.north),
            };
            world.write_message(match record {
                Some(record) => GameRequested::open(record, seats, Purpose::Play),
                None => new_game(seats, rules, format.unwrap_or_default()),
            });
            Screen::Play
        }
        Mode::Watch {
            record,
            south,
            north,
        } => {
            let [south, north] = [south, north].map(|number| {
                number
                    .and_then(level)
                    .unwrap_or(Player::level(watched_level()))
            });
            world.write_message(WatchRequested::Start(match record {
                Some(record) => Programme::Record(Box::new(record)),
                None => Programme::Levels(Seats { south, north }, rules, Format::Full),
            }));
            Screen::Watch
        }
        Mode::Exhibit(_) => Screen::Attract,
        _ => Screen::Title,
    }
}
