//! What only tests and measurements use: the game with no window, benchmarks, and the window's report.

pub mod bench;
pub mod report;
pub mod simulation;
