//! Turns shapes and colours into lit meshes and textures, on the CPU.
//!
//! Neither the place nor the sun ever moves, so shadows and occlusion are worked out once, here,
//! for every tier.

mod attributes;
mod chunks;
mod light;
mod maps;
pub mod noise;
mod raster;
mod reflection;
mod serialise;
mod shadows;
mod shape;
mod texture;

pub use attributes::ATTRIBUTES;
pub use chunks::{Chunk, chunks, ribbon_mesh, sheet_mesh};
pub use light::{Light, Openness, rgb, smoothstep};
pub use maps::{SurfaceMaps, SurfacePoint, bake_maps};
pub use reflection::Reflection;
pub use serialise::{AsImage, AsMesh};
pub use shadows::{Shadows, spiral};
pub use shape::{Shape, Vertex};
pub use texture::{Wrap, image_from_fn, tile, within_size};
