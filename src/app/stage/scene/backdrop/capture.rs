//! Renders the panorama and the cached frame, one face or one sample in a frame.

use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cache::{CacheUse, CachedFrame, FORMAT, blank};
use super::select::{Backdrop, FAR, LOW_DETAIL, NEAR, OVERLAY, REST_FRAMES, SAMPLES};
use crate::app::animation::Shown;
use crate::app::stage::scene::bake::spiral;
use crate::app::stage::scene::make::Face;
use crate::app::stage::scene::render::{Material, ShaderKey};
use crate::app::stage::scene::{MainCamera, SceneActivity, SceneCamera, SceneStatus, SceneryRoot};

pub fn plugin(app: &mut App) {
    let capture = (despawn_cameras, capture_sample, capture_panorama);
    app.add_systems(Update, capture.chain());
}

/// It lives for one frame.
#[derive(Component)]
#[require(SceneCamera)]
struct CaptureCamera;

/// A sheet of the panorama that has no image yet.
#[derive(Component)]
pub struct Uncaptured(pub Face);

fn despawn_cameras(mut commands: Commands, cameras: Query<Entity, With<CaptureCamera>>) {
    for camera in &cameras {
        commands.entity(camera).despawn();
    }
}

#[derive(SystemParam)]
struct Timing<'w> {
    shown: Option<Res<'w, Shown>>,
    activity: Res<'w, SceneActivity>,
    status: Res<'w, SceneStatus>,
}

impl Timing<'_> {
    /// A sample makes a long frame. The first is worth a hitch, as it makes all later frames short.
    fn allows_sample(&self, taken: usize) -> bool {
        let is_still = self.shown.as_ref().is_none_or(|shown| shown.is_still());
        is_still && (taken == 0 || !self.activity.avoid_long_frames || !self.status.visible)
    }
}

fn capture_sample(
    mut commands: Commands,
    projection: Single<&Projection, With<MainCamera>>,
    backdrop: Single<(&mut Backdrop, &mut Material)>,
    timing: Timing,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut backdrop, mut overlay) = backdrop.into_inner();
    let (view, taken) = (backdrop.view, backdrop.samples);
    backdrop.is_sampling =
        backdrop.frames_at_rest == REST_FRAMES && taken < SAMPLES && timing.allows_sample(taken);
    if !backdrop.is_sampling {
        return;
    }
    backdrop.samples += 1;
    backdrop.cached.take_if(|frame| frame.size != view.size);
    let frame = (backdrop.cached)
        .get_or_insert_with(|| CachedFrame::new(view.size, &mut images))
        .clone();
    overlay.colours = frame.colour.clone();
    overlay.strength = taken as f32 / (taken + 1) as f32;
    commands.spawn((
        CaptureCamera,
        Camera {
            order: -1,
            ..default()
        },
        RenderTarget::from(frame.colour.clone()),
        CacheUse::SaveDepth(frame),
        // The last sample is the least shifted, because its depth is the one that is kept.
        view.shifted(0.55 * spiral(SAMPLES - 1 - taken, SAMPLES)),
        (*projection).clone(),
        NEAR.union(&FAR).union(&OVERLAY),
    ));
}

fn capture_panorama(
    mut commands: Commands,
    status: Res<SceneStatus>,
    mut backdrop: Single<&mut Backdrop>,
    scenery: Single<Entity, With<SceneryRoot>>,
    mut sheets: Query<(Entity, &Uncaptured, &mut Material)>,
    mut images: ResMut<Assets<Image>>,
) {
    backdrop.has_panorama = sheets.is_empty();
    if status.ready
        && let Some((sheet, &Uncaptured(face), mut material)) = sheets.iter_mut().next()
    {
        let format = match material.shader {
            ShaderKey::Panorama { srgb_texture: true } => FORMAT,
            _ => FORMAT.remove_srgb_suffix(),
        };
        material.colours = images.add(blank(face.texels(), format));
        material.strength = 1.0;
        (commands.entity(sheet).insert(LOW_DETAIL)).remove::<Uncaptured>();
        commands.spawn((
            CaptureCamera,
            Camera {
                order: -2,
                output_mode: CameraOutputMode::Skip,
                // Bevy does not draw for a camera that has no output and would clear.
                clear_color: ClearColorConfig::None,
                ..default()
            },
            // This only gives the camera its size and its format.
            RenderTarget::from(images.add(blank(face.texels(), FORMAT))),
            CacheUse::SaveColour(material.colours.clone()),
            ChildOf(*scenery),
            face.eye(),
            face.projection(),
            FAR,
        ));
    }
}
