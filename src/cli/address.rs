//! A page's address, which is the browser's command line.

use super::showcase;
use crate::files::settings::language_tag;
use crate::launch::address::{Address, resume};
use crate::launch::{Bookmark, Launch, Mode, Options};

/// Never fails: a mistake is passed over, and the player is told.
pub fn read_address(address: &str, bookmark: Option<Bookmark>) -> Launch {
    let mut address = Address::find_in(address);
    let mut options = Options {
        rules: address.choice("rules"),
        quality: address.choice("quality"),
        language: address.value("lang", language_tag),
        seed: address.value("seed", str::parse),
        fullscreen: address.has("fullscreen"),
        ..Options::default()
    };
    let mode = match bookmark.and_then(resume) {
        _ if address.has("showcase") => Mode::Exhibit(showcase::open(None, &options)),
        Some(mode) => mode,
        None => address.mode(options.rules).unwrap_or_else(|cause| {
            address.mistakes.push(cause.to_string());
            Mode::Title
        }),
    };
    options.mistakes = address.mistakes;
    Launch { mode, options }
}
