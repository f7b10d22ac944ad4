//! The game's types as they travel to a browser's worker, which shares no memory with its page.
//! They go in their text forms, so nothing can arrive that the rules would not have made.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Record;
use crate::game::{Awa, AwaSet, Game, Move, Position, Rules, Side};

macro_rules! travels_as {
    ($type:ty, $form:ty, $pack:expr, $unpack:expr) => {
        #[doc(hidden)]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let pack: fn(&Self) -> $form = $pack;
                pack(self).serialize(out)
            }
        }

        #[doc(hidden)]
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let unpack: fn($form) -> Option<Self> = $unpack;
                unpack(<$form>::deserialize(from)?).ok_or(D::Error::custom("the rules forbid it"))
            }
        }
    };
}

travels_as!(Awa, char, |awa| awa.letter(), Awa::from_letter);
travels_as!(AwaSet, Vec<Awa>, |set| set.iter().collect(), |awa| Some(
    awa.into_iter().collect()
));
travels_as!(Side, usize, |side| side.index(), |index| Side::BOTH
    .get(index)
    .copied());
travels_as!(
    Move,
    (String, Awa),
    |played| (played.before().to_string(), played.awa()),
    |(before, awa)| before
        .parse::<Position>()
        .ok()?
        .trace(awa, Rules::Standard)
        .ok()
);
travels_as!(
    Game,
    String,
    |game| Record::new(game.clone()).to_string(),
    |text| Some(text.parse::<Record>().ok()?.game)
);
