//! Whether one record has all that another has, which decides what may replace what.

use crate::game::{Game, Side};
use crate::record::Record;
use crate::record::tree::NodeId;
use crate::session::{OWN_SIDE_TAG, Seats};

/// Whether `whole` has every move, note and tag of `part`. A concession is none of these.
pub fn contains(whole: &Record, part: &Record) -> bool {
    let mut tags = part.tags().filter(|(name, value)| {
        ![Record::ID_TAG, OWN_SIDE_TAG].contains(name) && *value != Seats::UNNAMED
    });
    tags.all(|(name, value)| whole.tag(name) == Some(value)) && contains_tree(whole, part, true)
}

/// Whether `whole` has every move of `part`, in its main line or in a variation.
pub fn contains_moves(whole: &Record, part: &Record) -> bool {
    contains_tree(whole, part, false)
}

/// Whether `whole` makes `part` redundant: it contains it, and is the same game or a later state.
pub fn covers(whole: &Record, part: &Record) -> bool {
    leads_to(part.game(), whole.game()) && contains(whole, part)
}

/// Whether `later` is `earlier`, or has been played on from it.
pub fn leads_to(earlier: &Game, later: &Game) -> bool {
    let goes_on = earlier.outcome().is_none() && later.moves().starts_with(earlier.moves());
    earlier == later || goes_on && has_same_start(earlier, later)
}

/// The game of `new`, with the tags of both, and their notes on the moves that it has. Gives none
/// if they name different players, or if each has notes that the other lacks.
pub fn merged(stored: &Record, new: &Record) -> Option<Record> {
    let is_renamed = |side| {
        let [stored, new] = [stored, new].map(|record| Seats::name_in(record, side));
        stored.is_some_and(|stored| stored != Seats::UNNAMED && Some(stored) != new)
    };
    let mut kept = stored.clone();
    kept.set_game(new.game().clone());
    let mut merged = [&kept, new]
        .into_iter()
        .find(|whole| contains_tree(whole, &kept, true) && contains_tree(whole, new, true))?
        .clone();
    for (name, value) in stored.tags().chain(new.tags()) {
        merged.set_tag(name, value);
    }
    (!Side::BOTH.into_iter().any(is_renamed)).then_some(merged)
}

fn has_same_start(one: &Game, other: &Game) -> bool {
    let start = |game: &Game| (game.positions()[0], game.rules(), game.format());
    start(one) == start(other)
}

fn contains_tree(whole: &Record, part: &Record, with_notes: bool) -> bool {
    if !has_same_start(whole.game(), part.game()) {
        return false;
    }
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((in_whole, in_part)) = pairs.pop() {
        let (larger, smaller) = (&whole[in_whole], &part[in_part]);
        let has_notes = larger.comment.contains(&smaller.comment)
            && (smaller.remarks.iter()).all(|remark| larger.remarks.contains(remark));
        if with_notes && !has_notes {
            return false;
        }
        for &child in &smaller.children {
            let awa = |record: &Record, node: NodeId| record[node].origin.map(|(_, awa)| awa);
            let mut twins = larger.children.iter();
            match twins.find(|&&twin| awa(whole, twin) == awa(part, child)) {
                Some(&twin) => pairs.push((twin, child)),
                None => return false,
            }
        }
    }
    true
}
