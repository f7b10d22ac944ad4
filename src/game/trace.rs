//! A move, followed step by step.

use super::{Awa, AwaSet, Position, Refusal, Rules, Step};

impl Position {
    /// Like [`Self::play`], with every step of the hand.
    pub fn trace(&self, awa: Awa, rules: Rules) -> Result<Move, Refusal> {
        self.check(awa, rules)?;
        let mut steps = Vec::new();
        let after = self.sown(awa, |step| steps.push(step));
        Ok(Move {
            awa,
            before: *self,
            after: after.ok_or(Refusal::Endless)?,
            steps,
        })
    }
}

/// A legal move with everything that happens in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    awa: Awa,
    before: Position,
    after: Position,
    steps: Vec<Step>,
}

impl Move {
    /// The awa that was played.
    pub fn awa(&self) -> Awa {
        self.awa
    }

    /// The position that it was played in.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position that it leads to.
    pub fn after(&self) -> &Position {
        &self.after
    }

    /// What the hand does, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many handfuls are sown.
    pub fn laps(&self) -> usize {
        let lifts = |step: &&Step| matches!(step, Step::Lift(_));
        self.steps.iter().filter(lifts).count()
    }

    /// How many times a seed falls.
    pub fn drops(&self) -> usize {
        self.drop_targets().count()
    }

    /// Where the last seed falls.
    pub fn end(&self) -> Awa {
        self.drop_targets().next_back().unwrap_or(self.awa)
    }

    /// The opposing pairs that the hand passes over.
    pub fn skipped(&self) -> AwaSet {
        let skips = self.steps.iter().filter_map(|step| match step {
            Step::Skip(awa) => Some(*awa),
            _ => None,
        });
        skips.collect()
    }

    /// The opposing pairs that are captured.
    pub fn captured(&self) -> AwaSet {
        let captures = self.steps.iter().filter_map(|step| match step {
            Step::Capture(awa) => Some(*awa),
            _ => None,
        });
        captures.collect()
    }

    fn drop_targets(&self) -> impl DoubleEndedIterator<Item = Awa> {
        self.steps.iter().filter_map(|step| match step {
            Step::Drop(awa) => Some(*awa),
            _ => None,
        })
    }
}
