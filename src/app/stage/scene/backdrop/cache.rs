//! The cached frame's colour and depth, and their copying, which costs far less than drawing them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::ecs::system::SystemParam;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    StoreOp, Texture, TextureDimension, TextureFormat, TextureUsages,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};

use super::depth_blit::DepthBlit;
use crate::app::platform::adapter::Graphics;
use crate::app::stage::scene::render::ScenePass;

pub fn plugin(app: &mut App) {
    let matches = FormatMatches::default();
    app.insert_resource(matches.clone())
        .add_plugins(ExtractComponentPlugin::<CacheUse>::default());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let copies = (
            restore.after(Core3dSystems::MainPass).before(ScenePass),
            save.after(ScenePass)
                .before(Core3dSystems::EarlyPostProcess),
        );
        render_app
            .insert_resource(matches)
            .add_systems(Render, allow_depth_copy.in_set(RenderSystems::PrepareViews))
            .add_systems(Core3d, copies);
    }
}

pub const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// The usages of a render target that is copied from and to.
pub const COPYABLE: TextureUsages = TextureUsages::RENDER_ATTACHMENT
    .union(TextureUsages::COPY_SRC)
    .union(TextureUsages::COPY_DST);

#[derive(Clone, PartialEq)]
pub struct CachedFrame {
    pub size: UVec2,
    pub colour: Handle<Image>,
    depth: Handle<Image>,
}

impl CachedFrame {
    pub fn new(size: UVec2, images: &mut Assets<Image>) -> Self {
        Self {
            size,
            colour: images.add(blank(size, FORMAT)),
            depth: images.add(blank(size, CORE_3D_DEPTH_FORMAT)),
        }
    }
}

/// An image with no data in the main world, which can be drawn to, copied and sampled.
pub fn blank(size: UVec2, format: TextureFormat) -> Image {
    let usage = RenderAssetUsages::default();
    let mut image = Image::new_uninit(size.to_extents(), TextureDimension::D2, format, usage);
    image.texture_descriptor.usage |= COPYABLE;
    image
}

/// What is copied before or after a camera draws.
#[derive(Component, ExtractComponent, Clone, Default, PartialEq)]
pub enum CacheUse {
    #[default]
    None,
    /// It draws over the cached frame.
    Restore(CachedFrame),
    /// Its depth is cached. The cached colour is its render target.
    SaveDepth(CachedFrame),
    /// Its colour becomes one face of the panorama.
    SaveColour(Handle<Image>),
}

/// Whether the window has the cache's format. A rare one with more bits cannot use the cache.
#[derive(Resource, Clone, Default)]
pub struct FormatMatches(Arc<AtomicBool>);

impl FormatMatches {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// WebGL2 allows no further usage on a multisampled texture, and the cache is never used with one.
fn allow_depth_copy(graphics: Graphics, mut cameras: Query<(&mut Camera3d, &Msaa, &CacheUse)>) {
    for (mut camera, msaa, cache_use) in &mut cameras {
        let usages = match cache_use {
            _ if *msaa != Msaa::Off => continue,
            _ if graphics.copies_depth() => COPYABLE,
            CacheUse::SaveDepth(_) => TextureUsages::TEXTURE_BINDING,
            _ => continue,
        };
        let usages = TextureUsages::from(camera.depth_texture_usages) | usages;
        camera.depth_texture_usages = usages.into();
    }
}

fn restore(
    view: ViewQuery<(&CacheUse, &ViewTarget, &ViewDepthTexture)>,
    images: Res<RenderAssets<GpuImage>>,
    matches: Res<FormatMatches>,
    mut copier: Copier,
) {
    let (cache_use, target, depth) = view.into_inner();
    (matches.0).store(target.main_texture_format() == FORMAT, Ordering::Relaxed);
    if let CacheUse::Restore(frame) = cache_use
        && let Some(colour) = images.get(&frame.colour)
        && let Some(cached_depth) = images.get(&frame.depth)
        && copier.copy(&colour.texture, target.main_texture())
        && copier.copy(&cached_depth.texture, &depth.texture)
    {
        // Bevy has the first pass that asks for an attachment clear it.
        target.get_color_attachment();
        depth.get_attachment(StoreOp::Store);
    }
}

fn save(
    view: ViewQuery<(&CacheUse, &ViewTarget, &ViewDepthTexture)>,
    images: Res<RenderAssets<GpuImage>>,
    mut copier: Copier,
) {
    let (drawn, cached) = match view.into_inner() {
        (CacheUse::SaveDepth(frame), _, depth) => (&depth.texture, &frame.depth),
        (CacheUse::SaveColour(face), target, _) => (target.main_texture(), face),
        _ => return,
    };
    if let Some(cached) = images.get(cached) {
        copier.copy(drawn, &cached.texture);
    }
}

#[derive(SystemParam)]
struct Copier<'w, 's> {
    graphics: Graphics<'w>,
    depth_blit: Local<'s, DepthBlit>,
    context: RenderContext<'w, 's>,
}

impl Copier<'_, '_> {
    /// False if the textures differ, as in the frame in which a window changes its size or tier.
    fn copy(&mut self, from: &Texture, to: &Texture) -> bool {
        let kind = |texture: &Texture| {
            let bytes = texture.format().remove_srgb_suffix();
            (texture.size(), bytes, texture.sample_count())
        };
        if kind(from) != kind(to) {
            return false;
        }
        if to.format().has_depth_aspect() && !self.graphics.copies_depth() {
            self.depth_blit.run(&mut self.context, from, to);
        } else {
            let encoder = self.context.command_encoder();
            encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
        }
        true
    }
}
