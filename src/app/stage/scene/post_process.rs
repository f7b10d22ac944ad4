//! The camera's settings for each tier: MSAA and, on the high tier, bloom, vignette and depth of field.

use bevy::camera::{CameraUpdateSystems, Hdr};
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::post_process::dof::{DepthOfField, DepthOfFieldMode};
use bevy::post_process::effect_stack::Vignette;
use bevy::prelude::*;

use super::loading::SceneLoader;
use super::scaling::FitTheBudget;
use super::{MainCamera, ScaledCamera, Tier};
use crate::app::platform::adapter::Graphics;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (apply_tier, focus).chain().after(FitTheBudget))
        .add_systems(PostUpdate, limit_bloom.after(CameraUpdateSystems));
}

type ShowsScene = Or<(With<MainCamera>, With<ScaledCamera>)>;

/// How wide the furthest hills are blurred, as a share of the window's height.
const FAR_BLUR: f32 = 0.007;
const SENSOR_HEIGHT: f32 = 0.02;

fn apply_tier(
    mut commands: Commands,
    loader: Res<SceneLoader>,
    graphics: Graphics,
    scaled: Option<Single<Entity, With<ScaledCamera>>>,
    mut cameras: Query<(Entity, &mut Msaa, Has<Bloom>), ShowsScene>,
) {
    for (camera, mut msaa, has_effects) in &mut cameras {
        let only_upscales = scaled.as_ref().is_some_and(|scaled| **scaled != camera);
        let tier = if only_upscales {
            Tier::Low
        } else {
            loader.tier()
        };
        msaa.set_if_neq(tier.pick(Msaa::Off, Msaa::Sample4, Msaa::Sample4));
        if tier == Tier::High && !has_effects && graphics.renders_hdr() {
            commands.entity(camera).insert(effects());
        } else if tier != Tier::High && has_effects {
            (commands.entity(camera)).remove::<(Bloom, Vignette, DepthOfField, Hdr)>();
        }
    }
}

fn effects() -> impl Bundle {
    let bloom = Bloom {
        intensity: 0.12,
        prefilter: BloomPrefilter {
            threshold: 0.6,
            threshold_softness: 0.6,
        },
        composite_mode: BloomCompositeMode::Additive,
        ..default()
    };
    let vignette = Vignette {
        intensity: 0.7,
        radius: 0.95,
        smoothness: 1.3,
        ..default()
    };
    (bloom, vignette, DepthOfField::default())
}

/// The bloom's texture has a fixed height and the view's shape, so a low, wide view makes it long.
fn limit_bloom(graphics: Graphics, camera: Single<(&Camera, &mut Bloom)>) {
    let (camera, mut bloom) = camera.into_inner();
    let size = camera.physical_viewport_size().unwrap_or_default();
    let highest = graphics.max_texture_size() * size.y / size.x.max(1);
    bloom.max_mip_dimension = highest.clamp(1, Bloom::default().max_mip_dimension);
}

/// Keeps the board sharp or, when it is out of the picture, the distance.
fn focus(
    main: Single<(&Transform, &Projection), With<MainCamera>>,
    mut depth_of_field: Single<&mut DepthOfField>,
) {
    let (eye, projection) = *main;
    let zoom = projection.get_clip_from_view().y_axis.y;
    let towards = |x: f32| eye.rotation.inverse() * (Vec3::X * x - eye.translation);
    let off_axis = |at: &Vec3| at.xy().length() / (-at.z).max(1e-3) * zoom;
    let weights = [-4.0, -2.0, 0.0, 2.0, 4.0]
        .map(towards)
        .map(|at| ((-2.0 * off_axis(&at).powi(2)).exp(), -at.z));
    // The distance has a little weight of its own, so that the focus is pulled without a jump.
    let (weight, nearness) = weights
        .iter()
        .fold((0.004, 0.004 / 150.0), |sum, (weight, depth)| {
            (sum.0 + weight, sum.1 + weight / depth.max(1.0))
        });
    let focal_distance = weight / nearness;
    let focal_length = SENSOR_HEIGHT * zoom / 2.0;
    // The same aperture at any focus, so that the foreground is not lost when it is far.
    let aperture = FAR_BLUR * focal_distance.min(7.0);
    **depth_of_field = DepthOfField {
        mode: DepthOfFieldMode::Gaussian,
        focal_distance,
        sensor_height: SENSOR_HEIGHT,
        aperture_f_stops: focal_length * focal_length / (SENSOR_HEIGHT * aperture),
        ..default()
    };
}
