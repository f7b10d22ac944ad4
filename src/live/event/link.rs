//! An event's id, and the two addresses that lead to it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::live::ServerAddress;

pub const EVENT_KEY: &str = "#event=";

/// Without the signs that are taken for one another on a wall.
const SIGNS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const LENGTH: usize = 8;

/// Whoever knows it can see the event and join it. It is short enough to type: `k7m2-qx9f`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventId(String);

impl EventId {
    pub fn new(random: [u8; 8]) -> Self {
        let (random, base) = (u64::from_le_bytes(random), SIGNS.len() as u64);
        let digit = |place| random / base.pow(place) % base;
        Self::of((0..LENGTH as u32).map(|place| SIGNS[digit(place) as usize]))
    }

    /// In either case, and with or without its hyphen.
    pub fn parse(text: &str) -> Option<Self> {
        let signs = text.to_ascii_lowercase().replace('-', "");
        let is_sound = signs.len() == LENGTH && signs.bytes().all(|it| SIGNS.contains(&it));
        is_sound.then(|| Self::of(signs.bytes()))
    }

    fn of(signs: impl Iterator<Item = u8>) -> Self {
        let mut text = String::from_iter(signs.map(char::from));
        text.insert(LENGTH / 2, '-');
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventLink {
    pub server: ServerAddress,
    pub event: EventId,
}

impl EventLink {
    /// `fragment` is from the `#` on. A message's words may follow it.
    pub fn read(page: &str, fragment: &str) -> anyhow::Result<Self> {
        let rest = fragment.strip_prefix(EVENT_KEY).unwrap_or_default();
        let mut words = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let cause = "the event's id is cut short or has been changed; scan its code again";
        let event = words.next().and_then(EventId::parse);
        Ok(Self {
            event: event.ok_or(anyhow::anyhow!(cause))?,
            server: page.parse()?,
        })
    }

    /// What the big screen shows. The server leads from it to the whole link.
    pub fn short(&self) -> String {
        format!("{}{}", self.server, self.event.as_str())
    }

    pub fn read_short(text: &str) -> Option<Self> {
        let (server, event) = text.trim().trim_end_matches('/').rsplit_once('/')?;
        let (server, event) = (server.parse().ok()?, EventId::parse(event)?);
        Some(Self { server, event })
    }
}

impl fmt::Display for EventLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{EVENT_KEY}{}", self.server, self.event.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_however_it_is_typed() {
        let link = EventLink::read("http://10.0.0.2:8000/", "#event=k7m2-qx9f, come!").unwrap();
        assert_eq!(link.short(), "http://10.0.0.2:8000/k7m2-qx9f");
        for text in [&link.short(), " 10.0.0.2:8000/K7M2QX9F/ "] {
            assert_eq!(EventLink::read_short(text).as_ref(), Some(&link));
        }
        for text in ["", "k7m2-qx9", "k7m2-qx9ff", "licences", "k7m2-qxé"] {
            assert_eq!(EventId::parse(text), None, "{text}");
        }
        let id = EventId::new([0xff; 8]);
        assert_eq!(EventId::parse(id.as_str()), Some(id));
    }
}
