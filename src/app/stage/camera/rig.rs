//! Moves the camera to its viewpoint.
//!
//! The camera stands at its goal plus a lag. When the goal jumps, the jump is added to the lag,
//! which then dies away. So a planned shot is followed exactly, and any change of goal is smooth.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::choice::CameraChoice;
use super::fitted::fitted;
use super::{director, views};
use crate::app::animation::{Playback, Shown};
use crate::app::common::layout::{self, CLEARING_HEIGHT, CLEARING_RADIUS};
use crate::app::common::lens::Lens;
use crate::app::common::pose::Pose;
use crate::app::common::screen::InterfaceArea;
use crate::app::common::viewpoint::{Framing, Viewpoint};
use crate::app::events::FrameRequested;
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::app::stage::scene::{MainCamera, SceneChoice, SceneryRoot};
use crate::game::Side;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .init_resource::<Framing>()
        .add_systems(PreUpdate, measure_window)
        .add_systems(
            PostUpdate,
            aim_camera
                .before(TransformSystems::Propagate)
                .before(bevy::camera::CameraUpdateSystems),
        );
    request_frames_while(app, FrameRequested::AtOnce, |framing: Res<Framing>| {
        !framing.has_arrived
    });
}

/// How fast the lag dies away in each of its three stages, per second.
const TRAVEL_RATE: f32 = 5.0;
const DRAG_RATE: f32 = 45.0;
/// A lag this small is under a pixel.
const NEGLIGIBLE: f32 = 0.001;

/// A pose as plain numbers, which can be added and scaled.
type PoseVector = [f32; 8];
const YAW: usize = 3;

fn to_vector(pose: Pose) -> PoseVector {
    let Vec3 { x, y, z } = pose.focus;
    [
        x,
        y,
        z,
        pose.yaw,
        pose.pitch,
        pose.distance,
        pose.fov,
        pose.tilt,
    ]
}

fn pose([x, y, z, yaw, pitch, distance, fov, tilt]: PoseVector) -> Pose {
    Pose {
        focus: Vec3::new(x, y, z),
        yaw,
        pitch,
        distance,
        fov,
        tilt,
    }
}

#[derive(Default)]
pub(super) struct Rig {
    goal: Option<Pose>,
    /// Three stages, each following the one before, so that a move starts gently.
    lag: [PoseVector; 3],
    /// The time in the move whose planned shot was followed in the last frame.
    planned_at: Option<(u32, f32)>,
}

impl Rig {
    fn absorb_jump(&mut self, from: Pose, to: Pose) {
        let (from, to) = (to_vector(from), to_vector(to));
        let mut jump: PoseVector = std::array::from_fn(|index| from[index] - to[index]);
        let lag = self.lag[2][YAW];
        jump[YAW] = (jump[YAW] + lag + PI).rem_euclid(TAU) - PI - lag;
        for link in &mut self.lag {
            link.iter_mut()
                .zip(jump)
                .for_each(|(lag, jump)| *lag += jump);
        }
    }

    /// The exact solution for three equal stages, so the frame rate makes no difference.
    fn relax(&mut self, rate_by_secs: f32) {
        let (t, fade) = (rate_by_secs, (-rate_by_secs).exp());
        for index in 0..self.lag[0].len() {
            let [a, b, c] = self.lag.map(|link| link[index]);
            self.lag[0][index] = fade * a;
            self.lag[1][index] = fade * (b + a * t);
            self.lag[2][index] = fade * (c + b * t + a * t * t / 2.0);
        }
    }

    fn largest_lag(&self) -> f32 {
        self.lag
            .as_flattened()
            .iter()
            .fold(0.0, |most, lag| lag.abs().max(most))
    }
}

fn measure_window(window: Single<&Window, With<PrimaryWindow>>, mut lens: ResMut<Lens>) {
    // A minimised window has no size, and nothing can be divided by that.
    lens.size = window.size().max(Vec2::ONE);
}

/// What the camera looks at.
#[derive(SystemParam)]
pub(super) struct Subject<'w> {
    fixed: Res<'w, Time<Fixed>>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    playback: Res<'w, Playback>,
    scene: Res<'w, SceneChoice>,
    interface: Res<'w, InterfaceArea>,
}

pub(super) fn follow_viewpoint(
    time: Res<Time>,
    subject: Subject,
    camera: Res<CameraChoice>,
    mut framing: ResMut<Framing>,
    mut lens: ResMut<Lens>,
    mut rig: Local<Rig>,
) {
    let Subject {
        fixed,
        current,
        shown,
        playback,
        scene,
        interface,
    } = subject;
    let aspect = lens.aspect();
    let moment = shown
        .sowing()
        .map(|sowing| (sowing, sowing.drawn_time(&fixed, &playback)));
    let near = camera.director_side.unwrap_or(Side::South);
    let mut planned_at = None;
    let goal = match (camera.viewpoint, moment) {
        (Viewpoint::Seat(side), _) if let Some(free) = interface.free => {
            fitted(side, camera.is_steep, lens.size, free)
        }
        (Viewpoint::Overhead, _) if let Some(free) = interface.free => {
            fitted(camera.side.unwrap_or(Side::South), true, lens.size, free)
        }
        (Viewpoint::Wide, _) if interface.free.is_some() && aspect < 1.0 => {
            views::wide_above_a_sheet(scene.place, aspect)
        }
        (Viewpoint::Director, Some((sowing, time))) if playback.camera_pause_secs() > 0.0 => {
            planned_at = Some((sowing.played.before().move_number(), time));
            director::shot(sowing, time, near, aspect)
        }
        (Viewpoint::Director, None) if playback.camera_pause_secs() > 0.0 => {
            director::between_moves(current.game(), near, aspect)
        }
        (Viewpoint::Director, _) => views::from_side(director::home(aspect), near),
        (Viewpoint::Hand, _) if camera.still => director::home(aspect),
        (Viewpoint::Hand, Some((sowing, time))) => {
            // Aiming ahead makes up for the lag.
            let ahead = time + playback.rate() * 2.0 / TRAVEL_RATE;
            director::near(sowing.hand_at(ahead).x, aspect)
        }
        (Viewpoint::Hand, None) => {
            let end = shown
                .last_move()
                .map(|last| layout::awa_centre(last.end()).x);
            director::near(end.unwrap_or(0.0), aspect)
        }
        (Viewpoint::Seat(side), _) if camera.is_steep => views::steep(side, aspect),
        (Viewpoint::Seat(side), _) => views::seat(side, aspect),
        (Viewpoint::Overhead, _) => views::overhead(camera.side.unwrap_or(Side::South), aspect),
        (Viewpoint::Free, _) => camera.free.unwrap_or(lens.pose),
        (Viewpoint::Wide, _) => views::wide(scene.place, aspect),
        (Viewpoint::Landmark(landmark), _) => views::view_of(landmark, aspect),
    };

    let is_same_shot = match (
        std::mem::replace(&mut rig.planned_at, planned_at),
        planned_at,
    ) {
        (Some((earlier, then)), Some((number, now))) => earlier == number && now > then - 0.1,
        _ => false,
    };
    if let Some(previous) = rig.goal.replace(goal).filter(|_| !is_same_shot) {
        rig.absorb_jump(previous, goal);
    }
    let is_dragged = camera.viewpoint == Viewpoint::Free;
    rig.relax(time.delta_secs() * if is_dragged { DRAG_RATE } else { TRAVEL_RATE });
    *framing = Framing {
        viewpoint: camera.viewpoint,
        is_taken_over: camera.chosen.is_some(),
        has_arrived: camera.still || rig.largest_lag() < NEGLIGIBLE,
    };
    if framing.has_arrived {
        rig.lag = default();
    }
    let goal = to_vector(goal);
    lens.pose = inside_the_clearing(pose(std::array::from_fn(|index| {
        goal[index] + rig.lag[2][index]
    })));
}

/// Draws the eye in towards its focus until it is clear of the scenery.
fn inside_the_clearing(mut pose: Pose) -> Pose {
    let is_clear = |pose: &Pose| {
        // With the tilt and without it, so that the eye stays clear as a tilt comes or goes.
        let eyes = [pose.eye(), pose.scenery_rotation().inverse() * pose.eye()];
        (eyes.iter()).all(|eye| eye.xz().length() <= CLEARING_RADIUS && eye.y <= CLEARING_HEIGHT)
    };
    if !is_clear(&pose)
        && is_clear(&Pose {
            distance: 0.0,
            ..pose
        })
    {
        let (mut near, mut far) = (0.0_f32, pose.distance);
        for _ in 0..20 {
            pose.distance = near.midpoint(far);
            *(if is_clear(&pose) { &mut near } else { &mut far }) = pose.distance;
        }
        pose.distance = near;
    }
    pose
}

fn aim_camera(
    lens: Res<Lens>,
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
    mut scenery: Single<&mut Transform, (With<SceneryRoot>, Without<MainCamera>)>,
    mut aimed: Local<Option<Pose>>,
) {
    if aimed.replace(lens.pose) != Some(lens.pose) {
        let (mut transform, mut projection) = camera.into_inner();
        *transform = lens.pose.transform();
        *projection = lens.pose.projection();
        scenery.rotation = lens.pose.scenery_rotation();
    }
}
