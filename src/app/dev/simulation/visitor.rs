//! Simulated visitors, who come, press things at random, and walk away.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::fake_input::{self, FakeDevices, FakeInput};
use crate::app::animation::Shown;
use crate::app::common::layout;
use crate::app::common::lens::Lens;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::modes::exhibit::{HESITATION, RunningExhibit};
use crate::app::rules::CurrentGame;
use crate::app::ui::Canvas;

/// Slack on top of the exhibit's own idle time and countdown.
const RESET_SLACK: Duration = Duration::from_secs(5);
/// No pause takes this long, so a game that shows no step for longer is stuck.
const STUCK_AFTER: Duration = Duration::from_secs(40);

#[derive(Resource)]
pub struct Visitor {
    rng: fastrand::Rng,
    next_act: Duration,
    leaves: Duration,
    /// The last act, or the end of the moves that followed it.
    idle_since: Duration,
    /// When the game last went on, and to which move and step.
    last_progress: (Duration, (usize, usize)),
    pub visits: u32,
    pub acts: u32,
    /// What was found stuck, and when.
    pub dead_ends: Vec<String>,
}

impl Visitor {
    /// Sends visitors to an exhibit.
    pub fn plugin(app: &mut App) {
        if !app.world().contains_resource::<FakeInput>() {
            fake_input::plugin(app);
        }
        app.insert_resource(Self {
            rng: fastrand::Rng::with_seed(1971),
            next_act: Duration::ZERO,
            leaves: Duration::ZERO,
            idle_since: Duration::ZERO,
            last_progress: default(),
            visits: 0,
            acts: 0,
            dead_ends: Vec::new(),
        })
        .add_systems(Last, (look_for_dead_ends, visit).chain());
    }

    fn secs(&mut self, range: std::ops::Range<u64>) -> Duration {
        Duration::from_millis(self.rng.u64(1000 * range.start..1000 * range.end))
    }
}

/// What a visitor can see.
#[derive(SystemParam)]
struct Visible<'w> {
    time: Res<'w, Time<Real>>,
    screen: Res<'w, State<Screen>>,
    canvas: Res<'w, Canvas>,
    current: Res<'w, CurrentGame>,
    lens: Res<'w, Lens>,
    interface: Res<'w, InterfaceArea>,
}

fn visit(visible: Visible, mut visitor: ResMut<Visitor>, mut input: FakeDevices) {
    let Visible {
        time,
        screen,
        canvas,
        current,
        lens,
        interface,
    } = visible;
    let now = time.elapsed();
    if now < visitor.next_act {
        return;
    }
    if now > visitor.leaves {
        visitor.visits += 1;
        visitor.leaves = now + visitor.secs(20..300);
    }
    visitor.acts += 1;
    visitor.idle_since = now;
    visitor.next_act = now + visitor.secs(0..4);
    if visitor.next_act > visitor.leaves {
        visitor.next_act = now + visitor.secs(5..240);
    }

    let rng = &mut visitor.rng;
    let [here, there] = [(); 2].map(|()| Vec2::new(rng.f32(), rng.f32()) * lens.size);
    let legal: Vec<_> = current.game().legal_moves().iter().collect();
    let awa = rng
        .choice(legal)
        .and_then(|awa| lens.project(layout::awa_centre(awa)));
    let control = rng
        .choice(&canvas.controls)
        .map(|control| control.rect.center());
    let is_at_the_board = screen.is_played() && !interface.modal;
    match (rng.u8(..100), awa.filter(|_| is_at_the_board), control) {
        (0..3, ..) => input.drag(here, there),
        (3..8, ..) => input.tap(here),
        (8..30, Some(awa), _) => (0..2).for_each(|_| input.tap(awa)),
        (30..94, Some(awa), _) if current.awaits_human() => input.click(awa),
        (_, _, Some(control)) if rng.u8(..3) == 0 || !is_at_the_board => input.click(control),
        _ => input.click(here),
    }
}

fn look_for_dead_ends(
    visible: Visible,
    shown: Res<Shown>,
    exhibit: Res<RunningExhibit>,
    mut visitor: ResMut<Visitor>,
    mut blank_frames: Local<u32>,
) {
    let Visible {
        time,
        screen,
        canvas,
        current,
        ..
    } = visible;
    let (now, screen, setup) = (time.elapsed(), *screen.get(), exhibit.setup());
    let steps = shown.sowing().map_or(0, |sowing| sowing.steps_shown);
    let progress = (current.game().moves().len(), steps);
    let should_move = match screen {
        Screen::Attract => true,
        Screen::Play => !current.awaits_human() && current.game().outcome().is_none(),
        _ => false,
    };
    let is_own_lesson_move = screen == Screen::Lesson && now - visitor.idle_since < HESITATION;
    if screen == Screen::Play && should_move
        || !shown.is_still() && (screen == Screen::Play || is_own_lesson_move)
    {
        visitor.idle_since = now;
    }
    if !should_move || progress != visitor.last_progress.1 {
        visitor.last_progress = (now, progress);
    }
    *blank_frames = if canvas.controls.is_empty() {
        *blank_frames + 1
    } else {
        0
    };
    let fault = if *blank_frames > 10 {
        "nothing to press"
    } else if now - visitor.last_progress.0 > STUCK_AFTER {
        "the game does not go on"
    } else if screen != Screen::Attract
        && now - visitor.idle_since > setup.idle + setup.countdown + RESET_SLACK
    {
        "no reset"
    } else {
        return;
    };
    if visitor.dead_ends.len() < 10 {
        visitor
            .dead_ends
            .push(format!("{fault}, on {screen:?} after {} s", now.as_secs()));
    }
}
