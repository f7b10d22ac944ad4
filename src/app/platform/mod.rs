//! The seam to the machine.

pub mod settings;
pub mod sleep;
pub mod window;
