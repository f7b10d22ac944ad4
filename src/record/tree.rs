//! A game with its variations, as a tree of moves that can be walked and changed.

use std::iter::successors;

use super::Record;
use crate::game::{Awa, Game, Position, Refusal};

/// A position in one [`Tree`], and the move that leads to it. The default is the first position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    /// A number that no other node of the tree has.
    pub fn number(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    /// The node before it and the move from there, unless it is the root.
    pub origin: Option<(NodeId, Awa)>,
    pub position: Position,
    /// How many moves lead to it.
    pub depth: usize,
    /// The line goes on with the first. The others begin variations.
    pub children: Vec<NodeId>,
    pub comment: String,
    /// Judgements, and brackets that hold no legal variation, as they were written.
    pub asides: Vec<String>,
}

impl Node {
    fn new(origin: Option<(NodeId, Awa)>, position: Position, depth: usize) -> Self {
        Self {
            origin,
            position,
            depth,
            children: Vec::new(),
            comment: String::new(),
            asides: Vec::new(),
        }
    }
}

/// A record's game is its main line, and never changes. If the game has no moves, the first line
/// that is played becomes the main one.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The tags and the game, with no notes.
    bare: Record,
    /// The game's own moves come first, in order. A removed node stays, out of reach.
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::without_notes(&Record::default())
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Tree {
    /// The record's tags and moves alone.
    pub fn without_notes(record: &Record) -> Self {
        let game = record.game();
        let mut tree = Self {
            bare: Record {
                tags: record.tags.clone(),
                ..Record::new(game.clone())
            },
            nodes: vec![Node::new(None, game.positions()[0], 0)],
        };
        tree.add_line(game);
        tree
    }

    /// The node at the end of a game from the same start. Moves that are new are added.
    pub fn add_line(&mut self, game: &Game) -> NodeId {
        let moves = game.moves().iter().zip(&game.positions()[1..]);
        moves.fold(NodeId::ROOT, |node, (&awa, &position)| {
            self.attach(node, awa, position)
        })
    }

    /// The node after this move, which is added if it is new.
    pub fn add(&mut self, node: NodeId, awa: Awa) -> Result<NodeId, Refusal> {
        let played = self.game_at(node).preview(awa)?;
        Ok(self.attach(node, awa, *played.after()))
    }

    pub(super) fn attach(&mut self, parent: NodeId, awa: Awa, position: Position) -> NodeId {
        let origin = Some((parent, awa));
        let mut children = self[parent].children.iter().copied();
        children
            .find(|&child| self[child].origin == origin)
            .unwrap_or_else(|| {
                let child = NodeId(self.nodes.len());
                self.nodes
                    .push(Node::new(origin, position, self[parent].depth + 1));
                self.nodes[parent.0].children.push(child);
                child
            })
    }

    /// How many nodes it has ever had.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Whether this is a move that the game itself does not have.
    pub fn is_trial(&self, node: NodeId) -> bool {
        node.0 > self.bare.game.moves().len()
    }

    /// Removes a trial move with all that follows it, and gives the node before it.
    pub fn remove(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node).filter(|_| self.is_trial(node))?;
        self.nodes[parent.0].children.retain(|&child| child != node);
        Some(parent)
    }

    /// Braces that do not match would end a comment early, so they become round brackets.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let mut text = text.replace(|c: char| c.is_control() && !"\n\t".contains(c), "");
        let depth = text.chars().try_fold(0_usize, |depth, c| match c {
            '{' => Some(depth + 1),
            '}' => depth.checked_sub(1),
            _ => Some(depth),
        });
        if depth != Some(0) {
            text = text.replace('{', "(").replace('}', ")");
        }
        text.trim().clone_into(&mut self.nodes[node.0].comment);
    }

    pub(super) fn add_aside(&mut self, node: NodeId, text: &str) {
        self.nodes[node.0].asides.push(text.to_owned());
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self[node].origin.map(|(parent, _)| parent)
    }

    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self[node].children.first().copied()
    }

    /// The root and the main line's moves, so that a node's place in it is its depth.
    pub fn main_line(&self) -> Vec<NodeId> {
        match self.bare.game.moves().len() {
            0 => successors(Some(NodeId::ROOT), |&node| self.next(node)).collect(),
            moves => (0..=moves).map(NodeId).collect(),
        }
    }

    /// Where the line through this node ends.
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        match self.bare.game.moves().len() {
            moves if moves > 0 && !self.is_trial(node) => NodeId(moves),
            _ => (successors(Some(node), |&node| self.next(node)).last()).unwrap_or(node),
        }
    }

    /// The game that leads to a node. A concession is left out, so that play can go on.
    pub fn game_at(&self, node: NodeId) -> Game {
        let origins = successors(self[node].origin, |&(parent, _)| self[parent].origin);
        let (whole, start) = (&self.bare.game, self[NodeId::ROOT].position);
        let mut game = Game::starting_at(start, whole.rules(), whole.format());
        for (_, awa) in Vec::from_iter(origins).into_iter().rev() {
            game.play(awa).expect("only legal moves are added");
        }
        game
    }

    /// The tags, with the game that leads to a node.
    pub fn record_at(&self, node: NodeId) -> Record {
        let mut record = self.bare.clone();
        record.game = self.game_at(node);
        record
    }

    /// The tags, with the main line and its result.
    pub fn main_record(&self) -> Record {
        match self.end_of_line(NodeId::ROOT) {
            end if self.is_trial(end) => self.record_at(end),
            _ => self.bare.clone(),
        }
    }
}
