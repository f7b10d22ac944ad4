//! Meshes and images as bytes, for their way from a browser's worker to its page.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::mesh::{Indices, PrimitiveTopology, VertexAttributeValues as Values, VertexFormat};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes, serde_conv};

use super::attributes::ATTRIBUTES;
use super::texture::with_levels;

#[derive(Serialize, Deserialize)]
struct Block(#[serde(with = "As::<Bytes>")] Vec<u8>);

impl Block {
    fn floats<const N: usize>(&self) -> Vec<[f32; N]> {
        let vectors = self.0.as_chunks().0.as_chunks::<N>().0.iter();
        vectors
            .map(|vector| vector.map(f32::from_le_bytes))
            .collect()
    }
}

type MeshParts = ([Option<Block>; ATTRIBUTES.len()], Block);

fn take_apart(mesh: &Mesh) -> MeshParts {
    let block = |bytes: &[u8]| Block(bytes.to_vec());
    let attributes = ATTRIBUTES.map(|it| mesh.attribute(it).map(Values::get_bytes).map(block));
    (
        attributes,
        block(mesh.get_index_buffer_bytes().unwrap_or_default()),
    )
}

fn put_together((attributes, indices): MeshParts) -> Result<Mesh, &'static str> {
    let mut mesh = Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    );
    for (attribute, block) in ATTRIBUTES.into_iter().zip(attributes) {
        let Some(block) = block else { continue };
        let values = match attribute.format {
            VertexFormat::Float32x2 => Values::Float32x2(block.floats()),
            VertexFormat::Float32x3 => Values::Float32x3(block.floats()),
            _ => Values::Unorm8x4(block.0.as_chunks().0.to_vec()),
        };
        mesh.insert_attribute(attribute, values);
    }
    let indices = indices
        .0
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes);
    Ok(mesh.with_inserted_indices(Indices::U32(indices.collect())))
}

serde_conv!(pub AsMesh, Mesh, take_apart, put_together);

serde_conv!(
    pub AsImage,
    Image,
    |image: &Image| {
        let texels = Block(image.data.clone().unwrap_or_default());
        (image.size(), image.texture_descriptor.mip_level_count, texels, image.sampler.clone())
    },
    |(size, levels, texels, sampler): (UVec2, u32, Block, ImageSampler)| {
        Ok::<_, &str>(with_levels(size, levels, texels.0, sampler))
    }
);
