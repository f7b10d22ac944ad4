//! A game's identity, by which its states in files and links are known to be one game.

use super::Record;

/// A derived identity begins with this, which no random one does.
const DERIVED: char = 'x';

impl Record {
    pub(crate) const ID_TAG: &str = "GameId";

    /// A record without the tag gets one from what stays the same throughout a game, so that all
    /// its links agree on every device. Two games can share that, and then their moves part them.
    pub(crate) fn id(&self) -> String {
        self.tag(Self::ID_TAG).map_or_else(
            || {
                let game = self.game();
                let name = |side| self.tag(side).filter(|&name| name != "Human");
                let tags = [self.tag("Date"), name("South"), name("North")];
                let (rules, format) = (game.rules().key(), game.format().key());
                let tags = tags.map(Option::unwrap_or_default).join("\n");
                let text = format!("{tags}\n{rules}\n{format}\n{}", game.positions()[0]);
                format!("{DERIVED}{:08x}", crc32fast::hash(text.as_bytes()))
            },
            str::to_owned,
        )
    }

    pub(crate) fn has_derived_id(&self) -> bool {
        self.id().starts_with(DERIVED)
    }

    /// Fixes the identity in the tag, so that it outlasts a change of the other tags. A game that
    /// has not begun is a new one.
    pub(crate) fn identify(&mut self) {
        match self.tag(Self::ID_TAG).is_none() && self.game().moves().is_empty() {
            true => self.set_new_id(),
            false => self.set_tag(Self::ID_TAG, &self.id()),
        }
    }

    pub(crate) fn set_new_id(&mut self) {
        self.set_tag(Self::ID_TAG, &format!("{:010x}", fastrand::u64(..1 << 40)));
    }
}
