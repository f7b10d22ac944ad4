//! Moves that are sown only to be seen, and then taken back.

use std::collections::VecDeque;

use super::MoveTiming;
use crate::game::{Awa, Move, Position};

/// The stillness before a line, after each kind of move, and at a line's end.
const BEFORE_A_LINE_SECS: f32 = 0.7;
const AFTER_A_MOVE_SECS: f32 = 0.5;
const AFTER_A_SMALL_MOVE_SECS: f32 = 0.05;
const AFTER_A_LINE_SECS: f32 = 1.6;

#[derive(Debug)]
pub struct Demonstration {
    /// The move whose line is being shown, unless that move was on the board already.
    pub what_if: Option<Awa>,
    /// The last position that has been shown whole.
    pub position: Position,
    /// Each with the pause before it.
    steps: VecDeque<(f32, DemonstrationStep)>,
}

#[derive(Debug)]
pub(super) enum DemonstrationStep {
    LayOut(Position, Awa),
    Sow(Move),
    TakeBack,
}

impl Demonstration {
    /// A lone line goes on from the board if its first move has just been played there.
    pub(super) fn plan(lines: &[Vec<Move>], on_the_board: &Position) -> Option<Self> {
        let (mut steps, mut pause) = (VecDeque::new(), 0.0);
        for line in lines {
            let first = line.first()?;
            let is_begun = lines.len() == 1 && first.after() == on_the_board;
            if !is_begun {
                steps.push_back((
                    pause,
                    DemonstrationStep::LayOut(*first.before(), first.awa()),
                ));
            }
            pause = BEFORE_A_LINE_SECS;
            for played in &line[usize::from(is_begun)..] {
                steps.push_back((pause, DemonstrationStep::Sow(played.clone())));
                pause = if MoveTiming::is_small(played) {
                    AFTER_A_SMALL_MOVE_SECS
                } else {
                    AFTER_A_MOVE_SECS
                };
            }
            pause = AFTER_A_LINE_SECS;
        }
        (!steps.is_empty()).then(|| {
            steps.push_back((pause, DemonstrationStep::TakeBack));
            Self {
                what_if: None,
                position: *on_the_board,
                steps,
            }
        })
    }

    /// The next step, once its pause has passed.
    pub(super) fn wait(&mut self, secs: f32) -> Option<DemonstrationStep> {
        self.steps.front_mut()?.0 -= secs;
        let (_, step) = self.steps.pop_front_if(|(pause, _)| *pause <= 0.0)?;
        match &step {
            &DemonstrationStep::LayOut(position, awa) => {
                (self.position, self.what_if) = (position, Some(awa))
            }
            DemonstrationStep::Sow(played) => self.position = *played.after(),
            DemonstrationStep::TakeBack => {}
        }
        Some(step)
    }
}
