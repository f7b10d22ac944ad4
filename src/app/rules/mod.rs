//! Rules: the one resource that holds the game, and its only writer.

mod current_game;

use bevy::prelude::*;

use super::common::seats::Purpose;
use super::events::{
    FrameRequested, GameRequested, MovePlayed, MoveRefused, MoveRequested, Phase, PositionReplaced,
    SaveRequested,
};
use super::platform::sleep::request_frames_while;
pub use current_game::CurrentGame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentGame>().add_systems(
        Update,
        (change_game, show_again, play_moves)
            .chain()
            .in_set(Phase::Rules),
    );
    request_frames_while(app, FrameRequested::AtOnce, resource_changed::<CurrentGame>);
}

fn change_game(
    mut requests: MessageReader<GameRequested>,
    mut current: ResMut<CurrentGame>,
    mut replaced: MessageWriter<PositionReplaced>,
    mut saves: MessageWriter<SaveRequested>,
) {
    for request in requests.read() {
        let before = (current.game().moves().len(), current.serial());
        current.change(request);
        saves.write_batch(save_of(&current));
        let game = current.game();
        // A seek to the same place still counts: it cuts short the move being shown.
        let seeks = matches!(request, GameRequested::Seek(_));
        if seeks || before != (game.moves().len(), current.serial()) {
            let last = game.moves().len().checked_sub(1);
            replaced.write(PositionReplaced {
                position: *game.position(),
                last_move: last.and_then(|index| game.retrace(index)),
            });
        }
    }
}

/// The board goes back by one move and is shown it again, while the game stays as it is.
fn show_again(
    mut requests: MessageReader<GameRequested>,
    current: Res<CurrentGame>,
    mut replaced: MessageWriter<PositionReplaced>,
    mut played: MessageWriter<MovePlayed>,
) {
    let game = current.game();
    let from_the_end = |back| game.retrace(game.moves().len().checked_sub(back)?);
    if let Some(GameRequested::ShowAgain) = requests.read().last()
        && let Some(last) = from_the_end(1)
    {
        replaced.write(PositionReplaced {
            position: *last.before(),
            last_move: from_the_end(2),
        });
        played.write(MovePlayed(last));
    }
}

fn play_moves(
    mut requests: MessageReader<MoveRequested>,
    mut current: ResMut<CurrentGame>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
    mut saves: MessageWriter<SaveRequested>,
) {
    for request @ &MoveRequested { awa, .. } in requests.read() {
        if !current.allows(request) {
            continue;
        }
        match current.play(awa) {
            Ok(done) => _ = played.write(MovePlayed(done)),
            Err(reason) => _ = refused.write(MoveRefused { awa, reason }),
        }
        saves.write_batch(save_of(&current));
    }
}

/// Every state of a game that is played goes to be saved, even one that lasts less than a frame.
fn save_of(current: &CurrentGame) -> Option<SaveRequested> {
    (current.purpose() == Purpose::Play && !current.is_studied()).then(|| SaveRequested {
        record: Box::new(current.whole_game()),
        serial: current.serial(),
        is_guest: current.is_guest(),
    })
}
