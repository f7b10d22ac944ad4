//! The one rule for all of the engine's help: hints, values, threats, reviews and commentary.

use crate::record::Record;

/// It is a tag of the record, so it holds wherever the game goes: in a study, a link or a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    On,
    /// Until the game has ended.
    Off,
}

impl Help {
    pub const ALL: [Self; 2] = [Self::On, Self::Off];
    const TAG: &str = "Help";

    pub fn key(self) -> &'static str {
        match self {
            Self::On => "on",
            Self::Off => "off",
        }
    }

    /// What was chosen for this game, if anything was.
    pub fn chosen_for(record: &Record) -> Option<Self> {
        let value = record.tag(Self::TAG)?.trim();
        (Self::ALL.into_iter()).find(|help| help.key().eq_ignore_ascii_case(value))
    }

    /// What holds for this game as it now stands.
    pub fn in_force_for(record: &Record) -> Self {
        let is_open = record.game().outcome().is_none();
        (Self::chosen_for(record).filter(|_| is_open)).unwrap_or_default()
    }

    pub fn write_into(self, record: &mut Record) {
        record.set_tag(Self::TAG, self.key());
    }
}
