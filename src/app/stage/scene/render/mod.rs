//! The scene's render pipeline.
//!
//! Whatever has a [`Mesh3d`](bevy::prelude::Mesh3d) and a [`Material`] is drawn in one pass, in its
//! [`DrawOrder`]. Bevy culls the meshes and uploads them, and does the post-processing.

mod material;
mod pass;
mod pipeline;

use bevy::prelude::*;

pub use material::{
    ATTRIBUTE_BONES, DrawOrder, HandShape, Material, PALM_REACH, SceneLight, ShaderKey,
    SurfaceKind, fullscreen_triangle, shadow_quads,
};
pub use pass::ScenePass;

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneLight>()
        .add_plugins((pipeline::plugin, pass::plugin));
}
