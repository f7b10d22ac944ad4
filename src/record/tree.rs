//! Walking and changing a record's tree of moves.

use std::iter::successors;

use super::Record;
use crate::game::{Awa, Game, Position, Refusal};

/// A position in one [`Record`], and the move that leads to it. The default is the first position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    /// A number that no other node of the record has.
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
    /// Judgements, and text in brackets that is no legal variation, as they were written.
    pub remarks: Vec<String>,
    /// It was a variation before the game followed it, so it stays when that move is undone.
    was_variation: bool,
}

impl Node {
    pub(super) fn root(position: Position) -> Self {
        Self {
            origin: None,
            position,
            depth: 0,
            children: Vec::new(),
            comment: String::new(),
            remarks: Vec::new(),
            was_variation: false,
        }
    }
}

/// One piece of a tree, in the order in which it is written.
///
/// A variation stands after the move that it replaces. One that goes on from the end of the game
/// repeats the last move, as in `2. C g (2... g 3. A)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move(NodeId),
    /// The game's last move again, before a variation that goes on from it.
    Repeat(NodeId),
    Open,
    Close,
}

#[doc(hidden)]
impl std::ops::Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

/// These are public for the tests, and no part of the API. None of them changes a game that has
/// moves: what is added to it is a variation.
#[doc(hidden)]
impl Record {
    /// The node at the end of a game from the same start. Moves that are new are added.
    pub fn add_line(&mut self, game: &Game) -> NodeId {
        let moves = game.moves().iter().zip(&game.positions()[1..]);
        let end = moves.fold(NodeId::ROOT, |node, (&awa, &position)| {
            self.attach(node, awa, position)
        });
        self.follow_first_line();
        end
    }

    /// The node after this move, which is added if it is new.
    pub fn add(&mut self, node: NodeId, awa: Awa) -> Result<NodeId, Refusal> {
        let mut game = self.game_at(node);
        game.play(awa)?;
        Ok(self.add_line(&game))
    }

    /// Removes a trial move with all that follows it, and gives the node before it.
    pub fn remove(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node).filter(|_| self.is_trial(node))?;
        self.node_mut(parent).children.retain(|&it| it != node);
        self.follow_first_line();
        Some(parent)
    }

    /// The text is kept as it is, but for control characters and the space at its ends.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let text = text.replace(|c: char| c.is_control() && !"\n\t".contains(c), "");
        text.trim().clone_into(&mut self.node_mut(node).comment);
    }

    /// How many nodes it has ever had.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Whether this is a move that the game which it was given does not have.
    pub fn is_trial(&self, node: NodeId) -> bool {
        node != NodeId::ROOT && (self.empty_game.is_some() || !self.is_on_main_line(node))
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self[node].origin.map(|(parent, _)| parent)
    }

    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self[node].children.first().copied()
    }

    /// The root and the game's moves, so that a node's place in it is its depth.
    pub fn main_line(&self) -> &[NodeId] {
        &self.main_line
    }

    /// Where the line through this node ends.
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        match self.is_on_main_line(node) {
            true => self.main_line[self.game.moves().len()],
            false => self.first_children(node).last().unwrap_or(node),
        }
    }

    /// The game that leads to a node. A concession is left out, so that play can go on.
    pub fn game_at(&self, node: NodeId) -> Game {
        let origins = successors(self[node].origin, |&(parent, _)| self[parent].origin);
        let start = self[NodeId::ROOT].position;
        let mut game = Game::starting_at(start, self.game.rules(), self.game.format());
        for (_, awa) in Vec::from_iter(origins).into_iter().rev() {
            game.play(awa).expect("only legal moves are added");
        }
        game
    }

    /// The tags, with the game that leads to a node and no notes.
    pub fn record_at(&self, node: NodeId) -> Self {
        Self {
            tags: self.tags.clone(),
            ..Self::new(self.game_at(node))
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

impl Record {
    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0]
    }

    pub(super) fn is_on_main_line(&self, node: NodeId) -> bool {
        self.main_line.get(self[node].depth) == Some(&node)
    }

    /// Every node that can be reached, each before its children.
    pub(super) fn preorder(&self) -> impl Iterator<Item = NodeId> {
        let mut stack = vec![NodeId::ROOT];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(self[node].children.iter().rev());
            Some(node)
        })
    }

    /// The child for this move, which is added if it is new. `position` is the one after the move.
    pub(super) fn attach(&mut self, parent: NodeId, awa: Awa, position: Position) -> NodeId {
        let origin = Some((parent, awa));
        let mut children = self[parent].children.iter().copied();
        children
            .find(|&child| self[child].origin == origin)
            .unwrap_or_else(|| {
                let child = NodeId(self.nodes.len());
                self.nodes.push(Node {
                    origin,
                    depth: self[parent].depth + 1,
                    ..Node::root(position)
                });
                self.node_mut(parent).children.push(child);
                child
            })
    }

    /// Removes what cannot stay beside this game: the old game's own moves after the two part, and
    /// variations that its start or its rules may not allow.
    pub(super) fn keep_what_fits(&mut self, game: &Game) {
        if self.game.positions()[0] != game.positions()[0] {
            self.nodes = vec![Node::root(game.positions()[0])];
            self.main_line = vec![NodeId::ROOT];
            return;
        }
        let both = self.game.moves().iter().zip(game.moves());
        let shared = both.take_while(|(old, new)| old == new).count();
        let has_same_rules =
            (self.game.rules(), self.game.format()) == (game.rules(), game.format());
        // A variation stands after a move, so a game with none can have none.
        if game.moves().is_empty() || !has_same_rules {
            self.main_line.truncate(shared + 1);
            for depth in 0..=shared {
                let next = self.main_line.get(depth + 1).copied();
                self.node_mut(self.main_line[depth]).children = Vec::from_iter(next);
            }
        } else if let Some(depth) =
            (shared + 1..self.main_line.len()).find(|&it| !self[self.main_line[it]].was_variation)
        {
            let (parent, cut) = (self.main_line[depth - 1], self.main_line[depth]);
            self.node_mut(parent).children.retain(|&it| it != cut);
        }
    }

    /// Adds the moves of a game from the same start, each as its parent's first child.
    pub(super) fn set_main_line(&mut self, game: Game) {
        let (mut line, size) = (vec![NodeId::ROOT], self.size());
        for (played, &awa) in game.moves().iter().enumerate() {
            let node = self.attach(line[played], awa, game.positions()[played + 1]);
            if node.0 < size && !self.is_on_main_line(node) {
                self.node_mut(node).was_variation = true;
            }
            (self.node_mut(line[played]).children).sort_by_key(|&child| child != node);
            line.push(node);
        }
        self.main_line = line;
        self.empty_game = game.moves().is_empty().then(|| game.clone());
        self.game = game;
    }

    /// If it was given no moves, makes its first line the game.
    fn follow_first_line(&mut self) {
        let Some(empty_game) = &self.empty_game else {
            return;
        };
        self.main_line = self.first_children(NodeId::ROOT).collect();
        self.game = match self.main_line[..] {
            [_, .., end] => self.game_at(end),
            _ => empty_game.clone(),
        };
    }

    fn first_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.next(node))
    }
}
