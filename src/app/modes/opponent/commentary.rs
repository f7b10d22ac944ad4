//! Has the engine remark on a watched game, a little ahead of the picture, and picks its highlights.

use bevy::prelude::*;

use super::computer::Computer;
use crate::app::common::screen::Screen;
use crate::app::events::{Phase, WatchRequested};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::questions::AddRemarks;
use crate::engine::{Remark, highlights};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Commentary>()
        .add_systems(OnExit(Screen::Watch), |mut it: ResMut<Commentary>| {
            *it = default()
        })
        .add_systems(
            Update,
            follow_the_game
                .run_if(in_state(Screen::Watch))
                .in_set(Phase::Presentation),
        );
}

/// One job does this many moves, so that nothing waits long behind it.
const MOVES_AT_ONCE: usize = 6;
/// With the director's pauses and time to read, this many moves take under three minutes.
const HIGHLIGHTS: usize = 12;

#[derive(Resource, Default)]
pub struct Commentary {
    serial: u64,
    /// One for each move so far.
    remarks: Vec<Remark>,
    job: Option<Job<Vec<Remark>>>,
    wants_highlights: bool,
    wants_spoilers: bool,
    /// The most moves that have been on the board.
    moves_seen: usize,
    highlights: Option<Vec<usize>>,
}

impl Commentary {
    /// The remark on the move that led to the board, unless that move was skipped.
    pub fn on(&self, current: &CurrentGame) -> Option<Remark> {
        let index = current.game().moves().len().checked_sub(1)?;
        let is_shown = self
            .highlights
            .as_ref()
            .is_none_or(|it| it.contains(&index));
        let remark = self
            .remarks
            .get(index)
            .filter(|_| is_shown && self.serial == current.serial())?;
        let remark = match self.shows_the_future() {
            true => remark.clone(),
            false => remark.clone().without_spoilers(),
        };
        Some(remark).filter(|it| !it.is_silent())
    }

    /// Whether the spectator has asked to know what is to come, as they have with the highlights.
    pub fn shows_the_future(&self) -> bool {
        self.wants_spoilers || self.wants_highlights
    }

    pub fn wants_spoilers(&self) -> bool {
        self.wants_spoilers
    }

    pub fn moves_seen(&self) -> usize {
        self.moves_seen
    }

    /// How many moves the highlights have just passed over, to come to this board.
    pub fn moves_skipped(&self, current: &CurrentGame) -> Option<usize> {
        let (chosen, played) = (self.highlights.as_ref()?, current.game().moves().len());
        let place = chosen.binary_search(&played).ok()?;
        let shown = place.checked_sub(1).map_or(0, |last| chosen[last] + 1);
        Some(played - shown).filter(|&skipped| skipped > 0)
    }

    /// Two levels that are still playing have no story to tell yet.
    pub fn has_highlights(current: &CurrentGame) -> bool {
        !current.seats().south.is_computer() && current.may_have_help()
    }

    pub fn wants_highlights(&self) -> bool {
        self.wants_highlights
    }

    /// Whether the highlights are wanted, and still being picked.
    pub fn is_picking(&self) -> bool {
        self.wants_highlights && self.highlights.is_none()
    }

    /// The index of the next move to show, when so many have been played.
    pub fn next_to_show(&self, played: usize) -> usize {
        let mut chosen = self.highlights.iter().flatten().copied();
        chosen.find(|&index| index >= played).unwrap_or(played)
    }
}

fn follow_the_game(
    mut requests: MessageReader<WatchRequested>,
    current: Res<CurrentGame>,
    computer: Res<Computer>,
    commentary: ResMut<Commentary>,
) {
    let (commentary, game) = (commentary.into_inner(), current.record().game());
    if commentary.serial != current.serial() {
        *commentary = Commentary {
            serial: current.serial(),
            wants_spoilers: commentary.wants_spoilers,
            ..default()
        };
    }
    commentary.moves_seen = commentary.moves_seen.max(current.game().moves().len());
    for request in requests.read() {
        match request {
            WatchRequested::ToggleHighlights => {
                commentary.wants_highlights ^= Commentary::has_highlights(&current);
                commentary.highlights = None;
            }
            WatchRequested::ToggleSpoilers => commentary.wants_spoilers ^= true,
            _ => {}
        }
    }
    if let Some(remarks) = commentary.job.as_ref().and_then(Job::result) {
        (commentary.remarks, commentary.job) = (remarks, None);
    }

    let (done, all) = (commentary.remarks.len(), game.moves().len());
    let wanted = match commentary.wants_highlights {
        _ if !current.may_have_help() => 0,
        true => all,
        false => all.min(current.game().moves().len() + MOVES_AT_ONCE),
    };
    if done < wanted && commentary.job.is_none() {
        let (remarks, count) = (commentary.remarks.clone(), MOVES_AT_ONCE);
        commentary.job = Some(computer.ask(game, AddRemarks { remarks, count }));
    } else if done == all && commentary.is_picking() {
        commentary.highlights = Some(highlights(game, &commentary.remarks, HIGHLIGHTS));
    }
}
