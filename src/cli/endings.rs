//! The endgame tables for commands, with a progress bar while they are built.

use std::sync::{Arc, OnceLock};

use anyhow::Context;

use super::console;
use crate::engine::{Stop, Tables};
use crate::files::DataFolder;
use crate::files::tables::{FILE_NAME, load_or_build_with_progress};
use crate::launch::Options;

const STEPS: u64 = 100;

/// Reads the tables from the data folder, or builds them. All that it says goes to standard error.
pub fn tables(options: &Options) -> anyhow::Result<Arc<Tables>> {
    let cache = DataFolder::locate(options.data_dir.clone()).cache_file(FILE_NAME);
    let bar = OnceLock::new();
    let show = |done: f32| {
        let bar = bar.get_or_init(|| {
            console::complain(
                "note",
                "building the endgame tables, which takes a few seconds",
            );
            console::progress_bar("Endings", STEPS)
        });
        bar.set_position((done * STEPS as f32) as u64);
    };
    let built = load_or_build_with_progress(cache.as_deref(), &Stop::default(), show);
    drop(bar);
    let (tables, warning) = built.context("building the endgame tables was stopped")?;
    if let Some(warning) = warning {
        console::complain("warning", warning);
    }
    Ok(Arc::new(tables))
}
