//! Tells a test that drives the real window what is on the screen, and where.
//!
//! If `LAMLAMETA_REPORT` names a file, that file is rewritten in every frame.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use serde_json::{Map, Value, json};

use crate::app::animation::{Playback, Shown};
use crate::app::common::layout;
use crate::app::common::screen::Screen;
use crate::app::input::Pointing;
use crate::app::rules::CurrentGame;
use crate::app::stage::camera::Framing;
use crate::app::stage::scene::{MainCamera, SceneStatus};
use crate::app::ui::Canvas;
use crate::files::language::Words;
use crate::game::Awa;

pub fn plugin(app: &mut App) {
    if let Some(file) = std::env::var_os("LAMLAMETA_REPORT") {
        let write = move |In(report): In<Value>| _ = std::fs::write(&file, report.to_string());
        app.add_systems(Last, describe.pipe(write));
    }
}

fn describe(
    (screen, scene, canvas, words): (
        Res<State<Screen>>,
        Res<SceneStatus>,
        Res<Canvas>,
        Res<Words>,
    ),
    (current, shown, pointing): (Res<CurrentGame>, Res<Shown>, Res<Pointing>),
    (framing, playback, frames): (Res<Framing>, Res<Playback>, Res<FrameCount>),
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
) -> Value {
    // From the camera that draws, not from the lens that picks, so that a test compares the two.
    let (camera, eye) = *camera;
    let pixel = |awa| camera.world_to_viewport(eye, layout::awa_centre(awa)).ok();
    let awa: Map<_, _> = Awa::all()
        .map(|awa| (awa.to_string(), json!(pixel(awa).map(<[f32; 2]>::from))))
        .collect();
    let controls = canvas.controls.iter().filter(|control| !control.is_clipped);
    let controls: Map<_, _> = controls
        .map(|control| {
            (
                control.name.clone(),
                json!(control.rect.center().to_array()),
            )
        })
        .collect();
    let game = current.game();
    json!({
        "frame": frames.0,
        "screen": format!("{:?}", screen.get()),
        "ready": scene.ready && framing.has_arrived(),
        "viewpoint": format!("{:?}", framing.viewpoint()),
        "language": words.language(),
        "paused": playback.is_paused(),
        "still": shown.is_still(),
        "awaits_human": current.awaits_human() && shown.is_still(),
        "over": game.outcome().is_some(),
        "moves": game.moves().iter().map(Awa::to_string).collect::<Vec<_>>(),
        "legal": game.legal_moves().iter().map(|awa| awa.to_string()).collect::<Vec<_>>(),
        "pointing": pointing.awa.map(|awa| awa.to_string()),
        "awa": awa,
        "controls": controls,
    })
}
