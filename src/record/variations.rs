//! Between a record's brackets and a [`Tree`].
//!
//! A variation stands after the move that it replaces. One that goes on from the end of the game
//! repeats the last move, as in `2. C g (2... g 3. A)`.

use super::Record;
use super::line::{Item, Items, Reader};
use super::tree::{NodeId, Tree};
use super::write::{round, written_label};
use crate::game::{Awa, Game, Side};

/// Brackets within more brackets than this stay text, so that no file can exhaust the stack.
const DEEPEST: usize = 200;

/// One piece of a tree, in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move(NodeId),
    /// The game's last move again, before a variation that goes on from it.
    Repeat(NodeId),
    Open,
    Close,
}

impl Tree {
    /// The record's game, with its comments and every variation that is legal.
    pub fn of(record: &Record) -> Self {
        let mut tree = Self::without_notes(record);
        for (played, node) in tree.main_line().into_iter().enumerate() {
            tree.set_comment(node, record.comment(played).unwrap_or_default());
            for aside in record.asides.get(&played).into_iter().flatten() {
                tree.take_aside(node, aside, &record.game, 0);
            }
        }
        tree
    }

    /// `game` is any that passes through the node.
    fn take_aside(&mut self, node: NodeId, text: &str, game: &Game, nesting: usize) {
        let parent = self.parent(node).filter(|_| nesting < DEEPEST);
        let read = |parent| Some((parent, variation(text, game, self[parent].depth)?));
        let Some((mut node, (items, line))) = parent.and_then(read) else {
            return self.add_aside(node, text);
        };
        // The moves come first, so that no variation within takes the line's own place.
        let mut notes = Vec::new();
        for (_, item) in items {
            let depth = self[node].depth;
            match item {
                Item::Move { .. } => {
                    node = self.attach(node, line.moves()[depth], line.positions()[depth + 1]);
                }
                note => notes.push((node, note)),
            }
        }
        for (node, note) in notes {
            match note {
                Item::Comment(more) => {
                    self.set_comment(node, &format!("{} {more}", self[node].comment));
                }
                Item::Aside(text) => self.take_aside(node, &text, &line, nesting + 1),
                _ => {}
            }
        }
    }

    /// The whole tree as a record.
    pub fn record(&self) -> Record {
        let mut record = self.main_record();
        for (played, node) in self.main_line().into_iter().enumerate() {
            let comment = &self[node].comment;
            if !comment.is_empty() {
                record.comments.insert(played, comment.clone());
            }
        }
        let (mut played, mut nesting, mut text) = (0, 0, String::new());
        let mut last = Part::Open;
        for part in self.parts() {
            let asides = match (part, nesting) {
                (Part::Move(node), 0) => {
                    played += 1;
                    self[node].asides.clone()
                }
                _ => {
                    self.write_part(&mut text, part, last);
                    nesting += usize::from(part == Part::Open);
                    nesting -= usize::from(part == Part::Close);
                    Vec::from_iter((nesting == 0).then(|| std::mem::take(&mut text)))
                }
            };
            for aside in asides {
                record.asides.entry(played).or_default().push(aside);
            }
            last = part;
        }
        record
    }

    fn write_part(&self, text: &mut String, part: Part, last: Part) {
        if !text.is_empty() && last != Part::Open && part != Part::Close {
            text.push(' ');
        }
        match part {
            Part::Open => text.push('('),
            Part::Close => text.push(')'),
            Part::Repeat(node) => text.push_str(&self.notation(node, true)),
            Part::Move(node) => {
                text.push_str(&self.notation(node, matches!(last, Part::Open | Part::Close)));
                for aside in &self[node].asides {
                    text.extend([
                        if aside.starts_with(['!', '?']) {
                            ""
                        } else {
                            " "
                        },
                        aside,
                    ]);
                }
                if !self[node].comment.is_empty() {
                    text.extend([" {", &self[node].comment, "}"]);
                }
            }
        }
    }

    /// A move as a record has it: `2. C`, `g`, or where it begins a line `2... g`.
    pub fn notation(&self, node: NodeId, begins_a_line: bool) -> String {
        match self[node].origin {
            Some((parent, awa)) if begins_a_line || awa.owner() == Side::South => {
                format!("{} {awa}", written_label(&self[parent].position))
            }
            Some((_, awa)) => awa.to_string(),
            None => String::new(),
        }
    }

    /// Every move, with brackets round the variations.
    pub fn parts(&self) -> Vec<Part> {
        enum Task {
            Write(Part),
            GoOnFrom(NodeId),
        }
        use Task::{GoOnFrom, Write};
        let end = self.end_of_line(NodeId::ROOT);
        let (mut parts, mut tasks) = (Vec::new(), vec![GoOnFrom(NodeId::ROOT)]);
        while let Some(task) = tasks.pop() {
            let node = match task {
                GoOnFrom(node) => node,
                Write(part) => {
                    parts.push(part);
                    continue;
                }
            };
            let mut children = self[node].children.iter().copied();
            let own = (node != end).then(|| children.next()).flatten();
            let mut next = Vec::from_iter(own.map(|own| Write(Part::Move(own))));
            for other in children {
                next.push(Write(Part::Open));
                next.extend((node == end).then_some(Write(Part::Repeat(node))));
                next.extend([Write(Part::Move(other)), GoOnFrom(other)]);
                next.push(Write(Part::Close));
            }
            next.extend(own.map(GoOnFrom));
            tasks.extend(next.into_iter().rev());
        }
        parts
    }
}

/// The parts of a bracket and the game that they make, if they are legal after `played` moves.
fn variation<'a>(text: &'a str, game: &Game, played: usize) -> Option<(Items<'a>, Game)> {
    let mut reader = Reader::new(text.strip_prefix('(')?.strip_suffix(')')?);
    let mut items = Vec::new();
    while !reader.at.rest.is_empty() {
        reader.read_line(&mut items).ok()?;
        reader.at.skip("\n");
    }
    let before = game.positions()[played];
    let (_, Item::Move { number, .. }) = items.first()? else {
        return None;
    };
    // With another number it speaks of another move, and might be legal here by chance.
    let expected = (round(&before), before.mover() == Side::North);
    if number.is_some_and(|number| (number.value, number.is_norths) != expected) {
        return None;
    }
    let mut line = game.up_to(played);
    for (_, item) in &items {
        match *item {
            Item::Move { column, .. } => {
                line.play(Awa::new(line.position().mover(), column)?).ok()?;
            }
            Item::Comment(_) | Item::Aside(_) => {}
            Item::Tag { .. } | Item::Score(_) | Item::End => return None,
        }
    }
    Some((items, line))
}
