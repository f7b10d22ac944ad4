//! The board, the seeds' looks and the place around them, in three tiers of quality.
//!
//! [`make`] builds a setting and [`bake`] lights it, off the main thread. [`render`] draws the
//! result.

mod ambient;
mod backdrop;
mod bake;
mod hand;
mod loading;
mod make;
mod picture;
mod post_process;
mod quality;
mod readiness;
mod render;
mod scaling;
mod seeds;
mod spawn;

use bevy::camera::CameraMainTextureUsages;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

pub use crate::app::common::tier::Tier;
pub use backdrop::FRAMES_TO_SETTLE;
pub use make::{build, site};
pub use picture::shows_board;
pub use quality::{PixelBudget, Preset, Remembered, Tuner};
pub use readiness::Pipelines;

use crate::app::platform::sleep::Pacing;
use crate::files::settings::{Place, Quality};

/// Needs a [`SceneChoice`].
pub fn plugin(app: &mut App) {
    app.world_mut().spawn(SceneryRoot);
    app.init_resource::<SceneActivity>()
        .init_resource::<Pacing>()
        .init_resource::<SceneStatus>()
        .add_plugins((
            render::plugin,
            quality::plugin,
            scaling::plugin,
            loading::plugin,
            backdrop::plugin,
            seeds::plugin,
            hand::plugin,
            spawn::plugin,
            ambient::plugin,
            post_process::plugin,
            readiness::plugin,
        ));
}

/// What is to be shown. When it changes, the old place stays until the new one is built.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneChoice {
    pub place: Place,
    pub quality: Quality,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneActivity {
    /// When this is false, the leaves come to rest, and rain, smoke and birds fade away.
    pub animate: bool,
    /// A long frame would be noticed now, so the cached frame's edges are smoothed later.
    pub avoid_long_frames: bool,
}

impl Default for SceneActivity {
    fn default() -> Self {
        Self {
            animate: true,
            avoid_long_frames: false,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SceneStatus {
    /// The [`SceneChoice`] is built, and every shader that it needs is compiled.
    pub ready: bool,
    /// A loading screen, where there is one, hides it until the long first frames are over.
    pub visible: bool,
    /// The scene needs frames at once: it is not ready, or the camera has only just stopped.
    pub moving: bool,
    /// Leaves, smoke or rain are moving, for which a few frames a second will do.
    pub animated: bool,
}

/// The camera that shows the scene.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(SceneCamera, RenderLayers, backdrop::CacheUse)]
pub struct MainCamera;

/// A child of the main camera, with the size of its image.
#[derive(Component)]
#[require(SceneCamera, RenderLayers)]
pub struct ScaledCamera(UVec2);

/// The scaled camera's stretched image is alone on this layer.
const UPSCALED: RenderLayers = RenderLayers::layer(5);

/// The parent of all the place but the board and the slab. It is turned by a pose's tilt.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct SceneryRoot;

/// While the [`MainCamera`] has this, it draws nothing but the clear colour.
#[derive(Component, Clone, Copy, Debug)]
pub struct SceneHidden;

/// Our shaders do their own lighting and tone mapping, so Bevy's are switched off.
#[derive(Component, Default)]
#[require(
    Camera3d,
    CameraMainTextureUsages = CameraMainTextureUsages::default().with(backdrop::COPYABLE),
    Tonemapping::None,
    DebandDither::Disabled,
    Msaa::Off
)]
struct SceneCamera;
