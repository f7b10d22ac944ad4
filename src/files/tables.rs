//! The cache of the endgame tables.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::text_file::{is_absent, plain_cause};
use super::write_atomically;
use crate::engine::{Stop, Tables};

/// The cache's name in the data folder.
pub const FILE_NAME: &str = "endgames.bin";

/// Reads the tables from the file `cache`, or else builds them on this thread and writes it.
///
/// With them comes a message for the user if the cache was damaged or could not be written.
pub fn load_or_build(cache: Option<&Path>, stop: &Stop) -> Option<(Tables, Option<String>)> {
    load_or_build_with_progress(cache, stop, |_| {})
}

/// Like [`load_or_build`]. `progress` hears the share that is done, and only while building.
pub fn load_or_build_with_progress(
    cache: Option<&Path>,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<(Tables, Option<String>)> {
    let Some(file) = cache else {
        return Some((Tables::build(stop, progress)?, None));
    };
    let name = file.display();
    let mut messages = Vec::new();
    match read(file) {
        Ok(tables) => return Some((tables, None)),
        Err(error) if is_absent(&error) => {}
        Err(error) => messages.push(format!(
            "The endgame tables in {name} could not be used ({}), so they were built again.",
            plain_cause(&error)
        )),
    }
    let tables = Tables::build(stop, progress)?;
    if let Err(error) = write_atomically(file, &tables.to_bytes()) {
        messages.push(format!(
            "The endgame tables could not be saved to {name} ({}). They will be built at each \
             start until that file can be written.",
            plain_cause(&error)
        ));
    }
    Some((tables, (!messages.is_empty()).then(|| messages.join(" "))))
}

fn read(file: &Path) -> io::Result<Tables> {
    let mut bytes = Vec::with_capacity(Tables::BYTES + 1);
    let mut file = File::open(file)?.take(Tables::BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Tables::from_bytes(&bytes).map_err(io::Error::other)
}
