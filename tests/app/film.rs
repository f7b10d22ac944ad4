//! `lamlameta film`, with no display.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A small move each, and then South captures.
const GAME: &str =
    "[Position \"1-0-0-0-0-0-1-0-0-0-0-0/0-3-0-0-1-0-0-1-0-0-2-1 S 10 9 20\"]\nG h A e";
const SMALL: &str = "game.lam --size 161x90 --quality low --lang en";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.lam"), GAME).unwrap();
    folder
}

fn film(folder: &Path, arguments: &str) -> Command {
    let program = Command::new(env!("CARGO_BIN_EXE_lamlameta"));
    with_arguments(program, folder, arguments)
}

fn with_arguments(mut command: Command, folder: &Path, arguments: &str) -> Command {
    command
        .arg("film")
        .args(arguments.split(' '))
        .args(["--data-dir", "data"])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .current_dir(folder);
    command
}

fn succeeds(mut command: Command) -> Vec<u8> {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    stdout
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Each frame's delay, in hundredths of a second, and how many of its pixels are new.
fn frames_of(file: &Path) -> Vec<(u16, usize)> {
    let decoder = gif::Decoder::new(fs::File::open(file).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (161, 90));
    let frames = decoder.into_iter().map(Result::unwrap);
    let new = |frame: &gif::Frame| {
        frame
            .buffer
            .iter()
            .filter(|&&it| Some(it) != frame.transparent)
            .count()
    };
    frames.map(|frame| (frame.delay, new(&frame))).collect()
}

#[test]
fn a_gif_needs_nothing_installed_and_lasts_as_long_at_any_frame_rate() {
    let folder = folder();
    let [slow, fast] = [5, 12].map(|rate| {
        let mut command = film(
            folder.path(),
            &format!("out.gif {SMALL} --from 2 --to 2 --fps {rate}"),
        );
        command.env("PATH", "");
        succeeds(command);
        frames_of(&folder.path().join("out.gif"))
    });
    let length = |frames: &[(u16, usize)]| frames.iter().map(|frame| frame.0).sum::<u16>();
    assert!(
        slow.iter().all(|frame| frame.0 == 20) && fast.iter().all(|frame| matches!(frame.0, 8 | 9))
    );
    assert!(
        length(&slow).abs_diff(length(&fast)) <= 60,
        "{slow:?} {fast:?}"
    );
    assert!(
        fast[0].1 == 161 * 90 && fast[1..].iter().any(|frame| frame.1 > 100),
        "{fast:?}"
    );
    assert_eq!(names_in(folder.path()), ["game.lam", "out.gif"]);
}

#[test]
fn the_side_is_a_lone_persons_unless_another_is_asked_for() {
    let folder = folder();
    let record = format!("[South \"Level 2\"]\n[North \"Human\"]\n{GAME}");
    fs::write(folder.path().join("game.lam"), record).unwrap();
    let [usual, south] = ["", " --side South"].map(|side| {
        let arguments = format!("out.gif {SMALL} --to 1 --fps 5{side}");
        succeeds(film(folder.path(), &arguments));
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let file = fs::File::open(folder.path().join("out.gif")).unwrap();
        let mut frames = options.read_info(file).unwrap().into_iter();
        frames.next().unwrap().unwrap().buffer
    });
    let pairs = usual.iter().zip(south.iter());
    let difference: usize = pairs.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(difference / usual.len() > 8, "{}", difference / usual.len());
}

#[test]
fn a_video_has_a_steady_rate_and_sound_as_long_as_its_picture() {
    for (name, codecs) in [("a:b.mp4", ["h264", "aac"]), ("out.WEBM", ["vp9", "opus"])] {
        let folder = folder();
        succeeds(film(
            folder.path(),
            &format!("{name} {SMALL} --from 3 --to 3 --fps 5"),
        ));
        let through = |program: &str, arguments: &str| {
            let mut command = Command::new(program);
            command
                .args(["-v", "error", "-i"])
                .arg(folder.path().join(name))
                .args(arguments.split(' '));
            succeeds(command)
        };
        let probe: Value =
            serde_json::from_slice(&through("ffprobe", "-count_frames -show_streams -of json"))
                .unwrap();
        let streams = &probe["streams"];
        assert_eq!(
            [0, 1].map(|index| &streams[index]["codec_name"]),
            codecs.map(Value::from).each_ref()
        );
        assert_eq!(
            (&streams[0]["r_frame_rate"], &streams[0]["width"]),
            (&"5/1".into(), &160.into())
        );

        let frames: f32 = streams[0]["nb_read_frames"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        let sound = through("ffmpeg", "-f f32le -ac 1 -ar 48000 -");
        let sound: Vec<_> = sound
            .as_chunks()
            .0
            .iter()
            .map(|&it| f32::from_le_bytes(it).abs())
            .collect();
        assert!((sound.len() as f32 / 48_000.0 - frames / 5.0).abs() < 0.1);
        let peak = |samples: &[f32]| samples.iter().copied().fold(0.0, f32::max);
        assert!(peak(&sound) > 0.05 && peak(&sound[..24_000]) < peak(&sound) / 10.0);
    }
}

#[test]
fn what_cannot_be_filmed_is_named_and_leaves_every_file_as_it_was() {
    let folder = folder();
    fs::write(folder.path().join("old.mp4"), "old").unwrap();
    fs::write(folder.path().join("new.lam"), "[South \"Ann\"]").unwrap();
    for (arguments, code, cause) in [
        ("old.mp4 game.lam", 1, "ffmpeg, which is not installed"),
        ("game.lam", 1, "must end in .gif, .mp4 or .webm"),
        (
            "nowhere/out.gif game.lam",
            1,
            "cannot write nowhere/out.gif",
        ),
        ("out.gif new.lam", 1, "no moves"),
        ("out.gif game.lam --to 5", 1, "the record's last is 4"),
        (
            "out.gif game.lam --from 3 --to 2",
            1,
            "--from 3 comes after --to 2",
        ),
        ("out.gif game.lam --fps 60", 1, "at most 50"),
        ("out.gif game.lam --lang xx", 1, "not available"),
        ("out.gif game.lam --from 0", 2, "numbered from 1"),
        ("out.gif game.lam --side east", 2, "south, north"),
    ] {
        let output = film(folder.path(), arguments)
            .env("PATH", "")
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!(output.status.code(), Some(code));
    }
    assert_eq!(names_in(folder.path()), ["game.lam", "new.lam", "old.mp4"]);
    assert_eq!(fs::read(folder.path().join("old.mp4")).unwrap(), b"old");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_film_leaves_nothing_half_written() {
    let folder = folder();
    // A shell's background job inherits an ignored SIGINT, which the game rightly goes on ignoring.
    let mut command = Command::new("env");
    command.args(["--default-signal=INT", env!("CARGO_BIN_EXE_lamlameta")]);
    let mut child = with_arguments(command, folder.path(), &format!("out.gif {SMALL} --fps 50"))
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let has_begun = |name: &String| {
        fs::metadata(folder.path().join(name).join("film.gif")).is_ok_and(|draft| draft.len() > 0)
    };
    while !names_in(folder.path()).iter().any(has_begun) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    crate::desktop::signal("INT", &child.id().to_string());
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted"));
    assert_eq!(
        (output.status.code(), names_in(folder.path())),
        (Some(1), vec!["game.lam".to_owned()])
    );
}
