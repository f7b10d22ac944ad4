//! On the low tier, a camera at rest is shown a kept picture of everything but the seeds and rain.
//!
//! That makes a frame much cheaper. The picture is the average of a few exposures, one a frame and
//! each shifted by a fraction of a pixel, so its edges come out smooth as well.

use bevy::camera::visibility::{NoFrustumCulling, RenderLayers, VisibilitySystems};
use bevy::camera::{CameraUpdateSystems, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::bake::{Shape, Vertex, sheet_mesh, spiral};
use super::material::{Brush, Layer, Paint};
use super::{MainCamera, PlainCamera, SceneStatus};

pub fn plugin(app: &mut App) {
    let after_aiming = watch
        .after(CameraUpdateSystems)
        .before(VisibilitySystems::CheckVisibility);
    app.add_systems(Update, expose)
        .add_systems(PostUpdate, after_aiming);
}

/// What moves is on the default layer. The place itself is on this one.
pub const PLACE: RenderLayers = RenderLayers::layer(1);
/// The kept picture, and unseen copies of the things behind which a seed or the rain can pass.
pub const STAND_INS: RenderLayers = RenderLayers::layer(2);
/// The picture so far, which is laid over each new exposure.
const OVERLAY: RenderLayers = RenderLayers::layer(3);

/// How many frames the camera must rest before a picture is worth taking.
const PATIENCE: usize = 4;
const EXPOSURES: usize = 7;
/// From the camera's last move to the finished picture.
pub const FRAMES_TO_SETTLE: usize = PATIENCE + EXPOSURES + 1;

/// The screen on which the picture is shown.
#[derive(Component)]
pub struct Backdrop {
    view: Viewpoint,
    frames_at_rest: usize,
    film_size: UVec2,
    paint: Handle<Paint>,
    overlay: Handle<Paint>,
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
        let paint = world.add_asset(base.with(Brush::Backdrop, Layer::Backdrop));
        let overlay = world.add_asset(Paint {
            opacity: Vec4::ZERO,
            ..base.with(Brush::Overlay, Layer::Overlay)
        });
        let drawn = |paint: &Handle<Paint>, layers| {
            (
                mesh.clone(),
                MeshMaterial3d(paint.clone()),
                layers,
                NoFrustumCulling,
            )
        };
        (
            drawn(&paint, STAND_INS),
            children![drawn(&overlay, OVERLAY)],
            Self {
                view: default(),
                frames_at_rest: 0,
                film_size: UVec2::ZERO,
                paint,
                overlay,
            },
        )
    }

    /// Whether it needs more frames to finish the picture.
    pub fn is_pending(&self) -> bool {
        self.frames_at_rest < FRAMES_TO_SETTLE
    }
}

/// Counts the frames at rest, and has the camera draw either the place or its picture.
fn watch(
    status: Res<SceneStatus>,
    main: Single<(&Camera, &Transform, &Projection, &mut RenderLayers), With<MainCamera>>,
    backdrop: Option<Single<&mut Backdrop>>,
) {
    let (camera, &transform, projection, mut layers) = main.into_inner();
    let live = RenderLayers::default().union(&PLACE);
    let Some(mut backdrop) = backdrop else {
        layers.set_if_neq(live);
        return;
    };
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
    layers.set_if_neq(if !status.ready && backdrop.film_size == UVec2::ZERO {
        // These leave no mark yet. They are drawn only to have their shaders compiled.
        live.union(&STAND_INS).union(&OVERLAY)
    } else if backdrop.frames_at_rest > PATIENCE + 1 {
        RenderLayers::default().union(&STAND_INS)
    } else {
        live
    });
}

fn expose(
    mut commands: Commands,
    lens: Single<&Projection, With<MainCamera>>,
    backdrop: Option<Single<&mut Backdrop>>,
    photographers: Query<Entity, With<Photographer>>,
    (mut images, mut paints): (ResMut<Assets<Image>>, ResMut<Assets<Paint>>),
) {
    for photographer in &photographers {
        commands.entity(photographer).despawn();
    }
    let Some(mut backdrop) = backdrop else { return };
    let Some(made) = backdrop
        .frames_at_rest
        .checked_sub(PATIENCE)
        .filter(|&made| made < EXPOSURES)
    else {
        return;
    };
    let view = backdrop.view;
    if std::mem::replace(&mut backdrop.film_size, view.size) != view.size {
        let blank = Image::new_target_texture(
            view.size.x,
            view.size.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        );
        let film = images.add(blank);
        for paint in [&backdrop.paint, &backdrop.overlay] {
            if let Some(mut paint) = paints.get_mut(paint) {
                paint.colours = film.clone();
            }
        }
    }
    if let Some(mut overlay) = paints.get_mut(&backdrop.overlay) {
        overlay.opacity.x = made as f32 / (made + 1) as f32;
        commands.spawn((
            Photographer,
            RenderTarget::from(overlay.colours.clone()),
            view.shifted(0.55 * spiral(made, EXPOSURES)),
            (*lens).clone(),
            PLACE.union(&OVERLAY),
        ));
    }
}
