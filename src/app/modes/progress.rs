//! Keeps the player's progress, and notes what their games against the computer add to it.

use bevy::prelude::*;

use super::opponent::Advice;
use super::study::GameReview;
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{PageRequested, Phase, ProgressMade, ProgressRead};
use crate::app::platform::clock;
use crate::app::platform::store::{Report, Store};
use crate::app::rules::CurrentGame;
use crate::engine::{self, Grade, Puzzle};
use crate::files::progress::{Blunder, Change, Progress};
use crate::game::{Game, Position, Side};
use crate::session::{Kind, Player};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_games, collect_blunders, keep_progress).chain();
    let systems = systems.run_if(resource_exists::<Store>);
    app.init_resource::<PlayerProgress>()
        .add_systems(Update, systems.in_set(Phase::Interface));
}

/// More from one game would be a chore.
const BLUNDERS_PER_GAME: usize = 2;

#[derive(Resource, Debug, Default, Deref)]
pub struct PlayerProgress {
    #[deref]
    progress: Progress,
    is_kept: bool,
}

impl PlayerProgress {
    pub fn new(progress: Progress) -> Self {
        Self {
            progress,
            is_kept: true,
        }
    }

    /// The exhibit keeps none.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }
}

/// With its index among the puzzles.
pub fn todays_puzzle() -> (usize, &'static Puzzle) {
    let puzzle = engine::puzzle_of_the_day(clock::day_number());
    let index = engine::puzzles().iter().position(|it| it == puzzle);
    (index.unwrap_or_default(), puzzle)
}

/// The file is also read again wherever the progress is shown, as another window may have added to it.
fn keep_progress(
    mut made: MessageReader<ProgressMade>,
    mut read: MessageReader<ProgressRead>,
    mut pages: MessageReader<PageRequested>,
    screen: Res<State<Screen>>,
    store: Res<Store>,
    mut kept: ResMut<PlayerProgress>,
) {
    if let Some(ProgressRead(progress)) = read.read().last() {
        kept.progress = Progress::clone(progress);
    }
    let changes = Vec::from_iter(made.read().map(|it| it.0.clone()));
    changes
        .iter()
        .for_each(|change| kept.progress.apply(change));
    let opened = pages
        .read()
        .filter(|it| matches!(it, PageRequested::Open(Page::Learn | Page::NewGame)));
    if opened.count() > 0
        || screen.is_changed() && *screen.get() == Screen::Title
        || !changes.is_empty()
    {
        store.run(|storage| Some(Report::Progress(storage.update_progress(changes)?.into())));
    }
}

/// The serial and the length of the game, when it was last looked at.
type Seen = (u64, usize);

fn follow_games(
    current: Res<CurrentGame>,
    advice: Res<Advice>,
    progress: Res<PlayerProgress>,
    mut seen: Local<Seen>,
    mut made: MessageWriter<ProgressMade>,
) {
    let has_hint = advice.hint().is_some();
    if !current.is_changed() && !has_hint {
        return;
    }
    let (serial, length) = std::mem::replace(&mut *seen, (current.serial(), current.length()));
    let (id, game, is_new) = (
        current.record().id(),
        current.game(),
        serial != current.serial(),
    );
    let is_aided = match current.kind() {
        Kind::Own => has_hint || !is_new && current.length() < length,
        _ => current.may_have_help(),
    };
    if is_aided && progress.is_unaided(&id) {
        made.write(ProgressMade(Change::GameAided(id.clone())));
    }
    let is_whole = current.kind() == Kind::Own && game.positions()[0] == Position::START;
    let Some(own) = current.own_side().filter(|_| is_whole) else {
        return;
    };
    let Player::Computer(opponent) = current.seats()[own.opponent()] else {
        return;
    };
    if is_new && current.record().game().moves().is_empty() && !is_aided {
        made.write(ProgressMade(Change::GameBegun(id)));
    } else if let Some(outcome) = game.outcome().filter(|_| current.was_played_here()) {
        let players_result =
            (outcome.winner == Some(own)).cmp(&(outcome.winner == Some(own.opponent())));
        made.write(ProgressMade(Change::GameEnded {
            id,
            opponent,
            players_result,
        }));
    }
}

/// The game that the player has ended, and their side in it.
#[derive(Default)]
struct Ended {
    game: Game,
    unreviewed_side: Option<Side>,
}

fn collect_blunders(
    current: Res<CurrentGame>,
    review: Res<GameReview>,
    mut ended: Local<Ended>,
    mut made: MessageWriter<ProgressMade>,
) {
    let has_ended = current.kind().is_saved()
        && current.was_played_here()
        && current.game().outcome().is_some();
    if current.is_changed() && has_ended && ended.game != *current.game() {
        (ended.game, ended.unreviewed_side) = (current.game().clone(), current.own_side());
    }
    let Some(side) = ended.unreviewed_side else {
        return;
    };
    let Some(found) = review.finished().filter(|_| *review.game() == ended.game) else {
        return;
    };
    ended.unreviewed_side = None;
    let own = found
        .turning_points
        .iter()
        .filter(|it| it.played.owner() == side);
    let blunders = own.filter(|it| found.grades[it.index] == Grade::Blunder);
    made.write_batch(blunders.take(BLUNDERS_PER_GAME).map(|point| {
        ProgressMade(Change::Blundered(Blunder {
            position: ended.game.positions()[point.index],
            rules: ended.game.rules(),
            format: ended.game.format(),
            played: point.played,
            better: point.better,
        }))
    }));
}
