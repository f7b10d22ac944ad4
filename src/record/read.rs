//! Turns the parts of a record into a game, and checks them against the rules.

use super::error::quoted;
use super::scan::{Item, scan};
use super::write::{round_label, winner_key};
use super::{GAME_TAGS, Record, RecordError, VERSION, is_game_tag};
use crate::game::{Awa, Ending, Format, Game, Position, Rules, Side};

const ENDINGS: [Ending; 5] = [
    Ending::NoMove,
    Ending::Repetition,
    Ending::Target,
    Ending::MoveLimit,
    Ending::Conceded,
];
const WINNERS: [Option<Side>; 3] = [Some(Side::South), Some(Side::North), None];

/// Options given on the command line. They stand in for a missing tag, and must agree with one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub rules: Option<Rules>,
    pub format: Option<Format>,
}

pub(super) fn record(text: &str, expected: Expected) -> Result<Record, RecordError> {
    // A newer version may hold anything, so its name comes before any other complaint.
    let scanned = scan(text).map_err(|error| newer_version(text).unwrap_or(error))?;
    let tags = GameTags::among(&scanned.items)?;
    let mut record = Record::new(tags.game(expected)?);
    let is_empty = scanned.items.is_empty();
    let mut tag_below_moves = None;
    for (line, item) in scanned.items {
        let played = record.game.moves().len();
        match item {
            Item::Tag { name, value } => {
                tag_below_moves = tag_below_moves.or((played > 0).then_some(line));
                if !is_game_tag(name) {
                    record.tags.push((name.to_owned(), value));
                }
            }
            Item::Comment("") => {}
            Item::Comment(more) => append(record.comments.entry(played).or_default(), more),
            Item::Move(column) => match tag_below_moves {
                Some(line) => {
                    let cause = "a tag stands between moves; a record holds one game, tags first";
                    return Err(RecordError::at(line, cause));
                }
                None => play(&mut record.game, column, line)?,
            },
        }
    }
    if !scanned.title.is_empty() {
        let title = ("Title".to_owned(), scanned.title.join("\n"));
        record.tags.insert(0, title);
    }
    record.warning = if is_empty {
        Some("line 1: there are no tags and no moves, so this is a new game".to_owned())
    } else {
        tags.conclude(&mut record.game)?
    };
    Ok(record)
}

fn newer_version(text: &str) -> Option<RecordError> {
    text.lines().zip(1..).find_map(|(text, line)| {
        let items = scan(text).ok()?.items.into_iter();
        let items: Vec<_> = items.map(|(_, item)| (line, item)).collect();
        GameTags::among(&items).ok()?.check_version().err()
    })
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

fn play(game: &mut Game, column: usize, line: usize) -> Result<(), RecordError> {
    let position = *game.position();
    let awa = Awa::new(position.mover(), column).expect("the column comes from an awa's letter");
    game.play(awa).map(drop).map_err(|refusal| {
        let (number, round) = (position.move_number(), round_label(&position));
        let cause = format!("move {number} ({round} {awa}) is not legal: {refusal}");
        RecordError::at(line, cause)
    })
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
}

/// The tags that describe the game itself.
struct GameTags(Vec<GameTag>);

impl GameTags {
    fn among(items: &[(usize, Item)]) -> Result<Self, RecordError> {
        let mut tags = Self(Vec::new());
        for (line, item) in items {
            let Item::Tag { name, value } = item else {
                continue;
            };
            let known = GAME_TAGS.iter().find(|tag| tag.eq_ignore_ascii_case(name));
            let Some(name) = known.filter(|_| !matches!(value.trim(), "" | "*" | "?")) else {
                continue;
            };
            let tag = GameTag {
                name,
                value: value.trim().to_owned(),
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

    fn get(&self, name: &str) -> Option<&GameTag> {
        self.0.iter().find(|tag| tag.name == name)
    }

    fn check_version(&self) -> Result<(), RecordError> {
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
    fn game(&self, expected: Expected) -> Result<Game, RecordError> {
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

    /// Applies a concession, and gives a warning if the moves tell another story than the tags.
    fn conclude(&self, game: &mut Game) -> Result<Option<String>, RecordError> {
        let (result, ending) = (self.get("Result"), self.get("Ending"));
        let winner = result
            .map(|tag| tag.choice(&WINNERS, winner_key))
            .transpose()?;
        if let Some(tag) = ending
            && tag.choice(&ENDINGS, Ending::key)? == Ending::Conceded
        {
            let winner = winner.flatten().ok_or_else(|| {
                tag.error("needs a winner; add [Result \"south\"] or [Result \"north\"]")
            })?;
            // A game that its moves have ended stays as it is, and the warning below says so.
            game.concede(winner.opponent()).ok();
        }
        let outcome = game.outcome();
        let claims = [
            (result, outcome.map(|outcome| winner_key(outcome.winner))),
            (ending, outcome.map(|outcome| outcome.ending.key())),
        ];
        Ok(claims.into_iter().find_map(|(tag, truth)| {
            let cause = match truth {
                Some(truth) if truth.eq_ignore_ascii_case(&tag?.value) => return None,
                Some(truth) => format!("contradicts the moves, which give \"{truth}\""),
                None => "contradicts the moves, which leave the game unfinished".to_owned(),
            };
            Some(tag?.error(cause).to_string())
        }))
    }
}
