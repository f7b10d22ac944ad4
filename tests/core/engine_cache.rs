//! The endgame tables on disk.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use lamlameta::internals::engine::Stop;
use lamlameta::internals::files::{FILE_NAME, load_or_build, load_or_build_with_progress};

use crate::engine_endings::TABLES;
use crate::support::{assert_says, put, scratch};

#[test]
fn the_cache_is_read_back_and_is_rebuilt_when_damaged() {
    let folder = scratch();
    let file = folder.path().join("caches").join(FILE_NAME);
    let open = || {
        let built = AtomicBool::new(false);
        let progress = |_| built.store(true, Ordering::Relaxed);
        let (tables, message) =
            load_or_build_with_progress(Some(&file), &Stop::default(), progress).unwrap();
        assert!(tables == **TABLES);
        (built.into_inner(), message)
    };
    assert_eq!(open(), (true, None));
    assert_eq!(open(), (false, None));

    let good = fs::read(&file).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let mut newer = good[..good.len() - 4].to_vec();
    newer["Lamlameta endgames ".len()] = b'2';
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    for (bytes, cause) in [
        (&flipped[..], "checksum"),
        (&good[..99], "length"),
        (&newer, "version"),
    ] {
        fs::write(&file, bytes).unwrap();
        let (built, message) = open();
        assert!(built);
        assert_says(message.unwrap(), &[FILE_NAME, cause, "built again"]);
        assert!(fs::read(&file).unwrap() == good);
    }
}

#[test]
fn tables_that_cannot_be_saved_still_serve() {
    let folder = scratch();
    let file = put(folder.path(), "not a folder", "").join(FILE_NAME);
    let (tables, message) = load_or_build(Some(&file), &Stop::default()).unwrap();
    assert!(tables == **TABLES);
    assert_says(message.unwrap(), &["could not be saved", "not a folder"]);
}

#[test]
fn a_stopped_build_leaves_no_file() {
    let (folder, stop) = (scratch(), Stop::default());
    let file = folder.path().join(FILE_NAME);
    assert!(load_or_build_with_progress(Some(&file), &stop, |_| stop.stop()).is_none());
    assert!(!file.exists());
}
