//! Takes the panorama and the kept picture, one exposure in a frame.

use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

use super::film::{DEPTH_USES, FORMAT, Film, Loaded, blank};
use super::watch::{Backdrop, EXPOSURES, FAR, NEAR, OVERLAY, PATIENCE, SKETCH};
use crate::app::animation::Shown;
use crate::app::stage::scene::bake::spiral;
use crate::app::stage::scene::make::Face;
use crate::app::stage::scene::material::Paint;
use crate::app::stage::scene::{Ambience, MainCamera, PlainCamera, SceneStatus};
use crate::files::disk::IN_BROWSER;

pub fn plugin(app: &mut App) {
    let shoot = (dismiss_photographer, expose_picture, expose_panorama);
    app.add_systems(Update, shoot.chain());
}

/// The camera that makes one exposure. It lives for one frame.
#[derive(Component)]
#[require(PlainCamera, Camera3d = with_readable_depth())]
struct Photographer;

fn with_readable_depth() -> Camera3d {
    Camera3d {
        depth_texture_usages: (DEPTH_USES | TextureUsages::TEXTURE_BINDING).into(),
        ..default()
    }
}

/// A sheet of the panorama that has no picture yet.
#[derive(Component)]
pub struct Unphotographed(pub Face);

fn dismiss_photographer(mut commands: Commands, photographers: Query<Entity, With<Photographer>>) {
    for photographer in &photographers {
        commands.entity(photographer).despawn();
    }
}

#[derive(SystemParam)]
struct Moment<'w> {
    shown: Option<Res<'w, Shown>>,
    ambience: Res<'w, Ambience>,
    status: Res<'w, SceneStatus>,
}

impl Moment<'_> {
    /// An exposure makes a long frame. The first is worth a hitch, as it makes all later frames short.
    fn suits_exposure(&self, made: usize) -> bool {
        let is_still = self.shown.as_ref().is_none_or(|shown| shown.is_still());
        is_still && (made == 0 || !self.ambience.hurried || !self.status.unveiled)
    }
}

fn expose_picture(
    mut commands: Commands,
    lens: Single<&Projection, With<MainCamera>>,
    backdrop: Single<(&mut Backdrop, &MeshMaterial3d<Paint>)>,
    moment: Moment,
    mut images: ResMut<Assets<Image>>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let (mut backdrop, overlay) = backdrop.into_inner();
    let (view, made) = (backdrop.view, backdrop.exposures);
    backdrop.is_exposed =
        backdrop.frames_at_rest == PATIENCE && made < EXPOSURES && moment.suits_exposure(made);
    if backdrop.is_exposed
        && let Some(mut overlay) = paints.get_mut(&overlay.0)
    {
        backdrop.exposures += 1;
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
            NEAR.union(&FAR).union(&OVERLAY),
        ));
    }
}

fn expose_panorama(
    mut commands: Commands,
    status: Res<SceneStatus>,
    mut backdrop: Single<&mut Backdrop>,
    sheets: Query<(Entity, &Unphotographed, &MeshMaterial3d<Paint>)>,
    mut images: ResMut<Assets<Image>>,
    mut paints: ResMut<Assets<Paint>>,
) {
    backdrop.has_panorama = sheets.is_empty();
    if status.ready
        && let Some((sheet, &Unphotographed(face), paint)) = sheets.iter().next()
        && let Some(mut paint) = paints.get_mut(&paint.0)
    {
        // WebGL2 copies only between textures of one kind.
        let format = if IN_BROWSER {
            FORMAT
        } else {
            FORMAT.remove_srgb_suffix()
        };
        paint.colours = images.add(blank(face.texels(), format));
        paint.opacity.x = 1.0;
        (commands.entity(sheet).insert(SKETCH)).remove::<Unphotographed>();
        commands.spawn((
            Photographer,
            Camera {
                order: -2,
                output_mode: CameraOutputMode::Skip,
                // Bevy does not draw for a camera that has no output and would clear.
                clear_color: ClearColorConfig::None,
                ..default()
            },
            // This only gives the camera its size and its format.
            RenderTarget::from(images.add(blank(face.texels(), FORMAT))),
            Loaded::Surveying(paint.colours.clone()),
            face.eye(),
            face.projection(),
            FAR,
        ));
    }
}
