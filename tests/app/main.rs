//! The tests that need Bevy. Most run the whole game with no window; `window` opens real ones.

#![cfg(feature = "gui")]

#[cfg(target_os = "linux")]
mod desktop;
mod table;

#[cfg(target_os = "linux")]
mod desktops;
mod devices;
mod director;
mod exhibit;
mod hand;
mod history;
mod input;
mod interface;
mod keys;
mod language;
mod lessons;
mod pace;
mod physics;
mod play;
mod print;
mod scene;
mod screens;
mod seat;
mod sound;
#[cfg(target_os = "linux")]
mod speaker;
mod spectator;
#[cfg(target_os = "linux")]
mod window;
