//! `lamlameta bench stall`: stops the real game in mid-sowing, as a sleeping machine does.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use crate::cli::console;

const MOVES: [&str; 2] = ["K", "c"];
const TIMEOUT: Duration = Duration::from_secs(240);
const POLL: Duration = Duration::from_millis(20);

pub fn run(seconds: u64, json: bool) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let [record, report] = ["game.lam", "report.json"].map(|name| folder.path().join(name));
    fs::write(&record, MOVES.join(" "))?;
    let child = Command::new(env::current_exe()?)
        .arg("watch")
        .arg(record)
        .arg("--data-dir")
        .arg(folder.path())
        .env("LAMLAMETA_REPORT", &report)
        .spawn()?;
    let mut game = Game { child, report };

    let sowing = game.until("a sowing", |now| {
        now["ready"] == true && now["still"] == false
    })?;
    game.signal("-STOP")?;
    thread::sleep(Duration::from_secs(seconds));
    let stopped = game.report().unwrap_or(sowing);
    game.signal("-CONT")?;
    let continued = Instant::now();
    game.until("another frame", |now| {
        now["frame"].as_u64() > stopped["frame"].as_u64()
    })?;
    let millis = continued.elapsed().as_millis();
    game.until("the last move's end", |now| {
        now["moves"] == json!(MOVES) && now["still"] == true
    })?;
    if json {
        return console::say(json!({ "seconds": seconds, "next_frame_ms": millis }));
    }
    console::say(format_args!(
        "After a stop of {seconds} s the next frame came in {millis} ms, and the game went on."
    ))
}

/// Dropping it ends the game.
struct Game {
    child: Child,
    report: PathBuf,
}

impl Game {
    /// There is none while the game is rewriting it.
    fn report(&self) -> Option<Value> {
        serde_json::from_slice(&fs::read(&self.report).ok()?).ok()
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> anyhow::Result<Value> {
        let start = Instant::now();
        loop {
            if let Some(report) = self.report().filter(&holds) {
                return Ok(report);
            }
            ensure!(
                self.child.try_wait()?.is_none(),
                "the game ended before {what}"
            );
            ensure!(start.elapsed() < TIMEOUT, "the game never came to {what}");
            thread::sleep(POLL);
        }
    }

    /// Through the shell, as a small system has `kill` only as a builtin.
    fn signal(&self, signal: &str) -> anyhow::Result<()> {
        let command = format!("kill {signal} {}", self.child.id());
        let status = Command::new("sh").args(["-c", &command]).status();
        ensure!(
            status.context("cannot run sh")?.success(),
            "`{command}` failed"
        );
        Ok(())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
