//! What each round of `bench frames` draws, and which of its frames count.

use anyhow::ensure;

use crate::app::common::viewpoint::Viewpoint;
use crate::files::settings::{Place, Quality};
use crate::game::Side;

#[derive(Clone, Copy)]
pub struct Round {
    pub name: &'static str,
    pub work: Work,
    pub quality: Quality,
    pub place: Place,
    pub viewpoint: Viewpoint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    /// The clear colour and one label.
    Nothing,
    /// The frames in which a move is shown.
    Sowings,
    /// The frames in which the camera is on its way from the title's view, where it has come to
    /// rest, to the round's viewpoint.
    Flights,
}

impl Round {
    const fn at_the_seat(name: &'static str, work: Work, quality: Quality) -> Self {
        Self {
            name,
            work,
            quality,
            place: Place::Mora,
            viewpoint: Viewpoint::Seat(Side::South),
        }
    }
}

const ROUNDS: [Round; 7] = [
    Round::at_the_seat("empty", Work::Nothing, Quality::Low),
    Round::at_the_seat("low", Work::Sowings, Quality::Low),
    // A camera that travels cannot use the cached backdrop.
    Round {
        viewpoint: Viewpoint::Director,
        ..Round::at_the_seat("low_director", Work::Sowings, Quality::Low)
    },
    Round::at_the_seat("low_flight", Work::Flights, Quality::Low),
    Round {
        place: Place::Veranda,
        ..Round::at_the_seat("low_veranda", Work::Sowings, Quality::Low)
    },
    Round::at_the_seat("medium", Work::Sowings, Quality::Medium),
    Round::at_the_seat("high", Work::Sowings, Quality::High),
];

/// The empty round, by which all are measured, and those that are named, or all if none is.
pub fn chosen(names: &[String]) -> anyhow::Result<Vec<Round>> {
    let known = ROUNDS.map(|round| round.name);
    for name in names {
        ensure!(
            known.contains(&name.as_str()),
            "there is no round {name:?}: choose from {}",
            known.join(", ")
        );
    }
    let is_chosen = |round: &Round| {
        round.work == Work::Nothing
            || names.is_empty()
            || names.iter().any(|name| name == round.name)
    };
    Ok(ROUNDS.into_iter().filter(is_chosen).collect())
}
