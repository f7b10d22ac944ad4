//! The command line: output, messages and exit codes. Nothing here gets as far as a window.

use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::support::{assert_says, put, scratch};

const PROGRAM: &str = env!("CARGO_BIN_EXE_lamlameta");

pub fn run(args: &[&str], input: &str) -> Output {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(args).write_stdin(input).output().unwrap()
}

/// Standard output of a run that succeeds in silence.
#[track_caller]
pub fn succeeds(args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The one message of a run that ends with this exit code.
#[track_caller]
pub fn fails(code: i32, args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert_eq!(output.status.code(), Some(code), "{args:?}: {output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(code != 1 || message.lines().count() == 1, "{message}");
    message
}

#[test]
fn replay_prints_the_board_as_south_sees_it() {
    let lines = [
        "          l  k  j  i  h  g  f  e  d  c  b  a",
        "North     3  3  0  3  3  0  3  3  0  3  3  1",
        "South     0  3  3  0  3  3  0  3  3  0  1  4",
        "          A  B  C  D  E  F  G  H  I  J  K  L\n",
    ];
    let printed = succeeds(&["replay", "-"], "K");
    assert_says(printed, &[&lines.join("\n"), "North: a b c e f h i k l"]);
    let printed = succeeds(&["replay", "-"], "[Format \"short\"] B k K h");
    assert_says(printed, &["South 0, North 12", "North wins"]);
}

#[test]
fn replay_prints_json() {
    let report: Value = succeeds(&["replay", "--json", "-"], "K").parse().unwrap();
    let expected = json!({
        "position": "0-3-3-0-3-3-0-3-3-0-1-4/1-3-3-0-3-3-0-3-3-0-3-3 N 0 0 2",
        "moves": 1,
        "legal": ["a", "b", "c", "e", "f", "h", "i", "k", "l"],
        "score": [0, 0],
        "ending": null,
        "winner": null,
    });
    assert_eq!(report, expected);
}

#[test]
fn a_contradicted_result_is_reported_and_the_moves_decide() {
    let output = run(
        &["replay", "-", "--json"],
        "[Format short] [Result south] B k K h",
    );
    assert!(output.status.success());
    assert_says(
        String::from_utf8_lossy(&output.stderr),
        &["warning", "Result"],
    );
    assert_says(
        String::from_utf8_lossy(&output.stdout),
        &["\"winner\":\"north\""],
    );
}

#[test]
fn an_option_stands_in_for_a_tag_and_may_not_contradict_one() {
    assert_says(
        fails(1, &["replay", "-", "--rules", "strict"], "A"),
        &["K or L"],
    );
    let message = fails(
        1,
        &["--rules", "strict", "replay", "-"],
        "[Rules standard] K",
    );
    assert_says(message, &["contradicts --rules strict"]);
    let message = fails(1, &["play", "-", "--format", "short"], "[Format full] K");
    assert_says(message, &["contradicts --format short"]);
}

#[test]
fn bad_input_is_one_message_and_exit_code_1() {
    let folder = scratch();
    let path = |name: &str| folder.path().join(name).display().to_string();
    put(folder.path(), "bad.lam", "K c\nC c");
    put(folder.path(), "bad.toml", "\nvolme = 1");
    let (bad, config, out) = (path("bad.lam"), path("bad.toml"), path("out.png"));
    let illegal = "bad.lam, line 2: move 4 (2… c)";
    for (args, cause) in [
        (&["replay", &bad][..], illegal),
        (&["play", &bad], illegal),
        (&["watch", &bad], illegal),
        (&["screenshot", &out, &bad], illegal),
        (
            &["replay", &path("none.lam")],
            "none.lam: there is no such file",
        ),
        (&["replay", &path("")], "it is a folder"),
        (&["screenshot", &bad], "must end in .png"),
        (
            &["screenshot", &path("none/out.png")],
            "no such file or folder",
        ),
        (
            &["perft", "1", "--position", "2-2"],
            "a position is two rows",
        ),
        (
            &["showcase", "--check", "--config", &config],
            "bad.toml, line 2",
        ),
        (
            &["showcase", "--check", "--config", &path("none.toml")],
            "none.toml",
        ),
    ] {
        let data_dir = ["--data-dir", &path("data")];
        assert_says(fails(1, &[args, &data_dir].concat(), ""), &[cause]);
    }
}

#[test]
fn wrong_usage_is_exit_code_2() {
    for (args, cause) in [
        ("sow", "sow"),
        ("replay", "<FILE>"),
        ("perft many", "many"),
        ("play --south 6", "human, or a level from 1 to 5"),
        ("play --format long", "full, short"),
        ("watch --north human", "from 1 to 5"),
        ("watch game.lam --north 2", "cannot be used with"),
        ("--size 0x720", "1280x720"),
        ("--lang ../x", "language tag"),
        ("--quality best", "auto, low, medium, high"),
        ("screenshot out.png --view top", "overhead"),
        ("bench soak --minutes 0", "--minutes"),
    ] {
        assert_says(fails(2, &Vec::from_iter(args.split(' ')), ""), &[cause]);
    }
}

#[test]
fn the_check_finds_the_set_up_in_the_data_folder() {
    let folder = scratch();
    put(
        folder.path(),
        "exhibit.toml",
        "[[cards]]\ntitle = 'Ours'\ntext = 'Look left.'",
    );
    let data_dir = folder.path().to_str().unwrap();
    let output = run(&["showcase", "--check", "--data-dir", data_dir], "");
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_says(
        printed,
        &["exhibit.toml is in order", "Cards of your own: 1"],
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for args in [&["perft", "2"][..], &["--help"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = Command::new(PROGRAM)
            .args(args)
            .stdout(closed)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
#[cfg(not(feature = "gui"))]
fn a_build_without_graphics_says_so() {
    let folder = scratch();
    let data_dir = folder.path().to_str().unwrap();
    // The exhibit gets that far whatever its set-up is.
    put(folder.path(), "exhibit.toml", "volume = 0,5");
    for command in ["play", "watch", "showcase"] {
        assert_says(
            fails(1, &[command, "--data-dir", data_dir], ""),
            &["no graphics"],
        );
    }
}
