//! What is seen and heard.

pub mod audio;
pub mod camera;
pub mod scene;
pub mod screenshot;
