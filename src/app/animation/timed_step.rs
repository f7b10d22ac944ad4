//! One step of a move, in time.

use bevy::prelude::*;

use crate::app::common::layout;
use crate::game::Step;

/// One step, and the stretch of time that it takes.
#[derive(Clone, Copy, Debug)]
pub struct TimedStep {
    pub step: Step,
    pub start: f32,
    pub end: f32,
    /// When the seeds move: at the bottom of a dip from which the hand rises, else at the end.
    pub moment: f32,
}

impl TimedStep {
    pub fn place(&self) -> Vec3 {
        place_of(self.step)
    }
}

pub fn place_of(step: Step) -> Vec3 {
    let (Step::Lift(awa) | Step::Drop(awa) | Step::Skip(awa) | Step::Capture(awa)) = step;
    layout::awa_centre(awa)
}

pub fn ease(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}
