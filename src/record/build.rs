//! Builds a record's tree from its syntax, by the rules of the game.

use super::syntax::{Number, Syntax, Token, Tokens, Variation, round_label};
use super::tags::{Expected, GameTags, is_game_tag};
use super::tree::NodeId;
use super::{MOST_MOVES, Record, RecordError};
use crate::game::{Awa, Game};

pub fn build(syntax: Syntax, expected: Expected) -> Result<Record, RecordError> {
    let game_tags = GameTags::among(&syntax.tags)?;
    let mut game = game_tags.game(expected)?;
    play(&mut game, &syntax.main_line)?;
    let warning = game_tags.conclude(&mut game)?;

    let others = syntax.tags.into_iter().filter(|it| !is_game_tag(&it.name));
    let record = Record {
        tags: others.map(|tag| (tag.name, tag.value)).collect(),
        warning,
        ..Record::new(game.clone())
    };
    game.withdraw_concession();
    let mut builder = Builder {
        path: record.main_line.clone(),
        record,
        game,
        notes: Vec::new(),
    };
    builder.queue_notes(0, &syntax.main_line);
    while let Some((id, note)) = builder.notes.pop() {
        let node = builder.record.node_mut(id);
        match note {
            Token::Comment(more) => {
                let is_joined = !node.comment.is_empty() && !more.is_empty();
                node.comment
                    .extend([if is_joined { " " } else { "" }, more]);
            }
            Token::Remark(text) => node.remarks.push(text.clone()),
            Token::Variation(index) => builder.add_variation(id, &syntax.variations[*index]),
            Token::Move { .. } => {}
        }
    }
    Ok(builder.record)
}

/// Plays a line's own moves.
fn play(game: &mut Game, tokens: &Tokens) -> Result<(), RecordError> {
    let moves = tokens.iter().filter_map(|(line, token)| match token {
        Token::Move { column, .. } => Some((*line, *column)),
        _ => None,
    });
    if let Some((line, _)) = moves.clone().nth(MOST_MOVES - game.moves().len()) {
        let cause = format!("there are over {MOST_MOVES} moves; check that it is the right file");
        return Err(RecordError::at(line, cause));
    }
    for (line, column) in moves {
        let position = *game.position();
        let awa = Awa::new(position.mover(), column).expect("the column comes from a letter");
        game.play(awa).map_err(|refusal| {
            let (number, round) = (position.move_number(), round_label(&position));
            let cause = format!("move {number} ({round} {awa}) is not legal: {refusal}");
            RecordError::at(line, cause)
        })?;
    }
    Ok(())
}

/// One game goes back and forth through the tree, because a copy for each variation would take
/// quadratic time.
struct Builder<'a> {
    record: Record,
    game: Game,
    /// The node of each of `game`'s positions.
    path: Vec<NodeId>,
    /// The notes that are still to add, the next one last, each with the move before it.
    notes: Vec<(NodeId, &'a Token)>,
}

impl<'a> Builder<'a> {
    /// For a line whose moves are the end of the path, after `depth` others. Its moves are added
    /// before its notes, so that no variation takes the line's own place.
    fn queue_notes(&mut self, mut depth: usize, tokens: &'a Tokens) {
        let earlier = self.notes.len();
        for (_, token) in tokens {
            match token {
                Token::Move { .. } => depth += 1,
                note => self.notes.push((self.path[depth], note)),
            }
        }
        self.notes[earlier..].reverse();
    }

    fn add_variation(&mut self, replaced: NodeId, variation: &'a Variation) {
        self.seek(self.record.parent(replaced).unwrap_or_default());
        let (depth, due) = (self.game.moves().len(), Number::at(self.game.position()));
        // With another number it speaks of another move, and might be legal here by chance.
        let fits = matches!(
            variation.tokens[0].1,
            Token::Move { number, .. } if number.is_none_or(|it| it == due)
        );
        if !fits || play(&mut self.game, &variation.tokens).is_err() {
            self.game.take_back_to(depth);
            let text = variation.source[variation.span.clone()].to_owned();
            return self.record.node_mut(replaced).remarks.push(text);
        }
        for played in depth..self.game.moves().len() {
            let (awa, after) = (self.game.moves()[played], self.game.positions()[played + 1]);
            let node = self.record.attach(self.path[played], awa, after);
            self.path.push(node);
        }
        self.queue_notes(depth, &variation.tokens);
    }

    /// Makes the game and the path end at this node.
    fn seek(&mut self, mut node: NodeId) {
        let mut ahead = Vec::new();
        while self.path.get(self.record[node].depth) != Some(&node)
            && let Some((parent, awa)) = self.record[node].origin
        {
            ahead.push((node, awa));
            node = parent;
        }
        self.path.truncate(self.record[node].depth + 1);
        self.game.take_back_to(self.record[node].depth);
        for (node, awa) in ahead.into_iter().rev() {
            self.game.play(awa).expect("only legal moves are added");
            self.path.push(node);
        }
    }
}
