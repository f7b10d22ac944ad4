//! On the low tier, a camera at rest is shown a kept picture of everything but the seeds and rain.
//!
//! That makes a frame much cheaper. The picture is the average of a few exposures, one a frame and
//! each shifted by a fraction of a pixel, so its edges come out smooth as well.

mod film;

use bevy::camera::visibility::{NoFrustumCulling, RenderLayers, VisibilitySystems};
use bevy::camera::{CameraUpdateSystems, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

use super::bake::{Shape, Vertex, sheet_mesh, spiral};
use super::distance::{self, DISTANCE};
use super::material::{Brush, Layer, Paint};
use super::{LensCap, MainCamera, PlainCamera, SceneChoice, SceneStatus};
pub use film::Loaded;
use film::{Film, SuitsWindow};

pub fn plugin(app: &mut App) {
    let after_aiming = watch
        .after(CameraUpdateSystems)
        .before(VisibilitySystems::CheckVisibility);
    app.add_plugins(film::plugin)
        .add_systems(Update, expose)
        .add_systems(PostUpdate, after_aiming);
}

/// What moves is on the default layer. The place around the board is on this one.
pub const PLACE: RenderLayers = RenderLayers::layer(1);
/// The picture so far, which is laid over each new exposure.
const OVERLAY: RenderLayers = RenderLayers::layer(2);
/// What a texture needs for the picture to be copied out of it and into it.
pub const COPIED: TextureUsages = TextureUsages::RENDER_ATTACHMENT
    .union(TextureUsages::COPY_SRC)
    .union(TextureUsages::COPY_DST);

/// How many frames the camera must rest before a picture is worth taking.
const PATIENCE: usize = 4;
const EXPOSURES: usize = 7;
/// From the camera's last move to the finished picture.
pub const FRAMES_TO_SETTLE: usize = PATIENCE + EXPOSURES + 1;

/// Sits on the overlay.
#[derive(Component, Default)]
pub struct Backdrop {
    view: Viewpoint,
    /// What of the place can be seen from there.
    scenery: RenderLayers,
    frames_at_rest: usize,
    film: Option<Film>,
}

/// The camera that makes one exposure. It lives for one frame.
#[derive(Component)]
#[require(PlainCamera)]
struct Photographer;

#[derive(Clone, Copy, Default)]
struct Viewpoint {
    transform: Transform,
    zoom: f32,
    size: UVec2,
}

impl Viewpoint {
    /// Whether the two differ by much less than a pixel.
    fn matches(&self, other: &Self) -> bool {
        self.size == other.size
            && self
                .transform
                .translation
                .abs_diff_eq(other.transform.translation, 5e-4)
            && self
                .transform
                .rotation
                .abs_diff_eq(other.transform.rotation, 5e-5)
            && (self.zoom - other.zoom).abs() < 1e-4
    }

    fn shifted(&self, pixels: Vec2) -> Transform {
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

    /// Whether it needs more frames to finish the picture.
    pub fn is_pending(&self) -> bool {
        self.frames_at_rest < FRAMES_TO_SETTLE
    }
}

/// Counts the frames at rest, and has the camera either draw the place or show its picture.
fn watch(
    (choice, status, suits): (Res<SceneChoice>, Res<SceneStatus>, Res<SuitsWindow>),
    main: Single<(&Camera, &Transform, &Projection, Has<LensCap>), With<MainCamera>>,
    drawn: Single<(&mut RenderLayers, &mut Loaded), With<MainCamera>>,
    backdrop: Option<Single<&mut Backdrop>>,
) {
    let (camera, &transform, projection, is_capped) = *main;
    let mut scenery = PLACE;
    if !status.ready || distance::is_in_view(choice.place, &transform, projection) {
        scenery = scenery.union(&DISTANCE);
    }
    let (mut layers, mut loaded) = (RenderLayers::default().union(&scenery), Loaded::Nothing);
    if let Some(mut backdrop) = backdrop {
        backdrop.scenery = scenery;
        let view = Viewpoint {
            transform,
            zoom: projection.get_clip_from_view().y_axis.y,
            size: camera
                .physical_viewport_size()
                .unwrap_or_default()
                .max(UVec2::ONE),
        };
        if status.ready && backdrop.view.matches(&view) {
            backdrop.frames_at_rest = FRAMES_TO_SETTLE.min(backdrop.frames_at_rest + 1);
        } else {
            (backdrop.view, backdrop.frames_at_rest) = (view, 0);
        }
        match &backdrop.film {
            // The overlay leaves no mark yet. It is drawn only to have its shader compiled.
            None if !status.ready => layers = layers.union(&OVERLAY),
            Some(film) if backdrop.frames_at_rest > PATIENCE + 1 && suits.get() => {
                (layers, loaded) = (RenderLayers::default(), Loaded::Showing(film.clone()));
            }
            _ => {}
        }
    }
    if is_capped && status.ready {
        (layers, loaded) = (RenderLayers::none(), Loaded::Nothing);
    }
    let mut drawn = drawn.into_inner();
    drawn.0.set_if_neq(layers);
    drawn.1.set_if_neq(loaded);
}

fn expose(
    mut commands: Commands,
    lens: Single<&Projection, With<MainCamera>>,
    mut backdrops: Query<(&mut Backdrop, &MeshMaterial3d<Paint>)>,
    photographers: Query<Entity, With<Photographer>>,
    (mut images, mut paints): (ResMut<Assets<Image>>, ResMut<Assets<Paint>>),
) {
    for photographer in &photographers {
        commands.entity(photographer).despawn();
    }
    if let Ok((mut backdrop, overlay)) = backdrops.single_mut()
        && let Some(made @ ..EXPOSURES) = backdrop.frames_at_rest.checked_sub(PATIENCE)
        && let Some(mut overlay) = paints.get_mut(&overlay.0)
    {
        let view = backdrop.view;
        backdrop.film.take_if(|film| film.size != view.size);
        let film = backdrop
            .film
            .get_or_insert_with(|| Film::new(view.size, &mut images))
            .clone();
        overlay.colours = film.colour.clone();
        overlay.opacity.x = made as f32 / (made + 1) as f32;
        commands.spawn((
            Photographer,
            Camera {
                order: -1,
                ..default()
            },
            RenderTarget::from(film.colour.clone()),
            Loaded::Exposing(film),
            // The last exposure is the least shifted, because its depth is the one that is kept.
            view.shifted(0.55 * spiral(EXPOSURES - 1 - made, EXPOSURES)),
            (*lens).clone(),
            backdrop.scenery.union(&OVERLAY),
        ));
    }
}
