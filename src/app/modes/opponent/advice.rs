//! What the computer can tell a person: hints, proven endings and who stands better.

use bevy::prelude::*;

use super::computer::Computer;
use crate::app::animation::Shown;
use crate::app::events::{AdviceRequested, DemonstrationRequested, Phase};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::Hint;
use crate::engine::questions::{self, Answer, GiveHint, ProveEnding, SouthsMargin};
use crate::game::{Awa, Game};
use crate::session::{Kind, Revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, advise.in_set(Phase::Presentation));
}

/// A shorter proven ending is quicker to play than to be asked about.
const LONG_ENDING_MOVES: usize = 10;

/// A question about one state of the game, and its answer once that has come.
struct Question<Key, T> {
    about: Option<Key>,
    job: Option<Job<T>>,
    answer: Option<T>,
}

impl<Key, T> Default for Question<Key, T> {
    fn default() -> Self {
        Self {
            about: None,
            job: None,
            answer: None,
        }
    }
}

impl<Key: PartialEq, T: Answer> Question<Key, T> {
    fn ask(
        &mut self,
        computer: &Computer,
        (about, game): (Key, &Game),
        question: impl questions::Question<Answer = T>,
    ) {
        if self.about.as_ref() != Some(&about) {
            self.about = Some(about);
            self.job = Some(computer.ask(game, question));
        }
    }

    /// Collects the answer, and drops a question that is no longer about `now`.
    fn update(&mut self, now: Key) {
        if self.about.as_ref().is_some_and(|about| *about != now) {
            *self = Self::default();
        }
        self.answer = self
            .job
            .as_ref()
            .and_then(Job::result)
            .or(self.answer.take());
    }
}

#[derive(Resource, Default)]
pub struct Advice {
    hint: Question<Revision, Hint>,
    ending: Question<Revision, Vec<Awa>>,
    standing: Question<Revision, f32>,
    last_standing: f32,
}

impl Advice {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.answer.as_ref()
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint.about.is_some() && self.hint.answer.is_none()
    }

    /// Best play to the end of the game, when that is proven and long.
    pub fn long_ending(&self) -> Option<&[Awa]> {
        let ending = self.ending.answer.as_deref();
        ending.filter(|moves| moves.len() >= LONG_ENDING_MOVES)
    }

    /// South's expected margin in a watched game, in pairs.
    pub fn standing(&self) -> f32 {
        self.last_standing
    }
}

fn advise(
    mut requests: MessageReader<AdviceRequested>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    computer: Res<Computer>,
    mut advice: ResMut<Advice>,
    mut demonstrations: MessageWriter<DemonstrationRequested>,
) {
    let now = (current.revision(), current.game());
    advice.hint.update(now.0);
    advice.ending.update(now.0);
    advice.standing.update(now.0);
    advice.last_standing = advice.standing.answer.unwrap_or(advice.last_standing);

    let wants_hint = requests.read().count() > 0;
    if !current.may_have_help() {
        return;
    }
    if wants_hint && current.awaits_human() {
        let explanation = advice.hint().and_then(|hint| hint.explanation.as_ref());
        demonstrations.write_batch(explanation.map(DemonstrationRequested::proof));
        advice.hint.ask(&computer, now, GiveHint);
    }
    match current.kind() {
        _ if current.may_finish() => advice.ending.ask(&computer, now, ProveEnding),
        // Asked only once a move has been seen, or the bar would give a capture away.
        Kind::Watched if shown.is_still() => advice.standing.ask(&computer, now, SouthsMargin),
        _ => {}
    }
}
