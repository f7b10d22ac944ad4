//! Watches the camera, and chooses for each frame between the place, its sketch and its picture.

use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers, VisibilitySystems};
use bevy::prelude::*;

use super::film::{Film, Loaded, SuitsWindow};
use crate::app::stage::scene::bake::{Shape, Vertex, sheet_mesh};
use crate::app::stage::scene::make::Face;
use crate::app::stage::scene::material::{Brush, Layer, Paint};
use crate::app::stage::scene::{LensCap, MainCamera, SceneStatus};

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
pub const SKETCH: RenderLayers = RenderLayers::layer(3);
/// The picture so far, which is laid over each new exposure.
pub const OVERLAY: RenderLayers = RenderLayers::layer(4);

/// How many frames the camera must rest before a picture is worth taking.
pub const PATIENCE: usize = 4;
pub const EXPOSURES: usize = 6;
/// From the scene's being ready to the finished panorama and picture.
pub const FRAMES_TO_SETTLE: usize = Face::ALL.len() + PATIENCE + EXPOSURES + 2;

/// Sits on the overlay.
#[derive(Component, Default)]
pub struct Backdrop {
    pub(super) view: Standpoint,
    pub(super) frames_at_rest: usize,
    /// How many have been made from that standpoint.
    pub(super) exposures: usize,
    /// Whether one is made in this frame.
    pub(super) is_exposed: bool,
    pub(super) has_panorama: bool,
    pub(super) film: Option<Film>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Standpoint {
    transform: Transform,
    zoom: f32,
    pub size: UVec2,
}

impl Standpoint {
    pub fn shifted(&self, pixels: Vec2) -> Transform {
        let angles = pixels * 2.0 / (self.zoom * self.size.y as f32);
        self.transform * Transform::from_rotation(Quat::from_scaled_axis(angles.extend(0.0)))
    }
}

impl Backdrop {
    pub fn bundle(world: &mut World, base: &Paint) -> impl Bundle + use<> {
        let mut screen = Shape::default();
        let corners = [(-1.0, -1.0), (3.0, -1.0), (-1.0, 3.0)].map(|(x, y)| Vec3::new(x, y, 1.0));
        screen.fan(
            corners
                .into_iter()
                .map(|at| Vertex::of(Vec3::ONE, 0.0).at(at)),
        );
        let mesh = Mesh3d(world.add_asset(sheet_mesh(&screen)));
        let unseen = Paint {
            opacity: Vec4::ZERO,
            ..base.with(Brush::Overlay, Layer::Overlay)
        };
        let paint = MeshMaterial3d::<Paint>(world.add_asset(unseen));
        (Self::default(), mesh, paint, OVERLAY, NoFrustumCulling)
    }

    pub fn is_being_photographed(&self) -> bool {
        self.is_exposed || !self.has_panorama
    }

    /// Whether it needs more frames to finish the picture.
    pub fn is_pending(&self) -> bool {
        self.exposures < EXPOSURES || !self.has_panorama
    }
}

fn choose_backdrop(
    status: Res<SceneStatus>,
    suits: Res<SuitsWindow>,
    main: Single<(&Camera, &Transform, &Projection, Has<LensCap>), With<MainCamera>>,
    drawn: Single<(&mut RenderLayers, &mut Loaded), With<MainCamera>>,
    backdrop: Option<Single<&mut Backdrop>>,
) {
    let (camera, &transform, projection, is_capped) = *main;
    let (mut scenery, mut loaded) = (NEAR.union(&FAR), Loaded::Nothing);
    if let Some(mut backdrop) = backdrop {
        let view = Standpoint {
            transform,
            zoom: projection.get_clip_from_view().y_axis.y,
            size: camera
                .physical_viewport_size()
                .unwrap_or_default()
                .max(UVec2::ONE),
        };
        if status.ready && backdrop.view == view {
            backdrop.frames_at_rest = PATIENCE.min(backdrop.frames_at_rest + 1);
        } else {
            (backdrop.view, backdrop.frames_at_rest, backdrop.exposures) = (view, 0, 0);
        }
        match &backdrop.film {
            // What is on this layer leaves no mark yet, and is drawn to have its shader compiled.
            _ if !status.ready => scenery = scenery.union(&OVERLAY),
            Some(film) if backdrop.exposures > 0 && suits.get() => {
                (scenery, loaded) = (RenderLayers::none(), Loaded::Showing(film.clone()));
            }
            _ if backdrop.has_panorama => scenery = SKETCH,
            _ => {}
        }
    }
    let mut layers = scenery.union(&RenderLayers::default());
    if (is_capped || !status.unveiled) && status.ready {
        (layers, loaded) = (RenderLayers::none(), Loaded::Nothing);
    }
    let mut drawn = drawn.into_inner();
    drawn.0.set_if_neq(layers);
    drawn.1.set_if_neq(loaded);
}
