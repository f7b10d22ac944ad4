//! Looks back over a game: who stood better, how good each move was, and where it turned.

use serde::{Deserialize, Serialize};

use super::search::SearchOptions;
use super::search_context::SearchContext;
use super::{Analysis, Engine, Limit, Stop, customary_moves};
use crate::game::{Awa, AwaSet, Ending, Game, Move, Position, Side};

/// Every position gets a glance, and a move that seems to cost so many pairs a second look.
const GLANCE_NODES: u64 = 40_000;
const SUSPECT_PAIRS: f32 = 0.5;
/// A smaller loss may be the search's own error, and is never blamed.
pub(super) const LEAST_LOSS_PAIRS: f32 = 1.0;
/// Beyond about this margin, a game is lost or won already and further pairs matter less.
const CLEAR_LEAD_PAIRS: f32 = 8.0;
/// In a level game these are about one pair, two and four. Less is not blamed.
const INACCURACY_HARM: f32 = 0.12;
const MISTAKE_HARM: f32 = 0.24;
const BLUNDER_HARM: f32 = 0.46;

/// The story of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// South's expected final margin in pairs, for each of the game's positions.
    pub standing: Vec<f32>,
    /// One for each of its moves.
    pub grades: Vec<Grade>,
    /// The moves that are blamed: the one that lost the game, if one did, and then the worst first.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// The positions in each search of a second look.
    pub const SECOND_LOOK_NODES: u64 = 160_000;

    fn rank_turning_points(&mut self) {
        let never_recovers = |point: &&TurningPoint| {
            let mut later = self.standing[point.index + 1..].iter();
            later.all(|&margin| for_side(point.played.owner(), margin) < 0.0)
        };
        let fatal = self
            .turning_points
            .iter()
            .filter(|it| it.gives_up_the_game());
        let fatal = fatal.filter(never_recovers).map(|it| it.index).min();
        let rank = |it: &TurningPoint| {
            if Some(it.index) == fatal {
                f32::INFINITY
            } else {
                it.harm()
            }
        };
        (self.turning_points).sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    }

    /// The move that lost this side the game, or else harmed it most.
    pub fn worst_of(&self, side: Side) -> Option<&TurningPoint> {
        (self.turning_points.iter()).find(|point| point.played.owner() == side)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// The customary opening, or the only legal move.
    Given,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The judgement that a record would put after the move.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Given | Self::Best | Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// A move that should have been another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// Its index in the game's moves.
    pub index: usize,
    pub played: Awa,
    /// The capture that answered it in the game or, failing that, the opponent's best reply if that captures.
    pub punishment: Option<Move>,
    pub better: Awa,
    /// The player's expected margin after the better move.
    pub margin: f32,
    /// How many pairs of that the played move gave away.
    pub loss: f32,
}

impl TurningPoint {
    /// Whether it turned a game that was not lost into one that was.
    fn gives_up_the_game(&self) -> bool {
        self.margin > -LEAST_LOSS_PAIRS && self.margin - self.loss <= -LEAST_LOSS_PAIRS
    }

    /// How much the loss matters to the result.
    fn harm(&self) -> f32 {
        let chances = |margin: f32| (margin / CLEAR_LEAD_PAIRS).tanh();
        chances(self.margin) - chances(self.margin - self.loss)
    }

    fn grade(&self) -> Grade {
        match self.harm() {
            BLUNDER_HARM.. => Grade::Blunder,
            MISTAKE_HARM.. => Grade::Mistake,
            INACCURACY_HARM.. => Grade::Inaccuracy,
            _ => Grade::Good,
        }
    }
}

impl Engine {
    /// Reviews a game, finished or not. `progress` hears the share that is done.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &Stop,
        mut progress: impl FnMut(f32),
    ) -> Option<Review> {
        let (mut best, first) = self.glance(game, 0, stop)?;
        let mut review = Review {
            standing: vec![first],
            grades: Vec::new(),
            turning_points: Vec::new(),
        };
        for (index, &played) in game.moves().iter().enumerate() {
            let (next_best, standing) = self.glance(game, index + 1, stop)?;
            let seeming_loss = for_side(played.owner(), review.standing[index] - standing);
            let grade = if is_given(game, index) {
                Grade::Given
            } else if best == Some(played) {
                Grade::Best
            } else if seeming_loss < SUSPECT_PAIRS {
                Grade::Good
            } else {
                let (grade, point) = self.second_look(&game.up_to(index), played, stop)?;
                let made = (game.retrace(index + 1)).filter(|reply| !reply.captured().is_empty());
                review
                    .turning_points
                    .extend(point.map(|point| TurningPoint {
                        punishment: made.or(point.punishment),
                        ..point
                    }));
                grade
            };
            review.grades.push(grade);
            review.standing.push(standing);
            best = next_best;
            progress((index + 1) as f32 / game.moves().len() as f32);
        }
        review.rank_turning_points();
        Some(review)
    }

    /// What one legal move is worth, with all of the search spent on it.
    pub fn weigh_move(
        &mut self,
        game: &Game,
        awa: Awa,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Analysis> {
        let search_options = SearchOptions::flawless(Limit::Nodes(nodes));
        self.search(
            &SearchContext::of(game),
            AwaSet::from_iter([awa]),
            search_options,
            stop,
        )
    }

    /// How many pairs better `awa` is than the best other move, with a search for each.
    pub fn lead_of(&mut self, game: &Game, awa: Awa, nodes: u64, stop: &Stop) -> Option<f32> {
        let (others, options) = (
            game.legal_moves().without(awa),
            SearchOptions::flawless(Limit::Nodes(nodes)),
        );
        let other = self.search(&SearchContext::of(game), others, options, stop)?;
        Some(self.weigh_move(game, awa, nodes, stop)?.margin - other.margin)
    }

    pub fn best_at_second_look(&mut self, game: &Game, stop: &Stop) -> Option<Analysis> {
        let limit = Limit::Nodes(Review::SECOND_LOOK_NODES);
        self.play(game, SearchOptions::flawless(limit), stop)
    }

    /// The best move after so many, if the game goes on, and South's margin there.
    fn glance(&mut self, game: &Game, moves: usize, stop: &Stop) -> Option<(Option<Awa>, f32)> {
        let played_out = game.outcome().filter(|end| end.ending != Ending::Conceded);
        if let Some(outcome) = played_out.filter(|_| moves == game.moves().len()) {
            return Some((None, outcome.score().margin(Side::South) as f32));
        }
        let context = SearchContext::after(game, moves);
        let legal = context.root.legal_moves(game.rules());
        let search_options = SearchOptions::flawless(Limit::Nodes(GLANCE_NODES));
        let found = self.search(&context, legal, search_options, stop)?;
        Some((Some(found.best), found.margin_for(Side::South)))
    }

    fn second_look(
        &mut self,
        before: &Game,
        played: Awa,
        stop: &Stop,
    ) -> Option<(Grade, Option<TurningPoint>)> {
        let (best, nodes) = (
            self.best_at_second_look(before, stop)?,
            Review::SECOND_LOOK_NODES,
        );
        if best.best == played {
            return Some((Grade::Best, None));
        }
        let actual = self.weigh_move(before, played, nodes, stop)?;
        let loss = best.margin - actual.margin;
        if loss < LEAST_LOSS_PAIRS {
            return Some((Grade::Good, None));
        }
        let after = before.position().play(played, before.rules()).ok()?;
        let reply = (actual.line.get(1)).and_then(|&awa| after.trace(awa, before.rules()).ok());
        let point = TurningPoint {
            index: before.moves().len(),
            played,
            punishment: reply.filter(|reply| !reply.captured().is_empty()),
            better: best.best,
            margin: best.margin,
            loss,
        };
        let grade = point.grade();
        Some((grade, Some(point).filter(|_| grade != Grade::Good)))
    }
}

fn is_given(game: &Game, index: usize) -> bool {
    let position = game.positions()[index];
    position.legal_moves(game.rules()).len() == 1
        || position == Position::START
            && customary_moves(&game.up_to(index)).contains(game.moves()[index])
}

/// Turns South's margin into `side`'s, or back.
fn for_side(side: Side, margin: f32) -> f32 {
    if side == Side::South { margin } else { -margin }
}
