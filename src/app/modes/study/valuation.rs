//! What the engine makes of the position on the study board, in ever deeper looks.

use bevy::prelude::*;

use super::retry::Retry;
use crate::app::events::{AnalysisRequested, Phase, StudyRequested};
use crate::app::modes::opponent::{Computer, request_frames_until_answered};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::questions::ValueMoves;
use crate::engine::{Hint, Values, threats};
use crate::game::{Awa, Move};
use crate::session::{Kind, Revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Valuation>()
        .add_systems(Update, take_requests.in_set(Phase::Input))
        .add_systems(Update, deepen_values.in_set(Phase::Interface));
    request_frames_until_answered(app, |valuation: Res<Valuation>| valuation.is_deepening());
}

/// The far end of an estimated line is the search's least certain part.
const LINE_MOVES: usize = 10;

#[derive(Resource, Default)]
pub struct Valuation {
    is_off: bool,
    /// The position that all the rest is about.
    about: Option<Revision>,
    threats: Vec<Move>,
    values: Option<Values>,
    hint: Option<Hint>,
    looks_taken: usize,
    look: Option<Job<(Values, Option<Hint>)>>,
}

impl Valuation {
    /// Whether the player has hidden the values.
    pub fn is_off(&self) -> bool {
        self.is_off
    }

    /// Whether the engine may speak of the position on the board.
    pub fn is_shown(&self) -> bool {
        self.about.is_some()
    }

    pub fn values(&self) -> Option<&Values> {
        self.values.as_ref()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The captures that the other side would have if it were their turn, the largest first.
    pub fn threats(&self) -> &[Move] {
        &self.threats
    }

    pub fn best_line(&self) -> &[Awa] {
        let line = self.values().map_or(&[][..], |it| &it.analysis.line);
        &line[..line.len().min(LINE_MOVES)]
    }

    pub fn is_deepening(&self) -> bool {
        let is_settled = self.values().is_some_and(Values::are_all_proven);
        self.is_shown() && !is_settled && self.looks_taken < Values::LOOKS.len()
    }
}

fn take_requests(
    mut requests: MessageReader<AnalysisRequested>,
    mut valuation: ResMut<Valuation>,
    mut study: MessageWriter<StudyRequested>,
) {
    for request in requests.read() {
        match request {
            AnalysisRequested::ToggleValues => valuation.is_off ^= true,
            AnalysisRequested::PlayBestLine => {
                study.write(StudyRequested::PlayOut(valuation.best_line().to_vec()));
            }
            _ => {}
        }
    }
}

fn deepen_values(
    retry: Res<Retry>,
    current: Res<CurrentGame>,
    computer: Res<Computer>,
    mut valuation: ResMut<Valuation>,
) {
    let game = current.game();
    let may_speak =
        current.kind() == Kind::Study && current.may_have_help() && !retry.is_unsolved();
    let is_wanted = may_speak && !valuation.is_off && game.outcome().is_none();
    let about = is_wanted.then_some(current.revision());
    if valuation.about != about {
        *valuation = Valuation {
            is_off: valuation.is_off,
            about,
            // The opening skips nothing, so no position before it has the threats that it seems to.
            threats: about
                .filter(|_| game.position().move_number() > 1)
                .map_or_else(Vec::new, |_| threats(game.position(), game.rules())),
            ..default()
        };
    }
    if let Some((values, hint)) = valuation.look.as_ref().and_then(Job::result) {
        (valuation.values, valuation.hint, valuation.look) = (Some(values), hint, None);
        valuation.looks_taken += 1;
    }
    // The first look cannot wait for the endgame tables, and the deeper ones are better with them.
    let can_look = valuation.looks_taken == 0 || !computer.awaits_tables();
    if valuation.is_deepening() && valuation.look.is_none() && can_look {
        let nodes = Values::LOOKS[valuation.looks_taken];
        valuation.look = Some(computer.ask(game, ValueMoves { nodes }));
    }
}
