//! A game from its first position to its result.

use super::{Awa, AwaSet, Ending, Format, Move, Outcome, Position, Refusal, Rules, Side};

/// A game: its options, the moves so far, and the result once there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    format: Format,
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Awa>,
    outcome: Option<Outcome>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Format::default())
    }
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules, format: Format) -> Self {
        Self::starting_at(Position::START, rules, format)
    }

    /// A game from any position, which may be over at once.
    pub fn starting_at(start: Position, rules: Rules, format: Format) -> Self {
        let mut game = Self {
            rules,
            format,
            positions: vec![start],
            moves: Vec::new(),
            outcome: None,
        };
        game.judge();
        game
    }

    /// Which moves are allowed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How long it lasts.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Every position so far, from the first to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Awa] {
        &self.moves
    }

    /// The result, once the game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every awa that may be played now.
    pub fn legal_moves(&self) -> AwaSet {
        match self.outcome {
            Some(_) => AwaSet::default(),
            None => self.position().legal_moves(self.rules),
        }
    }

    /// What playing `awa` would do.
    pub fn preview(&self, awa: Awa) -> Result<Move, Refusal> {
        match self.outcome {
            Some(_) => Err(Refusal::GameOver),
            None => self.position().trace(awa, self.rules),
        }
    }

    /// Plays `awa`. A refused move changes nothing.
    pub fn play(&mut self, awa: Awa) -> Result<Move, Refusal> {
        let played = self.preview(awa)?;
        self.moves.push(awa);
        self.positions.push(*played.after());
        self.judge();
        Ok(played)
    }

    /// Ends the game as a loss for `loser`, unless it is over already.
    pub fn concede(&mut self, loser: Side) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        self.outcome = Some(Outcome::conceded(self.position(), loser));
        Ok(())
    }

    /// Takes back a concession, so that play can go on.
    pub fn withdraw_concession(&mut self) {
        self.judge();
    }

    /// The game as it stood after its first `moves` moves. With all of them, a concession stands.
    #[must_use]
    pub fn up_to(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        earlier.take_back_to(moves);
        earlier
    }

    /// Like [`Self::up_to`], in place.
    pub(crate) fn take_back_to(&mut self, moves: usize) {
        if moves < self.moves.len() {
            self.moves.truncate(moves);
            self.positions.truncate(moves + 1);
            self.outcome = None;
        }
    }

    /// The move at this index of [`Self::moves`], with its steps.
    pub fn retrace(&self, index: usize) -> Option<Move> {
        let awa = *self.moves.get(index)?;
        self.positions[index].trace(awa, self.rules).ok()
    }

    fn judge(&mut self) {
        self.outcome = self
            .ending()
            .map(|ending| Outcome::of(self.position(), ending));
    }

    /// The order of these tests settles endings that coincide.
    fn ending(&self) -> Option<Ending> {
        let position = self.position();
        let short = self.format == Format::Short;
        let on_target = |side| position.captured()[side] >= Format::SHORT_TARGET;
        if short && Side::BOTH.into_iter().any(on_target) {
            Some(Ending::Target)
        } else if position.legal_moves(self.rules).is_empty() {
            Some(Ending::NoMove)
        } else if self.stands_for_the_third_time() {
            Some(Ending::Repetition)
        } else if short && position.move_number() > Format::SHORT_MOVES {
            Some(Ending::MoveLimit)
        } else {
            None
        }
    }

    fn stands_for_the_third_time(&self) -> bool {
        let now = self.position();
        // Captured seeds never return, so nothing before the last capture can match.
        let same_mover = self.positions.iter().rev().step_by(2);
        same_mover
            .take_while(|earlier| earlier.captured() == now.captured())
            .filter(|earlier| earlier.board() == now.board())
            .nth(2)
            .is_some()
    }
}
