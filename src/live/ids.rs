//! The two secrets of a live game, each random bytes in hex.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whoever knows it can watch the game, and take its free seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(String);

/// Whoever knows it has the seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(String);

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl GameId {
    const BYTES: usize = 12;

    pub fn new(random: [u8; Self::BYTES]) -> Self {
        Self(hex(&random))
    }

    pub fn parse(text: &str) -> Option<Self> {
        is_hex(text, Self::BYTES).then(|| Self(text.to_ascii_lowercase()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Token {
    const BYTES: usize = 16;

    pub fn new(random: [u8; Self::BYTES]) -> Self {
        Self(hex(&random))
    }

    pub fn is_well_formed(&self) -> bool {
        is_hex(&self.0, Self::BYTES)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// So that no log can hold one.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}
