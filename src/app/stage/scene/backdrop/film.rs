//! The kept picture's colour and depth, and their copying, which costs far less than drawing them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::Core3dSystems;
use bevy::core_pipeline::core_3d::{
    CORE_3D_DEPTH_FORMAT, main_opaque_pass_3d, main_transparent_pass_3d,
};
use bevy::core_pipeline::schedule::Core3d;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Extent3d, Texture, TextureDimension, TextureFormat};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ViewDepthTexture, ViewTarget};

pub fn plugin(app: &mut App) {
    let suits = SuitsWindow::default();
    app.insert_resource(suits.clone())
        .add_plugins(ExtractComponentPlugin::<Loaded>::default());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // The opaque pass only clears: all that we draw is in the next.
        let copies = (
            show.after(main_opaque_pass_3d)
                .before(main_transparent_pass_3d),
            keep_depth.after(main_transparent_pass_3d),
        );
        render_app
            .insert_resource(suits)
            .add_systems(Core3d, copies.in_set(Core3dSystems::MainPass));
    }
}

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

#[derive(Clone, PartialEq)]
pub struct Film {
    pub size: UVec2,
    pub colour: Handle<Image>,
    depth: Handle<Image>,
}

impl Film {
    pub fn new(size: UVec2, images: &mut Assets<Image>) -> Self {
        let colour = Image::new_target_texture(size.x, size.y, FORMAT, None);
        let extent: Extent3d = colour.texture_descriptor.size;
        let depth = Image::new_uninit(
            extent,
            TextureDimension::D2,
            CORE_3D_DEPTH_FORMAT,
            RenderAssetUsages::default(),
        );
        let [colour, depth] = [colour, depth].map(|mut image| {
            image.data = None;
            image.texture_descriptor.usage |= super::COPIED;
            images.add(image)
        });
        Self {
            size,
            colour,
            depth,
        }
    }
}

/// What a camera has to do with the film.
#[derive(Component, ExtractComponent, Clone, Default, PartialEq)]
pub enum Loaded {
    #[default]
    Nothing,
    Exposing(Film),
    Showing(Film),
}

/// Whether the window's pixels are of the film's kind. A rare one with more bits is drawn live.
#[derive(Resource, Clone, Default)]
pub struct SuitsWindow(Arc<AtomicBool>);

impl SuitsWindow {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn show(
    view: ViewQuery<(&Loaded, &ViewTarget, &ViewDepthTexture)>,
    (images, suits): (Res<RenderAssets<GpuImage>>, Res<SuitsWindow>),
    mut context: RenderContext,
) {
    let (loaded, target, depth) = view.into_inner();
    suits
        .0
        .store(target.main_texture_format() == FORMAT, Ordering::Relaxed);
    if let Loaded::Showing(film) = loaded {
        for (kept, texture) in [
            (&film.colour, target.main_texture()),
            (&film.depth, &depth.texture),
        ] {
            if let Some(kept) = images.get(kept) {
                copy(&mut context, &kept.texture, texture);
            }
        }
    }
}

fn keep_depth(
    view: ViewQuery<(&Loaded, &ViewDepthTexture)>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    if let (Loaded::Exposing(film), depth) = view.into_inner()
        && let Some(kept) = images.get(&film.depth)
    {
        copy(&mut context, &depth.texture, &kept.texture);
    }
}

/// Does nothing in the frame in which a window changes its size or its tier.
fn copy(context: &mut RenderContext, from: &Texture, to: &Texture) {
    let kind = |texture: &Texture| (texture.size(), texture.format(), texture.sample_count());
    if kind(from) == kind(to) {
        context.command_encoder().copy_texture_to_texture(
            from.as_image_copy(),
            to.as_image_copy(),
            to.size(),
        );
    }
}
