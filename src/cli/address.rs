//! A page's address, which is the browser's command line.

use std::collections::HashMap;
use std::fmt::Display;

use clap::ValueEnum;
use percent_encoding::percent_decode_str;

use super::{options, play, showcase};
use crate::files::settings::language_tag;
use crate::launch::{Bookmark, Launch, Mode, Options, Who};
use crate::record::{Expected, Record, link};

/// Never fails: a mistake is passed over, and the player is told. A key that is not ours is none,
/// because chats and search engines add their own.
pub fn read_address(address: &str, bookmark: Option<Bookmark>) -> Launch {
    let (page, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let mut query = Query::new(page.split_once('?').map_or("", |(_, query)| query));
    let options = Options {
        rules: query.value("rules", choice),
        quality: query.value("quality", choice),
        language: query.value("lang", language_tag),
        seed: query.value("seed", str::parse),
        fullscreen: query.has("fullscreen"),
        ..Options::default()
    };
    let mode = match bookmark.and_then(resumed) {
        _ if query.has("showcase") => Mode::Exhibit(showcase::open(None, &options)),
        Some(mode) => mode,
        None => asked_for(&mut query, fragment, &options),
    };
    let mistakes = query.mistakes;
    let options = Options {
        mistakes,
        ..options
    };
    Launch { mode, options }
}

fn asked_for(query: &mut Query, fragment: &str, options: &Options) -> Mode {
    let format = query.value("format", choice);
    let expected = Expected {
        format,
        ..options.into()
    };
    let linked = link::is_link(fragment).then(|| link::read(fragment, expected));
    let record = match linked.transpose() {
        Ok(record) => record,
        Err(cause) => {
            query.mistakes.push(cause.to_string());
            return Mode::Title;
        }
    };
    let sides = ["south", "north"];
    let is_over = |record: &Record| record.game().outcome().is_some();
    if query.has("study") {
        return Mode::Study { record, file: None };
    } else if query.has("watch") || !query.has("play") && record.as_ref().is_some_and(is_over) {
        let [south, north] = sides.map(|side| query.value(side, options::level));
        return Mode::Watch {
            record,
            south,
            north,
        };
    }
    let [south, north] = sides.map(|side| query.value(side, play::who));
    match record {
        Some(record) => {
            // A bare link is from a friend, so the computer takes no side that it is not named for.
            let is_free = |side| !query.has("play") && record.tag(side).is_none();
            let [south, north] = [(south, "South"), (north, "North")]
                .map(|(who, side)| who.or(is_free(side).then_some(Who::Human)));
            Mode::Join {
                record,
                south,
                north,
            }
        }
        None if query.has("play") => Mode::Play {
            record,
            south,
            north,
            format,
        },
        None => Mode::Title,
    }
}

fn resumed(bookmark: Bookmark) -> Option<Mode> {
    let read = |text: String| text.parse::<Record>().ok();
    let (south, north) = (None, None);
    Some(match bookmark {
        Bookmark::Elsewhere => return None,
        Bookmark::Play(text) => Mode::Play {
            record: Some(read(text)?),
            south,
            north,
            format: None,
        },
        Bookmark::Join(text) => Mode::Join {
            record: read(text)?,
            south,
            north,
        },
        Bookmark::Watch(text) => Mode::Watch {
            record: Some(read(text)?),
            south: None,
            north: None,
        },
        Bookmark::Study(text) => Mode::Study {
            record: Some(read(text)?),
            file: None,
        },
    })
}

struct Query {
    values: HashMap<String, String>,
    mistakes: Vec<String>,
}

impl Query {
    fn new(text: &str) -> Self {
        let pair = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let value = percent_decode_str(value).decode_utf8_lossy();
            (key.to_lowercase(), value.into_owned())
        };
        Self {
            values: text.split('&').map(pair).collect(),
            mistakes: Vec::new(),
        }
    }

    fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    fn value<T, E: Display>(&mut self, key: &str, read: fn(&str) -> Result<T, E>) -> Option<T> {
        // Enough for any value of ours, and no more is repeated to the player.
        let text: String = self.values.get(key)?.chars().take(40).collect();
        let note = |cause| self.mistakes.push(format!("{key}={text}: {cause}"));
        read(&text).map_err(note).ok()
    }
}

fn choice<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(text, true).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        format!("choose from {}", names.join(", "))
    })
}
