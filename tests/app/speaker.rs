//! The speaker, in a process of its own, with a sound device that is missing or breaks.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use lamlameta::internals::platform::pause_after;
use lamlameta::internals::stage::{Levels, SoundOutput};

#[test]
#[ignore = "the other tests here run it as their child"]
fn rain_until_input_ends() {
    let speaker = SoundOutput::start();
    let levels = Levels {
        rain: 1.0,
        ..Levels::default()
    };
    speaker.send(levels, std::iter::empty());
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

/// Starts the rain on an ALSA that knows no device but this one.
fn rain_on(device: &str, folder: &Path) -> Child {
    let config = folder.join("alsa.conf");
    fs::write(&config, format!("pcm.default {{ {device} }}")).unwrap();
    Command::new(std::env::current_exe().unwrap())
        .args(["rain_until_input_ends", "--ignored", "--nocapture"])
        .env("ALSA_CONFIG_PATH", config)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn no_device_gets_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = rain_on("type hw card NoSuchCard", folder.path());
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    let first = lines.next().unwrap().unwrap();
    assert!(first.starts_with("warning: no sound device"), "{first}");
    // Long enough for it to try twice more.
    thread::sleep(Duration::from_millis(1_500));
    assert!(child.wait().unwrap().success());
    assert_eq!(lines.count(), 0);
}

#[test]
fn a_device_that_breaks_is_opened_again_without_a_word() {
    const BYTES_UNTIL_BROKEN: usize = 1_000_000;
    let folder = tempfile::tempdir().unwrap();
    let pipe = format!("|head -c {BYTES_UNTIL_BROKEN} >> played");
    let device = format!("type file slave.pcm {{ type null }} file \"{pipe}\"");
    let child = rain_on(&device, folder.path());
    let played = (0..600).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        let played = fs::read(folder.path().join("played")).ok()?;
        (played.len() >= 2 * BYTES_UNTIL_BROKEN).then_some(played)
    });
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    let again = &played.expect("it was not opened again")[BYTES_UNTIL_BROKEN..];
    assert!(again.iter().filter(|&&byte| byte != 0).count() > again.len() / 2);
}

#[test]
fn an_underrun_every_second_is_a_blink_and_only_a_dead_device_is_left_for_long() {
    let after_twenty = |played| {
        (0..20).fold(Duration::from_millis(30), |last, _| {
            pause_after(played, last)
        })
    };
    assert!(after_twenty(Duration::from_secs(1)) < Duration::from_millis(100));
    assert_eq!(after_twenty(Duration::ZERO), Duration::from_secs(10));
}
