//! Turns the parts of a record into a game, and checks them against the rules.

use super::line::{Item, Number};
use super::scan::{Scanned, scan, without_labels};
use super::tags::{Expected, GameTags};
use super::{Record, RecordError, is_game_tag, round_label};
use crate::game::{Awa, Game, Side};

pub fn record(text: &str, expected: Expected) -> Result<Record, RecordError> {
    let read = match scan(text) {
        Ok(scanned) => build(scanned, expected),
        // Only a text that is no record as it stands is tried as a chat, so a title stays one.
        Err(error) => {
            let (chat, is_all_chat) = without_labels(text);
            match scan(&chat) {
                Ok(scanned)
                    if is_all_chat && scanned.title.is_empty() || scanned.begins_at_one() =>
                {
                    build(scanned, expected)
                }
                _ => Err(error),
            }
        }
    };
    // A newer version may hold anything, so its name comes before any other complaint.
    read.map_err(|error| newer_version(text).unwrap_or(error))
}

fn build(scanned: Scanned, expected: Expected) -> Result<Record, RecordError> {
    check_for_one_game(&scanned.items)?;
    let tags = GameTags::among(&scanned.items)?;
    let mut record = Record::new(tags.game(expected)?);
    if !scanned.title.is_empty() {
        record
            .tags
            .push(("Title".to_owned(), scanned.title.join("\n")));
    }
    if scanned.items.is_empty() {
        let warning = "line 1: there are no tags and no moves, so this is a new game";
        record.warning = Some(warning.to_owned());
    }
    let mut numbering = Numbering::default();
    for (line, item) in scanned.items {
        let played = record.game.moves().len();
        match item {
            Item::Tag { name, value } if !is_game_tag(name) => {
                record.tags.push((name.to_owned(), value));
            }
            Item::Comment(more) if !more.is_empty() => {
                let comment = record.comments.entry(played).or_default();
                comment.extend([if comment.is_empty() { "" } else { " " }, &more]);
            }
            Item::Aside(text) => record.asides.entry(played).or_default().push(text),
            Item::Move { column, number } => {
                if let Some(number) = number {
                    check_for_gap(number, &record.game, !tags.has_position())
                        .map_err(|gap| RecordError::at(line, gap))?;
                }
                if !numbering.fits(number, line, &record.game) {
                    let doubt =
                        "the numbers are out of step; check for a missing move or a second game";
                    record
                        .warning
                        .get_or_insert_with(|| format!("line {line}: {doubt}"));
                }
                play(&mut record.game, column, line)?;
            }
            _ => {}
        }
    }
    record.warning = record.warning.or(tags.conclude(&mut record.game)?);
    Ok(record)
}

fn check_for_one_game(items: &[(usize, Item)]) -> Result<(), RecordError> {
    let (mut played, mut last_line, mut last_number) = (0, 0, 1);
    let mut end = None;
    for &(line, ref item) in items {
        match item {
            Item::Tag { .. } if played > 0 => {
                end = end.or(Some((line, "a tag stands between moves")))
            }
            Item::Score(_) | Item::End if played > 0 => {
                end = end.or(Some((line, "moves follow the end of a game")))
            }
            Item::Move { number, .. } => {
                if let Some(Number { value, is_norths }) = *number {
                    // North's first move may be numbered 1 as well.
                    let is_reply = played == 1 && (is_norths || line <= last_line + 1);
                    if value == 1 && played > 0 && last_number > 0 && !is_reply {
                        end = end.or(Some((line, "the moves start again at 1")));
                    }
                    last_number = value;
                }
                if let Some((line, sign)) = end {
                    let cause = format!("{sign}, so this holds two games; give each its own file");
                    return Err(RecordError::at(line, cause));
                }
                (played, last_line) = (played + 1, line);
            }
            _ => {}
        }
    }
    Ok(())
}

/// Fails if a number shows that moves before it are missing.
fn check_for_gap(number: Number, game: &Game, is_whole: bool) -> Result<(), String> {
    let (value, is_first) = (number.value, game.moves().is_empty());
    let missing = if is_first && is_whole && value > 1 {
        format!("the moves before number {value} are missing")
    } else if !number.is_norths || game.position().mover() == Side::North {
        return Ok(());
    } else if is_first {
        "South's first move is missing".to_owned()
    } else {
        return Err(format!(
            "South's move is missing before \"{value}...\"; add it"
        ));
    };
    Err(format!(
        "{missing}; begin at the start, or add a Position tag"
    ))
}

#[derive(Default)]
struct Numbering {
    /// The last number, and the move that it stood before.
    last: Option<(u32, usize)>,
    last_line: usize,
}

impl Numbering {
    /// Whether a number follows from the last one, by rounds or by single moves. After a blank
    /// line, a numbered game goes on with a number.
    fn fits(&mut self, number: Option<Number>, line: usize, game: &Game) -> bool {
        let norths_start = usize::from(game.positions()[0].mover() == Side::North);
        let now = game.moves().len() + norths_start;
        let is_apart = line > std::mem::replace(&mut self.last_line, line) + 1;
        let Some(Number { value, .. }) = number else {
            return self.last.is_none() || !is_apart || now % 2 == 1;
        };
        self.last.replace((value, now)).is_none_or(|(last, then)| {
            let step = value.wrapping_sub(last) as usize;
            step == now / 2 - then / 2 || step == 1 && now == then + 1
        })
    }
}

fn newer_version(text: &str) -> Option<RecordError> {
    let mut tagged = text.lines().zip(1..).filter(|(text, _)| text.contains('['));
    tagged.find_map(|(text, line)| {
        let items = scan(text).ok()?.items.into_iter();
        let items: Vec<_> = items.map(|(_, item)| (line, item)).collect();
        GameTags::among(&items).ok()?.check_version().err()
    })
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
