//! Meshes and images as bytes, to send from a browser's worker to its page.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::mesh::{Indices, PrimitiveTopology, VertexAttributeValues as Values, VertexFormat};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes, serde_conv};

use super::attributes::ATTRIBUTES;
use super::texture::with_levels;

#[derive(Serialize, Deserialize)]
struct Blob(#[serde(with = "As::<Bytes>")] Vec<u8>);

impl Blob {
    fn floats<const N: usize>(&self) -> Vec<[f32; N]> {
        let vectors = self.0.as_chunks().0.as_chunks::<N>().0.iter();
        vectors
            .map(|vector| vector.map(f32::from_le_bytes))
            .collect()
    }
}

type MeshParts = ([Option<Blob>; ATTRIBUTES.len()], Blob);

fn to_parts(mesh: &Mesh) -> MeshParts {
    let blob = |bytes: &[u8]| Blob(bytes.to_vec());
    let attributes = ATTRIBUTES.map(|it| mesh.attribute(it).map(Values::get_bytes).map(blob));
    (
        attributes,
        blob(mesh.get_index_buffer_bytes().unwrap_or_default()),
    )
}

fn from_parts((attributes, indices): MeshParts) -> Result<Mesh, &'static str> {
    let mut mesh = Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    );
    for (attribute, blob) in ATTRIBUTES.into_iter().zip(attributes) {
        let Some(blob) = blob else { continue };
        let values = match attribute.format {
            VertexFormat::Float32x2 => Values::Float32x2(blob.floats()),
            VertexFormat::Float32x3 => Values::Float32x3(blob.floats()),
            _ => Values::Unorm8x4(blob.0.as_chunks().0.to_vec()),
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

serde_conv!(pub AsMesh, Mesh, to_parts, from_parts);

serde_conv!(
    pub AsImage,
    Image,
    |image: &Image| {
        let texels = Blob(image.data.clone().unwrap_or_default());
        (image.size(), image.texture_descriptor.mip_level_count, texels, image.sampler.clone())
    },
    |(size, levels, texels, sampler): (UVec2, u32, Blob, ImageSampler)| {
        Ok::<_, &str>(with_levels(size, levels, texels.0, sampler))
    }
);
