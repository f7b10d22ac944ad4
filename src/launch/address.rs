//! What an address opens. The page's own address and a pasted link are both read here.

use std::collections::HashMap;
use std::fmt::Display;

use clap::ValueEnum;

use super::bookmark::{Bookmark, Showing};
use super::mode::{Invitation, Mode};
use crate::game::Rules;
use crate::live::event::{EVENT_KEY, EventLink};
use crate::live::{LINK_KEY, LiveLink};
use crate::record::{Expected, Record, link};
use crate::session::{Kind, Opening, Seats};

/// A mistake in a value is noted and passed over. A key that is not ours is no mistake, because
/// chats and search engines add their own.
pub struct Address<'a> {
    /// Up to the `?` or the `#`.
    pub page: &'a str,
    values: HashMap<String, String>,
    /// From the `#` on.
    fragment: &'a str,
    pub mistakes: Vec<String>,
}

impl<'a> Address<'a> {
    /// Words may stand around the address, as in a pasted message.
    pub fn find_in(text: &'a str) -> Self {
        let at = [link::KEY, LINK_KEY, EVENT_KEY, "#"]
            .iter()
            .find_map(|key| text.find(key));
        let (before, fragment) = text.split_at(at.unwrap_or(text.len()));
        let page = before.rsplit(char::is_whitespace).next().unwrap_or(before);
        let (page, query) = page.split_once('?').unwrap_or((page, ""));
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self {
            page: &page[page.find("http").unwrap_or(0)..],
            values: (pairs.map(|(key, value)| (key.to_lowercase(), value.into_owned()))).collect(),
            fragment,
            mistakes: Vec::new(),
        }
    }

    /// Whether this text is a link to a game or an event, or a message with one.
    pub fn is_in(text: &str) -> bool {
        [link::KEY, LINK_KEY, EVENT_KEY]
            .iter()
            .any(|key| link::is_link_with(key, text))
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn value<T, E: Display>(&mut self, key: &str, read: fn(&str) -> Result<T, E>) -> Option<T> {
        // Enough for any value of ours, and no more is repeated to the player.
        let text: String = self.values.get(key)?.chars().take(40).collect();
        let note = |cause| self.mistakes.push(format!("{key}={text}: {cause}"));
        read(&text).map_err(note).ok()
    }

    pub fn choice<T: ValueEnum>(&mut self, key: &str) -> Option<T> {
        self.value(key, |text| {
            T::from_str(text, true).map_err(|_| {
                let values = T::value_variants().iter().filter_map(T::to_possible_value);
                let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
                format!("choose from {}", names.join(", "))
            })
        })
    }

    fn invitation<Link>(&self, link: Link) -> Invitation<Link> {
        Invitation {
            link,
            only_to_watch: self.has("watch"),
            name: self.values.get("name").cloned(),
        }
    }

    /// What it opens, or why its game cannot be read. A finished game is watched.
    pub fn mode(&mut self, rules: Option<Rules>) -> anyhow::Result<Mode> {
        if self.fragment.starts_with(LINK_KEY) {
            let link = LiveLink::read(self.page, self.fragment)?;
            return Ok(Mode::Live(self.invitation(link)));
        } else if self.fragment.starts_with(EVENT_KEY) {
            let link = EventLink::read(self.page, self.fragment)?;
            return Ok(Mode::Event(self.invitation(link)));
        }
        let format = self.choice("format");
        let expected = Expected { rules, format };
        let linked = link::is_link(self.fragment).then(|| link::read(self.fragment, expected));
        let record = linked.transpose()?;
        let sides = ["south", "north"];
        let is_over = |record: &Record| record.game().outcome().is_some();
        if self.has("study") {
            return Ok(Mode::study(record, None));
        } else if self.has("watch") {
            let [south, north] = sides.map(|side| self.value(side, str::parse));
            return Ok(Mode::Watch {
                record,
                south,
                north,
            });
        }
        let [south, north] = sides.map(|side| self.value(side, str::parse));
        let usual = match self.has("play") {
            true => Seats::usual(),
            false => Seats::TWO_PEOPLE,
        };
        Ok(match record {
            Some(record) if is_over(&record) && !self.has("play") => Mode::Ended(record),
            Some(record) if self.has("play") || south.or(north).is_some() => {
                let seats = Seats::of(&record, usual).with(south, north);
                Mode::Open(Opening::new(record, seats, Kind::Linked))
            }
            Some(record) => Mode::Open(Opening::of_link(record)),
            None if self.has("play") => Mode::Play {
                record,
                south,
                north,
                format,
            },
            None => Mode::Title,
        })
    }
}

/// What a reload comes back to, unless the bookmark cannot be read.
pub fn resume(Bookmark { showing, place }: Bookmark) -> Option<Mode> {
    let read = |text: String| text.parse::<Record>().ok();
    Some(match showing {
        Showing::Title => Mode::Title,
        Showing::Live(invitation) => Mode::Live(invitation),
        Showing::Event(invitation) => Mode::Event(invitation),
        Showing::Play(text) => Mode::Open(Opening::of_saved(read(text)?)),
        Showing::Join(text) => Mode::Open(Opening {
            kind: Kind::Linked,
            ..Opening::of_saved(read(text)?)
        }),
        Showing::Watch(text) => Mode::Watch {
            record: Some(read(text)?),
            south: None,
            north: None,
        },
        Showing::Levels([south, north]) => Mode::Watch {
            record: None,
            south: Some(south),
            north: Some(north),
        },
        Showing::Study(text) => Mode::Study {
            record: Some(read(text)?),
            file: None,
            place,
        },
    })
}
