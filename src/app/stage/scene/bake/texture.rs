//! Makes images with mipmaps from texels.

use bevy::asset::RenderAssetUsages;
use bevy::image::{
    ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ToExtents,
};
use bevy::prelude::*;
use bevy::render::render_resource::{TextureDimension, TextureFormat};
use rayon::prelude::*;

use crate::app::stage::scene::Tier;

pub type Texel = [u8; 4];

#[derive(Clone, Copy)]
pub enum Wrap {
    Repeat,
    Clamp,
}

/// Four numbers from 0 to 1, as they are.
pub fn pack(values: Vec4) -> Texel {
    (values * 255.0 + 0.5).to_array().map(|value| value as u8)
}

/// Colours are stored as square roots. That spends the bits where the eye wants them, as sRGB does,
/// but a software renderer filters it far faster, and one multiplication undoes it.
pub fn pack_colour(colour: Vec3, alpha: f32) -> Texel {
    pack(colour.max(Vec3::ZERO).map(f32::sqrt).extend(alpha))
}

/// An image of the colour at each UV.
pub fn image_from_fn(
    size: UVec2,
    wrap: Wrap,
    tier: Tier,
    colour: impl Fn(Vec2) -> Vec3 + Sync,
) -> Image {
    let texels = (0..size.x * size.y).into_par_iter().map(|index| {
        let texel = UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5;
        pack_colour(colour(texel / size.as_vec2()), 1.0)
    });
    image(size, texels.collect(), wrap, tier)
}

/// A repeating image of the factor, from 0 to 4, by which a surface's colour is multiplied.
pub fn tile(texels: u32, tier: Tier, factor: impl Fn(Vec2) -> Vec3 + Sync) -> Image {
    image_from_fn(UVec2::splat(texels), Wrap::Repeat, tier, |uv| {
        factor(uv) / 4.0
    })
}

pub fn image(size: UVec2, mut texels: Vec<Texel>, wrap: Wrap, tier: Tier) -> Image {
    let (mut level, mut start, mut levels) = (size, 0, 1);
    while level.x.is_multiple_of(2) && level.y.is_multiple_of(2) {
        let smaller = halve(&texels[start..], level.x as usize);
        start = texels.len();
        texels.extend(smaller);
        level /= 2;
        levels += 1;
    }
    let mut sampler = ImageSamplerDescriptor::linear();
    if let Wrap::Repeat = wrap {
        sampler.set_address_mode(ImageAddressMode::Repeat);
    }
    if tier == Tier::Low {
        sampler.mipmap_filter = ImageFilterMode::Nearest;
    }
    with_levels(
        size,
        levels,
        texels.into_flattened(),
        ImageSampler::Descriptor(sampler),
    )
}

pub fn with_levels(size: UVec2, levels: u32, texels: Vec<u8>, sampler: ImageSampler) -> Image {
    let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size.to_extents(), TextureDimension::D2, format, usage);
    image.texture_descriptor.mip_level_count = levels;
    (image.data, image.sampler) = (Some(texels), sampler);
    image
}

/// Drops the largest mipmaps of an image from [`image`], until no side is longer than `largest`.
pub fn within_size(mut image: Image, largest: u32) -> Image {
    while image.size().max_element() > largest && image.texture_descriptor.mip_level_count > 1 {
        let size = image.size();
        if let Some(texels) = &mut image.data {
            texels.drain(..size.element_product() as usize * size_of::<Texel>());
        }
        image.texture_descriptor.size = (size / 2).to_extents();
        image.texture_descriptor.mip_level_count -= 1;
    }
    image
}

fn halve(texels: &[Texel], width: usize) -> Vec<Texel> {
    let mut smaller = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks_exact(2 * width) {
        smaller.extend((0..width).step_by(2).map(|x| -> Texel {
            let four = [rows[x], rows[x + 1], rows[width + x], rows[width + x + 1]];
            std::array::from_fn(|channel| {
                ((four
                    .iter()
                    .map(|texel| u16::from(texel[channel]))
                    .sum::<u16>()
                    + 2)
                    / 4) as u8
            })
        }));
    }
    smaller
}
