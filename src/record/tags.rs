//! The tags that describe the game itself, and what they claim about its end.

use super::VERSION;
use super::cursor::Cursor;
use super::error::{RecordError, quoted};
use super::syntax::Tag;
use crate::game::{Ending, Format, Game, Position, Rules, Side};

/// The name of the tag that stands for a score after the moves, as messages call it.
pub const SCORE: &str = "the result";
/// The tags that are read into the game, and not kept as text.
const GAME_TAGS: [&str; 7] = [
    "Version", "Rules", "Format", "Position", "Result", "Ending", SCORE,
];
const ENDINGS: [Ending; 5] = [
    Ending::NoMove,
    Ending::Repetition,
    Ending::Target,
    Ending::MoveLimit,
    Ending::Conceded,
];
const WINNERS: [Option<Side>; 3] = [Some(Side::South), Some(Side::North), None];

pub fn is_game_tag(name: &str) -> bool {
    game_tag_name(name).is_some()
}

fn game_tag_name(name: &str) -> Option<&'static str> {
    (GAME_TAGS.into_iter()).find(|tag| tag.eq_ignore_ascii_case(name))
}

/// A winner's name in records and JSON.
pub fn winner_key(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", Side::key)
}

/// Options given on the command line. They stand in for a missing tag, and must agree with one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub rules: Option<Rules>,
    pub format: Option<Format>,
}

struct GameTag {
    name: &'static str,
    value: String,
    line: usize,
}

impl GameTag {
    fn error(&self, cause: impl std::fmt::Display) -> RecordError {
        let (name, value) = (self.name, quoted(&self.value));
        RecordError::at(self.line, format_args!("{name} {value} {cause}"))
    }

    fn choice<T: Copy>(&self, all: &[T], key: fn(T) -> &'static str) -> Result<T, RecordError> {
        let is_named = |choice: &T| key(*choice).eq_ignore_ascii_case(&self.value);
        all.iter().copied().find(is_named).ok_or_else(|| {
            let keys: Vec<_> = all.iter().copied().map(key).collect();
            self.error(format_args!("is not known; use one of {}", keys.join(", ")))
        })
    }

    fn winner(&self) -> Result<Option<Side>, RecordError> {
        let mut value = Cursor::new(&self.value);
        let by_score = value.score().filter(|_| value.rest.is_empty());
        by_score.map_or_else(|| self.choice(&WINNERS, winner_key), Ok)
    }
}

/// The tags that describe the game itself.
pub struct GameTags(Vec<GameTag>);

impl GameTags {
    pub fn among(all: &[Tag]) -> Result<Self, RecordError> {
        let mut tags = Self(Vec::new());
        for Tag { name, value, line } in all {
            let value = value.trim();
            let Some(name) = game_tag_name(name).filter(|_| !matches!(value, "" | "*" | "?"))
            else {
                continue;
            };
            let tag = GameTag {
                name,
                value: value.to_owned(),
                line: *line,
            };
            match tags.get(name) {
                None => tags.0.push(tag),
                Some(first) if first.value.eq_ignore_ascii_case(&tag.value) => {}
                Some(first) => {
                    let line = first.line;
                    return Err(tag.error(format_args!("contradicts line {line}; remove one")));
                }
            }
        }
        Ok(tags)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn get(&self, name: &str) -> Option<&GameTag> {
        self.0.iter().find(|tag| tag.name == name)
    }

    pub fn check_version(&self) -> Result<(), RecordError> {
        let Some(tag) = self.get("Version") else {
            return Ok(());
        };
        match tag.value.parse::<f64>() {
            Ok(version) if version == f64::from(VERSION) => Ok(()),
            Ok(version) if version > f64::from(VERSION) => Err(tag.error(format_args!(
                "is newer than this program, which reads version {VERSION}; update Lamlameta"
            ))),
            _ => Err(tag.error(format_args!(
                "is not known; this program reads version {VERSION}"
            ))),
        }
    }

    /// The game before its first move.
    pub fn game(&self, expected: Expected) -> Result<Game, RecordError> {
        self.check_version()?;
        let rules = self.option("Rules", &Rules::ALL, Rules::key, expected.rules)?;
        let format = self.option("Format", &Format::ALL, Format::key, expected.format)?;
        let start = match self.get("Position") {
            Some(tag) => tag.value.parse().map_err(|error| {
                RecordError::at(tag.line, format_args!("the Position is wrong: {error}"))
            })?,
            None => Position::START,
        };
        Ok(Game::starting_at(start, rules, format))
    }

    fn option<T: Copy + Default + PartialEq>(
        &self,
        name: &str,
        all: &[T],
        key: fn(T) -> &'static str,
        expected: Option<T>,
    ) -> Result<T, RecordError> {
        let Some(tag) = self.get(name) else {
            return Ok(expected.unwrap_or_default());
        };
        let tagged = tag.choice(all, key)?;
        match expected.filter(|&expected| expected != tagged) {
            None => Ok(tagged),
            Some(other) => Err(tag.error(format_args!(
                "contradicts --{} {}; leave the option out",
                name.to_lowercase(),
                key(other)
            ))),
        }
    }

    /// Applies a concession, and gives a warning if the tags contradict the moves.
    pub fn conclude(&self, game: &mut Game) -> Result<Option<String>, RecordError> {
        let mut claims = Vec::new();
        let mut winner = None;
        for tag in ["Result", SCORE]
            .into_iter()
            .filter_map(|name| self.get(name))
        {
            let claimed = tag.winner()?;
            winner = winner.or(claimed);
            claims.push((tag, winner_key(claimed)));
        }
        if let Some(tag) = self.get("Ending") {
            let ending = tag.choice(&ENDINGS, Ending::key)?;
            claims.push((tag, ending.key()));
            if ending == Ending::Conceded {
                let winner = winner.ok_or_else(|| {
                    tag.error("needs a winner; add [Result \"south\"] or [Result \"north\"]")
                })?;
                // A game that its moves have ended stays as it is, and the warning below says so.
                game.concede(winner.opponent()).ok();
            }
        }
        Ok(claims.into_iter().find_map(|(tag, claim)| {
            let truth = game.outcome().map(|outcome| match tag.name {
                "Ending" => outcome.ending.key(),
                _ => winner_key(outcome.winner),
            });
            let cause = match truth {
                Some(truth) if truth == claim => return None,
                Some(truth) => format!("contradicts the moves, which give \"{truth}\""),
                None => "contradicts the moves, which leave the game unfinished".to_owned(),
            };
            Some(tag.error(cause).to_string())
        }))
    }
}
