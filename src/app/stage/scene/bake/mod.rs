//! The studio: tools that turn shapes and colours into lit meshes and pictures, on the CPU.
//!
//! Neither the place nor the sun ever moves, so shadows and occlusion are worked out once, here,
//! for every tier.

mod attributes;
mod chunks;
mod light;
mod mirror;
pub mod noise;
mod painting;
mod parcels;
mod raster;
mod shadows;
mod shape;
mod texture;

pub use attributes::ATTRIBUTES;
pub use chunks::{Chunk, chunks, ribbon_mesh, sheet_mesh};
pub use light::{Exposure, Light, rgb, smoothstep};
pub use mirror::Mirror;
pub use painting::{Painting, Spot, paint};
pub use parcels::{AsImage, AsMesh};
pub use shadows::{Shadows, spiral};
pub use shape::{Shape, Vertex};
pub use texture::{Wrap, picture, tile};
