//! What a baked vertex carries.

use bevy::mesh::{Mesh, MeshVertexAttribute, VertexFormat};

/// The lit colour or, on the high tier, the unlit one; and the strength of the texture.
pub const ATTRIBUTE_COLOUR: MeshVertexAttribute =
    MeshVertexAttribute::new("Colour", 0x1A31_A3E7_0001, VertexFormat::Unorm8x4);
/// Sun, sky, roughness and translucency.
pub const ATTRIBUTE_SHADING: MeshVertexAttribute =
    MeshVertexAttribute::new("Shading", 0x1A31_A3E7_0002, VertexFormat::Unorm8x4);
/// The haze's colour, and how much it hides.
pub const ATTRIBUTE_HAZE: MeshVertexAttribute =
    MeshVertexAttribute::new("Haze", 0x1A31_A3E7_0003, VertexFormat::Unorm8x4);

/// All that a baked mesh can have, in the order of the shaders' locations.
pub const ATTRIBUTES: [MeshVertexAttribute; 6] = [
    Mesh::ATTRIBUTE_POSITION,
    Mesh::ATTRIBUTE_UV_0,
    Mesh::ATTRIBUTE_NORMAL,
    ATTRIBUTE_COLOUR,
    ATTRIBUTE_SHADING,
    ATTRIBUTE_HAZE,
];
