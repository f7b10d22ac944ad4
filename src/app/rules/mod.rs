//! Rules: the one resource that holds the game, and its only writer.

use bevy::prelude::*;

use super::events::{
    FrameRequested, GameRequested, LiveRequested, MovePlayed, MoveRefused, Phase, PositionReplaced,
    ReplayRequested, SaveRequested,
};
use super::platform::sleep::request_frames_while;
use crate::files::storage::GameState;
use crate::session::{Action, Asker, Denial, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentGame>().add_systems(
        Update,
        (replay_last_move, apply_requests)
            .chain()
            .in_set(Phase::Rules),
    );
    request_frames_while(app, FrameRequested::AtOnce, resource_changed::<CurrentGame>);
}

#[derive(Resource, Debug, Default, Deref)]
pub struct CurrentGame(Session);

impl CurrentGame {
    /// The message that asks for this, of the game as it is now.
    pub fn ask(&self, by: Asker, action: impl Into<Action>) -> GameRequested {
        GameRequested(self.request(by, action))
    }
}

fn apply_requests(
    mut requests: MessageReader<GameRequested>,
    mut current: ResMut<CurrentGame>,
    mut replaced: MessageWriter<PositionReplaced>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
    mut saves: MessageWriter<SaveRequested>,
    mut server: MessageWriter<LiveRequested>,
) {
    // Moves come last, so that an Undo in the same frame is not overtaken by the computer's reply.
    let (moves, others): (Vec<_>, Vec<_>) =
        (requests.read()).partition(|it| matches!(it.0.action, Action::Move(_)));
    for GameRequested(request) in others.into_iter().chain(moves) {
        let before = (*current.game().position(), current.serial());
        let result = current.bypass_change_detection().0.apply(request);
        let game = current.game();
        // A seek to the same place still counts: it cuts short the move being shown.
        let is_elsewhere = matches!(request.action, Action::Seek(_))
            || before != (*game.position(), current.serial());
        match (result, &request.action) {
            (Err(Denial::Illegal(reason)), &Action::Move(awa)) => {
                refused.write(MoveRefused { awa, reason });
                continue;
            }
            (Err(Denial::ForTheServer), action) => {
                server.write(LiveRequested::Ask(action.clone()));
                continue;
            }
            (Err(_), _) => continue,
            (Ok(Some(done)), _) => _ = played.write(MovePlayed(done)),
            (Ok(None), _) if is_elsewhere => {
                let last = game.moves().len().checked_sub(1);
                replaced.write(PositionReplaced {
                    position: *game.position(),
                    last_move: last.and_then(|index| game.retrace(index)),
                });
            }
            (Ok(None), _) => {}
        }
        current.set_changed();
        // Every state goes to be saved, even one that lasts less than a frame.
        saves.write_batch(GameState::of(&current).map(|state| SaveRequested(state.into())));
    }
}

/// The board goes back by one move and is shown it again, while the game stays as it is.
fn replay_last_move(
    mut requests: MessageReader<ReplayRequested>,
    mut changes: MessageReader<GameRequested>,
    current: Res<CurrentGame>,
    mut replaced: MessageWriter<PositionReplaced>,
    mut played: MessageWriter<MovePlayed>,
) {
    let (is_asked_for, is_changing) = (requests.read().count() > 0, changes.read().count() > 0);
    let game = current.game();
    let from_the_end = |back| game.retrace(game.moves().len().checked_sub(back)?);
    if let Some(last) = from_the_end(1).filter(|_| is_asked_for && !is_changing) {
        replaced.write(PositionReplaced {
            position: *last.before(),
            last_move: from_the_end(2),
        });
        played.write(MovePlayed(last));
    }
}
