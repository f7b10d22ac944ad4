//! The camera.

pub mod pose;
pub mod views;
