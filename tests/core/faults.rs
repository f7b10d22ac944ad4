//! Saving in a process that is killed, has no room or has no rights.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use lamlameta::internals::files::{DataFolder, GameState, Settings, Storage, write_atomically};
use lamlameta::record::Record;

use crate::support::{assert_says, put, record, scratch, stand_in};

const NOBODY: u32 = 65_534;
const SAVING: &str = "saving";

/// One of two states to save. The long comment keeps each write open for a while.
fn state(second: bool) -> (Settings, Record) {
    let settings = Settings {
        level: (4 + u8::from(second)).try_into().unwrap(),
        ..Settings::default()
    };
    let moves = if second { "K c C g" } else { "L" };
    (
        settings,
        record(&format!("{moves} {{{}}}", "seed ".repeat(10_000))),
    )
}

fn save(storage: &mut Storage, (settings, record): &(Settings, Record)) {
    storage.save_game(GameState {
        record: record.clone(),
        serial: Some(record.game().moves().len() as u64),
        is_linked: false,
        was_played_here: true,
    });
    storage.folder.save_settings(settings);
}

fn open(path: &Path) -> Storage {
    let mut folder = DataFolder::open(Some(path.to_owned()));
    folder.load_settings();
    Storage::new(folder)
}

fn stored(storage: &mut Storage) -> (Settings, Record) {
    let settings = storage.folder.load_settings();
    (settings, storage.last_game().unwrap().clone())
}

#[test]
#[ignore = "a stand-in for the game, run by other tests"]
fn saves_until_killed() {
    let Some(path) = stand_in::folder() else {
        return;
    };
    let (mut storage, states) = (open(&path), [state(true), state(false)]);
    println!("{SAVING}");
    states
        .iter()
        .cycle()
        .take(10_000)
        .for_each(|state| save(&mut storage, state));
}

#[test]
#[ignore = "a stand-in for the game, run by other tests"]
fn saves_and_tells_its_problems() {
    let Some(path) = stand_in::folder() else {
        return;
    };
    let mut storage = open(&path);
    assert_eq!(stored(&mut storage), state(false));
    for _ in 0..3 {
        save(&mut storage, &state(true));
        (storage.folder)
            .take_problems()
            .iter()
            .for_each(|problem| println!("problem: {problem}"));
    }
}

#[test]
fn killed_200_times_while_saving_everything_still_opens() {
    let scratch = scratch();
    let states = [state(false), state(true)];
    save(&mut open(scratch.path()), &states[0]);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(stand_in::args("faults::saves_until_killed"))
            .env(stand_in::FOLDER, scratch.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == SAVING));
        thread::sleep(Duration::from_micros(random.u64(..10_000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut storage = open(scratch.path());
        let (settings, game) = stored(&mut storage);
        assert!(states.iter().any(|state| state.0 == settings));
        assert!(states.iter().any(|state| state.1 == game));
        assert!(storage.list().games.len() <= states.len());
        assert_eq!(storage.folder.take_problems(), []);
    }
}

/// Lets a confined process try to save, and checks that it says so once and spoils nothing.
fn assert_saving_fails(mut confined: Command, path: &Path, cause: &str) {
    let output = confined
        .args(stand_in::args("faults::saves_and_tells_its_problems"))
        .env(stand_in::FOLDER, path)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_eq!(printed.matches("problem: ").count(), 1, "{printed}");
    assert_says(printed, &["could not be written", cause]);

    let mut storage = Storage::new(DataFolder::locate(Some(path.to_owned())));
    assert_eq!(stored(&mut storage), state(false));
    assert_eq!(storage.list().games.len(), 1);
}

#[test]
fn a_full_disk_is_reported_once_and_spoils_nothing() {
    let scratch = scratch();
    save(&mut open(scratch.path()), &state(false));
    // With a limit of zero, files can be made but not filled, as on a full disk.
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
    shell.arg(env::current_exe().unwrap());
    assert_saving_fails(shell, scratch.path(), "file too large");
}

#[test]
fn a_read_only_folder_is_reported_once_and_spoils_nothing() {
    let scratch = scratch();
    let allow =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    let data = scratch.path().join("data");
    save(&mut open(&data), &state(false));
    for file in fs::read_dir(&data).unwrap() {
        let path = file.unwrap().path();
        allow(&path, if path.is_dir() { 0o555 } else { 0o444 });
    }
    allow(&data, 0o555);

    let program = env::current_exe().unwrap();
    let mut confined = Command::new(&program);
    // Root may write anywhere, so another user tries, with a copy that is within reach. `cp` makes
    // it, because a file that this process had open for writing might not start ("text file busy").
    if fs::metadata(&data).unwrap().uid() == 0 {
        let copy = scratch.path().join("stand-in");
        assert!(
            Command::new("cp")
                .args([&program, &copy])
                .status()
                .unwrap()
                .success()
        );
        allow(scratch.path(), 0o755);
        allow(&copy, 0o755);
        confined = Command::new(copy);
        confined.uid(NOBODY).gid(NOBODY).current_dir(scratch.path());
    }
    assert_saving_fails(confined, &data, "permission denied");
    allow(&data, 0o755);
    allow(&data.join("games"), 0o755);
}

#[test]
fn drafts_that_a_killed_process_left_are_swept_up() {
    let scratch = scratch();
    let [old, new] = [".saving-old", ".saving-new"].map(|name| put(scratch.path(), name, "K"));
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 3600);
    fs::File::open(&old)
        .unwrap()
        .set_modified(yesterday)
        .unwrap();
    open(scratch.path());
    assert!(!old.exists() && new.exists());
}

#[test]
fn replacing_a_file_keeps_its_link_and_its_permissions() {
    let scratch = scratch();
    let (file, link) = (
        put(scratch.path(), "file", "old"),
        scratch.path().join("link"),
    );
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o640);
}
