//! Serde for the game's types, for files and for a browser's worker, which shares no memory with its
//! page. Each goes as its text, so that only valid values can be deserialized.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expected, Record, standard};
use crate::game::{Awa, AwaSet, Game, Move, Position, Rules, Side};

macro_rules! serialize_as {
    ($type:ty, $form:ty, $to:expr, $from:expr) => {
        #[doc(hidden)]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let convert: fn(&Self) -> $form = $to;
                convert(self).serialize(out)
            }
        }

        #[doc(hidden)]
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let convert: fn($form) -> Option<Self> = $from;
                convert(<$form>::deserialize(from)?).ok_or(D::Error::custom("the rules forbid it"))
            }
        }
    };
}

serialize_as!(Awa, char, |awa| awa.letter(), Awa::from_letter);
serialize_as!(AwaSet, Vec<Awa>, |set| set.iter().collect(), |awa| Some(
    awa.into_iter().collect()
));
serialize_as!(Side, usize, |side| side.index(), |index| Side::BOTH
    .get(index)
    .copied());
serialize_as!(Position, String, Position::to_string, |text| text
    .parse()
    .ok());
serialize_as!(
    Move,
    (String, Awa),
    |played| (played.before().to_string(), played.awa()),
    |(before, awa)| before
        .parse::<Position>()
        .ok()?
        .trace(awa, Rules::Standard)
        .ok()
);
serialize_as!(
    Game,
    String,
    |game| Record::new(game.clone()).to_string(),
    |text| Some(standard::read(&text, Expected::default())?.game)
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_read_by_the_strict_parser_alone() {
        for text in [
            "",
            "[Rules \"strict\"] [Result \"1-0\"] [Ending \"conceded\"] K c",
        ] {
            let game = text.parse::<Record>().unwrap().game;
            let sent = serde_json::to_value(&game).unwrap();
            assert_eq!(serde_json::from_value::<Game>(sent).unwrap(), game);
        }
        assert!(serde_json::from_value::<Game>("Ann: K c".into()).is_err());
    }
}
