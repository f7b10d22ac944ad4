//! For tests and measurements.

pub mod bench;
pub mod report;
pub mod simulation;
