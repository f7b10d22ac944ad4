//! Chooses for each frame between the full scenery, its low-detail version and the cached frame.

use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers, VisibilitySystems};
use bevy::prelude::*;

use super::cache::{CacheUse, CachedFrame, FormatMatches};
use crate::app::stage::scene::make::Face;
use crate::app::stage::scene::render::{DrawOrder, Material, ShaderKey, fullscreen_triangle};
use crate::app::stage::scene::{MainCamera, ScaledCamera, SceneHidden, SceneStatus, UPSCALED};

pub fn plugin(app: &mut App) {
    let after_aiming = choose_backdrop
        .after(CameraUpdateSystems)
        .before(VisibilitySystems::CheckVisibility);
    app.add_systems(PostUpdate, after_aiming);
}

/// What moves is on the default layer. The table and the things round it are on this one.
pub const NEAR: RenderLayers = RenderLayers::layer(1);
/// The town, the land and the sky.
pub const FAR: RenderLayers = RenderLayers::layer(2);
pub const LOW_DETAIL: RenderLayers = RenderLayers::layer(3);
/// The cached frame so far, which is blended over each new sample.
pub const OVERLAY: RenderLayers = RenderLayers::layer(4);

/// How many frames the camera must rest before a frame is worth caching.
pub const REST_FRAMES: usize = 4;
pub const SAMPLES: usize = 6;
/// From the scene's being ready to the finished panorama and cached frame.
pub const FRAMES_TO_SETTLE: usize = Face::ALL.len() + REST_FRAMES + SAMPLES + 2;

/// The cache's state. It is a component of the overlay.
#[derive(Component, Default)]
pub struct Backdrop {
    pub(super) view: CachedView,
    pub(super) frames_at_rest: usize,
    /// How many have been taken of that view.
    pub(super) samples: usize,
    /// Whether one is taken in this frame.
    pub(super) is_sampling: bool,
    pub(super) has_panorama: bool,
    pub(super) cached: Option<CachedFrame>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CachedView {
    transform: Transform,
    zoom: f32,
    pub size: UVec2,
}

impl CachedView {
    pub fn shifted(&self, pixels: Vec2) -> Transform {
        let angles = pixels * 2.0 / (self.zoom * self.size.y as f32);
        self.transform * Transform::from_rotation(Quat::from_scaled_axis(angles.extend(0.0)))
    }
}

impl Backdrop {
    pub fn bundle(world: &mut World) -> impl Bundle + use<> {
        let mesh = Mesh3d(world.add_asset(fullscreen_triangle()));
        let transparent = Material {
            strength: 0.0,
            ..Material::new(ShaderKey::Overlay, DrawOrder::Overlay)
        };
        (
            Self::default(),
            mesh,
            transparent,
            OVERLAY,
            NoFrustumCulling,
        )
    }

    pub fn is_capturing(&self) -> bool {
        self.is_sampling || !self.has_panorama
    }

    /// Whether it needs more frames to finish the cache.
    pub fn is_pending(&self) -> bool {
        self.samples < SAMPLES || !self.has_panorama
    }
}

type OnlyScaled = (With<ScaledCamera>, Without<MainCamera>);

fn choose_backdrop(
    status: Res<SceneStatus>,
    format_matches: Res<FormatMatches>,
    main: Single<(&Camera, &Transform, &Projection, Has<SceneHidden>), With<MainCamera>>,
    drawn: Single<(&mut RenderLayers, &mut CacheUse), With<MainCamera>>,
    scaled: Option<Single<&mut RenderLayers, OnlyScaled>>,
    backdrop: Option<Single<&mut Backdrop>>,
) {
    let (camera, &transform, projection, is_hidden) = *main;
    let (mut scenery, mut cache_use) = (NEAR.union(&FAR), CacheUse::None);
    if let Some(mut backdrop) = backdrop {
        let view = CachedView {
            transform,
            zoom: projection.get_clip_from_view().y_axis.y,
            size: camera
                .physical_viewport_size()
                .unwrap_or_default()
                .max(UVec2::ONE),
        };
        if status.ready && backdrop.view == view {
            backdrop.frames_at_rest = REST_FRAMES.min(backdrop.frames_at_rest + 1);
        } else {
            (backdrop.view, backdrop.frames_at_rest, backdrop.samples) = (view, 0, 0);
        }
        match &backdrop.cached {
            // What is on this layer is invisible yet, and is drawn to have its shader compiled.
            _ if !status.ready => scenery = scenery.union(&OVERLAY),
            Some(frame) if backdrop.samples > 0 && format_matches.get() => {
                (scenery, cache_use) = (RenderLayers::none(), CacheUse::Restore(frame.clone()));
            }
            _ if backdrop.has_panorama => scenery = LOW_DETAIL,
            _ => {}
        }
    }
    let mut layers = scenery.union(&RenderLayers::default());
    if (is_hidden || !status.visible) && status.ready {
        (layers, cache_use) = (RenderLayers::none(), CacheUse::None);
    }
    if let Some(mut scaled) = scaled {
        scaled.set_if_neq(std::mem::replace(&mut layers, UPSCALED));
    }
    let mut drawn = drawn.into_inner();
    drawn.0.set_if_neq(layers);
    drawn.1.set_if_neq(cache_use);
}
