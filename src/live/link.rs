//! A server's address, and the link to a game on it.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::GameId;

pub const LINK_KEY: &str = "#live=";

/// The folder of the server's page, as in `https://example.org/game/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ServerAddress(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address is written like https://example.org/game/ or 192.168.1.5:8000")]
pub struct BadAddress;

impl ServerAddress {
    pub fn socket_url(&self) -> String {
        format!("ws{}live", &self.0["http".len()..])
    }

    /// The host, with its port.
    pub fn authority(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// Whether it leads each machine to itself, and so is of no use to a friend.
    pub fn is_loopback(&self) -> bool {
        let (host, _) = host_and_port(self.authority());
        host == "localhost"
            || host
                .parse()
                .is_ok_and(|it: IpAddr| it.is_loopback() || it.is_unspecified())
    }
}

fn host_and_port(authority: &str) -> (&str, Option<&str>) {
    let split = authority.rsplit_once(':').filter(|it| !it.1.contains(']'));
    let (host, port) = split.map_or((authority, None), |(host, port)| (host, Some(port)));
    (host.trim_matches(['[', ']']), port)
}

/// As a person types it, or as a page's or a socket's address.
impl FromStr for ServerAddress {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = host_and_port(authority);
        let is_local = port.is_some() || !host.contains('.') || host.parse::<IpAddr>().is_ok();
        let (scheme, file) = match scheme.to_ascii_lowercase().as_str() {
            "" if is_local || host.ends_with(".local") => ("http", "index.html"),
            "" | "https" => ("https", "index.html"),
            "http" => ("http", "index.html"),
            "ws" => ("http", "live"),
            "wss" => ("https", "live"),
            _ => return Err(BadAddress),
        };
        let is_in_host = |c: char| c.is_ascii_alphanumeric() || "-_.:".contains(c);
        let is_sound = !host.is_empty()
            && host.chars().all(is_in_host)
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && path.chars().all(|c| c.is_ascii_graphic());
        let mut folders = Vec::from_iter(path.split('/').filter(|it| !it.is_empty()));
        folders.pop_if(|last| *last == file);
        let path = String::from_iter(folders.iter().map(|folder| format!("{folder}/")));
        let address = format!("{scheme}://{}/{path}", authority.to_ascii_lowercase());
        is_sound.then_some(Self(address)).ok_or(BadAddress)
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One on which other devices can reach a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The interface's, which outlasts a change of address.
    pub name: String,
    pub address: ServerAddress,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveLink {
    pub server: ServerAddress,
    pub game: GameId,
}

impl LiveLink {
    /// `fragment` is from the `#` on. A message's words may follow it.
    pub fn read(page: &str, fragment: &str) -> anyhow::Result<Self> {
        let rest = fragment.strip_prefix(LINK_KEY).unwrap_or_default();
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric()).next();
        let cause = "the game's id is cut short or has been changed; ask for the link again";
        let game = id.and_then(GameId::parse).ok_or(anyhow::anyhow!(cause))?;
        let server = page.parse()?;
        Ok(Self { server, game })
    }
}

impl fmt::Display for LiveLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{LINK_KEY}{}", self.server, self.game.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_typed() {
        for (text, socket) in [
            (" 192.168.1.5:8000 ", "ws://192.168.1.5:8000/live"),
            ("LAPTOP.local", "ws://laptop.local/live"),
            ("[::1]:80/", "ws://[::1]:80/live"),
            ("example.org/Game", "wss://example.org/Game/live"),
            ("HTTP://example.org/live/", "ws://example.org/live/live"),
            ("wss://example.org/a/live", "wss://example.org/a/live"),
            ("https://a.org/b/index.html?play#x", "wss://a.org/b/live"),
        ] {
            let address: ServerAddress = text.parse().unwrap();
            assert_eq!(address.socket_url(), socket);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
        let is_loopback = |text: &str| text.parse::<ServerAddress>().unwrap().is_loopback();
        assert!(is_loopback("0.0.0.0:8000") && is_loopback("[::1]") && !is_loopback("10.0.0.2"));
        for text in ["", "my server", "ftp://a.org", "a.org:99999", "me@a.org"] {
            assert_eq!(text.parse::<ServerAddress>(), Err(BadAddress), "{text}");
        }
    }
}
