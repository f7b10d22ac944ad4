//! The board, the seeds' looks and the place around them, in three tiers of quality.
//!
//! [`make`] builds a setting and [`bake`] lights it, off the main thread. The rest of this module
//! hands the result to Bevy.

mod backdrop;
mod bake;
mod hand;
mod life;
mod make;
mod material;
mod optics;
mod picture;
mod piece;
mod props;
mod readiness;
mod seeds;
mod staging;
mod tier;

use bevy::camera::CameraMainTextureUsages;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

pub use backdrop::FRAMES_TO_SETTLE;
pub use make::{build, site};
pub use picture::shows_board;
pub use readiness::Pipelines;
pub use tier::{Tier, Trial};

use crate::app::platform::sleep::Pacing;
use crate::files::settings::{Place, Quality};

/// Needs a [`SceneChoice`].
pub fn plugin(app: &mut App) {
    app.init_resource::<Ambience>()
        .init_resource::<Pacing>()
        .init_resource::<SceneStatus>()
        .add_plugins((
            material::plugin,
            tier::plugin,
            staging::plugin,
            backdrop::plugin,
            piece::plugin,
            seeds::plugin,
            hand::plugin,
            props::plugin,
            life::plugin,
            optics::plugin,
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
pub struct Ambience {
    /// When this is false, the leaves come to rest, and rain, smoke and birds fade away.
    pub lively: bool,
    /// A long frame would be felt now, so the kept picture's edges are smoothed later.
    pub hurried: bool,
}

impl Default for Ambience {
    fn default() -> Self {
        Self {
            lively: true,
            hurried: false,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SceneStatus {
    /// The [`SceneChoice`] is built, and every shader that it needs is compiled.
    pub ready: bool,
    /// It is on view. A browser keeps its veil down until the long first frames are over.
    pub unveiled: bool,
    /// The scene needs frames at once: it is not ready, or the camera has only just stopped.
    pub moving: bool,
    /// Leaves, smoke or rain are moving, for which a few frames a second will do.
    pub alive: bool,
}

/// The camera that shows the scene.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(PlainCamera, RenderLayers, backdrop::Loaded)]
pub struct MainCamera;

/// While the [`MainCamera`] has this, it draws nothing but the clear colour.
#[derive(Component, Clone, Copy, Debug)]
pub struct LensCap;

/// Our shaders do their own lighting and tone mapping, so Bevy's are switched off.
#[derive(Component, Default)]
#[require(
    Camera3d = Camera3d { depth_texture_usages: backdrop::DEPTH_USES.into(), ..default() },
    CameraMainTextureUsages = CameraMainTextureUsages::default().with(backdrop::COPIED),
    Tonemapping::None,
    DebandDither::Disabled,
    ClusterConfig::None,
    Msaa::Off,
    NoIndirectDrawing
)]
struct PlainCamera;
