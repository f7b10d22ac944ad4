//! Keeps within the [`PixelBudget`]. In a larger window, a second camera draws the scene to a
//! smaller image, which the main camera stretches under the interface.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::camera::{CameraUpdateSystems, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::loading::{SceneLoader, SwapScene};
use super::quality::PixelBudget;
use super::render::{DrawOrder, Material, ShaderKey, fullscreen_triangle};
use super::{MainCamera, ScaledCamera, Tier, UPSCALED};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_the_budget.in_set(FitTheBudget).after(SwapScene))
        .add_systems(PostUpdate, follow_main_camera.before(CameraUpdateSystems));
}

/// After this, the [`ScaledCamera`] exists if it is needed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FitTheBudget;

fn fit_the_budget(
    mut commands: Commands,
    budget: Res<PixelBudget>,
    loader: Res<SceneLoader>,
    main: Single<(Entity, &Camera), With<MainCamera>>,
    scaled: Option<Single<(Entity, &ScaledCamera)>>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (main, camera) = *main;
    let window = camera.physical_target_size().unwrap_or_default().as_vec2();
    let scale = (budget.0 as f32 / window.element_product()).sqrt();
    // The low tier's cached frame is always of the window's size.
    let wanted = (scale < 1.0 && loader.tier() != Tier::Low)
        .then(|| (window * scale).as_uvec2().max(UVec2::ONE));
    if wanted == scaled.as_ref().map(|scaled| scaled.1.0) {
        return;
    }
    if let Some(scaled) = scaled {
        commands.entity(scaled.0).despawn();
    }
    let Some(size) = wanted else { return };
    let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    let image = images.add(image);
    commands.spawn((
        ScaledCamera(size),
        ChildOf(main),
        Camera {
            order: -1,
            ..default()
        },
        RenderTarget::from(image.clone()),
        children![(
            Mesh3d(meshes.add(fullscreen_triangle())),
            Material {
                colours: image,
                ..Material::new(ShaderKey::Upscale, DrawOrder::Overlay)
            },
            UPSCALED,
            NoFrustumCulling,
        )],
    ));
}

type View<'a> = (&'a Camera, &'a Projection);
type ViewMut<'a> = (&'a mut Camera, &'a mut Projection);

fn follow_main_camera(
    main: Single<View, (With<MainCamera>, Without<ScaledCamera>)>,
    scaled: Single<ViewMut, With<ScaledCamera>>,
) {
    let (mut camera, mut projection) = scaled.into_inner();
    camera.is_active = main.0.is_active;
    *projection = main.1.clone();
}
