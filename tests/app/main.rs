//! The tests that need Bevy. Most run the whole game with no window; `window` opens real ones.

#![cfg(feature = "gui")]

mod contact_sheet;
#[cfg(target_os = "linux")]
mod desktop;
mod listener;
#[path = "../core/live/server.rs"]
mod server;
mod table;

#[cfg(target_os = "linux")]
mod assistive;
mod by_link;
#[cfg(target_os = "linux")]
mod desktops;
mod devices;
mod director;
mod event;
mod exhibit;
mod film;
mod first_steps;
mod gathering;
mod hand;
mod help;
mod hints;
mod history;
mod input;
mod interface;
mod jobs;
mod keys;
mod language;
mod learning;
mod lessons;
mod live;
mod narration;
mod pace;
mod pasting;
mod phone;
mod physics;
mod pictures;
mod play;
mod players_record;
mod print;
mod quality;
mod race;
mod reach;
mod reload;
mod result;
mod saving;
mod scene;
mod screens;
mod seat;
mod sound;
#[cfg(target_os = "linux")]
mod speaker;
mod spectator;
#[cfg(target_os = "linux")]
mod speech;
mod study;
mod study_engine;
mod touch;
#[cfg(target_os = "linux")]
mod window;
