//! The showcase's supervisor, with stand-ins for the game.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use lamlameta::internals::cli::{End, Timeouts, supervise};
use lamlameta::internals::files::{Heartbeat, Log, STAFF_QUIT};

use crate::support::{assert_says, scratch, stand_in};

const TIMEOUTS: Timeouts = Timeouts {
    start: Duration::from_secs(60),
    silence: Duration::from_secs(60),
    first_pause: Duration::from_millis(1),
    longest_pause: Duration::from_millis(4),
    steady_run: Duration::MAX,
    retries_first_start: false,
};

fn run(game: &mut Command, folder: &Path, timeouts: Timeouts) -> (End, String) {
    let end = supervise(game, &Log::new(Some(folder)), timeouts).unwrap();
    (end, fs::read_to_string(folder.join(Log::FILE)).unwrap())
}

/// Supervises a shell that runs one of `lives` each time it starts, and after the last one quits.
fn run_lives(lives: &[&str], timeouts: Timeouts) -> (End, String) {
    let folder = scratch();
    let cases = lives
        .iter()
        .zip(1..)
        .map(|(life, number)| format!("{number}) {life};;"));
    let script = format!(
        "echo >>starts; case $(grep -c '' starts) in {} *) echo {STAFF_QUIT};; esac",
        String::from_iter(cases)
    );
    let mut shell = Command::new("sh");
    run(
        shell.args(["-c", &script]).current_dir(&folder),
        folder.path(),
        timeouts,
    )
}

fn pauses(log: &str) -> Vec<&str> {
    let restarts = log
        .lines()
        .filter_map(|line| line.split_once("restarting in "));
    restarts.map(|(_, pause)| pause).collect()
}

#[test]
fn crashes_and_kills_are_restarted_with_growing_pauses() {
    let lives = [
        "echo heartbeat; exit 1",
        "echo oh dear >&2; exit 101",
        "kill -KILL $$",
        "exit 1",
    ];
    let (end, log) = run_lives(&lives, TIMEOUTS);
    assert_eq!(end, End::Quit);
    assert_eq!(pauses(&log), ["1ms", "2ms", "4ms", "4ms"]);
    assert_says(&log, &["oh dear", "101", "SIGKILL", "the staff quit"]);
    assert!(!log.contains("heartbeat"));
}

#[test]
fn a_steady_run_earns_the_shortest_pause_again() {
    let timeouts = Timeouts {
        steady_run: Duration::ZERO,
        ..TIMEOUTS
    };
    assert_eq!(pauses(&run_lives(&["exit 3"; 3], timeouts).1), ["1ms"; 3]);
}

#[test]
fn a_frozen_game_is_ended_and_restarted_even_if_it_still_prints() {
    let timeouts = Timeouts {
        silence: Duration::from_millis(300),
        ..TIMEOUTS
    };
    let stopped = "echo heartbeat; kill -STOP $$";
    let stuck = "echo heartbeat; while sleep 0.05; do echo stuck; done";
    let (end, log) = run_lives(&[stopped, stuck], timeouts);
    assert_eq!((end, log.matches("froze").count()), (End::Quit, 2), "{log}");
}

#[test]
fn a_game_that_never_draws_is_restarted() {
    let timeouts = Timeouts {
        start: Duration::from_secs(1),
        ..TIMEOUTS
    };
    let (end, log) = run_lives(&["kill -STOP $$"], timeouts);
    assert_eq!(end, End::Quit);
    assert_says(log, &["froze"]);
}

#[test]
fn a_first_start_that_is_refused_is_not_tried_again() {
    let (end, log) = run_lives(&["echo no display >&2; exit 1"], TIMEOUTS);
    assert_eq!((end, pauses(&log).len()), (End::CannotStart, 0));
    assert_says(log, &["no display"]);
}

#[test]
fn at_boot_a_refused_start_is_tried_until_the_display_is_up() {
    let timeouts = Timeouts {
        retries_first_start: true,
        ..TIMEOUTS
    };
    let (end, log) = run_lives(&["echo no display >&2; exit 1"; 3], timeouts);
    assert_eq!((end, pauses(&log).len()), (End::Quit, 3));
}

#[test]
fn only_the_staff_end_the_exhibit() {
    let crash_on_the_way_out = format!("echo {STAFF_QUIT}; exit 101");
    let lives = [
        "exit 0",
        "echo heartbeat; exit 0",
        &crash_on_the_way_out,
        "exit 1",
    ];
    let (end, log) = run_lives(&lives, TIMEOUTS);
    assert_eq!((end, pauses(&log).len()), (End::Quit, 2), "{log}");
}

#[test]
fn the_staff_are_shown_the_trouble_since_they_last_quit() {
    let folder = scratch();
    assert_eq!(Log::recent(folder.path()), [""; 0]);
    let log = Log::new(Some(folder.path()));
    for line in [
        "error: long mended",
        STAFF_QUIT,
        "started the game as process 7",
        "2027-03-04T09:30:00.1Z  INFO bevy_render::renderer: an adapter",
        "2027-03-04T09:30:00.2Z  WARN lamlameta::app::audio: no sound: no device",
        "the game froze, and was ended; restarting in 1s",
        "2027-03-04T09:31:00.2Z  WARN lamlameta::app::audio: no sound: no device",
    ] {
        log.write(line);
    }
    let recent = Log::recent(folder.path());
    let undated: Vec<_> = recent.iter().map(|line| &line[20..]).collect();
    assert_eq!(
        undated,
        [
            "the game froze, and was ended; restarting in 1s",
            "no sound: no device"
        ]
    );
}

#[test]
#[ignore = "a stand-in for the game, run by other tests"]
fn beats_and_then_crashes_once() {
    let Some(folder) = stand_in::folder() else {
        return;
    };
    Heartbeat::attach();
    let mut heartbeat = Heartbeat::default();
    heartbeat.beat();
    if fs::create_dir(folder.join("crashed")).is_ok() {
        std::process::exit(1);
    }
    Heartbeat::report_staff_quit();
}

#[test]
#[ignore = "a stand-in for the game, run by other tests"]
fn hangs() {
    if stand_in::folder().is_some() {
        Heartbeat::attach();
        thread::sleep(Duration::from_secs(60));
        panic!("the game outlived its supervisor");
    }
}

fn game(test: &str, folder: &Path) -> Command {
    let mut game = Command::new(env::current_exe().unwrap());
    game.args(stand_in::args(test))
        .env(stand_in::FOLDER, folder);
    game
}

#[test]
fn the_supervisor_hears_the_real_heartbeat() {
    let folder = scratch();
    let mut game = game("supervisor::beats_and_then_crashes_once", folder.path());
    // Unheard, the first exit would count as a start that can never work.
    let (end, log) = run(&mut game, folder.path(), TIMEOUTS);
    assert_eq!((end, pauses(&log).len()), (End::Quit, 1), "{log}");
}

#[test]
fn even_a_hung_game_ends_with_its_supervisor() {
    let folder = scratch();
    // `output` closes the child's standard input, as the death of a supervisor does.
    let output = game("supervisor::hangs", folder.path())
        .stdin(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(!String::from_utf8_lossy(&output.stdout).contains("test result"));
}

#[test]
fn the_log_stays_small_and_keeps_its_newest_lines() {
    let folder = scratch();
    let log = Log::new(Some(folder.path()));
    for number in 0..2_000 {
        log.write(&format!("{number:>1000}"));
    }
    let files = fs::read_dir(&folder).unwrap();
    let sizes: Vec<u64> = files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .collect();
    assert!(
        sizes.len() == 2 && sizes.iter().all(|&size| size <= Log::LIMIT_BYTES),
        "{sizes:?}"
    );
    let newest = fs::read_to_string(folder.path().join(Log::FILE)).unwrap();
    assert!(newest.ends_with(" 1999\n"));
}
