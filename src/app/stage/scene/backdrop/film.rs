//! The kept picture's colour and depth, and their copying, which costs far less than drawing them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::tracing::Tracer;
use crate::files::disk::IN_BROWSER;
use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::Core3dSystems;
use bevy::core_pipeline::core_3d::{
    CORE_3D_DEPTH_FORMAT, main_opaque_pass_3d, main_transparent_pass_3d,
};
use bevy::core_pipeline::schedule::Core3d;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Texture, TextureDimension, TextureFormat, TextureUsages};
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
            show_film
                .after(main_opaque_pass_3d)
                .before(main_transparent_pass_3d),
            keep_exposure.after(main_transparent_pass_3d),
        );
        render_app
            .insert_resource(suits)
            .add_systems(Core3d, copies.in_set(Core3dSystems::MainPass));
    }
}

pub const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// What a texture needs for the picture to be copied out of it and into it.
pub const COPIED: TextureUsages = TextureUsages::RENDER_ATTACHMENT
    .union(TextureUsages::COPY_SRC)
    .union(TextureUsages::COPY_DST);
/// A browser draws depth that it cannot copy. With any more uses, it could not smooth its edges.
pub const DEPTH_USES: TextureUsages = match IN_BROWSER {
    true => TextureUsages::RENDER_ATTACHMENT,
    false => COPIED,
};

#[derive(Clone, PartialEq)]
pub struct Film {
    pub size: UVec2,
    pub colour: Handle<Image>,
    depth: Handle<Image>,
}

impl Film {
    pub fn new(size: UVec2, images: &mut Assets<Image>) -> Self {
        Self {
            size,
            colour: images.add(blank(size, FORMAT)),
            depth: images.add(blank(size, CORE_3D_DEPTH_FORMAT)),
        }
    }
}

/// An image that lives only with the renderer, and can be drawn to, copied and sampled.
pub fn blank(size: UVec2, format: TextureFormat) -> Image {
    let usage = RenderAssetUsages::default();
    let mut image = Image::new_uninit(size.to_extents(), TextureDimension::D2, format, usage);
    image.texture_descriptor.usage |= COPIED;
    image
}

/// What a camera has to do with the film.
#[derive(Component, ExtractComponent, Clone, Default, PartialEq)]
pub enum Loaded {
    #[default]
    Nothing,
    Exposing(Film),
    Showing(Film),
    /// One face of the panorama.
    Surveying(Handle<Image>),
}

/// Whether the window's pixels are of the film's kind. A rare one with more bits is drawn live.
#[derive(Resource, Clone, Default)]
pub struct SuitsWindow(Arc<AtomicBool>);

impl SuitsWindow {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn show_film(
    view: ViewQuery<(&Loaded, &ViewTarget, &ViewDepthTexture)>,
    images: Res<RenderAssets<GpuImage>>,
    suits: Res<SuitsWindow>,
    mut tracer: Local<Tracer>,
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
                copy(&mut context, &mut tracer, &kept.texture, texture);
            }
        }
    }
}

fn keep_exposure(
    view: ViewQuery<(&Loaded, &ViewTarget, &ViewDepthTexture)>,
    images: Res<RenderAssets<GpuImage>>,
    mut tracer: Local<Tracer>,
    mut context: RenderContext,
) {
    let (taken, kept) = match view.into_inner() {
        (Loaded::Exposing(film), _, depth) => (&depth.texture, &film.depth),
        (Loaded::Surveying(face), target, _) => (target.main_texture(), face),
        _ => return,
    };
    if let Some(kept) = images.get(kept) {
        copy(&mut context, &mut tracer, taken, &kept.texture);
    }
}

/// Does nothing in the frame in which a window changes its size or its tier.
fn copy(context: &mut RenderContext, tracer: &mut Tracer, from: &Texture, to: &Texture) {
    let kind = |texture: &Texture| {
        let bytes = texture.format().remove_srgb_suffix();
        (texture.size(), bytes, texture.sample_count())
    };
    if kind(from) != kind(to) {
        return;
    }
    if IN_BROWSER && to.format().has_depth_aspect() {
        tracer.trace(context, from, to);
    } else {
        context.command_encoder().copy_texture_to_texture(
            from.as_image_copy(),
            to.as_image_copy(),
            to.size(),
        );
    }
}
