//! Tests that need no window: rules, records, files, the engine and the command line.

mod architecture;
mod cli;
mod commentary;
mod counts;
mod disks;
mod engine;
mod engine_cache;
mod engine_cli;
mod engine_endings;
mod engine_study;
mod engine_teaching;
mod exercises;
mod exhibit;
mod explanations;
#[cfg(unix)]
mod faults;
mod links;
mod live;
mod player;
mod progress;
mod properties;
mod record_doubts;
mod record_habits;
mod records;
mod samples;
mod shaders;
mod sources;
mod storage;
#[cfg(unix)]
mod supervisor;
mod support;
mod text_files;
mod two_copies;
mod variations;
mod vectors;
