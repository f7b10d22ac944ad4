//! Tells a test that drives the real window what is on the screen, and where.
//!
//! If `LAMLAMETA_REPORT` names a file, that file is rewritten in every frame. A page with `&report`
//! in its address keeps it in `window.lamlametaReport`.

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde_json::{Map, Value, json};

use crate::app::animation::Playback;
use crate::app::common::layout;
use crate::app::common::lens::Lens;
use crate::app::common::pointing::Pointing;
use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::Framing;
use crate::app::modes::event::Attendance;
use crate::app::modes::live::Live;
use crate::app::platform::window;
use crate::app::stage::scene::{MainCamera, SceneStatus, Tier};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::{Canvas, Control, Transcript};
use crate::files::language::Words;
use crate::game::{Awa, Side};

pub fn plugin(app: &mut App) {
    if let Some(write) = window::report_writer() {
        let write = move |In(report): In<Value>| write(report.to_string());
        app.add_systems(Last, describe_window.pipe(write));
    }
}

#[derive(SystemParam)]
struct Reported<'w> {
    screen: Res<'w, State<Screen>>,
    scene: Res<'w, SceneStatus>,
    tier: Res<'w, Tier>,
    canvas: Res<'w, Canvas>,
    transcript: Res<'w, Transcript>,
    words: Res<'w, Words>,
    game: ShownGame<'w>,
    pointing: Res<'w, Pointing>,
    framing: Res<'w, Framing>,
    playback: Res<'w, Playback>,
    lens: Res<'w, Lens>,
    frames: Res<'w, FrameCount>,
    live: Res<'w, Live>,
    attendance: Res<'w, Attendance>,
}

fn describe_window(
    now: Reported,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
) -> Value {
    // From the camera that draws, not from the lens that picks, so that a test compares the two.
    let (camera, eye) = *camera;
    let pixel = |awa| camera.world_to_viewport(eye, layout::awa_centre(awa)).ok();
    let awa: Map<_, _> = Awa::all()
        .map(|awa| (awa.to_string(), json!(pixel(awa).map(<[f32; 2]>::from))))
        .collect();
    let controls = now
        .canvas
        .controls
        .iter()
        .filter(|control| !control.is_clipped);
    let each = |value: fn(Rect) -> Vec2| -> Map<_, _> {
        let entry = |it: &Control| (it.name.clone(), json!(value(it.rect).to_array()));
        controls.clone().map(entry).collect()
    };
    let game = now.game.current.game();
    json!({
        "frame": now.frames.0,
        "screen": format!("{:?}", now.screen.get()),
        "ready": now.scene.ready && now.scene.visible && now.framing.has_arrived,
        "tier": format!("{:?}", *now.tier),
        "drawing": camera.is_active,
        "viewpoint": format!("{:?}", now.framing.viewpoint),
        "horizon": now.lens.size.y * (1.0 - now.lens.pose.horizon()) / 2.0,
        "language": now.words.language(),
        "paused": now.playback.is_paused(),
        "still": now.game.shown.is_still(),
        "awaits_human": now.game.current.awaits_human() && now.game.shown.is_still(),
        "position": game.position().to_string(),
        "over": game.outcome().is_some(),
        "moves": game.moves().iter().map(Awa::to_string).collect::<Vec<_>>(),
        "legal": game.legal_moves().iter().map(|awa| awa.to_string()).collect::<Vec<_>>(),
        "pointing": now.pointing.awa.map(|awa| awa.to_string()),
        "said": now.transcript.said(),
        "awa": awa,
        "controls": each(|rect| rect.center()),
        "sizes": each(|rect| rect.size()),
        "live": now.live.state(),
        "event": now.attendance.state(),
        "link": now.live.game().and_then(|it| Some(it.link()?.to_string())),
        "spare": now.game.race().map(|race| Side::BOTH.map(|side| race.spare_moves(side))),
    })
}
